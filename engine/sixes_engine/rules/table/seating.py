"""The order of play."""

from sixes_engine.commands import Seat
from sixes_engine.events import Seated
from sixes_engine.game.contest import Terms
from sixes_engine.refusal import Refused
from sixes_engine.rules.draft import Draft

RULE = "Turns"


def seat(draft: Draft, command: Seat) -> None:
    if len(set(command.seats)) < len(command.seats) or not all(draft[who].is_pc for who in command.seats):
        raise Refused("Only PCs take seats, and one each.", RULE)
    if command.turn is not None and draft.living(command.turn, RULE).id not in command.seats:
        raise Refused(f"{draft[command.turn].name} is benched, and cannot have the turn.", RULE)
    living = (who for who in command.seats if draft[who].status != "dead")
    draft.emit(Seated(command.seats, command.turn or next(living, None)))


def pass_turn(draft: Draft, after: str | None) -> None:
    """Give the turn to the next living PC round the table."""
    seats = draft.state.seats
    place = seats.index(after) + 1 if after in seats else 0
    turn = next((who for who in seats[place:] + seats[:place] if draft[who].status != "dead"), None)
    if turn != draft.state.turn:
        draft.emit(Seated(seats, turn))


def pass_turn_after(draft: Draft, terms: Terms) -> None:
    """Starting a contest uses one's own turn, and never another's. A retaliation or a sequel is nobody's."""
    if draft.state.turn in terms.by.members and not (terms.retaliation or terms.sequel):
        pass_turn(draft, draft.state.turn)


def keep_turn_alive(draft: Draft) -> None:
    turn = draft.state.turn
    if draft.state.contest is None and (turn is None or draft[turn].status == "dead"):
        pass_turn(draft, turn)
