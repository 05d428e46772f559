"""A plan against someone, as a contest that the player sees before any dice fall."""

from dataclasses import replace

from sixes.adventure import marks
from sixes.adventure.progress import Progress
from sixes.adventure.schema import Matter, Way
from sixes.gm.matters import can_try, unready_note, with_dice
from sixes.gm.offer import Offer
from sixes.gm.offers import offers
from sixes.gm.talk.answers import bears_grudge
from sixes.gm.typed_actions.intent import VIOLENT, Intent
from sixes.gm.typed_actions.prizes import Prize, prize_meant, prizes_from
from sixes.gm.typed_actions.proposed_ruling import Ruling
from sixes.gm.typed_actions.situation import situation_of
from sixes_engine import Refused
from sixes_engine.attributes import ADDITIONAL, FORCE, Attribute
from sixes_engine.commands import Command, Give, Record, Start
from sixes_engine.game.characters import Character
from sixes_engine.game.contest import MOST_IN_GROUP, Kind, Party, Terms, other
from sixes_engine.game.stakes import Effect, Fact, Stake, Stakes
from sixes_engine.rules.captivity.assassination import check_assassin
from sixes_engine.words import GOLD, money
from sixes_narrator.brief.stakes import stake_words

_KINDS: dict[str, Kind] = {"combat": "combat", "capture": "capture", "assassination": "assassination"}
VERDICTS = {
    "conflict": "That is a conflict with {}.",
    "combat": "That is armed combat with {}, and somebody may die of it.",
    "capture": "That is an attempt to capture {}.",
    "assassination": "That is an attempt on the life of {}, and you will be hunted for it.",
}
_GUARDS_WEAKNESSES: tuple[Attribute, ...] = ("power", "guile", "allure")
MOST_FOR_A_BRIBE = 5


def attributes_for(intent: Intent) -> tuple[Attribute, ...]:
    """Every attribute in which this kind of contest can be played."""
    return ADDITIONAL if intent.kind == "conflict" else ("power",) if intent.kind == "combat" else FORCE


def handicap(progress: Progress, opponent: Character, attribute: Attribute) -> int:
    """The opponent's bonus against a plan that does not fit. The player's own sheet has no part in it."""
    # A negotiation may turn into a brawl, where the bonus still counts. A contest of force needs more to bite.
    act, points = progress.site.act, opponent.full[attribute]
    return points + 8 + 4 * act if attribute in FORCE else points // 2 + 2 + act


def contest(progress: Progress, text: str, intent: Intent, together: bool) -> Ruling:
    state, actor = progress.state, progress.actor
    opponent = state.characters[intent.target]
    people = {each.id: each.name for each in situation_of(progress).people}
    if intent.kind in VIOLENT and (opponent.is_pc or (actor.status == "captive" and not _at_large(actor))):
        intent = replace(intent, kind="conflict", attributes=("power",), hint="rough")
    if opponent.status != "free":
        return Ruling(intent, f"{opponent.name} is a captive, and in no position to contest anything.")
    if intent.kind == "assassination":
        try:
            check_assassin(state, actor)
        except Refused as refusal:
            openly = replace(intent, kind="combat", attributes=("power",))
            return Ruling(intent, str(refusal), answers=((f"Attack {opponent.name} openly", openly),))
    if not (prizes := prizes_from(progress, opponent, intent)):
        return trouble_first(progress, intent)
    intent = replace(intent, prize=prize_meant(prizes, intent, text))
    prize, labels = prizes[intent.prize], {key: each.label for key, each in prizes.items()}
    ruling = Ruling(intent, VERDICTS[intent.kind].format(opponent.name), opponents=people, prizes=labels)
    if intent.kind == "conflict" and intent.hint not in ("rough", "theft"):
        chat = Intent("talk", opponent.id, speech=intent.speech)
        ruling = replace(ruling, answers=(("No, I am only talking", chat),))
    if words := _too_soon(progress, intent, opponent, prize):
        return replace(ruling, words=words, offers=_without_dice(progress, prize))
    sensible = attributes_for(intent)
    shown = [each for each in dict.fromkeys((intent.instead, *intent.attributes)) if each and each in sensible]
    made = (offer_for(progress, intent, prize, attribute, together) for attribute in shown or sensible[:1])
    found = tuple(offer for offer in made if offer and offer.is_legal(state))[: 1 if opponent.is_pc else None]
    if not found:
        return replace(ruling, words="You have no points left for that. Try another attribute, or rest.")
    terms, side = found[0].terms, found[0].side
    assert terms and side
    lost = stake_words(terms.stake(other(side)))
    return replace(ruling, offers=(*found, *(_without_dice(progress, prize) if intent.hint == "bribe" else ())),
                   won=stake_words(terms.stake(side)), lost=lost)  # fmt: skip


def trouble_first(progress: Progress, intent: Intent) -> Ruling:
    matter = progress.matters[0]
    names = progress.state.names(progress.free_ids(matter.against))
    found = tuple(each for each in offers(progress.state) if each.group == "deed")
    return Ruling(intent, f"Not yet: {names or 'the trouble at hand'} must be dealt with first.", found)


def _at_large(captive: Character) -> bool:
    """Whether nothing but the guard stands in a captive's way."""
    return captive.condition.watched or bool(captive.condition.captivity and captive.condition.captivity.loose)


def _too_soon(progress: Progress, intent: Intent, opponent: Character, prize: Prize) -> str:
    if prize.matter:
        spent = not can_try(progress, prize.matter)
    else:
        tried = progress.mark(marks.TRIED_ON[progress.actor.id, opponent.id]) == progress.state.day
        spent = tried and intent.kind == "conflict" and not _at_large(progress.actor)
    return f"{opponent.name} is on guard against you now. You can try again after a rest." if spent else ""


def _without_dice(progress: Progress, prize: Prize) -> tuple[Offer, ...]:
    matter_id = prize.matter.id if prize.matter else None
    return tuple(o for o in offers(progress.state) if o.group == "deed" and o.target == matter_id and not o.side)


def _fits(progress: Progress, matter: Matter, kind: Kind, attribute: Attribute) -> bool:
    """By a way that is open, or else by `fits`. A way that is not yet open lends its attribute to nothing."""
    ways = [way for way in matter.ways if way.kind == kind and (way.attribute == attribute or kind == "combat")]
    if ways:
        return any(progress.meets(way.needs) for way in ways)
    fight = attribute == "power" and any(way.kind in ("combat", "capture") for way in matter.ways)
    return kind != "assassination" and (attribute in matter.fits or fight)


def offer_for(
    progress: Progress, intent: Intent, prize: Prize, attribute: Attribute, together: bool
) -> Offer | None:
    """The contest against the intent's target, with any handicap, bribe and grudge. None if the rules forbid it."""
    state, kind = progress.state, _KINDS.get(intent.kind, "conflict")
    opponent = state.characters[intent.target]
    if prize.matter:
        fits = _fits(progress, prize.matter, kind, attribute)
    elif intent.prize == "freedom":
        fits = _at_large(progress.actor) and attribute in _GUARDS_WEAKNESSES
    else:
        fits = attribute in intent.attributes and kind != "assassination"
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
    before = _grudge(progress, intent, opponent, attribute)
    if intent.hint == "bribe" and attribute in ("wealth", "greed") and 0 < intent.weights <= progress.actor.purse:
        edge = min(max(2 * intent.weights // GOLD, 1), MOST_FOR_A_BRIBE)
        terms = replace(terms, bonus={**terms.bonus, progress.actor.id: edge})
        before.append(Give(progress.actor.id, opponent.id, (Effect("gold", weights=intent.weights),)))
        notes.append(f"you pay {money(intent.weights)}, win or lose, for +{edge}")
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
        bonus={opponent.id: bonus} if bonus else {},
        key=f"against:{opponent.id}",
    )
    tried = progress.marking(marks.TRIED_ON[actor.id, opponent.id].to(state.day), faced.to(True))
    commands = (*prize.before, progress.marking(contested.to(True)), tried, Start(terms))
    return Offer("way", way.do, commands, side="by", which=way.attribute or "")


def _grudge(progress: Progress, intent: Intent, victim: Character, attribute: Attribute) -> list[Command]:
    """An attack or a theft is remembered, however it goes."""
    attacked = intent.kind in VIOLENT or (intent.hint == "rough" and attribute == "power")
    robbed = intent.hint == "theft" or (attribute == "power" and intent.prize.startswith(("gold", "item")))
    if not (attacked or robbed) or victim.is_pc or bears_grudge(progress, victim.id):
        return []
    cause = f"{'an attack' if attacked else 'an attempt at robbery'} ({progress.state.scene.place})"
    partnerships = (progress.state.facts[each] for each in progress.mark(marks.PARTNERSHIPS))
    ended = (replace(each, status="closed") for each in partnerships if each.who == victim.id)
    return [*map(Record, ended), Record(Fact("", "grudge", victim.id, progress.actor.id, cause))]
