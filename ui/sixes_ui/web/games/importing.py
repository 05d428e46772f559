"""Bringing in a file."""

import streamlit as st

from sixes.transcripts import archive, importing
from sixes_engine import Refused
from sixes_ui.session import attempt, flash, go_to, host
from sixes_ui.widgets.text import small


def draw() -> None:
    label = "A game exported as JSON"

    def restore() -> None:
        if (file := st.session_state[label]) is None:
            raise Refused("Choose a file first.")
        game = importing.import_game(host().library, archive.read_archive(file.getvalue(), file.name), file.name)
        go_to("transcript", game)
        flash(f"“{game.info.title}” is imported.", "done")

    small("It becomes a new game, and nothing that is here is changed.")
    with st.form(f"upload-{label}", clear_on_submit=True, border=False):
        st.file_uploader(label, ["json"], key=label, max_upload_size=archive.MOST_BYTES // 10**6)
        st.form_submit_button("Import it", on_click=attempt, args=(restore,))
