"""Setting the scene, and peopling it."""

import streamlit as st

from sixes.cast import CALLINGS, LEVELS, PEOPLES, make_npc, ready_made
from sixes_engine.commands import Command, Join, PassTurn, SetScene
from sixes_engine.commands import Seat as TakeSeats
from sixes_engine.dice import seeded_number
from sixes_engine.game.state import Scene
from sixes_engine.words import folded
from sixes_prompts.script import places
from sixes_ui.session import Seat, flash
from sixes_ui.text import small


def scene_form(seat: Seat) -> None:
    state, scene, name = seat.state, seat.state.scene, f"scene-{seat.game.id}-{hash(seat.state.scene)}"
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
        st.multiselect(
            "Who is here", list(state.characters), scene.present, format_func=state.name, key=f"{name}-who"
        )

        def make() -> Command:
            place, text, setting, who = (
                st.session_state[f"{name}-{part}"] for part in ("place", "text", "setting", "who")
            )
            return SetScene(Scene(place.strip(), text.strip(), setting or "", tuple(who), scene.key))

        st.form_submit_button("Set the scene", on_click=seat.do, args=(make,))


def npc_form(seat: Seat) -> None:
    """A fitting NPC in one step, who is in the scene at once."""
    with st.form("npc", border=False):
        with st.container(horizontal=True):
            st.selectbox("People", PEOPLES, format_func=str.title, key="npc-people")
            st.selectbox("Calling", CALLINGS, CALLINGS.index("guard"), key="npc-calling", accept_new_options=True)
        with st.container(horizontal=True):
            st.selectbox("Standing", range(len(LEVELS)), 1, format_func=LEVELS.__getitem__, key="npc-level")
            st.text_input("Name", key=f"npc-name-{len(seat.state.characters)}", placeholder="Make one up")
        st.form_submit_button("Make up an NPC", on_click=_make_up, args=(seat,))


def _make_up(seat: Seat) -> None:
    state, typed = seat.state, st.session_state

    def make() -> Command:
        npc = make_npc(
            typed["npc-people"],
            typed["npc-calling"] or "",
            seeded_number(state.seed, "npc", len(state.characters)),
            taken={folded(each.name) for each in state.characters.values()},
            level=typed["npc-level"],
            name=typed[f"npc-name-{len(state.characters)}"].strip(),
            tables=state.tables,
        )
        return Join(npc)

    if seat.did(make):
        flash(f"{list(seat.game.state.characters.values())[-1].name} is here.", "done")


def ready_made_form(seat: Seat) -> None:
    taken = {folded(each.name) for each in seat.state.characters.values()}
    spare = {
        each.character.name: each.character for each in ready_made() if folded(each.character.name) not in taken
    }
    with st.container(horizontal=True, vertical_alignment="bottom"):
        if name := st.selectbox("A ready-made PC", list(spare)):
            st.button("Take a seat", on_click=seat.play, args=(Join(spare[name]),))
    small("Build your own, or bring in a party from a spreadsheet, on the Characters page.")


def seats_form(seat: Seat) -> None:
    state = seat.state
    pcs = [pc.id for pc in state.standings if pc.status != "dead"]
    name = f"seats-{seat.game.id}-{hash((state.seats, state.turn))}"
    seated = st.multiselect(
        "Seating order",
        pcs,
        [who for who in state.seats if who in pcs],
        format_func=state.name,
        key=name,
        help="Pick the players in the order in which they sit. Anyone left out is on the bench.",
    )
    turn = st.selectbox(
        "Whose turn", seated, seated.index(state.turn) if state.turn in seated else 0, format_func=state.name
    )
    with st.container(horizontal=True):
        changed = TakeSeats(tuple(seated), turn) != TakeSeats(state.seats, state.turn)
        st.button("Seat them so", disabled=not changed, on_click=seat.play, args=(TakeSeats(tuple(seated), turn),))
        st.button("Skip a turn", disabled=len(state.seats) < 2, on_click=seat.play, args=(PassTurn(),))
