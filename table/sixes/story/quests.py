"""How an adventure stands, for a player who comes back to it. This is the solo GM's own account."""

from collections.abc import Iterable
from dataclasses import dataclass

from sixes.adventure import made_places, marks
from sixes.adventure.progress import Progress, is_solo
from sixes.adventure.schema import Topic
from sixes_engine import State
from sixes_engine.words import capital, folded
from sixes_narrator.brief.sentences import stop


@dataclass(frozen=True, slots=True)
class Quest:
    """`holds` is what the players have towards the `goal`, and `owed` the favours that are in no ledger.

    `matters` pairs each thing that can still be taken up with the place where it was met.
    """

    title: str
    goal: str
    time: str
    matters: tuple[tuple[str, str], ...] = ()
    holds: tuple[str, ...] = ()
    owed: tuple[str, ...] = ()


def quest(state: State) -> Quest | None:
    if not is_solo(state):
        return None
    progress = Progress(state)
    adventure = progress.adventure
    if ending := adventure.endings.get(progress.ending):
        return Quest(adventure.title, adventure.blurb, f"It is over: {stop(ending.title)}")
    left = adventure.rests - progress.mark(marks.RESTS)
    rests = f"time for {left} more rest{'s' * (left != 1)}" if left > 0 else "no time to rest"
    return Quest(
        adventure.title,
        next(iter(_true(progress, adventure.goals)), adventure.blurb),
        f"There is {rests} before {adventure.deadline}." if adventure.late else "",
        _unsettled(progress),
        _true(progress, adventure.holds) if adventure.holds else _won(progress),
        _true(progress, adventure.owed),
    )


def _true(progress: Progress, topics: Iterable[Topic]) -> tuple[str, ...]:
    return tuple(progress.words(each.says) for each in topics if progress.meets(each.needs))


def _won(progress: Progress) -> tuple[str, ...]:
    """Where the author has not said: each matter won, by its prize if that is a thing, and still carried."""
    carried = {folded(item) for each in progress.players for item in each.gear}
    matters = (matter for site in progress.adventure.scenes.values() for matter in site.matters)
    found = []
    for matter in (each for each in matters if progress.result(each.id) == "won" and not each.trouble):
        items = [each.text for each in matter.win.effects if each.kind == "item"]
        found += [each for each in items if folded(each) in carried] if items else [f"Won: {matter.want}"]
    return tuple(capital(stop(progress.words(each))) for each in found)


def _unsettled(progress: Progress) -> tuple[tuple[str, str], ...]:
    """Here, and in the places seen to which a way is open."""
    here, scenes = progress.site, progress.adventure.scenes
    behind = (scenes[key] for key in made_places.routes(progress) if progress.mark(marks.SEEN[key]))
    found = [(here, matter) for matter in progress.open_matters] + [
        (site, matter)
        for site in behind
        for matter in site.matters
        if site.id != here.id and not matter.trouble and progress.is_open(matter)
    ]
    return tuple((capital(stop(progress.words(each.want))), progress.words(site.place)) for site, each in found)
