"""What a plan against someone can be played for: a matter that they guard, or whatever they can really pay."""

from dataclasses import dataclass

from sixes.adventure.progress import Progress
from sixes.adventure.schema import Matter
from sixes.gm.english import subjects_in
from sixes.gm.offers import bargain_on
from sixes.gm.typed_actions.intent import VIOLENT, Intent
from sixes.gm.typed_actions.situation import parts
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


def prizes_from(progress: Progress, other: Character, intent: Intent) -> dict[str, Prize]:
    """By a key that begins with the kind of prize. Trouble, and violence to a guard, are for the matter alone."""
    guarded = [matter for matter in progress.matters if other.id in progress.free_ids(matter.against)]
    found = {f"matter:{matter.id}": Prize(progress.words(matter.want), matter) for matter in guarded}
    if progress.in_trouble or (guarded and intent.kind in VIOLENT):
        return found
    return found | own_prizes(progress, other, intent)


def own_prizes(progress: Progress, other: Character, intent: Intent) -> dict[str, Prize]:
    """Whatever they can really pay, apart from any matter."""
    found: dict[str, Prize] = {}
    forfeit = FORFEIT_AN_ACT * progress.site.act

    def add(key: str, words: str, *effects: Effect, worth: int = 0, before: tuple[Command, ...] = ()) -> None:
        found[key] = Prize(words, None, Stake(words, effects), max(forfeit, worth), before)

    if intent.kind in ("capture", "assassination"):
        add("fate", f"to take {other.name} prisoner" if intent.kind == "capture" else f"to kill {other.name}")
        return found
    actor, part = progress.actor, parts(progress).get(other.id)
    if actor.status == "captive" and other.id in progress.free_ids(progress.site.people[:1]):
        add("freedom", "to be let out", Effect("freedom"))
    asked = intent.weights if intent.hint != "bribe" else 0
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


def prize_meant(prizes: dict[str, Prize], intent: Intent, text: str) -> str:
    """The player's own choice; else a matter, unless the words ask for something that it does not hold."""
    if intent.prize in prizes:
        return intent.prize
    matters = {key: prize.matter for key, prize in prizes.items() if prize.matter}
    wanted = {"haggle": "bargain"}.get(intent.hint) if intent.thing else None
    named = f"{wanted or intent.wants}:{intent.thing}"
    own = named if named in prizes else intent.wants if intent.wants in prizes else ""
    if intent.hint == "theft" and not own and not matters:
        own = "gold" if "gold" in prizes else ""

    def suits(matter: Matter) -> int:
        words = " ".join([matter.want, *(e.text for e in matter.win.effects if e.kind != "secret")])
        held = any(effect.kind == intent.wants for effect in matter.win.effects) and own != named
        return (
            len(subjects_in(text) & subjects_in(words) - subjects_in(prizes[own].label if own == "gold" else ""))
            + held
        )

    best = max(matters, key=lambda key: suits(matters[key]), default="")
    # "Talk my way out of the toll" names money, and "ask for help" a promise, but both are about the matter.
    plainly_else = own == named or (own == "gold" and intent.hint in ("theft", "rough")) or own == "secret"
    if best and (not plainly_else or (own != named and suits(matters[best]))):
        return best
    fallbacks = (own, "freedom", "gold" if intent.kind == "combat" else "", "promise", *prizes)
    return next(key for key in fallbacks if key in prizes)
