"""What a plan against someone can be played for: a matter that they guard, or whatever they can really pay."""

from dataclasses import dataclass

from sixes.adventure.progress import Progress
from sixes.adventure.schema import Matter
from sixes.gm.approaches import VIOLENT, Attempt
from sixes.gm.offers import bargain_on
from sixes_engine.commands import Command, Give
from sixes_engine.game.characters import Character
from sixes_engine.game.stakes import Effect, Stake
from sixes_engine.words import GOLD, SILVER, folded, money

MOST_GOLD_AN_ACT = 2 * GOLD
FORFEIT_AN_ACT = 5 * SILVER


@dataclass(frozen=True)
class Prize:
    """A `matter`, or else an improvised `stake` with the `forfeit` for losing. `before` sets it up."""

    label: str
    matter: Matter | None = None
    stake: Stake = Stake()
    forfeit: int = 0
    before: tuple[Command, ...] = ()


def parts(progress: Progress) -> dict[str, str]:
    """The part that each living person of the scene plays in the adventure, by their id in the game."""
    state = progress.state
    present = [who for who in state.scene.present if not state.characters[who].is_played]
    own = {who: part for part in progress.site.people if (who := progress.who(part)) in present}
    guards = {progress.who(part): part for matter in progress.matters for part in matter.against}
    here = own | guards | {who: progress.part_of(who) for who in present if who not in own | guards}
    return {who: part for who, part in here.items() if who and state.characters[who].status != "dead"}


def prizes_from(progress: Progress, other: Character, attempt: Attempt) -> dict[str, Prize]:
    """By a key that begins with the kind of prize. Trouble, and violence to a guard, are for the matter alone."""
    guarded = [matter for matter in progress.matters if other.id in progress.free_ids(matter.against)]
    found = {f"matter:{matter.id}": Prize(progress.words(matter.want), matter) for matter in guarded}
    if progress.in_trouble or (guarded and attempt.kind in VIOLENT):
        return found
    return found | own_prizes(progress, other, attempt)


def own_prizes(progress: Progress, other: Character, attempt: Attempt) -> dict[str, Prize]:
    """Whatever they can really pay, apart from any matter."""
    found: dict[str, Prize] = {}
    forfeit = FORFEIT_AN_ACT * progress.site.act

    def add(key: str, words: str, *effects: Effect, worth: int = 0, before: tuple[Command, ...] = ()) -> None:
        found[key] = Prize(words, None, Stake(words, effects), max(forfeit, worth), before)

    if attempt.kind in ("capture", "assassination"):
        add("fate", f"to take {other.name} prisoner" if attempt.kind == "capture" else f"to kill {other.name}")
        return found
    actor, part = progress.actor, parts(progress).get(other.id)
    if actor.status == "captive" and other.id in progress.free_ids(progress.site.people[:1]):
        add("freedom", "to be let out", Effect("freedom"))
    asked = attempt.weights if attempt.hint != "bribe" else 0
    if gold := min(asked or other.purse, other.purse, MOST_GOLD_AN_ACT * progress.site.act):
        add("gold", f"to have {money(gold)} from {other.name}", Effect("gold", weights=gold), worth=gold)
    spoken_for = {folded(e.text) for m in progress.site.matters for e in m.win.effects if e.kind == "item"}
    for item in other.gear:
        if folded(item) not in spoken_for:
            add(f"item:{item}", f"to have {other.name}'s {item}", Effect("item", item))
    for ware, price in progress.site.wares.items() if part and not other.is_pc else ():
        if ware in actor.gear:
            continue
        if not progress.meets([bargain := bargain_on(ware)]):
            promise = Effect("promise", f"to sell the {ware} at half price", key=progress.run_key(bargain.name))
            add(f"bargain:{ware}", f"to get the {ware} at half price", promise)
        if ware not in other.gear:
            stock = (Give(None, other.id, (Effect("item", ware),)),)
            add(f"item:{ware}", f"to have the {ware} for nothing", Effect("item", ware), worth=price, before=stock)
    facts = progress.state.facts.values()
    secret = progress.words(progress.person(part).secret) if part else ""
    if secret and not any((fact.kind, fact.who, fact.text) == ("secret", actor.id, secret) for fact in facts):
        add("secret", f"to learn what {other.name} is hiding", Effect("secret", secret))
    add("promise", f"to be owed a favour by {other.name}", Effect("promise", f"to do {actor.name} a good turn"))
    return found
