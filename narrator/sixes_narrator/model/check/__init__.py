"""The check that a model's line must pass before it stands.

Every rule returns a reason in plain words, which the retry passes to the model, or None. The rules look for
evidence of a fault and never demand a formula, so that an inventive line is left alone. They read words,
not meaning: docs/models.md says how much they miss.
"""

from collections.abc import Sequence

from sixes_narrator.brief import Brief
from sixes_narrator.model.check import deaths, events, gifts, outcome, sides, speakers, wording
from sixes_narrator.model.check.passage import Passage
from sixes_narrator.model.check.speakers import without_label
from sixes_narrator.model.check.wording import unfit

__all__ = ["check_line", "check_scene", "unfit", "without_label"]

_RULES = (
    speakers.wrong_speaker,
    outcome.wrong_side_yields,
    outcome.wrong_side_wins,
    outcome.loser_holds_out,
    outcome.force_told_as_talk,
    sides.argues_other_case,
    deaths.invented_death,
    deaths.missing_death,
    gifts.invented_gift,
    events.invented_escape,
    events.invented_event,
)


def check_line(
    brief: Brief, index: int, text: str, earlier: Sequence[str] = (), avoid: Sequence[str] = ()
) -> str | None:
    """Why `text` cannot stand for the beat at `index`, after the `earlier` lines; None if it can."""
    passage = Passage(brief, index, text)
    if fault := unfit(text, avoid, given=passage.given) or wording.repeats(text, earlier):
        return fault
    return next(filter(None, (rule(passage) for rule in _RULES)), None)


def check_scene(brief: Brief, lines: Sequence[str], avoid: Sequence[str] = ()) -> tuple[int, str] | None:
    """The place and reason of a whole scene's first fault. A player's own lines are never judged."""
    if len(lines) != len(brief.beats):
        return min(len(lines), len(brief.beats)), "there must be one line for each beat"
    for index, (beat, text) in enumerate(zip(brief.beats, lines, strict=True)):
        if beat.fixed is None and (fault := check_line(brief, index, text, lines[:index], avoid)):
            return index, fault
    return None
