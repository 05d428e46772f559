"""Rulings that need no opponent: talking, looking, buying, going, resting, giving, escaping and the oracle."""

from collections.abc import Sequence
from dataclasses import replace

from sixes.solo.adventure import Way
from sixes.solo.english import topics
from sixes.solo.matters import can_try, with_dice
from sixes.solo.offer import Offer
from sixes.solo.progress import Progress
from sixes.solo.rulings.contests import contest, trouble_first
from sixes.solo.rulings.reading import Reading
from sixes.solo.rulings.ruling import Ruling
from sixes.solo.rulings.scene import parts, situation_of
from sixes.solo.talk.answers import answer, description
from sixes_engine.attributes import FORCE
from sixes_engine.commands import Command, Consult, Give, Say, Throw
from sixes_engine.game.stakes import Effect
from sixes_engine.words import GOLD, SILVER, listed, money


def _happens(reading: Reading, words: str, offer: Offer) -> Ruling:
    return Ruling(reading, words, (offer,), at_once=reading.sure and not _ends(offer))


def _ends(offer: Offer) -> bool:
    return (offer.group == "rest" and bool(offer.target)) or (offer.group == "exit" and bool(offer.detail))


def _plain(label: str, *commands: Command) -> Offer:
    return Offer(label, "other", commands)


def talk(progress: Progress, text: str, reading: Reading, found: Sequence[Offer]) -> Ruling:
    part, name = parts(progress).get(reading.target), progress.state.name(reading.target)
    reply = answer(progress, part, text, reading.speech) if part else []
    ruling = _happens(
        reading, "That is only talk.", Offer(f"Talk to {name}", "talk", tuple(reply), target=part or "")
    )
    others = (each for each in situation_of(progress).people if each.id != reading.target)
    return replace(
        ruling, answers=tuple((f"No, to {e.name}", replace(reading, target=e.id, sure=True)) for e in others)
    )


def look(progress: Progress, text: str, reading: Reading, found: Sequence[Offer]) -> Ruling:
    site = progress.site
    if reading.hint == "spirits":
        calls = tuple(each for each in found if each.label == "Call on the spirits")
        return Ruling(reading, "The spirits are listening." if calls else "No spirits answer you just now.", calls)
    if reading.target:
        seen = Say(description(progress, reading.target, parts(progress).get(reading.target)))
        return _happens(reading, "That is a look.", _plain(f"Look at {progress.state.name(reading.target)}", seen))
    fresh = next((each for each in found if each.group == "look"), None)
    searches = [each for each in found if each.terms and each.terms.search]
    if searches and not {"search", "tool"}.isdisjoint(topics(text)):
        return Ruling(reading, "A search commits you to the escape.", (*searches, *filter(None, [fresh])))
    if fresh:
        return _happens(reading, "That is a look around.", fresh)
    if reading.hint:
        missing = {"person": "Nobody of that sort is about.", "place": "There is no such place near by."}
        return Ruling(reading, f"{missing.get(reading.hint, 'Nothing else stirs.')} {_what_is_here(progress)}")
    again = progress.words(site.look.says) + " " if site.look and progress.meets(site.look.needs) else ""
    seen = Say(f"{again}You find nothing more. {_what_is_here(progress)}".strip())
    return _happens(reading, "That is a look around.", _plain("Look around", seen))


def _what_is_here(progress: Progress) -> str:
    people = progress.state.names(parts(progress))
    wares = listed(f"{ware} ({money(price)})" for ware, price in progress.site.wares.items())
    return " ".join(filter(None, [people and f"For company you have {people}.", wares and f"For sale: {wares}."]))


def buy(progress: Progress, text: str, reading: Reading, found: Sequence[Offer]) -> Ruling:
    actor, ware = progress.actor, reading.target
    if offer := next((each for each in found if each.group == "buy" and each.target == ware), None):
        return _happens(reading, "That is a purchase.", offer)
    if ware in actor.gear:
        return Ruling(reading, f"You have that already: {ware}.")
    return Ruling(reading, f"The price is {money(progress.site.wares[ware])}, and you have {money(actor.purse)}.")


def travel(progress: Progress, text: str, reading: Reading, found: Sequence[Offer]) -> Ruling:
    if offer := next((each for each in found if each.group == "exit" and each.target == reading.target), None):
        return _happens(reading, "That is a way on from here.", offer)
    deeds = tuple(each for each in found if each.group == "deed")
    held = any(each.status == "captive" for each in progress.players)
    return Ruling(
        reading, "Nobody leaves while one of you is a captive." if held else "That way is not open yet.", deeds
    )


def rest(progress: Progress, text: str, reading: Reading, found: Sequence[Offer]) -> Ruling:
    offer = next((each for each in found if each.group == "rest"), None)
    if offer is None:
        return Ruling(reading, "This is no time for a rest.")
    ruling = _happens(reading, "That is a rest.", offer)
    return replace(ruling, at_once=ruling.at_once and not progress.actor.condition.hunted)


def oracle(progress: Progress, text: str, reading: Reading, found: Sequence[Offer]) -> Ruling:
    return _happens(reading, "That is a question for the oracle.", _plain("Ask the oracle", Consult(text), Throw()))


def give(progress: Progress, text: str, reading: Reading, found: Sequence[Offer]) -> Ruling:
    """Nothing is handed over unconfirmed. Any price that the taker would accept is offered beside the gift."""
    actor, name = progress.actor, progress.state.name(reading.target)
    theirs = {matter.id for matter in progress.matters if reading.target in progress.standing(matter.against)}
    prices = [each for each in found if each.target in theirs and each.group == "deed" and not each.side]
    prices += [each for each in found if each.label == f"Settle with {name}"]
    if reading.weights > actor.purse:
        return Ruling(reading, f"You have only {money(actor.purse)}.", tuple(prices))
    gifts = [(reading.thing, Effect("item", reading.thing))] if reading.thing in actor.gear else []
    gifts += [(money(reading.weights), Effect("gold", weights=reading.weights))] if reading.weights else []
    if gifts:
        handed = Give(actor.id, reading.target, tuple(effect for _, effect in gifts))
        gift = Offer(
            f"Give {name}: {listed(w for w, _ in gifts)}", "other", (handed,), "a gift, for nothing in return"
        )
        return Ruling(reading, "Once given, it is gone.", (*prices, gift))
    answers = [(money(sum_), replace(reading, weights=sum_)) for sum_ in (SILVER, GOLD) if sum_ <= actor.purse]
    answers += [(item, replace(reading, thing=item)) for item in dict.fromkeys(actor.gear)]
    words = f"What do you give {name}?" if answers or prices else "You have nothing to give."
    return Ruling(reading, words, tuple(prices), tuple(answers))


def escape(progress: Progress, text: str, reading: Reading, found: Sequence[Offer], together: bool) -> Ruling:
    """At a cell's obstacle, or a matter's; else past whoever is in the way."""
    order = list(dict.fromkeys([*reading.attributes, *FORCE]))
    ways = [each for each in found if each.terms and each.terms.kind == "escape" and not each.target]
    ways.sort(key=lambda way: order.index(way.terms.attribute) if way.terms and way.terms.attribute else len(order))
    dash = [each for each in found if each.label == "Make a dash for it" and reading.hint == "dash"]
    matters = [matter for matter in progress.matters if matter.obstacle]
    if not ways and (matter := next((each for each in matters if can_try(progress, each)), None)):
        made = (with_dice(progress, matter, Way(each.title(), "escape", each), together) for each in order)
        ways = [offer for offer in made if offer]
    if ways or dash:
        return Ruling(reading, "That is an escape: you against what holds you.", (*dash, *ways))
    if matters:
        return Ruling(reading, "It has had the better of you for now. You can try again after a rest.")
    if progress.in_trouble and not progress.standing(progress.matters[0].against):
        return trouble_first(progress, reading)
    guards = [who for matter in progress.matters for who in progress.standing(matter.against)[:1]]
    guards += progress.standing(progress.site.people[:1]) if progress.actor.status == "captive" else ()
    if guards:
        past = replace(reading, kind="conflict", target=guards[0], attributes=tuple(order))
        return contest(progress, text, past, together)
    return Ruling(reading, "Nothing holds you here.", tuple(each for each in found if each.group == "exit"))
