"""When the solo GM lets an argument lose its temper: only where it touches someone on a sore point."""

from collections.abc import Sequence

from sixes.adventure.progress import Progress
from sixes.adventure.schema import Matter
from sixes_engine.attributes import NEGOTIATION, Attribute
from sixes_engine.game.temperament import traits_of


def sore_point(
    progress: Progress, opponents: Sequence[str], attribute: Attribute | None, matter: Matter | None = None
) -> str:
    """The warning for an argument in which tempers can be lost, and nothing for any other."""
    if attribute not in (None, *NEGOTIATION) or (matter and not matter.temper):
        return ""
    for who in map(progress.state.character, opponents):
        reasons = {
            f"it is a sore point with {who.name}": bool(matter and matter.sore),
            f"{who.name} bears you a grudge": progress.bears_grudge(who.id),
            f"{who.name} is hot-headed": "hot-headed" in traits_of(who),
            f"{who.name} is proud": attribute == "pride" and "proud" in traits_of(who),
        }
        if reason := next((words for words, holds in reasons.items() if holds), ""):
            return f"{reason}, so it may come to blows"
    return ""
