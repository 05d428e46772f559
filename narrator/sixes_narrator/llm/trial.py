"""Trying a model out: whether it can follow a quarrel, and then a scene of its own telling."""

from collections.abc import Callable

from sixes_narrator.brief import Actor, Beat, Brief, Line
from sixes_narrator.llm.calls import ModelFailure, Stopped, Strayed
from sixes_narrator.llm.client import Model
from sixes_narrator.llm.notes import Notes, keep_notes, notes_on
from sixes_narrator.llm.prompt import messages_of
from sixes_narrator.llm.replies import choices
from sixes_narrator.llm.tell import tell

# Any model can be held to a reply's shape, so these have right answers, which take some understanding.
QUESTIONS = (
    ("You have had it since the spring, and my roof will not wait.", "Wren"),
    ("Some of us are trying to sleep.", "Hesk"),
    ("Oh, very well. Have your ladder back.", "Odo"),
    ("It has been in my shed so long that it is as good as mine.", "Odo"),
    ("I do not care whose it is. Saw it in half.", "Hesk"),
    ("I lent it to you for a week.", "Wren"),
    ("You said that I might borrow it for as long as I liked.", "Odo"),
    ("Thank you. I shall carry it home myself.", "Wren"),
)
_PASS_MARK = 6
_ADVICE = "Pick a hosted model, or one of 8B or more."

_SCENE = Brief(
    kind="conflict",
    cast=(
        Actor("warden", "the bridge warden", "against", "he", "hai", manner="stolid and official"),
        Actor(
            "talithea", "Talithea", "by", "she", "mund", manner="cool and haughty", calling="princess",
            plan="Point out that her grandfather built the bridge",
        ),
    ),
    beats=(
        Beat("open", "warden", "talithea", "conflict", "pride"),
        Beat("finish", "talithea", "warden", "conflict", "pride", "strong"),
        Beat("end", "warden", "talithea", "conflict", "pride"),
    ),
    winner="by",
    ending="beaten",
    wants=("to cross without paying", "a toll of two silver"),
    began=("conflict", "pride"),
    place="A toll bridge on the Mund border",
)  # fmt: skip


def try_out(model: Model, on_lines: Callable[[tuple[Line, ...]], None]) -> tuple[Line, ...]:
    """The scene that the model told. Raises `ModelFailure`, and remembers why, if it fails or is too weak."""
    settings, home = model.settings, model.home
    keep_notes(settings, home, Notes())  # The server may have been upgraded since it last refused something.
    try:
        if (right := _questions_answered(model)) < _PASS_MARK:
            raise Strayed(f"It named the speaker of only {right} of {len(QUESTIONS)} lines in a simple quarrel.")
        return tell(model, _SCENE, on_lines=on_lines)
    except Stopped:
        raise
    except ModelFailure as failure:
        weak = f"{settings.model} is too weak to tell a story. {failure} {_ADVICE}"
        why = weak if isinstance(failure, Strayed) else str(failure)
        keep_notes(settings, home, notes_on(settings, home).model_copy(update={"failed": why}))
        raise ModelFailure(why) from None


def _questions_answered(model: Model) -> int:
    asked = "\n".join(f'{number}. "{line}"' for number, (line, _) in enumerate(QUESTIONS, 1))
    speakers = choices(**{str(number): ("Odo", "Wren", "Hesk") for number in range(1, len(QUESTIONS) + 1)})
    prompt = messages_of("trial", {"questions": asked}, model.home, needs=("questions",))
    answers = model.ask(prompt, speakers, exact=True).model_dump()
    return sum(answer == speaker for answer, (_, speaker) in zip(answers.values(), QUESTIONS, strict=True))
