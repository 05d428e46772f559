"""Writing a note, correcting or removing one, and getting back what it said."""

from collections.abc import Callable, Container, Sequence
from functools import partial

import streamlit as st

from sixes.drawing.markup import tag
from sixes.play import noting
from sixes.play.game import LONGEST_NOTE
from sixes.play.records import Note, NoteKind
from sixes.story.wording import NOTE_LABELS
from sixes_ui.session import Frame, attempt, flash, succeeds
from sixes_ui.widgets.choosing import choose
from sixes_ui.widgets.paging import window
from sixes_ui.widgets.tab_memory import digest
from sixes_ui.widgets.text import show, small

_SHOWN = 5


def write(frame: Frame, name: str, label: str, buttons: dict[NoteKind, str]) -> None:
    """Each kind has its own button, so that no setting which a reload has lost can make a secret public."""
    key = frame.key(name)

    def add(kind: NoteKind) -> None:
        if succeeds(lambda: frame.game.note(st.session_state[key], kind)):
            st.session_state[key] = ""
            flash("It is written at the end of the story so far.", "done")

    with st.form(name, border=False):
        st.text_area(label, key=key, placeholder=label, height=68, label_visibility="collapsed")
        with st.container(horizontal=True):
            for kind, words in buttons.items():
                st.form_submit_button(words, on_click=add, args=(kind,))


def mend(frame: Frame, notes: Sequence[Note], key: str) -> None:
    """`notes` are as the reader sees them."""
    if not notes:
        small("Turn to the page that has the note.")
        return
    labels = {each.number: f"{NOTE_LABELS[each.kind]}: {each.text[:80]}" for each in notes}
    number = choose("Note on this page", labels, key, optional=True)
    if (note := next((each for each in notes if each.number == number), None)) is None:
        return
    game, words = frame.game, frame.key(f"note-{note.number}-{digest(note.text)}")

    def save() -> None:
        noting.correct(game, note.number, st.session_state[words])

    def remove() -> None:
        noting.remove(game, note.number)
        flash("It is under “Removed notes”, should you want it back.", "done")

    with st.form(f"mend-{words}", border=False):
        st.text_area("Its words", note.text, max_chars=LONGEST_NOTE, key=words)
        with st.container(horizontal=True):
            st.form_submit_button("Save the note", key=f"save-{words}", on_click=attempt, args=(save,))
            st.form_submit_button("Remove it", key=f"remove-{words}", on_click=attempt, args=(remove,))
    with window(reversed(note.earlier), _SHOWN, frame.key(f"earlier-{note.number}")) as shown:
        for place, each in enumerate(shown):
            small(f"It used to say: {each.text}")
            st.button(
                "Go back to this", key=f"earlier-{place}-{digest(words, each)}", type="tertiary",
                on_click=attempt, args=(partial(noting.correct, game, note.number, *each),),
            )  # fmt: skip


def latest(frame: Frame, fits: Callable[[Note], object]) -> list[Note]:
    return sorted(filter(fits, frame.game.history.notes.values()), key=lambda note: -note.number)


def removed(frame: Frame, moves: Container[int], secrets: bool) -> None:
    """Those that were written after one of these `moves`."""
    kinds = ("note", "talk", "secret") if secrets else ("note", "talk")
    if gone := latest(frame, lambda note: note.removed and note.kind in kinds and note.move in moves):
        with st.expander("Removed notes", icon=":material/restore_from_trash:"):
            listed(frame, "removed", gone, {"Bring it back": noting.bring_back})


def listed(
    frame: Frame, name: str, notes: Sequence[Note], changes: dict[str, noting.Change], most: int = _SHOWN
) -> None:
    with window(notes, most, frame.key(f"notes-{name}")) as shown:
        for note in shown:
            show(tag("aside", f"note {note.kind}", note.text))
            with st.container(horizontal=True):
                for label, change in changes.items():
                    st.button(
                        label, key=f"{label}-{note.number}", type="tertiary",
                        on_click=attempt, args=(partial(change, frame.game, note.number),),
                    )  # fmt: skip
