"""The current game's house rules: what is in force, and changing it."""

from collections.abc import Iterator, Mapping
from typing import Any

import streamlit as st
import yaml

from sixes.drawing.markup import tag
from sixes.imports.house_rules import read_house_rules
from sixes_engine.commands import SetHouseRules
from sixes_engine.tables.book import BOOK
from sixes_ui.session import Frame
from sixes_ui.web.rules.manual import manual
from sixes_ui.widgets.amending import amend
from sixes_ui.widgets.paging import window
from sixes_ui.widgets.tab_memory import next_round, round_of
from sixes_ui.widgets.text import heading, show, small

_OPTIONS = {
    "temper": "Losing your cool: a quarrel can turn into a brawl",
    "protection_stops_a_wound": "A shield or armour stops one wound a throw",
}
_EXAMPLE = "gear:\n  boathook: {kind: weapon, bonus: 3}\nnumbers:\n  healing: 2"
_DONE = "The rules are changed. Undo, at the table, brings back the old ones."


def draw(frame: Frame) -> None:
    house = frame.state.house
    written = yaml.safe_dump(dict(house), allow_unicode=True, sort_keys=False) if house else ""
    standing, changing = st.columns(2, gap="large")
    with standing:
        heading("In force", f"In “{frame.game.info.title}”. They are stored with the game.")
        for option, label in _OPTIONS.items():
            _switch(frame, option, label)
        _in_force(frame)
        if house:
            st.download_button("Download", written, "house-rules.yaml", "application/yaml", on_click="ignore")
    with changing:
        heading("Change them", "Write only what differs from the book. It replaces the old rules whole.")
        _typed(frame, written)
        if file := st.file_uploader("Or a house-rules file", ["yaml", "yml"], max_upload_size=2):

            def upload() -> None:
                amend(frame, lambda: SetHouseRules(read_house_rules(file.getvalue(), file.name)), _DONE)

            st.button("Play by this file", on_click=upload)
    with st.expander("What house rules can say"):
        st.markdown(manual("house-rules.md").partition("\n")[2])


def _switch(frame: Frame, option: str, label: str) -> None:
    house, key, now = frame.state.house, f"option-{option}", getattr(frame.state.tables.options, option)

    def flip() -> None:
        options = {**house.get("options", {}), option: not now}
        options = {name: value for name, value in options.items() if value != getattr(BOOK.options, name)}
        rest = {name: value for name, value in house.items() if name != "options"}
        amend(frame, lambda: SetHouseRules(rest | ({"options": options} if options else {})), _DONE)

    st.session_state[key] = now  # So that a switch which was refused springs back.
    st.toggle(label, key=key, on_change=flip, wrap=True)


def _changes(house: object, book: object, path: tuple[str, ...] = ()) -> Iterator[tuple[str, str, str]]:
    """Each value that the house sets: where it is, what it is, and what the book has there."""
    if isinstance(house, Mapping):
        for name, value in house.items():
            yield from _changes(value, book.get(name) if isinstance(book, Mapping) else None, (*path, name))
    else:
        yield " › ".join(path).replace("_", " "), _shown(house), _shown(book)


def _shown(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Mapping):
        return "by people"
    return ", ".join(value) if isinstance(value, list | tuple) else "–" if value is None else str(value)


def _in_force(frame: Frame) -> None:
    with window(_changes(frame.state.house, BOOK.model_dump()), 15, frame.key("house")) as rows:
        if not rows:
            small("This game is played by the book.")
            return
        head = tag("tr", "", *(tag("th", "", title) for title in ("Entry", "Here", "Book")))
        show(tag("table", "", head, *(tag("tr", "", *(tag("td", "", cell) for cell in row)) for row in rows)))


def _typed(frame: Frame, written: str) -> None:
    """The box follows the rules in force until it is typed in. It is in no form, so that typing is heard of."""
    key = frame.key(f"house-text-{round_of('house')}")
    if key not in st.session_state or st.session_state[key] == st.session_state.get("house-written") != written:
        st.session_state[key] = written
    st.session_state["house-written"] = written

    def make() -> SetHouseRules:
        text = st.session_state[key]
        return SetHouseRules(read_house_rules(text.encode(), "Your house rules") if text.strip() else {})

    def save() -> None:
        if amend(frame, make, _DONE):
            next_round("house")

    typed = st.text_area("House rules, in YAML", height=200, placeholder=_EXAMPLE, key=key)
    st.button("Play by these", type="primary", on_click=save)
    if typed != written:
        small("What you have typed is not yet in force. It will replace all that is, the switches too.")
