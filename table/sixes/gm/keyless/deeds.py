"""From a reading to the offer that would play it."""

from collections.abc import Sequence
from typing import assert_never

from sixes.adventure import marks
from sixes.adventure.progress import Progress
from sixes.gm.english import subjects_in
from sixes.gm.keyless import talk
from sixes.gm.keyless.contests import contest, trouble_first
from sixes.gm.keyless.line import Line
from sixes.gm.keyless.readings import Reading
from sixes.gm.matters import paid_with
from sixes.gm.offer import Offer
from sixes.gm.prizes import parts
from sixes_engine import Refused
from sixes_engine.commands import Consult, Give, Say, Throw
from sixes_engine.game.stakes import Effect
from sixes_engine.words import capital, listed, money

# A line that is as near as this to a way's label is taken to be that way, and not a plan of the player's own.
_THE_LABEL = 0.8


def offer_of(progress: Progress, reading: Reading, offers: Sequence[Offer], together: bool) -> Offer:
    """Raises `Refused`, with what the GM would say. That is also how a question about the game is answered."""
    actor, line, name = progress.actor, Line(reading.words), progress.state.name(reading.target)
    match reading.kind:
        case "offer":
            if offer := next((each for each in offers if each.id == reading.target), None):
                return offer
            raise Refused("That is no longer open.")
        case "contest":
            offer = contest(progress, reading, together)
            same = (e for e in offers if e.terms and offer.terms and e.terms.attribute == offer.terms.attribute)
            written = (e for e in same if e.target == offer.target and is_the_label(line, e))
            return offer if reading.prize or reading.stake else next(written, offer)
        case "talk":
            part = parts(progress).get(reading.target)
            addressed = progress.marking(
                marks.LAST_ADDRESSED.to(marks.Addressed(reading.target, progress.arrivals))
            )
            return Offer(
                "talk", f"Talk to {name}", (addressed, *(talk.answer(progress, part, line) if part else ()))
            )
        case "look" if reading.target:
            seen = talk.description(progress, reading.target, parts(progress).get(reading.target))
            return Offer("look", f"Look at {name}", (Say(seen),))
        case "look":
            fresh = (each for each in offers if each.kind == "look")
            return next(fresh, None) or Offer("look", "Look around", (Say(_nothing_more(progress)),))
        case "give":
            return _gift(progress, reading.target, line, offers)
        case "oracle":
            return Offer("other", "Ask the oracle", (Consult(line.text), Throw()), "one throw, at even odds")
        case "gesture":
            return Offer("other", "Just do it", (), "it goes in the story, with nothing at stake")
        case "sheet":
            carrying = listed(actor.gear) or "nothing"
            raise Refused(f"{actor.name} has {money(actor.purse)} and {actor.glory} Glory, and carries {carrying}.")
        case "prices":
            raise Refused(f"For sale: {talk.prices(progress, line) or 'nothing'}. You have {money(actor.purse)}.")
        case "shut":
            raise Refused(_why_shut(progress, reading.target))
    assert_never(reading.kind)


def is_the_label(line: Line, offer: Offer) -> bool:
    return line.nearness(offer.label) >= _THE_LABEL


def _nothing_more(progress: Progress) -> str:
    look, people = progress.site.look, progress.state.names(parts(progress))
    again = progress.words(look.says) if look and progress.meets(look.needs) else ""
    wares = talk.prices(progress, Line(""))
    here = [people and f"For company you have {people}.", wares and f"For sale: {wares}."]
    return " ".join(filter(None, [again, "You find nothing more.", *here]))


def _gift(progress: Progress, taker: str, line: Line, offers: Sequence[Offer]) -> Offer:
    actor = progress.actor
    if line.weights > actor.purse:
        raise Refused(f"You have only {money(actor.purse)}.")
    named = max(actor.gear, key=lambda each: line.count(subjects_in(each)), default="")
    gifts = {named: Effect("item", named)} if line.count(subjects_in(named)) else {}
    gifts |= {money(line.weights): Effect("gold", weights=line.weights)} if line.weights else {}
    if not gifts:
        raise Refused("Name the thing or the sum that you give.")
    if named in gifts and (way := paid_with(progress, offers, taker, named)):
        return way
    name, handed = progress.state.name(taker), Give(actor.id, taker, tuple(gifts.values()))
    taken = Say(f"{capital(name)} takes it, and looks at you to see what the catch is.")
    return Offer("other", f"Give {name}: {listed(gifts)}", (handed, taken), "a gift, for nothing in return")


def _why_shut(progress: Progress, target: str) -> str:
    actor, wares = progress.actor, progress.site.wares
    if target not in progress.adventure.scenes and (person := progress.state.characters.get(target)):
        return f"{capital(person.name)} is {'dead' if person.status == 'dead' else 'not here'}."
    if progress.in_trouble:
        return trouble_first(progress)
    if target in wares:
        price = f"The {target} is {money(wares[target])}, and you have {money(actor.purse)}."
        return f"You have that already: {target}." if target in actor.gear else price
    held = any(each.status == "captive" for each in progress.players)
    return "Nobody leaves while one of you is a captive." if held else "That way is not open just now."
