"""What a player looks up between moves: open threads, people and places.

The long lists are lazy and newest first, so that a page pays only for the part that it shows.
A `state` here is a view's.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from sixes.gm.rivals import foils
from sixes.play.history import History
from sixes.story.quests import quest
from sixes.story.view import View
from sixes_engine import State
from sixes_engine.commands import Record
from sixes_engine.game.characters import Character
from sixes_engine.game.stakes import Fact, FactKind
from sixes_engine.game.state import Scene
from sixes_engine.words import folded
from sixes_narrator.brief.memory import RECAP_KEY, recall
from sixes_narrator.brief.sentences import WON_KEY, fact_sentence, stop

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
        if fact.kind in found and fact.status in ("open", "earned") and _can_be_taken_up(state, fact):
            found[fact.kind].append(fact)
    return {kind: facts for kind, facts in found.items() if facts}


def _can_be_taken_up(state: State, fact: Fact) -> bool:
    """A debt to the dead is bought up and a contract is paid, but anything else with them is over."""
    people = (state.characters.get(who or "") for who in (fact.who, fact.whom))
    dead = [each is not None and each.status == "dead" for each in people]
    return fact.kind in ("contract", "thread") or not (dead[0] or (dead[1] and fact.kind not in ("debt", "secret")))


def won(state: State) -> list[Fact]:
    """The stakes that a player has named in their own words, and won."""
    return [fact for fact in ledger(state) if fact.key == WON_KEY and fact.status != "closed"]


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
