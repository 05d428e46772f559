"""The row under the story: undo, redo, retelling, notes and the pace of the dice."""

import streamlit as st

from sixes.play.records import NoteKind
from sixes.story.passages import Passage
from sixes_ui.session import Frame, attempt, host
from sixes_ui.web.table.retelling import retellable, retelling
from sixes_ui.web.table.say_anything import stop
from sixes_ui.web.transcript import notes

_NOTES: dict[NoteKind, str] = {"note": "Add note", "talk": "Add table talk"}


def draw(frame: Frame, told: list[Passage], typing: bool) -> None:
    """With `typing`, there is a solo game master to talk to."""
    game, queue = frame.game, host().queue
    with st.container(key="tools", horizontal=True, vertical_alignment="center", gap="xsmall"):
        for label, step, target in (("Undo", game.undo, game.undone_to), ("Redo", game.redo, game.redone_to)):
            st.button(
                label, key=label, icon=f":material/{label.lower()}:", disabled=target is None,
                on_click=attempt, args=(lambda step=step: step(frame.revision),),
            )  # fmt: skip
        if queue.jobs(game):
            st.button("Stop", icon=":material/stop:", help="Stop the model", on_click=stop, args=(frame,))
        elif typing and frame.turns.has_model:
            st.button(
                "Retry", icon=":material/refresh:", help="Ask the model again. The dice do not change",
                on_click=attempt, args=(frame.turns.retry,),
            )  # fmt: skip
        if st.button(
            "Retell", icon=":material/edit:", disabled=not retellable(told), help="Retell, edit or switch takes"
        ):
            st.session_state["retelling"] = frame.head
        with st.popover("Note"):
            # Ctrl+Enter presses the first button, which for a GM must not be one that the players see.
            notes.write(
                frame, "note", "Words for the record", {"secret": "Add secret", **_NOTES} if frame.gm else _NOTES
            )
        st.toggle(
            "Throw by throw", frame.gm, key=frame.pace_key, persist_state="session",
            help="Stop before each throw, to roll it or type in real dice. Otherwise a contest resolves at once.",
        )  # fmt: skip
    if st.session_state.get("retelling") and retellable(told):
        retelling(frame, told)
