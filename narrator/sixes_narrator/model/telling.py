"""A model's telling of one contest, with as much freedom as the model has earned."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from sixes_narrator.brief import Brief, Line
from sixes_narrator.model.auditions import audition, remembered_grade
from sixes_narrator.model.calls import Call, ModelFailure
from sixes_narrator.model.free import tell_freely
from sixes_narrator.model.guided import tell_guided
from sixes_narrator.model.settings import Settings
from sixes_narrator.model.sitting import Sitting

STORYTELLER = "the storyteller"


@dataclass(frozen=True)
class Telling:
    """`lines` is None when the storyteller must stand in, and `notice` then says why and what to do.

    `narrator` completes "Told by ...". `calls` holds every request made, failed ones and an audition's too.
    """

    lines: tuple[Line, ...] | None
    narrator: str
    notice: str = ""
    calls: tuple[Call, ...] = ()


def tell(
    brief: Brief,
    draft: Sequence[Line],
    settings: Settings,
    home: Path,
    *,
    direction: str = "",
    on_lines: Callable[[tuple[Line, ...]], None] = lambda lines: None,
    cancelled: Callable[[], bool] = lambda: False,
) -> Telling:
    """One line for each beat. No failure of the provider is raised, and nothing is retried more than once.

    `draft` is the storyteller's telling. `on_lines` is called on this thread with all the lines that stand
    so far; a retry may shorten them, and they are void if the result has no lines.
    """
    if all(beat.fixed is not None for beat in brief.beats):
        return Telling(tuple(Line(beat.fixed or "", "player") for beat in brief.beats), "the players")
    calls: list[Call] = []
    try:
        free = _is_free(settings, home, calls, cancelled)
        sitting = Sitting(brief, settings, home, direction, on_lines, cancelled, calls)
        if free:
            return Telling(tell_freely(sitting), settings.model, "", tuple(calls))
        return Telling(tell_guided(sitting, draft), f"{STORYTELLER} and {settings.model}", "", tuple(calls))
    except ModelFailure as failure:
        return Telling(None, STORYTELLER, str(failure), tuple(calls))


def _is_free(settings: Settings, home: Path, calls: list[Call], cancelled: Callable[[], bool]) -> bool:
    if not settings.ready:
        raise ModelFailure(settings.missing)
    if settings.latitude != "auto":
        return settings.latitude == "free"
    grade = remembered_grade(settings, home)
    if grade == "untested" and not settings.is_openai:
        heard = audition(settings, home, cancelled=cancelled)
        calls += heard.calls
        if (grade := heard.grade) == "untested":
            raise ModelFailure(heard.summary)
    if grade == "unfit":
        raise ModelFailure("This model failed its audition: pick a stronger one in Settings, or test it again.")
    return grade != "guided"
