"""The GM's corrections to any number. Each is a move like any other: it is in the record, and can be undone."""

import streamlit as st

from sixes.actions.ledger import Correct
from sixes.play.run import Run
from sixes_engine import Refused
from sixes_engine.attributes import ATTRIBUTES
from sixes_engine.commands import Command, CorrectPool, Describe
from sixes_engine.game.contest import SIDES
from sixes_ui.session import Frame
from sixes_ui.widgets.action_form import ActionForm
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
    numbers(frame, who)


def numbers(frame: Frame, who: str) -> None:
    state, character = frame.state, frame.state.characters[who]
    attribute = st.selectbox(
        "Attribute",
        ATTRIBUTES,
        format_func=str.title,
        key=remembered(frame.key("corrected-attribute"), ATTRIBUTES[0]),
    )
    form = ActionForm(frame, Correct, f"correct-{who}", who=who, attribute=attribute)
    for row in (("points", "full"), ("glory", "gold", "status")):
        with st.container(horizontal=True):
            form.ask(*row)
    form.ask()

    def make() -> list[Command]:
        """Only what was changed. Two of a thing are picked as one, and stay two."""
        typed = form.action()
        points, full = (
            {each: value for each, value in new.items() if value != old[each]}
            for new, old in ((typed.points, character.points), (typed.full, character.full))
        )
        picked = typed.gear or ()
        gear = (
            *(item for item in character.gear if item in picked),
            *(item for item in picked if item not in character.gear),
        )
        commands = form.action(points=points, full=full, gear=gear).commands(state)
        if not Run(state).play(*commands).events:
            raise Refused("Nothing on the sheet was changed.")
        return commands

    form.button(make)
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
