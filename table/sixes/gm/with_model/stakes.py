"""What changes hands in a contest that a model calls. It names a kind of prize, and the game says how much."""

from typing import Literal

from sixes.adventure.progress import Progress
from sixes.adventure.schema import Matter
from sixes.gm.typed_actions.intent import Intent
from sixes.gm.typed_actions.prizes import FORFEIT_AN_ACT, Prize, own_prizes
from sixes.gm.with_model import limits
from sixes_engine import Refused
from sixes_engine.commands import Give
from sixes_engine.game.characters import Character
from sixes_engine.game.stakes import Effect, Stake

GOAL, THING, MONEY, SECRET, PROMISE = "just the goal", "a thing", "money", "their secret", "a promise"
PARTNER, SHELTER, BARGAIN, FREEDOM = "a partner", "a safe place to rest", "a lower price", "release from captivity"
PRIZES = (GOAL, THING, MONEY, SECRET, PROMISE, PARTNER, SHELTER, BARGAIN, FREEDOM)
LASTING: dict[str, Literal["partner", "shelter"]] = {PARTNER: "partner", SHELTER: "shelter"}
SETBACK, GRUDGE, CAPTURE = "just the setback", "a grudge", "capture"
RISKS = (SETBACK, MONEY, GRUDGE, CAPTURE)

_NOTHING = "", Prize("")


def prize_for(
    progress: Progress, other: Character, intent: Intent, kind: str, what: str, matter: Matter | None
) -> tuple[str, Prize]:
    """The prize, under its key among those that the keyless reader has. Beside a matter's, only words are added."""
    if kind == PARTNER and (other.is_pc or len(set(progress.partners) - {other.id}) >= limits.MOST_PARTNERS):
        raise limits.Declined(f"{other.name} will not join you: a rival never does, and two partners are the most.")
    own, thing = own_prizes(progress, other, intent), limits.thing_named(what)
    if intent.kind in ("capture", "assassination") or (matter and (kind != THING or _wins_an_item(matter))):
        return _NOTHING
    if kind == THING:
        held = [key.removeprefix("item:") for key in own if key.startswith("item:")]
        if found := limits.one_of(held, thing):
            return _NOTHING if matter else (f"item:{found}", own[f"item:{found}"])
        limits.check_invented(progress, thing)
        item = (Effect("item", thing),)
        # They have had it all along, and still have it if they win.
        return f"item:{thing}", Prize("", None, Stake("", item), before=(Give(None, other.id, item),))
    if kind == PROMISE and what:
        return "promise", Prize("", None, Stake("", (Effect("promise", what),)))
    if kind == MONEY and "gold" not in own:
        raise limits.Declined(f"{other.name} has no money to be had.")
    bargain = f"bargain:{limits.one_of(progress.site.wares, thing)}"
    key = {MONEY: "gold", SECRET: "secret", FREEDOM: "freedom", BARGAIN: bargain}.get(kind, "")
    return (key, own[key]) if key in own else _NOTHING


def _wins_an_item(matter: Matter) -> bool:
    return any(each.kind == "item" for each in matter.win.effects)


def prize_from_a_thing(progress: Progress, kind: str, what: str) -> tuple[Effect, ...]:
    if kind == MONEY:
        raise Refused("money can only be won from someone who has it")
    if kind != THING:
        return ()
    limits.check_invented(progress, thing := limits.thing_named(what))
    return (Effect("item", thing),)


def forfeit(progress: Progress, other: Character, prize: Prize, risk: str) -> tuple[Effect, ...]:
    """Whatever has a price is played for at the risk of as much, however kind the model is."""
    priced = prize.forfeit and any(each.kind in ("gold", "item") or each.key for each in prize.stake.effects)
    person = other.people != "beast"
    paid = prize.forfeit if priced else FORFEIT_AN_ACT * progress.site.act if risk == MONEY and person else 0
    taken = risk == CAPTURE and person and not other.is_pc and progress.actor.status == "free"
    return (*([Effect("gold", weights=paid)] if paid else []), *([Effect("captive")] if taken else []))
