"""The GM's secret notes, from every branch of the game."""

from dataclasses import replace

import streamlit as st

from sixes.drawing.markup import tag
from sixes.game import Game
from sixes_ui.session import attempt, keep_typed
from sixes_ui.text import show, small


def secret_notes(game: Game) -> None:
    small("Never shown to the players or sent to a model, and left out of the readable exports unless you ask.")
    with st.form("secret", border=False):
        st.text_area("A secret note", key="secret_text")
        st.form_submit_button(
            "Keep it secret", on_click=keep_typed, args=("secret_text", lambda text: game.note(text, "secret"))
        )
    for note in sorted(game.history.notes.values(), key=lambda note: -note.number):
        if note.kind == "secret" and not note.removed:
            show(tag("aside", "note secret", note.text))
            with st.container(horizontal=True):
                changes = {
                    "Tell the players": replace(note, kind="note", move=game.info.head),
                    "Remove": replace(note, removed=True),
                }
                for label, changed in changes.items():
                    st.button(
                        label,
                        key=f"{label}-{note.number}",
                        type="tertiary",
                        on_click=attempt,
                        args=(lambda changed=changed: game.put_note(changed),),
                    )
