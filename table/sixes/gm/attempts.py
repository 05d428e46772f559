"""A plan against someone, as a contest that the player sees before any dice fall."""

from collections.abc import Iterable
from dataclasses import replace

from sixes.adventure import marks
from sixes.adventure.guards import GUARDS_WEAKNESSES
from sixes.adventure.progress import Progress
from sixes.adventure.schema import Matter, Way
from sixes.gm.approaches import VIOLENT, Attempt
from sixes.gm.matters import unready_note, with_dice
from sixes.gm.offer import Offer
from sixes.gm.prizes import Prize
from sixes.gm.tempers import sore_point
from sixes_engine.attributes import FORCE, Attribute
from sixes_engine.commands import Command, Give, Record, Start
from sixes_engine.game.characters import Character
from sixes_engine.game.contest import MOST_IN_GROUP, Kind, Party, Terms
from sixes_engine.game.stakes import Effect, Fact, Stake, Stakes
from sixes_engine.words import GOLD, money

VERDICTS = {
    "conflict": "That is a conflict with {}.",
    "combat": "That is armed combat with {}, and somebody may die of it.",
    "capture": "That is an attempt to capture {}.",
    "assassination": "That is an attempt on the life of {}, and you will be hunted for it.",
}
MOST_FOR_A_BRIBE = 5


def handicap(progress: Progress, opponent: Character, attribute: Attribute) -> int:
    """The opponent's bonus against a plan that does not fit. The player's own sheet has no part in it."""
    # A negotiation may turn into a brawl, where the bonus still counts. A contest of force needs more to bite.
    act, points = progress.site.act, opponent.full[attribute]
    return points + 8 + 4 * act if attribute in FORCE else points // 2 + 2 + act


def is_at_large(captive: Character) -> bool:
    """Whether nothing but the guard stands in a captive's way."""
    return captive.condition.watched or bool(captive.condition.captivity and captive.condition.captivity.loose)


def _fits(progress: Progress, matter: Matter, kind: Kind, attribute: Attribute) -> bool:
    """By a way that is open, or else by `fits`. A way that is not yet open lends its attribute to nothing."""
    ways = [way for way in matter.ways if way.kind == kind and (way.attribute == attribute or kind == "combat")]
    if ways:
        return any(progress.meets(way.needs) for way in ways)
    fight = attribute == "power" and any(way.kind in ("combat", "capture") for way in matter.ways)
    return kind != "assassination" and (attribute in matter.fits or fight)


def offer_for(
    progress: Progress, attempt: Attempt, prize: Prize, attribute: Attribute, together: bool
) -> Offer | None:
    """The contest, with any handicap, bribe and grudge. None if the rules forbid it."""
    state, kind = progress.state, attempt.kind
    opponent = state.characters[attempt.target]
    if prize.matter:
        fits = _fits(progress, prize.matter, kind, attribute)
    elif attempt.prize == "freedom":
        fits = is_at_large(progress.actor) and attribute in GUARDS_WEAKNESSES
    else:
        fits = attribute in attempt.attributes and kind != "assassination"
    bonus = 0 if fits or opponent.is_pc else handicap(progress, opponent, attribute)
    # Between PCs the rules call for a roll-off, so nobody picks the attribute beforehand.
    chosen = None if opponent.is_pc else attribute
    label = attribute.title() if chosen else "Roll off for the choice of attribute"
    if prize.matter:
        offer = with_dice(progress, prize.matter, Way(label, kind, chosen), attribute, together, bonus)
    else:
        offer = _improvised(progress, opponent, prize, Way(label, kind, chosen), together, bonus)
    if offer is None or offer.terms is None:
        return None
    terms, notes = offer.terms, [f"an unlikely way here, so {opponent.name} gets +{bonus}"] if bonus else []
    notes += filter(None, [unready_note(progress, prize.matter)]) if prize.matter else ()
    notes += ["no Glory this time"] if terms.friendly else []
    before = _grudge(progress, attempt, opponent, attribute)
    sore = sore_point(progress, terms.against.members, terms.attribute, prize.matter)
    notes += filter(None, [sore * terms.temper, grudge_note(progress, before)])
    notes += ["you will be hunted"] if kind == "assassination" else []
    if attempt.hint == "bribe" and attribute in ("wealth", "greed") and 0 < attempt.weights <= progress.actor.purse:
        edge = min(max(2 * attempt.weights // GOLD, 1), MOST_FOR_A_BRIBE)
        terms = replace(terms, bonus={**terms.bonus, progress.actor.id: edge})
        before.append(Give(progress.actor.id, opponent.id, (Effect("gold", weights=attempt.weights),)))
        notes.append(f"you pay {money(attempt.weights)}, win or lose, for +{edge}")
    commands = (Start(terms) if isinstance(command, Start) else command for command in offer.commands)
    return replace(offer, commands=(*before, *commands), detail="; ".join(notes))


def _improvised(
    progress: Progress, opponent: Character, prize: Prize, way: Way, together: bool, bonus: int
) -> Offer:
    assert way.kind is not None
    state, actor = progress.state, progress.actor
    friends = [
        e.id for e in progress.players if together and e not in (actor, opponent) and e.status == actor.status
    ]
    friends += [who for who in progress.partners if who != opponent.id]
    members = (actor.id, *(() if way.kind == "assassination" else friends))[:MOST_IN_GROUP]
    contested, faced = marks.CONTESTED[opponent.id], marks.FACED[opponent.id]
    again = progress.mark(contested) or progress.mark(faced)
    terms = Terms(
        way.kind,
        Party(members),
        Party((opponent.id,)),
        Stakes(prize.stake, Stake("to be paid for the trouble", (Effect("gold", weights=prize.forfeit),))),
        way.attribute,
        friendly=again or opponent in progress.players,
        temper=way.kind == "conflict" and bool(sore_point(progress, (opponent.id,), way.attribute)),
        bonus={opponent.id: bonus} if bonus else {},
        key=f"against:{opponent.id}",
    )
    tried = progress.marking(marks.TRIED_ON[actor.id, opponent.id].to(state.day), faced.to(True))
    commands = (*prize.before, progress.marking(contested.to(True)), tried, Start(terms))
    return Offer("way", way.do, commands, side="by", which=way.attribute or "")


def _grudge(progress: Progress, attempt: Attempt, victim: Character, attribute: Attribute) -> list[Command]:
    """An attack or a theft is remembered, however it goes."""
    attacked = attempt.kind in VIOLENT or (attempt.hint == "rough" and attribute == "power")
    robbed = attempt.hint == "theft" or (attribute == "power" and attempt.prize.startswith(("gold", "item")))
    if not (attacked or robbed) or victim.is_pc or progress.bears_grudge(victim.id):
        return []
    wrong = (
        "an attack" if attacked else "an attempt at robbery" if attempt.hint == "theft" else "a demand with menaces"
    )
    cause = f"{wrong} ({progress.state.scene.place})"
    partnerships = (progress.state.facts[each] for each in progress.mark(marks.PARTNERSHIPS))
    ended = (replace(each, status="closed") for each in partnerships if each.who == victim.id)
    return [*map(Record, ended), Record(Fact("", "grudge", victim.id, progress.actor.id, cause))]


def grudge_note(progress: Progress, commands: Iterable[Command]) -> str:
    facts = (each.fact for each in commands if isinstance(each, Record))
    names = progress.state.names(each.who or "" for each in facts if each.kind == "grudge")
    return f"{names} will bear you a grudge, win or lose" if names else ""
