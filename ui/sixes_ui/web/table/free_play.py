"""The moves at a table with no adventure, where the people at it say what happens."""

import streamlit as st

from sixes_ui.session import Frame
from sixes_ui.web.gm import scene_and_npcs, seating
from sixes_ui.web.table import action_menu, aftermath, open_question
from sixes_ui.web.table.contests import contest_form
from sixes_ui.widgets.text import heading


def draw(frame: Frame) -> None:
    state = frame.state
    with st.container(key="now"):
        waiting = open_question.draw(frame)
    # Each part has a container of its own, so that what comes and goes above does not fold up what is open below.
    with st.container(key="since"):
        aftermath.own_lines(frame)
        aftermath.overruling(frame)
        aftermath.draw(frame, everyone=True)
    if waiting:
        return
    with st.container():
        if len(state.characters) >= 2 or state.obstacles or state.forces:
            heading(f"{state.name(state.turn)}'s turn" if state.turn else "The GM's move")
            contest_form.draw(frame)
        else:
            heading("Who is playing?", "Seat the players, and make up someone for them to meet.")
    roles = {each.is_pc for each in state.characters.values()}
    with st.expander("Someone new", expanded=len(roles) < 2 and not state.last, icon=":material/person_add:"):
        seating.ready_made_form(frame, "seat-newcomer")
        scene_and_npcs.npc_form(frame)
    with st.container():
        if frame.gm:
            scene_and_npcs.wings(frame)
    with st.expander("The scene", icon=":material/landscape:"):
        scene_and_npcs.scene_form(frame)
    with st.expander("Something else", icon=":material/more_horiz:"):
        action_menu.draw(frame)
