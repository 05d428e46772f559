"""Sharing out a written exchange or a stock ploy among a contest's beats."""

from collections.abc import Sequence

from sixes_narrator.brief.shapes import Beat, Brief
from sixes_narrator.storyteller.quarrel import Quarrel

STAND = "stand"
_LONG_PLOY = ("claim", "doubt", "press", "waver", "proof", "surrender")
_SHORT_PLOY = ("claim", "doubt", "proof", "surrender")
SWIFT = ("proof", "surrender")
_TURNS = ("open", "press", "finish", "end")


def exchange_parts(brief: Brief, quarrel: Quarrel) -> dict[int, list[str]]:
    """By beat. Each part is told only after the one that it answers, and `open` is never left out."""
    middle, found = ["open", "answer", "press", "counter"], dict[int, list[str]]()
    for place, beat in enumerate(brief.beats[: quarrel.as_begun(brief)]):
        mine, parts = beat.speaker == quarrel.player, list[str]()
        opened = "open" not in middle
        if beat.act == "end":
            if brief.ending == "beaten" and found.get(place - 1, [""])[-1] in ("clinch", "rebuff"):
                parts = ["fail" if mine else "yield"]
        elif beat.act == "finish":
            parts = [*([] if opened else ["open"]), "clinch" if mine else "rebuff"]
        elif not opened:
            parts = [middle.pop(0) if mine else STAND]
        elif middle and beat.act == "press" and mine == (middle[0] == "press"):
            parts = [middle.pop(0)]
        if parts:
            found[place] = parts
    return found


def ploy_parts(brief: Brief) -> dict[int, str]:
    """The winner's ploy fills the last beats, leaving the opening to state the quarrel where it can."""
    count = len(brief.beats)
    if count < 2 or brief.beats[-2].act != "finish":
        return {}
    for parts in (_LONG_PLOY, _SHORT_PLOY, SWIFT):
        start = count - len(parts)
        if start >= (parts is _LONG_PLOY) and _is_one_argument(brief, brief.beats[start:]):
            return dict(enumerate(parts, start))
    return {}


def false_start(brief: Brief) -> dict[int, str]:
    """A ploy that is begun and doubted, only for tempers to break it off."""
    beats = brief.beats
    broken_off = len(beats) > 3 and beats[3].act in ("temper", "brawl") and _is_one_argument(brief, beats[1:3])
    return {1: "claim", 2: "doubt"} if broken_off else {}


def _is_one_argument(brief: Brief, run: Sequence[Beat]) -> bool:
    """Whether these are plain turns in one attribute, taken by each side in turn."""
    sides = [brief.actor(beat.speaker).side for beat in run]
    return (
        all(beat.act in _TURNS and beat.kind == "conflict" and beat.fixed is None for beat in run)
        and all(beat.attribute == run[0].attribute for beat in run)
        and all(sides[place] != sides[place - 1] for place in range(1, len(run)))
    )
