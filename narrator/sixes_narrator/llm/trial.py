"""Trying a model out: whether it can follow a quarrel, and then a scene of its own telling."""

from collections.abc import Callable

from sixes_narrator.brief.shapes import Actor, Beat, Brief, Line
from sixes_narrator.llm.calls import ModelFailure, Stopped, Strayed
from sixes_narrator.llm.client import Model
from sixes_narrator.llm.prompt import messages_of
from sixes_narrator.llm.quirks import Quirks, keep_quirks, quirks_of
from sixes_narrator.llm.replies import choices
from sixes_narrator.llm.tell import tell

# Any model can be held to a reply's shape, so these have right answers, which take some understanding.
QUESTIONS = {
    "I want my ladder back.": "Wren",
    "Some of us are trying to sleep.": "Hesk",
    "I am not giving it back.": "Odo",
    "I lent it for one week.": "Wren",
    "Stop shouting, both of you.": "Hesk",
    "You said I could borrow it.": "Odo",
}
_PASS_MARK = 5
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
    keep_quirks(settings, home, Quirks())  # The server may have been upgraded since it last refused something.
    try:
        if (right := _questions_answered(model)) < _PASS_MARK:
            raise Strayed(f"It named the speaker of only {right} of {len(QUESTIONS)} lines in a simple quarrel.")
        return tell(model, _SCENE, on_lines=on_lines)
    except Stopped:
        raise
    except ModelFailure as failure:
        weak = f"{settings.model} is too weak to tell a story. {failure} {_ADVICE}"
        why = weak if isinstance(failure, Strayed) else str(failure)
        keep_quirks(settings, home, quirks_of(settings, home).model_copy(update={"failed": why}))
        raise ModelFailure(why) from None


def _questions_answered(model: Model) -> int:
    speakers = choices(**dict.fromkeys(QUESTIONS, ("Odo", "Wren", "Hesk")))
    answers = model.ask(messages_of("trial", {}, model.home), speakers, exact=True).model_dump()
    return sum(answers[line] == speaker for line, speaker in QUESTIONS.items())
