"""The game's lore, to read, search, edit, switch off and remove."""

from dataclasses import replace
from functools import partial

import streamlit as st

from sixes.drawing.markup import tag
from sixes.play import lore, lore_changes
from sixes.play.game import LONGEST_NOTE
from sixes.play.lore import Entry
from sixes.play.lore_keys import split_keys
from sixes.story.view import View
from sixes_engine.view import GM, PLAYERS
from sixes_ui.session import Frame, attempt, flash, succeeds
from sixes_ui.widgets.choosing import choose
from sixes_ui.widgets.paging import window
from sixes_ui.widgets.tab_memory import digest, kept, remembered
from sixes_ui.widgets.text import heading, show, small

_SHOWN = 8
_LOGICS = {"any": "any of", "all": "all of", "none": "none of", "not_all": "not all of"}


def draw(frame: Frame) -> None:
    heading("Lore", "A model is given an entry when one of its keys comes up. Import more on the Characters page.")
    words = st.text_input(
        "Find lore", placeholder="A word, key or book", key=remembered(frame.key("find-lore"), "")
    )
    view = frame.seen_by(GM if st.toggle("With the lore of those off stage") else PLAYERS)
    books = {each.keys.book: each.keys.book for each in lore.entries(view)}
    book = choose("Book", books, frame.key("lore-book"), optional=True, placeholder="Every book") if books else None
    found = [each for each in lore.search(view, words) if book in (None, each.keys.book)]
    if len(found) > 1:
        with st.container(horizontal=True, vertical_alignment="center"):
            small(f"{len(found):,} entries")
            _buttons(frame, found, " them all")
    with window(found, _SHOWN, frame.key(f"lore-{digest(words, book)}")) as shown:
        for entry in shown:
            _entry(frame, view, entry)
        if not shown:
            small("No entry says that." if books else "There is no lore here yet.")
    if gone := lore.entries(view, removed=True):
        with st.expander("Removed lore", icon=":material/restore_from_trash:", key=frame.key("lore-removed")):
            _removed(frame, gone)


def _title(entry: Entry) -> str:
    return entry.keys.title or ", ".join(entry.keys.keys[:3]) or "Untitled"


def _when(entry: Entry) -> str:
    keys = entry.keys
    if keys.constant:
        return "Always"
    also = f", with {_LOGICS[keys.logic]}: {', '.join(keys.secondary)}" if keys.secondary else ""
    return f"On: {', '.join(keys.keys)}{also}" if keys.keys else "It has no key"


def _buttons(frame: Frame, entries: list[Entry], them: str = "") -> None:
    numbers, on = [each.note.number for each in entries], not any(each.keys.enabled for each in entries)
    changes = {
        f"Switch{them} {'on' if on else 'off'}": partial(lore_changes.switch, frame.game, numbers, on),
        f"Remove{them}": partial(lore_changes.set_removed, frame.game, numbers, True),
    }
    for label, change in changes.items():
        st.button(label, key=f"lore-{digest(label, numbers)}", type="tertiary", on_click=attempt, args=(change,))


def _entry(frame: Frame, view: View, entry: Entry) -> None:
    number, editing, text = entry.note.number, frame.key("lore-open"), view.renamed(entry.note).text
    is_open = kept().get(editing) == number
    with st.container(border=True):
        with st.container(horizontal=True, vertical_alignment="center"):
            off = None if entry.keys.enabled else tag("span", "badge", "switched off")
            show(tag("b", "", _title(entry)), off, tag("p", "facts", f"{entry.keys.book} · {_when(entry)}"))
            st.button(
                "Close" if is_open else "Edit", key=f"lore-edit-{number}", type="tertiary",
                on_click=kept().__setitem__, args=(editing, None if is_open else number),
            )  # fmt: skip
            _buttons(frame, [entry])
        if is_open:
            _form(frame, entry, text, editing)
        else:
            show(*(tag("p", "", line) for line in text.split("\n") if line))


def _form(frame: Frame, entry: Entry, text: str, editing: str) -> None:
    number, keys = entry.note.number, entry.keys
    name = frame.key(f"lore-{number}-{digest(text, keys)}")

    def listed(part: str, old: tuple[str, ...]) -> tuple[str, ...]:
        """A key may hold a comma, so those that were left alone are not divided again."""
        typed = st.session_state[f"{name}-{part}"]
        return old if typed == ", ".join(old) else split_keys(typed)

    def save() -> None:
        typed = {part: st.session_state[f"{name}-{part}"] for part in ("title", "logic", "constant", "order")}
        new = replace(keys, keys=listed("keys", keys.keys), secondary=listed("secondary", keys.secondary), **typed)
        if succeeds(lambda: lore_changes.rewrite(frame.game, number, st.session_state[f"{name}-text"], new)):
            kept().pop(editing, None)
            flash("The entry is saved.", "done")

    with st.form(name, border=False):
        st.text_input("Title", keys.title, key=f"{name}-title")
        st.text_area("Words", text, "content", LONGEST_NOTE, f"{name}-text")
        st.text_input(
            "Keys", ", ".join(keys.keys), key=f"{name}-keys", placeholder="bell, harbour bell, /toll(s|ed)/i"
        )
        logic, secondary, order = st.columns([2, 5, 2])
        logic.selectbox("Only with", _LOGICS, [*_LOGICS].index(keys.logic), _LOGICS.__getitem__, f"{name}-logic")
        secondary.text_input("Secondary keys", ", ".join(keys.secondary), key=f"{name}-secondary")
        order.number_input("Order", value=keys.order, key=f"{name}-order", help="The highest is kept first.")
        st.checkbox("Constant: it needs no key", keys.constant, key=f"{name}-constant")
        st.form_submit_button("Save the entry", type="primary", on_click=save)


def _removed(frame: Frame, gone: list[Entry]) -> None:
    def button(label: str, entries: list[Entry]) -> None:
        numbers = [each.note.number for each in entries]
        back = partial(lore_changes.set_removed, frame.game, numbers, False)
        st.button(label, key=f"lore-{digest(label, numbers)}", type="tertiary", on_click=attempt, args=(back,))

    with window(reversed(gone), _SHOWN, frame.key("lore-gone")) as shown:
        for entry in shown:
            with st.container(horizontal=True, vertical_alignment="center"):
                small(f"{_title(entry)}, of {entry.keys.book}: {entry.note.text[:120]}")
                button("Bring it back", [entry])
    if len(gone) > 1:
        button("Bring them all back", gone)
