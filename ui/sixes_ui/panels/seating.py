"""Who sits where: seating a PC, the order of play, the bench and whose turn it is."""

import streamlit as st

from sixes.cast import ready_made
from sixes.drawing.markup import tag
from sixes_engine.commands import Join, PassTurn
from sixes_engine.commands import Seat as TakeSeats
from sixes_engine.words import folded
from sixes_ui.choosing import choose
from sixes_ui.keeping import digest
from sixes_ui.session import Seat
from sixes_ui.text import show, small


def ready_made_form(seat: Seat, key: str) -> None:
    taken = {folded(each.name) for each in seat.state.characters.values()}
    spare = {
        each.character.name: each.character for each in ready_made() if folded(each.character.name) not in taken
    }
    if spare:
        with st.container(horizontal=True, vertical_alignment="bottom"):
            name = choose(
                "A ready-made PC", {each: each for each in spare}, seat.key(f"{key}-{digest(list(spare))}")
            )
            if name:
                st.button("Take a seat", key=key, on_click=seat.play, args=(Join(spare[name]),))
    small("Build your own, or bring in a party from a spreadsheet, on the Characters page.")


def draw(seat: Seat) -> None:
    state, seats, turn = seat.state, seat.state.seats, seat.state.turn
    for place, who in enumerate(seats):
        earlier = (*seats[: place - 1], who, seats[place - 1], *seats[place + 1 :]) if place else seats
        rest = [each for each in (*seats[place + 1 :], *seats[:place]) if state.characters[each].status != "dead"]
        benched = TakeSeats(
            tuple(each for each in seats if each != who), next(iter(rest), None) if who == turn else turn
        )
        moves = {"Their turn": TakeSeats(seats, who), "Move up": TakeSeats(earlier, turn), "Bench": benched}
        if state.characters[who].status == "dead":
            _row(seat, who, f"{place + 1}. {state.name(who)}, dead", {"Bench": benched})
        else:
            _row(seat, who, f"{place + 1}. {state.name(who)}", moves)
    for pc in state.standings:
        if pc.status != "dead" and pc.id not in seats:
            _row(seat, pc.id, f"{pc.name}, on the bench", {"Seat again": TakeSeats((*seats, pc.id), turn or pc.id)})
    st.button("Skip a turn", disabled=len(seats) < 2, on_click=seat.play, args=(PassTurn(),))
    ready_made_form(seat, "seat-latecomer")


def _row(seat: Seat, who: str, title: str, moves: dict[str, TakeSeats]) -> None:
    now = TakeSeats(seat.state.seats, seat.state.turn)
    with st.container(horizontal=True, vertical_alignment="center"):
        show(tag("b" if who == now.turn else "span", "", title))
        for label, move in moves.items():
            st.button(
                label, key=f"{label}-{who}", type="tertiary", disabled=move == now, on_click=seat.play, args=(move,)
            )
