"""Bringing a party in from a file, and writing the cast out to one."""

from functools import partial
from pathlib import PurePath

import streamlit as st

from sixes.cast import ready_made
from sixes.drawing.cards import card
from sixes.drawing.markup import tag
from sixes.imports.parties.party import SUFFIXES, party_csv, party_yaml, preview_party
from sixes.imports.problems import FileProblem
from sixes.play.library import LONGEST_TITLE
from sixes.play.starts import start_table
from sixes.story import journal
from sixes_engine.game.characters import Character
from sixes_engine.tables.book import BOOK
from sixes_engine.view import GM
from sixes_engine.words import fresh_id, listed
from sixes_ui.session import Frame, attempt, go_to, host
from sixes_ui.web.characters.builder import adventure_with
from sixes_ui.web.games import card_import
from sixes_ui.widgets.amending import amend, joining
from sixes_ui.widgets.paging import window
from sixes_ui.widgets.tab_memory import remembered
from sixes_ui.widgets.text import heading, notice, show, small

_CARDS_SHOWN = 6
_IMPORTS = "parties-imported"


def draw(frame: Frame | None) -> None:
    with st.container(border=True):
        heading(
            "Import a party", "A spreadsheet or YAML, with a name, a people and the twelve attributes for each."
        )
        file = st.file_uploader(
            "A party's file",
            list(SUFFIXES),
            key=f"party-{st.session_state.get(_IMPORTS, 0)}",
            max_upload_size=2,
            label_visibility="collapsed",
        )
        if file:
            _preview(frame, file.getvalue(), file.name)
        st.download_button(
            "A sample sheet to fill in",
            party_csv(each.character for each in ready_made()[:3]),
            "party.csv",
            "text/csv",
            type="tertiary",
            icon=":material/download:",
            on_click="ignore",
        )
    with st.container(border=True):
        card_import.upload()
    if frame and frame.state.characters:
        with st.container(border=True):
            _export(frame)


def _preview(frame: Frame | None, data: bytes, name: str) -> None:
    try:
        preview = preview_party(data, name, frame.state.tables if frame else BOOK)
    except FileProblem as problem:
        notice(f"{problem}\nNothing was imported.")
        return
    party = preview.characters
    count = f"{len(party)} character{'s' * (len(party) != 1)}"
    notice(f"{count} read. Nothing is imported until you choose where they go.", "done")
    if preview.unread:
        notice(f"Not read, being no part of a character: {listed(preview.unread)}.", "hint")
    if preview.passed_over:
        notice(f"Passed over: {'; '.join(preview.passed_over)}.", "hint")

    def open_table() -> None:
        go_to("gm", start_table(host().library, PurePath(name).stem.strip()[:LONGEST_TITLE] or "A party", party))

    def add(frame: Frame) -> None:
        if amend(frame, lambda: joining(frame.state, party), f"{count} joined the game."):
            st.session_state[_IMPORTS] = st.session_state.get(_IMPORTS, 0) + 1

    with st.container(horizontal=True):
        st.button("Open a table with them", type="primary", on_click=attempt, args=(open_table,))
        if frame:
            st.button("Add them to the current game", on_click=add, args=(frame,))
        if players := [each for each in party if each.is_pc and each.status == "free"]:
            st.button("Play an adventure as one of them", on_click=adventure_with, args=(players[::-1],))
    with window(party, _CARDS_SHOWN, "previewed") as shown:
        show(tag("div", "cards", *map(card, shown)))


def _export(frame: Frame) -> None:
    heading("Export", "The sheets as they stand now, in a file that imports again.")
    npcs = st.toggle("With the NPCs", key=remembered("export-npcs", False))
    party: list[Character] = [each for each in journal.cast(frame.seen_by(GM)) if npcs or each.is_pc]
    if not party:
        small("This game has only NPCs.")
        return
    tables, stem = frame.state.tables, fresh_id(frame.game.info.title, ())
    with st.container(horizontal=True):
        for label, write, mime in (("CSV", party_csv, "text/csv"), ("YAML", party_yaml, "application/yaml")):
            st.download_button(
                f"Download as {label}",
                partial(write, party, tables),
                f"{stem}.{label.lower()}",
                mime,
                on_click="ignore",
            )
