"""The bands of difficulty that a model picks from, and what each comes to in points."""

from dataclasses import replace
from typing import Literal

from sixes.adventure import marks
from sixes.adventure.progress import Progress
from sixes.adventure.schema import Matter
from sixes.gm.attempts import MOST_FOR_A_BRIBE, handicap
from sixes.gm.matters import unready
from sixes_engine.game.characters import Character
from sixes_engine.game.contest import Terms

Band = Literal["easy", "fair", "hard", "desperate"]
# A thing's resistance, and the halves of the usual handicap that a person gets.
RESISTANCES: dict[Band, int] = {"easy": 4, "fair": 8, "hard": 15, "desperate": 25}
_HALVES: dict[Band, int] = {"easy": 0, "fair": 0, "hard": 1, "desperate": 2}
# An easy contest brings the player level with the other side, by a bonus within these bounds.
SMALL_EDGE, _GREAT_EDGE = 3, MOST_FOR_A_BRIBE


def banded(
    progress: Progress, terms: Terms, other: Character, band: Band, edge: int, matter: Matter | None
) -> tuple[Terms, str]:
    """The terms with the band's bonus in place of the usual handicap, and a note of it.

    An approach that does not fit the matter is one band harder. A great `edge` for the player overrides that, and
    costs the Glory.
    """
    if other.is_pc or terms.attribute is None:
        return terms, ""
    actor, extra = progress.actor.id, unready(progress, matter) if matter else 0
    unfit, wary = terms.bonus.get(other.id, 0) > extra, progress.mark(marks.WARY_ON[other.id]) == progress.state.day
    band = harder(band) if unfit and not edge else band
    halves = 2 if terms.kind == "assassination" and unfit else max(_HALVES[band], wary and band != "easy")
    theirs = handicap(progress, other, terms.attribute) * halves // 2
    behind = other.points[terms.attribute] + extra - progress.actor.points[terms.attribute]
    mine = max(terms.bonus.get(actor, 0), (edge or min(max(behind, SMALL_EDGE), _GREAT_EDGE)) * (band == "easy"))
    bonus = dict.fromkeys(terms.against.members, theirs + extra) | {actor: mine}
    why = "on guard" if wary else "an unlikely way here" if unfit else band
    favoured = f"the story favours you, so you get +{mine}" * (band == "easy")
    note = f"{why}, so {other.name} gets +{theirs}" if theirs else favoured
    return replace(
        terms, bonus={who: n for who, n in bonus.items() if n}, friendly=terms.friendly or bool(edge)
    ), note


def harder(band: Band) -> Band:
    bands = list(RESISTANCES)
    return bands[min(bands.index(band) + 1, len(bands) - 1)]
