"""The row under the story: undo, redo, retelling, notes and the pace of the dice."""

from importlib.resources import files

import streamlit as st

from sixes.story import Passage
from sixes.wording import NOTE_LABELS
from sixes_ui.panels.retelling import retellable, retelling
from sixes_ui.session import Seat, attempt, host, keep_typed

_FOCUS = f"<script>{files('sixes_ui').joinpath('focus.js').read_text(encoding='utf-8')}</script>"


def draw(seat: Seat, told: list[Passage]) -> None:
    game, queue = seat.game, host().queue
    with st.container(key="tools", horizontal=True, vertical_alignment="center", gap="xsmall"):
        for label, step, target in (("Undo", game.undo, game.undone_to), ("Redo", game.redo, game.redone_to)):
            st.button(
                label, key=label, icon=f":material/{label.lower()}:", disabled=target is None,
                on_click=attempt, args=(lambda step=step: step(seat.revision),),
            )  # fmt: skip
        if st.button(
            "Retell", icon=":material/edit:", disabled=not retellable(told), help="Retell, edit or switch takes"
        ):
            st.session_state["retelling"] = True
        with (
            st.popover("Note", icon=":material/sticky_note_2:"),
            st.form("note", border=False),
        ):
            kinds = [kind for kind in NOTE_LABELS if seat.gm or kind != "secret"]
            st.radio("Kind of note", kinds, format_func=NOTE_LABELS.__getitem__, key="note_kind", horizontal=True)
            st.text_area("Words", key="note_text")
            st.form_submit_button(
                "Add to the record",
                on_click=keep_typed,
                args=("note_text", lambda text: game.note(text, st.session_state["note_kind"])),
            )
        st.toggle(
            "Throw by throw", seat.gm, key=seat.pace_key, persist_state="session",
            help="Stop before each throw, to roll it or type in real dice. Otherwise a contest resolves at once.",
        )  # fmt: skip
        if queue.jobs(game):
            st.button(
                "Stop",
                help="Stop the model, and keep the storyteller's telling",
                type="tertiary",
                on_click=queue.stop,
                args=(game,),
            )
    with st.container(key="focus"):
        st.html(_FOCUS, unsafe_allow_javascript=True)
    if st.session_state.get("retelling") and retellable(told):
        retelling(game, told)
