"""What an NPC would do: the legal options, weighed by people, temperament and odds, and a seeded pick."""

from dataclasses import dataclass
from math import prod
from typing import assert_never

from sixes.adventure.progress import Progress, is_solo
from sixes_engine import State
from sixes_engine.commands import Choose
from sixes_engine.dice import seeded_number, weighted_place
from sixes_engine.game.characters import Character
from sixes_engine.game.contest import SIDES, SideName
from sixes_engine.game.pauses import PickPause
from sixes_engine.game.temperament import Trait, traits_of
from sixes_engine.luck import next_choice
from sixes_engine.odds import forecast_after
from sixes_engine.requests import BACK_DOWN, LET_GO, Pick


@dataclass(frozen=True)
class Custom:
    """A people's. Each figure is the weight of an option, against 1 for doing the quiet thing. A 0 rules it out."""

    retaliate: float = 0.5
    draw: float = 0.05
    break_word: float = 0.3
    ransom: float = 1.0
    rob: float = 0.5
    free: float = 0.2


_CUSTOMS = {
    "aeg": Custom(retaliate=0.9, draw=0.3, break_word=0.15, ransom=0.2, rob=4, free=0.2),
    "mund": Custom(retaliate=1.0, draw=0.1, break_word=0.02, ransom=2, rob=0, free=1),
    "hai": Custom(retaliate=0.4, break_word=0.8, ransom=2),
    "ythan": Custom(retaliate=0.3, draw=0.02, break_word=0.2, ransom=3),
    "makean": Custom(retaliate=0.9, draw=0.15, break_word=4, ransom=1.5, rob=0.7, free=0),
    "oretean": Custom(retaliate=0.7, break_word=0.7, ransom=4, rob=0.2),
    "vendjomois": Custom(retaliate=0.4, ransom=0.1, rob=0.3, free=0.1),
    "aprinian": Custom(retaliate=0.2, draw=0.01, break_word=0.05, ransom=0, rob=0, free=2),
    "dwarf": Custom(retaliate=0.8, break_word=0.05),
}
# What a trait multiplies an option's weight by. No trait brings back what a people's custom rules out.
_LEANINGS: dict[Trait, dict[str, float]] = {
    "proud": {LET_GO: 0.15, "give_in": 0.1, "surrender": 0.2, "argue": 4, "rob": 0.3, "stall": 0.4},
    "timid": {LET_GO: 20, "give_in": 8, "surrender": 5, "draw": 0, "fight": 0, "argue": 0, "stay_out": 6},
    "hot-headed": {LET_GO: 0.25, "draw": 4, "fight": 4, "give_in": 0.3, "stay_out": 0.3, "argue": 4},
    "mild": {LET_GO: 5, "draw": 0.1, "fight": 0.2, "free": 3, "execute": 0.2, "argue": 0.2},
    "grasping": {"ransom": 3, "rob": 3, "free": 0.1, "keep": 0.4},
    "generous": {"free": 8, "rob": 0.1, "keep": 3, "execute": 0.2},
    "sly": {"break": 4, "stall": 2, "fight": 0.3},
    "honest": {"break": 0, "keep": 3, "rob": 0.2},
}


def weigh(state: State, pick: Pick) -> dict[str, float]:
    """The options that this character would consider, each with a weight above 0."""
    who = state.characters[pick.who[0]] if pick.who else None
    weights = _weights(state, pick, _CUSTOMS.get(who.people if who else "", Custom()))
    leanings = [_LEANINGS[each] for each in traits_of(who)] if who else []
    weights = {option: weight * prod(e.get(option, 1) for e in leanings) for option, weight in weights.items()}
    kept = {option.id: weights[option.id] for option in pick.options if weights.get(option.id, 0) > 0}
    return kept or {option.id: 1.0 for option in pick.options}


def seeded_choice(state: State, pick: Pick) -> str:
    """The same situation in the same game always gets the same answer."""
    weights = weigh(state, pick)
    number = seeded_number(state.seed, next_choice(state))
    return list(weights)[weighted_place(number, weights.values())]


def _chance(state: State, option: str, side: SideName) -> float:
    forecast = forecast_after(state, Choose(option))
    return forecast.win[side] if forecast else 0.0


def _weights(state: State, pick: Pick, custom: Custom) -> dict[str, float]:
    pause = state.pause
    assert isinstance(pause, PickPause)
    options = [option.id for option in pick.options]
    match pause.topic:
        case "attribute":
            chances = {each: _chance(state, each, pause.side) for each in options if each != BACK_DOWN}
            return {each: chance**8 for each, chance in _best(chances).items()}
        case "retaliate" if is_solo(state) and Progress(state).is_helpless(pause.who[0]):
            return {LET_GO: 1}
        case "retaliate":
            chances = _best({each: _chance(state, each, "by") for each in options if each != LET_GO})
            # Someone who has already been through more than one bout is readier to call it a day.
            lesson = state.lessons.get(pause.who[0])
            urge = custom.retaliate * (0.3 if lesson and len(lesson.used) > 1 else 1)
            return {LET_GO: 1} | {each: urge * chance**3 / len(chances) for each, chance in chances.items()}
        case "draw":
            gain = _chance(state, "draw", pause.side) - _chance(state, "fists", pause.side)
            return {"fists": 1, "draw": custom.draw * 4 * max(gain, 0)}
        case "threat":
            resist, fight = (_chance(state, each, "against") for each in ("resist", "fight"))
            return {"resist": resist * 2, "give_in": (1 - resist) ** 2, "fight": custom.draw * 4 * fight}
        case "captive":
            captive = state.characters[pause.captive]
            if captive.condition.hunted:
                return {"hold": 1, "execute": 1}
            return {"hold": 1, "ransom": custom.ransom, "rob": custom.rob, "free": custom.free}
        case "promise":
            return {"keep": 1, "stall": 1, "break": custom.break_word}
        case "butt_in":
            meddler, terms = state.characters[pause.who[0]], pause.terms
            return {"stay_out": 1} | {side: _sympathy(state, meddler, terms.party(side).members) for side in SIDES}
        case "breach":
            hope = _chance(state, "fight_on", "against")
            return {"surrender": 1 - hope, "fight_on": 2 * hope + custom.draw}
        case "object":
            return {"accept": 3, "argue": custom.retaliate}
        case "find" | "dash_way" | "gift" | "wreck":
            return {}
    assert_never(pause.topic)


def _best(chances: dict[str, float]) -> dict[str, float]:
    return dict(sorted(chances.items(), key=lambda entry: -entry[1])[:3])


def _sympathy(state: State, who: Character, side: tuple[str, ...]) -> float:
    """Kin and creditors are helped, and nobody helps someone they bear a grudge."""
    ties = [f.kind for f in state.facts.values() if f.status == "open" and f.who == who.id and f.whom in side]
    if "grudge" in ties:
        return 0
    kin = any(state.characters[member].people == who.people for member in side)
    return 0.5 + 2 * kin + 3 * ("debt" in ties or "promise" in ties)
