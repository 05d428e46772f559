"""Setting the scene, and peopling it."""

from dataclasses import replace

import streamlit as st

from sixes.actions.scenes import MoveOn
from sixes.cast import CALLINGS, LEVELS, PEOPLES, make_npc
from sixes.drawing.cards import described
from sixes.drawing.markup import tag
from sixes_engine.commands import Command, Join, SetScene
from sixes_engine.dice import seeded_number
from sixes_engine.words import folded, listed
from sixes_ui.session import Frame, flash
from sixes_ui.web.table.contests.sides_form import name_opponents
from sixes_ui.widgets.action_form import ActionForm
from sixes_ui.widgets.choosing import choose
from sixes_ui.widgets.paging import window
from sixes_ui.widgets.tab_memory import next_round, remembered, round_of
from sixes_ui.widgets.text import show, small

_MOST_AT_ONCE = 20
_MOST_WAITING = 6


def scene_form(frame: Frame) -> None:
    form = ActionForm(frame, MoveOn, "scene")
    form.ask()
    form.button()


def wings(frame: Frame) -> None:
    """The NPCs who are waiting off stage, each with a button that brings them on."""
    scene = frame.state.scene
    if not (waiting := [each for each in frame.state.characters.values() if each.offstage]):
        return
    with st.expander("Off stage", icon=":material/theater_comedy:", expanded=not frame.state.last):
        small("The players know nothing of them until they are brought on, speak or take part in a contest.")
        with window(waiting, _MOST_WAITING, frame.key("wings")) as shown:
            for each in shown:
                with st.container(horizontal=True, vertical_alignment="center"):
                    show(tag("span", "", f"{each.name}, {described(each)}"))
                    entrance = SetScene(replace(scene, present=(*scene.present, each.id)))
                    st.button("Bring on", key=f"bring-{each.id}", on_click=frame.play, args=(entrance,))


def npc_form(frame: Frame) -> None:
    """A fitting NPC, or a band of them, in one step: in the scene at once, and named as the other side."""
    with st.container(horizontal=True):
        st.selectbox("People", PEOPLES, format_func=str.title, key=remembered("npc-people", next(iter(PEOPLES))))
        st.selectbox("Calling", CALLINGS, key=remembered("npc-calling", "guard"), accept_new_options=True)
    choose("Standing", dict(enumerate(LEVELS)), "npc-level", 1)
    with st.form("npc", border=False):
        st.text_input("Name", key=_this_npc(frame, "name"), placeholder="Make one up")
        st.checkbox("Keep them off stage for now", key="npc-offstage")
        with st.container(horizontal=True, vertical_alignment="bottom"):
            st.number_input("How many", 1, _MOST_AT_ONCE, key=_this_npc(frame, "many"))
            st.form_submit_button("Make up an NPC", on_click=_make_up, args=(frame,), width="stretch")


def _this_npc(frame: Frame, part: str) -> str:
    return frame.key(f"npc-{part}-{round_of('npc')}")


def _make_up(frame: Frame) -> None:
    state, typed, count = frame.state, st.session_state, len(frame.state.characters)

    def make() -> list[Command]:
        taken = {folded(each.name) for each in state.characters.values()}
        joins: list[Command] = []
        for place in range(typed[_this_npc(frame, "many")]):
            npc = make_npc(
                typed["npc-people"],
                typed["npc-calling"] or "",
                seeded_number(state.seed, "npc", count + place),
                taken=taken,
                level=typed["npc-level"],
                name="" if place else typed[_this_npc(frame, "name")].strip(),
                tables=state.tables,
            )
            taken.add(folded(npc.name))
            joins.append(Join(replace(npc, offstage=typed["npc-offstage"])))
        return joins

    if frame.did(make):
        next_round("npc")
        made = list(frame.game.state.characters.values())[count:]
        if not made[0].offstage:
            name_opponents(frame, [each.id for each in made])
        where = "waiting off stage" if made[0].offstage else "here"
        flash(f"{listed(each.name for each in made)} {'are' if len(made) > 1 else 'is'} {where}.", "done")
