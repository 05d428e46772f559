"""A character card or a lorebook, shown as Sixes reads it before it is imported."""

from functools import lru_cache
from zlib import crc32

import streamlit as st

from sixes.cast import CALLINGS
from sixes.drawing.cards import card
from sixes.drawing.markup import tag
from sixes.imports.cards import MOST_BYTES, bringing, reading
from sixes.imports.cards.bringing import Arrival, Wishes
from sixes.imports.cards.sheets import calling_of, people_of, peoples_for
from sixes.imports.problems import FileProblem
from sixes.play.game import Game
from sixes_engine import Refused
from sixes_engine.game.characters import Role
from sixes_engine.refusal import LONGEST_NAME
from sixes_engine.tables.book import BOOK
from sixes_ui.session import host, succeeds
from sixes_ui.widgets.choosing import choose
from sixes_ui.widgets.tab_memory import next_round, round_of
from sixes_ui.widgets.text import heading, notice, show, small

_ROLES: dict[Role, str] = {"npc": "An NPC", "pc": "A PC"}
_NEW_TABLE = "new"

# Every click redraws the preview, and a large picture is slow to read.
_read = lru_cache(maxsize=2)(reading.read)


def upload() -> None:
    heading("Import a character card or a lorebook", "A card as PNG or JSON, or SillyTavern's World Info.")
    file = st.file_uploader(
        "A card or a lorebook",
        ["png", "json"],
        key="card-file",
        max_upload_size=MOST_BYTES // 10**6,
        label_visibility="collapsed",
    )
    if file:
        draw(file.getvalue(), file.name)


def draw(data: bytes, name: str) -> None:
    """The button acts here and not in a callback, which would miss a name typed just before the click."""
    key = f"card-{crc32(data + name.encode(errors='replace')):08x}-{round_of('card')}"
    if (done := st.session_state.get("card-imported")) and done[0] == key:
        notice(done[1], "done")
        st.button("Import it again", key=f"{key}-again", type="tertiary", on_click=next_round, args=("card",))
        return
    try:
        found = _read(data, name, reading.NOBODY_IN_PARTICULAR, "")
        game = _game(key)
        wishes = _wishes(found, game, key) if isinstance(found, reading.Card) else Wishes()
        coming = bringing.arrival(game, _read(data, name, bringing.user_in(game, wishes), wishes.name), wishes)
    except (FileProblem, Refused) as problem:
        notice(f"{problem}\nNothing was imported.")
        return
    _preview(coming)

    def bring_in() -> None:
        into = bringing.bring_in(host().library, game, coming)
        st.session_state["card-imported"] = key, "\n".join(coming.report(into.info.title))
        st.session_state["opening"] = st.session_state["game"] = into.id

    if st.button("Import the card" if coming.owner else "Import the lore", key=f"{key}-import", type="primary"):
        succeeds(bring_in)
        st.rerun()


def _game(key: str) -> Game | None:
    library = host().library
    games = {info.id: info.title for info in library.games()} | {_NEW_TABLE: "A new table"}
    current = st.session_state.get("game")
    into = choose("Into which game", games, f"{key}-game", current if current in games else None)
    return library.open(into) if into and into != _NEW_TABLE else None


def _wishes(found: reading.Card, game: Game | None, key: str) -> Wishes:
    tables = game.state.tables if game else BOOK
    role = choose("As", _ROLES, f"{key}-role", widget=st.radio, horizontal=True) or "npc"
    names, peoples, callings = st.columns(3)
    name = names.text_input("Name", found.name, LONGEST_NAME, f"{key}-name")
    with peoples:
        options = {each: each.title() for each in peoples_for(role, tables)}
        people = choose("People", options, f"{key}-people-{role}", people_of(found, role, tables))
    with callings:
        calling = choose("Calling", {"": "None"} | {e: e for e in CALLINGS}, f"{key}-calling", calling_of(found))
    return Wishes(role, name if name != found.name else "", people or "", calling or "")


def _preview(coming: Arrival) -> None:
    book = coming.book
    if who := coming.joining:
        sheet, words = st.columns(2)
        voice = who.voice
        parts = {"Manner": voice.manner, "Temperament": voice.temperament, "Wants": voice.wants}
        parts["Grudges"] = voice.grudges
        with sheet:
            show(card(who))
        with words:
            show(*(tag("p", "", tag("b", "", f"{label}: "), text) for label, text in parts.items() if text))
            small("The voice and the numbers can be edited in the cast, on the Characters page.")
    elif coming.owner:
        notice(f"{book.name} is in this game already, and keeps their sheet. Only their lore is replaced.", "hint")
    elif coming.replaced:
        notice(f"“{book.name}” is in this game already. These entries will replace its own.", "hint")
    titles = [keys.title or ", ".join(keys.keys) or "untitled" for _, keys in book.lore]
    small(f"Entries of lore: {len(titles):,}. {'; '.join(titles[:12])}{'…' * (len(titles) > 12)}")
    if book.remarks:
        notice("\n".join(book.remarks), "hint")
