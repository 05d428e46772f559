"""The record as files: downloading an export and appending a script."""

from collections.abc import Callable

import streamlit as st

from sixes.play.game import Game
from sixes.transcripts import exporting
from sixes.transcripts.appending import append_script
from sixes.transcripts.formats import FORMATS, Detail
from sixes.transcripts.sessions import Session
from sixes_engine import Refused
from sixes_ui.session import attempt, flash, host
from sixes_ui.widgets.tab_memory import remembered
from sixes_ui.widgets.text import small

_DETAILS: dict[Detail, str] = {
    "dice": "With dice",
    "story": "Story alone",
    "recap": "Recap",
    "chapters": "Chapters",
}


def download(game: Game, session: Session, secrets: bool) -> None:
    with st.container(border=True, key="download"):
        with st.container(horizontal=True):
            form = st.selectbox(
                "Format", list(FORMATS), format_func=lambda form: FORMATS[form].label, label_visibility="collapsed",
                key=remembered("download-format", next(iter(FORMATS))),
            )  # fmt: skip
            whole, usual = form == "json", FORMATS[form].detail
            detail = st.selectbox(
                "Detail", list(_DETAILS), format_func=_DETAILS.__getitem__, label_visibility="collapsed",
                key=remembered(f"download-detail-{usual}", usual), disabled=whole,
            )  # fmt: skip
        with st.container(horizontal=True, vertical_alignment="center", horizontal_alignment="distribute"):
            alone = st.checkbox("Only this session", key=remembered("download-session", False), disabled=whole)
            no_talk = st.checkbox("Leave out table talk", key=remembered("download-no-talk", False), disabled=whole)
            number = session.number if alone and not whole else None
            how = None if whole else detail, number, secrets, whole or not no_talk
            st.download_button(
                "Download",
                lambda: exporting.as_bytes(exporting.export(game, form, *how)),
                exporting.file_name(game, form, number),
                FORMATS[form].media_type,
                type="primary",
                on_click="ignore",
            )
        if whole or secrets:
            small("The whole game, with every branch, take and secret." if whole else "It will hold the secrets.")
        if detail == "chapters" and not whole:
            small("Each session is its retold chapter if it has one, and otherwise its story.")


def append(game: Game) -> None:
    def add(data: bytes, name: str) -> None:
        played, numbers = append_script(game, data, name)
        host().narrate(game, (game.history.moves[number] for number in numbers))
        flash(f"“{played.title}” is added to the end of the story.", "done")

    small("A script is played on from where the game stands: all of it, or none.")
    _upload("A script", ["yaml", "yml"], 2, "Add it to this game", add)


def _upload(label: str, endings: list[str], megabytes: int, button: str, use: Callable[[bytes, str], None]) -> None:
    def submit() -> None:
        if (file := st.session_state[label]) is None:
            raise Refused("Choose a file first.")
        use(file.getvalue(), file.name)

    with st.form(f"upload-{label}", clear_on_submit=True, border=False):
        st.file_uploader(label, endings, key=label, max_upload_size=megabytes)
        st.form_submit_button(button, on_click=attempt, args=(submit,))
