"""Rulings that need no opponent: talking, looking, buying, going, resting, giving, escaping and the oracle."""

from collections.abc import Sequence
from dataclasses import replace

from sixes.adventure.progress import Progress
from sixes.adventure.schema import Way
from sixes.gm.english import subjects_in
from sixes.gm.matters import can_try, with_dice
from sixes.gm.offer import Offer
from sixes.gm.talk.answers import answer, description
from sixes.gm.typed_actions.intent import Intent
from sixes.gm.typed_actions.opposed import contest, trouble_first
from sixes.gm.typed_actions.proposed_ruling import Ruling
from sixes.gm.typed_actions.situation import parts, situation_of
from sixes_engine.attributes import FORCE
from sixes_engine.commands import Command, Consult, Give, Say, Throw
from sixes_engine.game.stakes import Effect
from sixes_engine.words import GOLD, SILVER, listed, money


def _happens(intent: Intent, words: str, offer: Offer) -> Ruling:
    return Ruling(intent, words, (offer,), at_once=intent.sure and offer.kind not in ("ending", "last_rest"))


def _plain(label: str, *commands: Command) -> Offer:
    return Offer("other", label, commands)


def talk(progress: Progress, text: str, intent: Intent, found: Sequence[Offer]) -> Ruling:
    part, name = parts(progress).get(intent.target), progress.state.name(intent.target)
    reply = answer(progress, part, text, intent.speech) if part else []
    ruling = _happens(
        intent, "That is only talk.", Offer("talk", f"Talk to {name}", tuple(reply), target=part or "")
    )
    others = (each for each in situation_of(progress).people if each.id != intent.target)
    return replace(
        ruling, answers=tuple((f"No, to {e.name}", replace(intent, target=e.id, sure=True)) for e in others)
    )


def look(progress: Progress, text: str, intent: Intent, found: Sequence[Offer]) -> Ruling:
    site = progress.site
    if intent.hint == "spirits":
        calls = tuple(each for each in found if each.kind == "spirits")
        return Ruling(intent, "The spirits are listening." if calls else "No spirits answer you just now.", calls)
    if intent.target:
        seen = Say(description(progress, intent.target, parts(progress).get(intent.target)))
        return _happens(intent, "That is a look.", _plain(f"Look at {progress.state.name(intent.target)}", seen))
    fresh = next((each for each in found if each.group == "look"), None)
    searches = [each for each in found if each.terms and each.terms.search]
    if searches and not {"search", "tool"}.isdisjoint(subjects_in(text)):
        return Ruling(intent, "A search commits you to the escape.", (*searches, *filter(None, [fresh])))
    if fresh:
        return _happens(intent, "That is a look around.", fresh)
    if intent.hint:
        missing = {"person": "Nobody of that sort is about.", "place": "There is no such place near by."}
        return Ruling(intent, f"{missing.get(intent.hint, 'Nothing else stirs.')} {_what_is_here(progress)}")
    again = progress.words(site.look.says) + " " if site.look and progress.meets(site.look.needs) else ""
    seen = Say(f"{again}You find nothing more. {_what_is_here(progress)}".strip())
    return _happens(intent, "That is a look around.", _plain("Look around", seen))


def _what_is_here(progress: Progress) -> str:
    people = progress.state.names(parts(progress))
    wares = listed(f"{ware} ({money(price)})" for ware, price in progress.site.wares.items())
    return " ".join(filter(None, [people and f"For company you have {people}.", wares and f"For sale: {wares}."]))


def buy(progress: Progress, text: str, intent: Intent, found: Sequence[Offer]) -> Ruling:
    actor, ware = progress.actor, intent.target
    if offer := next((each for each in found if each.group == "buy" and each.target == ware), None):
        return _happens(intent, "That is a purchase.", offer)
    if ware in actor.gear:
        return Ruling(intent, f"You have that already: {ware}.")
    return Ruling(intent, f"The price is {money(progress.site.wares[ware])}, and you have {money(actor.purse)}.")


def travel(progress: Progress, text: str, intent: Intent, found: Sequence[Offer]) -> Ruling:
    if offer := next((each for each in found if each.group == "exit" and each.target == intent.target), None):
        return _happens(intent, "That is a way on from here.", offer)
    deeds = tuple(each for each in found if each.group == "deed")
    held = any(each.status == "captive" for each in progress.players)
    return Ruling(
        intent, "Nobody leaves while one of you is a captive." if held else "That way is not open yet.", deeds
    )


def rest(progress: Progress, text: str, intent: Intent, found: Sequence[Offer]) -> Ruling:
    offer = next((each for each in found if each.group == "rest"), None)
    if offer is None:
        return Ruling(intent, "This is no time for a rest.")
    ruling = _happens(intent, "That is a rest.", offer)
    return replace(ruling, at_once=ruling.at_once and not progress.actor.condition.hunted)


def oracle(progress: Progress, text: str, intent: Intent, found: Sequence[Offer]) -> Ruling:
    return _happens(intent, "That is a question for the oracle.", _plain("Ask the oracle", Consult(text), Throw()))


def give(progress: Progress, text: str, intent: Intent, found: Sequence[Offer]) -> Ruling:
    """Nothing is handed over unconfirmed. Any price that the taker would accept is offered beside the gift."""
    actor, name = progress.actor, progress.state.name(intent.target)
    theirs = {matter.id for matter in progress.matters if intent.target in progress.free_ids(matter.against)}
    prices = [each for each in found if each.target in theirs and each.group == "deed" and not each.side]
    prices += [each for each in found if each.kind == "settle" and each.target == intent.target]
    if intent.weights > actor.purse:
        return Ruling(intent, f"You have only {money(actor.purse)}.", tuple(prices))
    gifts = [(intent.thing, Effect("item", intent.thing))] if intent.thing in actor.gear else []
    gifts += [(money(intent.weights), Effect("gold", weights=intent.weights))] if intent.weights else []
    if gifts:
        handed = Give(actor.id, intent.target, tuple(effect for _, effect in gifts))
        gift = Offer(
            "other", f"Give {name}: {listed(w for w, _ in gifts)}", (handed,), "a gift, for nothing in return"
        )
        return Ruling(intent, "Once given, it is gone.", (*prices, gift))
    answers = [(money(sum_), replace(intent, weights=sum_)) for sum_ in (SILVER, GOLD) if sum_ <= actor.purse]
    answers += [(item, replace(intent, thing=item)) for item in dict.fromkeys(actor.gear)]
    words = f"What do you give {name}?" if answers or prices else "You have nothing to give."
    return Ruling(intent, words, tuple(prices), tuple(answers))


def escape(progress: Progress, text: str, intent: Intent, found: Sequence[Offer], together: bool) -> Ruling:
    """At a cell's obstacle, or a matter's; else past whoever is in the way."""
    order = list(dict.fromkeys([*intent.attributes, *FORCE]))
    ways = [each for each in found if each.terms and each.terms.kind == "escape" and not each.target]
    ways.sort(key=lambda way: order.index(way.terms.attribute) if way.terms and way.terms.attribute else len(order))
    dash = [each for each in found if each.kind == "dash" and intent.hint == "dash"]
    matters = [matter for matter in progress.matters if matter.obstacle]
    if not ways and (matter := next((each for each in matters if can_try(progress, each)), None)):
        made = (with_dice(progress, matter, Way(each.title(), "escape", each), each, together) for each in order)
        ways = [offer for offer in made if offer]
    if ways or dash:
        return Ruling(intent, "That is an escape: you against what holds you.", (*dash, *ways))
    if matters:
        return Ruling(intent, "It has had the better of you for now. You can try again after a rest.")
    if progress.in_trouble and not progress.free_ids(progress.matters[0].against):
        return trouble_first(progress, intent)
    guards = [who for matter in progress.matters for who in progress.free_ids(matter.against)[:1]]
    guards += progress.free_ids(progress.site.people[:1]) if progress.actor.status == "captive" else ()
    if guards:
        past = replace(intent, kind="conflict", target=guards[0], attributes=tuple(order))
        return contest(progress, text, past, together)
    return Ruling(intent, "Nothing holds you here.", tuple(each for each in found if each.group == "exit"))
