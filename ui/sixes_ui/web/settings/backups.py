"""Backing the games up, restoring a backup, and starting afresh when they cannot be opened."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import streamlit as st

from sixes.errors import StorageError
from sixes.play.library import Library
from sixes.storage.home import data_home
from sixes.storage.restoring import Restored, Upload, backups_in, restore_backup, start_afresh
from sixes_ui.session import attempt, flash, host, show_flash
from sixes_ui.widgets.text import heading, notice

Replace = Callable[[Library | Path], Restored]

_MADE, _ROUND, _FLASH = "backup-made", "backup-round", "backup-flash"


def draw() -> None:
    heading("Backups", "A backup is one file with every game in it, the GM's secrets included.")
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button("Back up my games", icon=":material/save:", on_click=_do, args=(_back_up,))
        if (made := st.session_state.get(_MADE)) and made.exists():
            st.download_button(
                "Download the backup", made.read_bytes, made.name, icon=":material/download:", on_click="ignore"
            )
    show_flash(_FLASH)
    _choose(rescue=False)


def draw_rescue() -> None:
    heading("Backups", "Whichever you choose, the present file is kept under another name.")
    _choose(rescue=True)


def _back_up() -> None:
    st.session_state[_MADE] = made = host().library.backup()
    flash(f"Every game is copied to {made}", "done")


def _do(action: Callable[[], None]) -> None:
    """The outcome is shown by the buttons, since the top of the page is out of sight."""
    attempt(action)
    if "flash" in st.session_state:
        st.session_state[_FLASH] = st.session_state.pop("flash")


def _choose(rescue: bool) -> None:
    def confirm(question: str, answer: str, replace: Replace) -> None:
        notice(f"{question} What is here now is kept in the data folder, under another name.", "hint")
        with st.container(horizontal=True):
            # A rescue is drawn at the top of the page, so that is where its outcome goes.
            st.button(
                answer, type="primary", on_click=attempt if rescue else _do, args=(lambda: _replace(replace),)
            )
            st.button("Cancel", on_click=_clear)

    number = st.session_state.get(_ROUND, 0)
    left, right = st.columns(2, gap="medium")
    upload = right.file_uploader("Or upload one", key=f"backup-upload-{number}")
    name = left.selectbox(
        "Restore a backup from the data folder",
        [path.name for path in backups_in(data_home())],
        index=None,
        key=f"backup-picked-{number}",
        disabled=upload is not None,
    )
    picked = data_home() / name if name else None
    if backup := Upload(upload.name, upload.getvalue()) if upload else picked:
        question = f"Replace every game with those in {backup.name}?"
        confirm(question, "Yes, restore it", partial(restore_backup, backup))
    elif rescue and st.toggle("I have no backup", key=f"backup-none-{number}"):
        confirm("Start again with no games?", "Yes, start afresh", start_afresh)


def _clear() -> None:
    st.session_state[_ROUND] = st.session_state.get(_ROUND, 0) + 1


def _replace(replace: Replace) -> None:
    _clear()
    try:
        old = host()
    except StorageError:
        old = None
    try:
        flash(str(replace(old.library if old else data_home())), "done")
    finally:
        if old and old.library.closed:
            old.queue.stop_all()
