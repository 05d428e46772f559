"""A contest that was played elsewhere, of which only the result is known."""

from sixes_engine.commands import RecordResult
from sixes_engine.events import Changed, Opened, Recorded
from sixes_engine.game.contest import SideName, Terms, other
from sixes_engine.refusal import Refused
from sixes_engine.rules.contest.checking_terms import check_terms
from sixes_engine.rules.contest.ending import between_people, glory_for
from sixes_engine.rules.contest.pools import speakers
from sixes_engine.rules.draft import Draft
from sixes_engine.rules.ledger.handing_over import hand_over
from sixes_engine.rules.table.seating import pass_turn_after

RULE = "Results without dice"


def record_result(draft: Draft, command: RecordResult) -> None:
    """It asks no question afterwards, since whatever was chosen then was chosen at the table."""
    if command.by.thing is not None or command.against.thing is not None:
        raise Refused("Only a contest between characters can be recorded by its result.", RULE)
    attribute = command.attribute or ("power" if command.kind == "combat" else None)
    terms = Terms(command.kind, command.by, command.against, command.stakes, attribute, friendly=command.friendly)
    check_terms(draft.state, terms, needs_points=False)
    draft.emit(Opened(terms))

    winner, loser = command.winner, other(command.winner)
    winners, losers = _stood(terms, winner), _stood(terms, loser)
    for who in () if terms.friendly else winners:
        glory = glory_for(draft.state, who, losers, attribute) if attribute else draft.state.tables.glory.neither
        if glory:
            draft.emit(Changed(who, "glory", glory=glory))
    victors = tuple(dict.fromkeys(winners + terms.party(winner).members))
    beaten = tuple(dict.fromkeys(losers + terms.party(loser).members))
    hand_over(draft, terms.stake(winner).effects, beaten, victors, "stakes")
    between_people(draft, winner, victors, beaten, fought=True)
    draft.emit(Recorded(winner, attribute, winners, losers))
    pass_turn_after(draft, terms)


def _stood(terms: Terms, side: SideName) -> tuple[str, ...]:
    """Everyone named, unless they are known to have stood behind a leader."""
    return speakers(terms, terms.kind, terms.attribute, side) if terms.attribute else terms.party(side).members
