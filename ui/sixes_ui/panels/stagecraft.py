"""Setting the scene, and peopling it."""

from dataclasses import replace

import streamlit as st

from sixes.cast import CALLINGS, LEVELS, PEOPLES, make_npc
from sixes.drawing.cards import described
from sixes.drawing.markup import tag
from sixes_engine.commands import Command, Join, SetScene
from sixes_engine.dice import seeded_number
from sixes_engine.game.state import Scene
from sixes_engine.words import folded, listed
from sixes_prompts.script import places
from sixes_ui.choosing import choose_many, names
from sixes_ui.keeping import digest, next_round, round_of
from sixes_ui.panels.sides_form import name_opponents
from sixes_ui.panels.windows import window
from sixes_ui.session import Seat, flash
from sixes_ui.text import show, small

_MOST_AT_ONCE = 20
_MOST_WAITING = 6


def scene_form(seat: Seat) -> None:
    state, scene, name = seat.state, seat.state.scene, f"{seat.key('scene')}-{digest(seat.state.scene)}"
    with st.form(name, border=False):
        st.text_input("Place", scene.place, key=f"{name}-place", placeholder="The Ythan customs post")
        st.text_area("What the players see", scene.description, key=f"{name}-text")
        settings = list(places())
        st.selectbox(
            "Kind of place",
            settings,
            settings.index(scene.setting) if scene.setting in settings else None,
            format_func=str.title,
            key=f"{name}-setting",
            placeholder="Tell from its name",
        )
        choose_many("Who is here", names(state, state.characters), f"{name}-who", scene.present)

        def make() -> Command:
            place, text, setting, who = (
                st.session_state[f"{name}-{part}"] for part in ("place", "text", "setting", "who")
            )
            return SetScene(Scene(place.strip(), text.strip(), setting or "", tuple(who), scene.key))

        st.form_submit_button("Set the scene", on_click=seat.do, args=(make,))


def wings(seat: Seat) -> None:
    """The NPCs who are waiting off stage, each with a button that brings them on."""
    scene = seat.state.scene
    if not (waiting := [each for each in seat.state.characters.values() if each.offstage]):
        return
    with st.expander("Off stage", icon=":material/theater_comedy:", expanded=not seat.state.last):
        small("The players know nothing of them until they are brought on, speak or take part in a contest.")
        with window(waiting, _MOST_WAITING, seat.key("wings")) as shown:
            for each in shown:
                with st.container(horizontal=True, vertical_alignment="center"):
                    show(tag("span", "", f"{each.name}, {described(each)}"))
                    entrance = SetScene(replace(scene, present=(*scene.present, each.id)))
                    st.button("Bring on", key=f"bring-{each.id}", on_click=seat.play, args=(entrance,))


def npc_form(seat: Seat) -> None:
    """A fitting NPC, or a band of them, in one step: in the scene at once, and named as the other side."""
    with st.form("npc", border=False):
        with st.container(horizontal=True):
            st.selectbox("People", PEOPLES, format_func=str.title, key="npc-people")
            st.selectbox("Calling", CALLINGS, CALLINGS.index("guard"), key="npc-calling", accept_new_options=True)
        with st.container(horizontal=True):
            st.selectbox("Standing", range(len(LEVELS)), 1, format_func=LEVELS.__getitem__, key="npc-level")
            st.text_input("Name", key=_this_npc(seat, "name"), placeholder="Make one up")
        st.checkbox("Keep them off stage for now", key="npc-offstage")
        with st.container(horizontal=True, vertical_alignment="bottom"):
            st.number_input("How many", 1, _MOST_AT_ONCE, key=_this_npc(seat, "many"))
            st.form_submit_button("Make up an NPC", on_click=_make_up, args=(seat,), width="stretch")


def _this_npc(seat: Seat, part: str) -> str:
    return seat.key(f"npc-{part}-{round_of('npc')}")


def _make_up(seat: Seat) -> None:
    state, typed, count = seat.state, st.session_state, len(seat.state.characters)

    def make() -> list[Command]:
        taken = {folded(each.name) for each in state.characters.values()}
        joins: list[Command] = []
        for place in range(typed[_this_npc(seat, "many")]):
            npc = make_npc(
                typed["npc-people"],
                typed["npc-calling"] or "",
                seeded_number(state.seed, "npc", count + place),
                taken=taken,
                level=typed["npc-level"],
                name="" if place else typed[_this_npc(seat, "name")].strip(),
                tables=state.tables,
            )
            taken.add(folded(npc.name))
            joins.append(Join(replace(npc, offstage=typed["npc-offstage"])))
        return joins

    if seat.did(make):
        next_round("npc")
        made = list(seat.game.state.characters.values())[count:]
        if not made[0].offstage:
            name_opponents(seat, [each.id for each in made])
        where = "waiting off stage" if made[0].offstage else "here"
        flash(f"{listed(each.name for each in made)} {'are' if len(made) > 1 else 'is'} {where}.", "done")
