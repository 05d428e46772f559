"""A script's mechanical result, as plain data for JSON."""

from collections.abc import Iterable
from typing import Any

from sixes.imports.amounts import in_gold
from sixes_engine import State
from sixes_engine.events import Ended, Engaged, Event, Opened, Recorded, Threw
from sixes_engine.game.characters import Character
from sixes_engine.game.stakes import Fact


def contests_in(state: State, events: Iterable[Event], step: int) -> list[dict[str, Any]]:
    """An entry for each contest in one step's events. `pools` is None if none were ever drawn up."""
    entries: list[dict[str, Any]] = []
    for event in events:
        match event:
            case Opened(terms):
                entries.append({"step": step, "kind": terms.kind, "attribute": None, "pools": None, "throws": 0})
            case Engaged():
                pools = entries[-1]["pools"] or {"by": event.by.points, "against": event.against.points}
                entries[-1].update(kind=event.kind, attribute=event.attribute, pools=pools)
            case Threw():
                entries[-1]["throws"] += 1
            case Ended():
                winners, losers = ([state.name(each) for each in side] for side in (event.winners, event.losers))
                entries[-1].update(winners=winners, losers=losers, ended=event.how)
            case Recorded():
                winners, losers = ([state.name(each) for each in side] for side in (event.winners, event.losers))
                entries[-1].update(attribute=event.attribute, winners=winners, losers=losers, ended="recorded")
    return entries


def result_of(title: str, contests: list[dict[str, Any]], state: State) -> dict[str, Any]:
    return {
        "title": title,
        "results": contests,
        "characters": {each.name: _sheet(each) for each in state.characters.values()},
        "obstacles": [
            {"name": each.name, "resistance": each.resistance, "left": each.left}
            for each in state.obstacles.values()
        ],
        "forces": [
            {"name": each.name, "size": each.size, "points": each.points, "fate": each.fate}
            for each in state.forces.values()
        ],
        "ledger": [_entry(state, fact) for fact in state.facts.values()],
        "day": state.day,
    }


def _sheet(character: Character) -> dict[str, Any]:
    return {
        "glory": character.glory,
        "status": character.status,
        "points": dict(character.points),
        "full": dict(character.full),
        "gold": in_gold(character.purse),
        "gear": list(character.gear),
    }


def _entry(state: State, fact: Fact) -> dict[str, Any]:
    return {
        "kind": fact.kind,
        "by": fact.who and state.name(fact.who),
        "to": fact.whom and state.name(fact.whom),
        "text": fact.text,
        "gold": in_gold(fact.weights),
        "status": fact.status,
    }
