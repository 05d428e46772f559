"""Who sits where: seating a PC, the order of play, the bench and whose turn it is."""

import streamlit as st

from sixes.actions.scenes import PassTurn, TakeSeats
from sixes.cast import ready_made
from sixes.drawing.markup import tag
from sixes_engine.commands import Join
from sixes_engine.words import folded
from sixes_ui.session import Frame
from sixes_ui.widgets.choosing import choose
from sixes_ui.widgets.tab_memory import digest
from sixes_ui.widgets.text import show, small


def ready_made_form(frame: Frame, key: str) -> None:
    taken = {folded(each.name) for each in frame.state.characters.values()}
    spare = {
        each.character.name: each.character for each in ready_made() if folded(each.character.name) not in taken
    }
    if spare:
        with st.container(horizontal=True, vertical_alignment="bottom"):
            name = choose(
                "A ready-made PC", {each: each for each in spare}, frame.key(f"{key}-{digest(list(spare))}")
            )
            if name:
                st.button("Take a seat", key=key, on_click=frame.play, args=(Join(spare[name]),))
    small("Build your own, or bring in a party from a spreadsheet, on the Characters page.")


def draw(frame: Frame) -> None:
    state, seats, turn = frame.state, frame.state.seats, frame.state.turn
    for place, who in enumerate(seats):
        earlier = (*seats[: place - 1], who, seats[place - 1], *seats[place + 1 :]) if place else seats
        rest = [each for each in (*seats[place + 1 :], *seats[:place]) if state.characters[each].status != "dead"]
        benched = _seating(
            tuple(each for each in seats if each != who), next(iter(rest), None) if who == turn else turn
        )
        moves = {"Their turn": _seating(seats, who), "Move up": _seating(earlier, turn), "Bench": benched}
        if state.characters[who].status == "dead":
            _row(frame, who, f"{place + 1}. {state.name(who)}, dead", {"Bench": benched})
        else:
            _row(frame, who, f"{place + 1}. {state.name(who)}", moves)
    for pc in state.standings:
        if pc.status != "dead" and pc.id not in seats:
            _row(frame, pc.id, f"{pc.name}, on the bench", {"Seat again": _seating((*seats, pc.id), turn or pc.id)})
    st.button("Skip a turn", disabled=len(seats) < 2, on_click=frame.take, args=(PassTurn.of(),))
    ready_made_form(frame, "seat-latecomer")


def _seating(order: tuple[str, ...], turn: str | None) -> TakeSeats:
    return TakeSeats.of(order=order, turn=turn)


def _row(frame: Frame, who: str, title: str, moves: dict[str, TakeSeats]) -> None:
    now = _seating(frame.state.seats, frame.state.turn)
    with st.container(horizontal=True, vertical_alignment="center"):
        show(tag("b" if who == now.turn else "span", "", title))
        for label, move in moves.items():
            st.button(
                label,
                key=f"{label}-{who}",
                type="tertiary",
                disabled=move == now,
                on_click=frame.take,
                args=(move,),
            )
