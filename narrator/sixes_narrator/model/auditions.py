"""Trying a model out, and remembering how much freedom it has earned.

The check reads words and not meaning, so a weak model can pass it with nonsense. The audition therefore
first asks who would say what in a small quarrel, which has right answers, and only then hears a scene.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, get_args

from sixes_narrator.brief import Actor, Beat, Brief, Line
from sixes_narrator.model.calls import Call, ModelFailure, Strayed
from sixes_narrator.model.client import TOO_LONG, TOO_SLOW
from sixes_narrator.model.files import SettingsError, read_object, write_object
from sixes_narrator.model.free import tell_freely
from sixes_narrator.model.guided import tell_guided
from sixes_narrator.model.prompt import messages_of, prompt_room
from sixes_narrator.model.replies import numbered_lines
from sixes_narrator.model.settings import Settings
from sixes_narrator.model.sitting import Sitting

Grade = Literal["free", "guided", "unfit", "untested"]

_GUIDED_TRIES = 3

QUESTIONS = (
    ("You have had it since the spring, and my roof will not wait.", "Wren"),
    ("Some of us are trying to sleep.", "Hesk"),
    ("Take it, then. It was never a good one.", "Odo"),
    ("A thing left so long in my shed has, I feel, settled.", "Odo"),
    ("I do not care whose it is. Saw it in half.", "Hesk"),
    ("Those are my initials on the third rung.", "Wren"),
    ("You said that I might have it as long as I needed it.", "Odo"),
    ("Thank you. I shall carry it home myself.", "Wren"),
)

_SCENE = Brief(
    kind="conflict",
    cast=(
        Actor("warden", "the bridge warden", "by", "he", "hai", "greed", manner="stolid and official"),
        Actor("talithea", "Talithea", "against", "she", "mund", "pride", manner="cool and haughty"),
    ),
    beats=(
        Beat("open", "warden", "talithea", "conflict", "pride"),
        Beat("press", "talithea", "warden", "conflict", "pride", "strong"),
        Beat("press", "warden", "talithea", "conflict", "pride", "flat"),
        Beat("finish", "talithea", "warden", "conflict", "pride", "strong"),
        Beat("end", "warden", "talithea", "conflict", "pride"),
    ),
    winner="against",
    ending="beaten",
    verdict="Talithea wins, and crosses without paying.",
    wants=("The warden wants two silver", "Talithea means to cross without paying"),
    theme="passage",
    place="a toll bridge on the Mund border",
)
_DRAFT = tuple(
    Line(text, "storyteller")
    for text in (
        '"It is the same for everybody," says the bridge warden.',
        'Talithea regards him from the saddle. "My grandfather built this bridge."',
        '"There is a notice," says the bridge warden, and looks round for it.',
        '"Then read it to me," says Talithea. "Begin with the name at the bottom."',
        "The bridge warden gets as far as the crest, and raises the bar.",
    )
)
_SUMMARIES: dict[Grade, str] = {
    "free": "This model follows a scene well. It will write every line and invent its own ploys.",
    "guided": (
        "This model works, but cannot be trusted with a whole scene. The storyteller will tell it, and the"
        " model will voice what each side wants."
    ),
    "unfit": "Nothing that this model wrote could be used: pick a stronger one, or test it again.",
}


@dataclass(frozen=True)
class Audition:
    """`ok` says that the model can narrate. The grade is "untested" if it could not be heard at all."""

    ok: bool
    grade: Grade
    summary: str
    lines: tuple[Line, ...] = ()
    first_line_seconds: float | None = None
    calls: tuple[Call, ...] = field(default=(), repr=False)


def audition(settings: Settings, home: Path, *, cancelled: Callable[[], bool] = lambda: False) -> Audition:
    """Hear the model afresh and remember its grade. A failure is reported in `summary`, never raised."""
    # A grade belongs to the model, whatever this table's tastes.
    settings = replace(settings, use_model=True, avoid=(), style="picaresque", length="medium")
    calls: list[Call] = []
    first_line: list[float] = []

    def sit() -> Sitting:
        def on_lines(lines: tuple[Line, ...]) -> None:
            first_line.append(sitting.elapsed())

        first_line.clear()
        sitting = Sitting(_SCENE, settings, home, on_lines=on_lines, cancelled=cancelled, calls=calls)
        return sitting

    grade: Grade = "unfit"
    lines: tuple[Line, ...] = ()
    try:
        if _follows_a_quarrel(sit()) and (lines := _free_sample(sit())):
            grade = "free"
        elif lines := _guided_sample(sit):
            grade = "guided"
    except ModelFailure as failure:
        return Audition(False, "untested", str(failure), calls=tuple(calls))
    summary = _SUMMARIES[grade]
    try:
        write_object(home / "auditions.json", _grades(home) | {_entry(settings): grade})
    except SettingsError as error:
        summary += f" The result is not remembered: {error}"
    seconds = round(first_line[0], 1) if lines else None
    return Audition(bool(lines), grade, summary, lines, seconds, tuple(calls))


def remembered_grade(settings: Settings, home: Path) -> Grade:
    grade = _grades(home).get(_entry(settings))
    return next((known for known in get_args(Grade) if known == grade), "untested")


def _follows_a_quarrel(sitting: Sitting) -> bool:
    asked = "\n".join(f'{number}. "{line}"' for number, (line, _) in enumerate(QUESTIONS, 1))
    messages = messages_of("audition", {"questions": asked}, sitting.home, needs=("questions",))
    room = min(prompt_room(messages, sitting.settings), 8192)
    reply = sitting.complete(messages, max_tokens=room, temperature=0, enough=lambda text: len(text) > 900)
    answers = dict(numbered_lines(reply, finished=True))
    names = {name for _, name in QUESTIONS}
    right = sum(
        [name for name in names if name in answers.get(number, "")] == [speaker]
        for number, (_, speaker) in enumerate(QUESTIONS, 1)
    )
    return right >= len(QUESTIONS) - 1


def _free_sample(sitting: Sitting) -> tuple[Line, ...]:
    """Empty if the model strays, or is too slow or long-winded for a whole scene."""
    try:
        return tell_freely(sitting)
    except ModelFailure as failure:
        if isinstance(failure, Strayed) or str(failure) in (TOO_SLOW, TOO_LONG):
            return ()
        raise


def _guided_sample(sit: Callable[[], Sitting]) -> tuple[Line, ...]:
    """Empty if no try yields a speech. A usable model often misses one, and the grade is remembered."""
    for _ in range(_GUIDED_TRIES):
        with suppress(Strayed):
            return tell_guided(sit(), _DRAFT)
    return ()


def _entry(settings: Settings) -> str:
    return f"{settings.base_url} {settings.model}"


def _grades(home: Path) -> dict[str, object]:
    """A damaged record costs only another audition."""
    try:
        return read_object(home / "auditions.json")
    except SettingsError:
        return {}
