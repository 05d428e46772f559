"""What changes hands in a contest that a model calls. It names a kind of prize, and the game says how much."""

from dataclasses import dataclass, replace

from sixes.adventure import marks
from sixes.adventure.marks import Lasting
from sixes.adventure.progress import Progress
from sixes.adventure.schema import Matter
from sixes.gm.approaches import Attempt
from sixes.gm.english import subjects_in
from sixes.gm.prizes import FORFEIT_AN_ACT, Prize, own_prizes
from sixes.gm.with_model import limits
from sixes_engine.game.characters import Character
from sixes_engine.game.stakes import Effect, Stake, Stakes

GOAL, THING, MONEY, SECRET, PROMISE = "just the goal", "a thing", "money", "their secret", "a promise"
PARTNER, SHELTER, BARGAIN, FREEDOM = "a partner", "a safe place to rest", "a lower price", "release from captivity"
RIDDANCE, HELPLESS = "they go away", "they are helpless"
PRIZES = (GOAL, THING, MONEY, SECRET, PROMISE, PARTNER, SHELTER, BARGAIN, FREEDOM, RIDDANCE, HELPLESS)
LASTING: dict[str, Lasting] = {PARTNER: "partner", SHELTER: "shelter", RIDDANCE: "riddance", HELPLESS: "helpless"}
SETBACK, GRUDGE, CAPTURE = "just the setback", "a grudge", "capture"
RISKS = (SETBACK, MONEY, GRUDGE, CAPTURE)

_NO_PRIZE = Prize("")


@dataclass(frozen=True)
class Spoils:
    """A `prize` that the engine hands over, by its `key` among the keyless reader's, and `things` on no sheet.

    What is `withheld` was asked for too, and cannot be had in this way.
    """

    key: str = ""
    prize: Prize = _NO_PRIZE
    things: tuple[str, ...] = ()
    withheld: tuple[str, ...] = ()

    @property
    def is_only_words(self) -> bool:
        return not (self.prize.forfeit or self.prize.stake.effects)


def spoils_from(progress: Progress, other: Character, attempt: Attempt, kind: str, what: str) -> Spoils:
    own, thing = own_prizes(progress, other, attempt), limits.thing_named(what)
    if attempt.kind in ("capture", "assassination"):
        return Spoils()
    if kind == THING:
        return _things_from(progress, other, own, what)
    if kind == PROMISE and what:
        return Spoils("promise", Prize("", None, Stake("", (Effect("promise", what),))))
    if kind == FREEDOM and progress.actor.status == "captive":
        return _release(progress, other, what)
    if kind == MONEY and "gold" not in own:
        raise limits.Declined(f"{other.name} has no money to be had.")
    bargain = f"bargain:{limits.one_of(progress.site.wares, thing)}"
    key = {MONEY: "gold", SECRET: "secret", BARGAIN: bargain}.get(kind, "")
    return Spoils(key, own[key]) if key in own else Spoils()


def _release(progress: Progress, other: Character, what: str) -> Spoils:
    """Whoever is won over can open the door, and give back whatever they hold of the captive's own."""
    theirs = [each for each in progress.mark(marks.IMPOUNDED[progress.actor.id]) if each in other.gear]
    back = dict.fromkeys(filter(None, (limits.one_of(theirs, each) for each in limits.things_named(what))))
    effects = (Effect("freedom"), *(Effect("item", each) for each in back))
    return Spoils("freedom", Prize("", stake=Stake("", effects), forfeit=FORFEIT_AN_ACT * progress.site.act))


def _priced_things(own: dict[str, Prize]) -> dict[str, Prize]:
    return {key.removeprefix("item:"): prize for key, prize in own.items() if key.startswith("item:")}


def _things_from(progress: Progress, other: Character, own: dict[str, Prize], what: str) -> Spoils:
    """Their gear and money are at stake in the contest itself. A ware is on the stall and not on a sheet."""
    priced = _priced_things(own)
    things = [*dict.fromkeys(limits.one_of(priced, each) or each for each in limits.things_named(what) or [""])]
    cash = [each for each in things if each not in priced and limits.is_money(each) and "gold" in own]
    unlisted = [each for each in things if each not in (*priced, *cash)]
    for each in unlisted:
        limits.check_invented(progress, each)
    carried = [priced[each] for each in things if each in priced and each in other.gear]
    wares = [each for each in things if each in priced and each not in other.gear]
    staked = [*carried, *([own["gold"]] if cash else [])]
    risked = sum(each.forfeit for each in (*staked, *(priced[ware] for ware in wares)))
    effects = tuple(effect for each in staked for effect in each.stake.effects)
    return Spoils("item", Prize("", stake=Stake("", effects), forfeit=risked), (*wares, *unlisted))


def priced_among(progress: Progress, other: Character, attempt: Attempt, named: list[str], cash: bool) -> Spoils:
    """Those of these things that are their gear or their wares, and with `cash` any money that they have."""
    own = own_prizes(progress, other, attempt)
    priced = _priced_things(own)
    found = [*filter(None, (limits.one_of(priced, each) for each in named)), *["money"] * (cash and "gold" in own)]
    return _things_from(progress, other, own, ";".join(found)) if found else Spoils()


def spoils_besides(progress: Progress, matter: Matter, kind: str, what: str, far: bool) -> Spoils:
    """Whatever trifles are named along with a matter's own prize, which may itself be named in other words.

    A drawn campaign's step that is done `far` from its keeper gives the player's own thing in place of that prize.
    """
    in_its_place = progress.adventure.is_drawn and far
    own = subjects_in(progress.words(" ".join([matter.want, *(each.text for each in matter.win.effects)])))
    named = limits.things_named(what) if kind == THING else []
    others = [each for each in named if in_its_place or not own & subjects_in(each)]
    if not in_its_place and others == named and limits.prizes_of(matter):
        others = others[1:]
    return Spoils(things=tuple(each for each in others if limits.is_only_words(progress, each)))


def spoils_from_a_thing(progress: Progress, kind: str, what: str) -> Spoils:
    """There is no money among them, since that can only be won from someone who has it."""
    named = limits.things_named(what) or [""] if kind == THING else []
    sought = [each for each in named if not limits.is_money(each)]
    things = [each for each in sought if limits.is_only_words(progress, each)]
    for each in () if things else sought:
        limits.check_invented(progress, each)
    return Spoils(things=tuple(things), withheld=tuple(each for each in sought if each not in things))


def raised(wagered: Stakes, prize: Prize) -> Stakes:
    """With one more prize to win, and as much more to lose."""
    by, against = wagered.by, wagered.against
    risked = sum(each.weights for each in against.effects if each.kind == "gold") + prize.forfeit
    lost = (*(each for each in against.effects if each.kind != "gold"), Effect("gold", weights=risked))
    return Stakes(replace(by, effects=(*by.effects, *prize.stake.effects)), replace(against, effects=lost))


def check_partner(progress: Progress, other: Character) -> None:
    if len(set(progress.partners) - {other.id}) >= limits.MOST_PARTNERS:
        raise limits.Declined(f"You have {limits.MOST_PARTNERS} partners already, which is the most.")


def forfeit(progress: Progress, other: Character, spoils: Spoils, risk: str) -> tuple[Effect, ...]:
    """Whatever has a price is played for at the risk of as much, however kind the model is."""
    priced = spoils.key.startswith(("gold", "item", "bargain")) and spoils.prize.forfeit
    person = other.people != "beast"
    paid = priced or (FORFEIT_AN_ACT * progress.site.act if risk == MONEY and person else 0)
    taken = risk == CAPTURE and person and not other.is_pc and progress.actor.status == "free"
    return (*([Effect("gold", weights=paid)] if paid else []), *([Effect("captive")] if taken else []))
