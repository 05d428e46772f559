"""The GM's corrections to any number. Each is a move like any other: it is in the record, and can be undone."""

from typing import get_args

import streamlit as st

from sixes_engine import Refused, play
from sixes_engine.attributes import ATTRIBUTES
from sixes_engine.commands import Command, Correct, CorrectPool, Describe
from sixes_engine.game.characters import Status
from sixes_engine.game.contest import SIDES
from sixes_engine.refusal import MOST_POINTS
from sixes_engine.words import money
from sixes_ui.session import Frame
from sixes_ui.web.table.contests.stakes_form import typed_money
from sixes_ui.widgets.choosing import choose, names
from sixes_ui.widgets.tab_memory import remembered
from sixes_ui.widgets.text import literal, small


def draw(frame: Frame) -> None:
    state = frame.state
    if state.contest and not state.pause:
        _pools(frame)
    people = names(state, [*state.scene.present, *state.characters])
    if (who := choose("Whose sheet", people, frame.key("corrected"))) is None:
        return
    character = state.characters[who]
    if not character.is_pc:
        label = "Hide the sheet from the players" if character.revealed else "Reveal the sheet to the players"
        st.button(
            label, key=f"{label}-{who}", on_click=frame.play, args=(Describe(who, revealed=not character.revealed),)
        )
    attribute = st.selectbox(
        "Attribute",
        ATTRIBUTES,
        format_func=str.title,
        key=remembered(frame.key("corrected-attribute"), ATTRIBUTES[0]),
    )
    name = frame.key(f"correct-{frame.head}-{who}-{attribute}")
    with st.form(name, border=False):
        with st.container(horizontal=True):
            st.number_input("Current", 0, MOST_POINTS, character.points[attribute], key=f"{name}-now", width=120)
            st.number_input("Full", 0, MOST_POINTS, character.full[attribute], key=f"{name}-full", width=120)
            st.number_input("Glory", 0, None, character.glory, key=f"{name}-glory", width=120)
        with st.container(horizontal=True):
            st.text_input("Money", money(character.purse) if character.purse else "0", key=f"{name}-purse")
            states = get_args(Status)
            st.selectbox(
                "Status", states, states.index(character.status), format_func=str.title, key=f"{name}-status"
            )
        kinds = list(dict.fromkeys([*character.gear, *state.tables.gear]))
        st.multiselect(
            "Gear",
            kinds,
            list(dict.fromkeys(character.gear)),
            key=f"{name}-gear",
            accept_new_options=True,
            select_all=False,
        )

        def make() -> Command:
            now, full, glory, purse, status, gear = (
                st.session_state[f"{name}-{part}"] for part in ("now", "full", "glory", "purse", "status", "gear")
            )
            kept = (
                *(item for item in character.gear if item in gear),
                *(item for item in gear if item not in character.gear),
            )
            points = {attribute: now} if now != character.points[attribute] else {}
            fuller = {attribute: full} if full != character.full[attribute] else {}
            correction = Correct(who, points, fuller, glory, typed_money(purse), kept, status)
            if not play(state, correction)[1]:
                raise Refused("Nothing on the sheet was changed.")
            return correction

        st.form_submit_button("Correct the sheet", on_click=frame.do, args=(make,))
    small("A correction is written in the transcript, and Undo takes it back.")


def _pools(frame: Frame) -> None:
    contest = frame.state.contest
    assert contest is not None
    for side in SIDES:
        pool, name = contest.side(side), frame.key(f"pool-{frame.head}-{side}")
        with st.form(name, border=False), st.container(horizontal=True, vertical_alignment="bottom"):
            label = f"Pool of {literal(frame.state.party_name(contest.terms.party(side)))}"
            st.number_input(label, 0, pool.start, pool.points, key=f"{name}-points")
            if contest.wounding:
                st.number_input("Constitution", 0, pool.start_constitution, pool.constitution, key=f"{name}-health")
            st.form_submit_button(
                "Correct",
                on_click=frame.do,
                args=(
                    lambda side=side, name=name: CorrectPool(
                        side, st.session_state[f"{name}-points"], st.session_state.get(f"{name}-health")
                    ),
                ),
            )
