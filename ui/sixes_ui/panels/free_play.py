"""The moves at a table with no adventure, where the people at it say what happens."""

import streamlit as st

from sixes_ui.panels import aftermath, asking, contest_form, deeds, seating, stagecraft
from sixes_ui.session import Seat
from sixes_ui.text import heading


def draw(seat: Seat) -> None:
    state = seat.state
    with st.container(key="now"):
        waiting = asking.draw(seat)
    # Each part has a container of its own, so that what comes and goes above does not fold up what is open below.
    with st.container(key="since"):
        aftermath.own_lines(seat)
        aftermath.overruling(seat)
        aftermath.draw(seat, everyone=True)
    if waiting:
        return
    with st.container():
        if len(state.characters) >= 2 or state.obstacles or state.forces:
            heading(f"{state.name(state.turn)}'s turn" if state.turn else "The GM's move")
            contest_form.draw(seat)
        else:
            heading("Who is playing?", "Seat the players, and make up someone for them to meet.")
    roles = {each.is_pc for each in state.characters.values()}
    with st.expander("Someone new", expanded=len(roles) < 2 and not state.last, icon=":material/person_add:"):
        seating.ready_made_form(seat, "seat-newcomer")
        stagecraft.npc_form(seat)
    with st.container():
        if seat.gm:
            stagecraft.wings(seat)
    with st.expander("The scene", icon=":material/landscape:"):
        stagecraft.scene_form(seat)
    with st.expander("Something else", icon=":material/more_horiz:"):
        deeds.draw(seat)
