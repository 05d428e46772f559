"""Bringing in a file: a real table's log, a card, a lorebook or a whole game."""

from typing import Literal

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from sixes.imports.logs.log import Log
from sixes.imports.problems import FileProblem
from sixes.play.game import Game
from sixes.transcripts import archive, importing
from sixes.transcripts.incoming import FORMATS_READ, recognise
from sixes_engine import Refused
from sixes_ui.session import flash, go_to, host, show_flash, succeeds
from sixes_ui.web.games import card_import
from sixes_ui.web.games.log_preview import Preview
from sixes_ui.widgets.tab_memory import next_round, round_of
from sixes_ui.widgets.text import notice, small

TITLE = "Import a log, a card or a game"
_FORM, _READ, _PROBLEM = "import", "import-read", "import-problem"

Found = Log | Literal["game", "cards"] | FileProblem


def draw(game: Game | None = None) -> None:
    """A log is offered to this `game` first, and else to a new one."""
    key = f"import-file-{round_of(_FORM)}"
    label = "A game, a table's log, a card or a lorebook"
    file = st.file_uploader(label, key=key, max_upload_size=archive.MOST_BYTES // 10**6)
    found = _found(file) if file else None
    preview = Preview(found, game) if isinstance(found, Log) else None
    if file and found == "cards":
        card_import.draw(file.getvalue(), file.name)
        return
    with st.container():
        if preview:
            preview.draw()
        elif isinstance(found, FileProblem):
            notice(str(found))
        elif found:
            small("It becomes a new game, and nothing that is here is changed.")
        else:
            st.session_state.pop(_READ, None)
            small(f"Sixes reads {FORMATS_READ}. A log is shown to you before it is saved.")
    show_flash(_PROBLEM)
    st.button("Import it", key="import-it", type="primary", on_click=_clicked, args=(key, preview))


def _found(file: UploadedFile) -> Found:
    """A file is read once, and not at every click."""
    if st.session_state.get(_READ, ("",))[0] != file.file_id:
        try:
            st.session_state[_READ] = file.file_id, recognise(file.getvalue(), file.name)
        except FileProblem as problem:
            st.session_state[_READ] = file.file_id, problem
    found: Found = st.session_state[_READ][1]
    return found


def _clicked(key: str, preview: Preview | None) -> None:
    """A refusal is shown by the button, since the top of the page may be far out of sight."""
    if not succeeds(lambda: _save(st.session_state.get(key), preview)) and "flash" in st.session_state:
        st.session_state[_PROBLEM] = st.session_state.pop("flash")


def _save(file: UploadedFile | None, preview: Preview | None) -> None:
    if file is None:
        raise Refused("Choose a file first.")
    found = _found(file)
    if found == "game":
        game = importing.import_game(host().library, archive.read_archive(file.getvalue(), file.name), file.name)
        words = f"“{game.info.title}” is imported."
    elif preview and preview.log is found:
        game, words = preview.save()
    else:  # It has yet to be shown, or what is wrong with it is on show.
        return
    next_round(_FORM)
    go_to("transcript", game)
    flash(words, "done")
