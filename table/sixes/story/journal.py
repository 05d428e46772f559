"""What a player looks up between moves: open threads, people, places and the branches not taken.

The long lists are lazy and newest first, so that a page pays only for the part that it shows. A `state` here is
a view's, except for `quest`, which is the solo GM's own account.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime

from sixes.adventure import marks
from sixes.adventure.progress import Progress, is_solo
from sixes.gm.rivals import foils
from sixes.play.history import History
from sixes.story.passages import Bout, Moment, Passage, latest
from sixes.story.recaps import gist
from sixes.story.view import View
from sixes.story.wording import headline
from sixes_engine import State
from sixes_engine.commands import Record
from sixes_engine.game.characters import Character
from sixes_engine.game.stakes import Fact, FactKind
from sixes_engine.game.state import Scene
from sixes_engine.view import PLAYERS
from sixes_engine.words import capital, folded
from sixes_narrator.brief.memory import RECAP_KEY, recall
from sixes_narrator.brief.sentences import fact_sentence, stop

THREADS: dict[FactKind, str] = {
    "thread": "Your own threads",
    "partner": "Partners",
    "debt": "Debts",
    "promise": "Promises",
    "grudge": "Grudges",
    "contract": "Contracts",
    "secret": "Secrets held",
    "passage": "Passages held",
    "hint": "The spirits' hints",
}
_MOVES_SEARCHED = 12


@dataclass(frozen=True, slots=True)
class Quest:
    """How an adventure stands. `matters` pairs each thing still wanted with the place where it was met."""

    title: str
    goal: str
    time: str
    matters: tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class Branch:
    """`ahead` counts its moves that the story in play lacks, and `behind` that story's moves that it lacks."""

    leaf: int
    at: datetime
    last: str
    ahead: int
    behind: int


def cast(view: View) -> list[Character]:
    """PCs, then those in the scene, then the rest, newest first. A rival's off-stage foil is left out."""
    state = view.state
    here, offstage = set(state.scene.present), foils(view.history.state(view.head))
    everyone = [each for each in state.characters.values() if each.id not in offstage]
    npcs = [each for each in reversed(everyone) if not each.is_pc]
    return [each for each in everyone if each.is_pc] + sorted(npcs, key=lambda each: each.id not in here)


def met(view: View, search: str = "") -> Iterator[Character]:
    """Everyone but the players' own characters, or those whose name, people or calling holds `search`."""
    wanted = folded(search)
    others = (each for each in cast(view) if each.rival or not each.is_pc)
    return (each for each in others if wanted in folded(f"{each.name} {each.people} {each.calling}"))


def ledger(state: State, search: str = "") -> Iterator[Fact]:
    """The entries whose sentence holds `search`."""
    wanted = folded(search)
    for fact in reversed([*state.facts.values()]):
        if not wanted or wanted in folded(fact_sentence(state, fact)):
            yield fact


def threads(state: State) -> dict[FactKind, list[Fact]]:
    """What is still open, under each of `THREADS` that has any."""
    found: dict[FactKind, list[Fact]] = {kind: [] for kind in THREADS}
    for fact in ledger(state):
        if fact.kind in found and fact.status in ("open", "earned"):
            found[fact.kind].append(fact)
    return {kind: facts for kind, facts in found.items() if facts}


def deaths(state: State) -> list[Fact]:
    return [fact for fact in ledger(state) if fact.kind == "death" and fact.status != "closed"]


def dealings(state: State, people: Iterable[str], most: int = 2) -> dict[str, list[Fact]]:
    """The latest standing entries in which each of these people has a part."""
    found: dict[str, list[Fact]] = {who: [] for who in people}
    for fact in ledger(state):
        for who in {fact.who, fact.whom}:
            if who in found and len(found[who]) < most and fact.status != "closed":
                found[who].append(fact)
    return found


def memory(state: State) -> tuple[str, ...]:
    """What the narrator would be reminded of, were everyone in the scene to fall out now."""
    return recall(state, set(state.scene.present))


def own_recap(state: State) -> Fact | None:
    """The players' own story so far."""
    lore = (fact for fact in ledger(state) if fact.kind == "lore" and fact.status != "closed")
    return next((fact for fact in lore if fact.key == RECAP_KEY), None)


def recapping(state: State, text: str) -> list[Record]:
    """The commands that make `text` the players' story so far. Blank text withdraws it."""
    old, text = own_recap(state), text.strip()
    if old is None:
        return [Record(Fact("", "lore", text=text, key=RECAP_KEY))] if text else []
    new = replace(old, text=text) if text else replace(old, status="closed")
    return [Record(new)] if new != old else []


def quest(state: State) -> Quest | None:
    if not is_solo(state):
        return None
    progress = Progress(state)
    adventure = progress.adventure
    if ending := adventure.endings.get(progress.ending):
        return Quest(adventure.title, adventure.blurb, f"It is over: {stop(ending.title)}", ())
    left = adventure.rests - progress.mark(marks.RESTS)
    rests = f"time for {left} more rest{'s' * (left != 1)}" if left > 0 else "no time to rest"
    time = f"There is {rests} before {adventure.deadline}." if adventure.late else ""
    here = progress.site
    behind = [site for key, site in adventure.scenes.items() if key != here.id and progress.mark(marks.SEEN[key])]
    unsettled = [(here, matter) for matter in progress.matters] + [
        (site, matter)
        for site in behind
        for matter in site.matters
        if not matter.trouble and progress.is_open(matter)
    ]
    matters = ((capital(stop(progress.words(each.want))), progress.words(site.place)) for site, each in unsettled)
    return Quest(adventure.title, adventure.blurb, time, tuple(matters))


def gone_before(view: View) -> list[str]:
    """A few lines on which a new campaign could build: how the last stands, and what is still open."""
    last, state = quest(view.history.state(view.head)), view.state
    open_entries = (fact_sentence(state, fact) for facts in threads(state).values() for fact in facts[:2])
    return [*([f"{stop(last.title)} {last.goal} {last.time}"] if last else []), *open_entries]


def places(history: History, head: int) -> Iterator[Scene]:
    """Each place on the way to `head`, once, as it was last seen."""
    seen = set[str]()
    for number in reversed(history.line(head)):
        for event in reversed(history.landmarks(number).scenes.values()):
            if event.why == "set" and (name := folded(event.scene.place)) and name not in seen:
                seen.add(name)
                yield event.scene


def branches(history: History, head: int) -> Iterator[Branch]:
    trunk = {0, *history.line(head)}
    for leaf in history.leaves():
        fork = leaf
        while fork not in trunk:
            fork = history.moves[fork].parent
        depth = history.depth
        told = reversed([*latest(View(history, leaf, PLAYERS), _MOVES_SEARCHED)])
        last = next(filter(None, map(_of_note, told)), "Nothing of note had happened lately.")
        yield Branch(leaf, history.moves[leaf].at, last, depth[leaf] - depth[fork], depth[head] - depth[fork])


def _of_note(passage: Passage) -> str:
    if isinstance(passage, Moment):
        return passage.text or " ".join(passage.facts)
    if isinstance(passage, Bout) and not (passage.offstage or passage.record.ended):
        return f"{headline(passage)}, unfinished."
    return gist(passage)
