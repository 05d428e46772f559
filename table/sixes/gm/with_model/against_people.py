"""The terms of a proposed contest with a person, inside the solo GM's limits."""

from dataclasses import replace

from sixes.adventure import marks
from sixes.adventure.progress import WALK_ON, Progress
from sixes.adventure.schema import Matter
from sixes.gm.approaches import APPROACHES, VIOLENT, Attempt
from sixes.gm.attempts import grudge_note, offer_for
from sixes.gm.english import sum_named
from sixes.gm.matters import unready_note
from sixes.gm.offer import Offer
from sixes.gm.tempers import sore_point
from sixes.gm.with_model import limits, stakes
from sixes.gm.with_model.bands import SMALL_EDGE, banded, harder
from sixes.gm.with_model.proposal import NO_MONEY, Proposal, with_points
from sixes.play.run import Run
from sixes_engine import Refused
from sixes_engine.attributes import NEGOTIATION
from sixes_engine.commands import Give, Start
from sixes_engine.game.characters import Character
from sixes_engine.game.contest import Terms
from sixes_engine.game.stakes import Stake, Stakes
from sixes_engine.rules.captivity.assassination import check_assassin
from sixes_engine.words import money


def against_someone(step: Proposal, run: Run, matter: Matter | None, other: Character, attempt: Attempt) -> Offer:
    progress = Progress(run.state)
    actor = progress.actor
    if step.price > actor.purse:
        raise limits.Declined(f"You offer {money(step.price)}, and have {money(actor.purse)}.")
    if attempt.kind in VIOLENT and (other.is_pc or actor.status == "captive"):
        attempt = APPROACHES["force"]
    if attempt.kind == "assassination":
        try:
            check_assassin(run.state, actor)
        except Refused as refusal:
            raise limits.Declined(str(refusal)) from None
    spent = attempt.kind == "conflict" and not actor.points[attempt.attributes[0]]
    attribute = with_points(actor, NEGOTIATION if spent else attempt.attributes)
    band = harder(step.difficulty) if spent else step.difficulty
    makeshift = f"you have no {attempt.attributes[0].title()} left, and fall back on this" * spent
    if step.prize == stakes.PARTNER:
        stakes.check_partner(progress, other)
    attempt = replace(attempt, target=other.id, attributes=(attribute,), weights=step.sum_at_issue)
    if attempt.hint == "theft":  # The model says whether it would be found out, and resented.
        attempt = replace(attempt, hint="")
    far = None if matter else step.far_matter(progress, other.id)
    band = "easy" if progress.is_helpless(other.id) else "fair" if far and band == "easy" else band
    if written := matter or far:
        spoils = stakes.spoils_besides(progress, written, step.prize, step.what, far=not matter)
    else:
        spoils = stakes.spoils_from(progress, other, attempt, step.prize, step.what)
    trifling = (
        spoils.is_only_words and step.prize not in (stakes.PARTNER, stakes.HELPLESS) and attempt.kind == "conflict"
    )
    edge = (3 if other.drive == attribute else 2) * other.points[attribute] - actor.points[attribute]
    no_match = (trifling and not matter) or (progress.is_helpless(other.id) and attempt.kind != "assassination")
    easy = band == "easy" and no_match and not other.is_pc and edge > SMALL_EDGE
    walk_on = not matter and progress.part_of(other.id).startswith(WALK_ON) and not other.is_pc
    if walk_on and not (easy or progress.mark(marks.CONTESTED[other.id]) or limits.rationed(run, "spoils")):
        run.play(progress.marking(marks.CONTESTED[other.id].to(True), marks.TIMES_RANSOMED[other.id].to(1)))
    progress, prize = Progress(run.state), replace(spoils.prize, matter=matter)
    offer = offer_for(progress, replace(attempt, prize=spoils.key), prize, attribute, step.together)
    if offer is None or offer.terms is None:
        raise Refused("the rules allow no such contest")
    terms, note = banded(progress, offer.terms, other, band, edge if easy else 0, matter)
    if matter:
        # What a drawn campaign's people were after may since have been overtaken.
        theirs = step.if_lost if progress.adventure.is_drawn else terms.stakes.against.words
        wagered = Stakes(replace(terms.stakes.by, words=step.goal), replace(terms.stakes.against, words=theirs))
        if not (priced := step.priced_besides(progress, matter, other)).is_only_words:
            wagered = stakes.raised(wagered, priced.prize)
            taken = [each.text for each in priced.prize.stake.effects if each.text]
            trifles = (each for each in spoils.things if not limits.one_of(taken, each))
            spoils = replace(spoils, things=(*trifles, *priced.things))
    else:
        lost = Stake(step.if_lost, stakes.forfeit(progress, other, spoils, step.risk))
        wagered = Stakes(Stake(step.goal, prize.stake.effects), lost)
    for bribe in _paid_first(offer):  # Or the teller would have them refuse it.
        kept = f"{wagered.against.words} (they keep the {money(bribe)}, win or lose)"
        wagered = replace(wagered, against=replace(wagered.against, words=kept))
    # Whoever the model calls a walk-on, the dice are the same.
    terms = replace(terms, stakes=wagered, key=progress.run_key("invented") if walk_on else terms.key)
    before = (each for each in offer.commands if not isinstance(each, Start))
    commands = (*before, step.planning(progress, other.id, matter, far, spoils), Start(terms))
    return replace(
        offer,
        commands=commands,
        detail="; ".join(filter(None, [makeshift, note, *_notes(progress, offer, terms, matter, step.price)])),
    )


def _paid_first(offer: Offer) -> list[int]:
    given = (effect for each in offer.commands if isinstance(each, Give) for effect in each.effects)
    return [each.weights for each in given if each.kind == "gold"]


def _notes(progress: Progress, offer: Offer, terms: Terms, matter: Matter | None, price: int) -> list[str]:
    wanted = terms.stakes.by
    staked = sum(each.weights for each in wanted.effects if each.kind == "gold")
    short = f"{money(staked)} is the most that you can get" if staked else NO_MONEY
    return [
        *(f"you pay {money(each)}, win or lose, for a bonus" for each in _paid_first(offer)),
        unready_note(progress, matter) if matter else "",
        sore_point(progress, terms.against.members, terms.attribute, matter) * terms.temper,
        grudge_note(progress, offer.commands),
        short * (short not in wanted.words and sum_named(wanted.words) > max([staked, price, *_paid_first(offer)])),
        "no Glory this time" * terms.friendly,
    ]
