"""The record keeper's pen: notes, sessions, mended lines and changed names."""

from collections.abc import Sequence
from dataclasses import replace

import streamlit as st

from sixes.game import LONGEST_NOTE, Game
from sixes.library import LONGEST_TITLE
from sixes.records import NoteKind
from sixes.story import Aside, Bout, Passage
from sixes.transcripts.sessions import Session, name_session, start_session
from sixes.wording import NOTE_LABELS, bout_title
from sixes_engine.commands import Describe
from sixes_engine.refusal import LONGEST_NAME, Refused
from sixes_ui.panels.retelling import edit_lines, retellable
from sixes_ui.session import Seat, attempt, flash, succeeds
from sixes_ui.text import small


def draw(seat: Seat, session: Session, told: Sequence[Passage]) -> None:
    """`told` is the page that is being read, whose lines and notes can be mended."""
    _add_note(seat.game)
    with st.expander("Start or name a session", icon=":material/event:"):
        _sessions(seat, session)
    with st.expander("Fix a line", icon=":material/edit:"):
        _fix_line(seat.game, told)
    with st.expander("Correct or remove a note", icon=":material/edit_note:"):
        _mend_note(seat, told)
    with st.expander("Rename someone", icon=":material/badge:"):
        _rename(seat)


def _add_note(game: Game) -> None:
    def add(kind: NoteKind) -> None:
        if succeeds(lambda: game.note(st.session_state["new_note"], kind)):
            st.session_state["new_note"] = ""
            flash("It is written at the end of the story so far.", "done")

    with st.form("new-note", border=False):
        hint = "A note, or something said at the table"
        st.text_area(hint, key="new_note", placeholder=hint, height=68, label_visibility="collapsed")
        with st.container(horizontal=True):
            st.form_submit_button("Add note", on_click=add, args=("note",))
            st.form_submit_button("Add table talk", on_click=add, args=("talk",))


def _sessions(seat: Seat, session: Session) -> None:
    game, key = seat.game, seat.key(f"session-name-{session.number}")
    with st.form("name-session", border=False):
        st.text_input(f"The name of session {session.number}", session.name, LONGEST_TITLE, key=key)
        st.form_submit_button(
            "Name it", on_click=attempt, args=(lambda: name_session(game, session, st.session_state[key]),)
        )
    small("A new session starts by itself after six hours without a move.")
    st.button("Start a new session now", on_click=attempt, args=(lambda: start_session(game),))


def _fix_line(game: Game, told: Sequence[Passage]) -> None:
    found = {each.ref: each for each in reversed(retellable(told))}
    if not found:
        small("Turn to the page that has the line.")
        return
    refs = list(found)
    titles = [bout_title(each) if isinstance(each, Bout) else each.text[:90] for each in found.values()]
    place = st.selectbox(
        "Passage on this page",
        range(len(refs)),
        None,
        lambda at: f"{at + 1}. {titles[at]}",
        key=f"fixing-{refs[0]}",
    )
    if place is not None and edit_lines(game, found[refs[place]]):
        st.rerun()


def _mend_note(seat: Seat, told: Sequence[Passage]) -> None:
    notes = {each.note.number: each.note for each in told if isinstance(each, Aside) and each.note.number}
    if not notes:
        small("Turn to the page that has the note.")
        return
    labels = {
        number: f"{place}. {NOTE_LABELS[note.kind]}: {note.text[:80]}"
        for place, (number, note) in enumerate(notes.items(), 1)
    }
    note = notes[st.selectbox("Note on this page", list(notes), format_func=labels.__getitem__)]
    key = seat.key(f"note-{note.number}")

    def save() -> None:
        if not (text := st.session_state[key].strip()):
            raise Refused("The note is empty. Remove it, if it is not wanted.")
        seat.game.put_note(replace(note, text=text))

    with st.form("mend-note", border=False):
        st.text_area("Its words", note.text, max_chars=LONGEST_NOTE, key=key)
        with st.container(horizontal=True):
            st.form_submit_button("Save the note", on_click=attempt, args=(save,))
            st.form_submit_button(
                "Remove it", on_click=attempt, args=(lambda: seat.game.put_note(replace(note, removed=True)),)
            )


def _rename(seat: Seat) -> None:
    people = seat.state.characters
    if not people:
        small("Nobody has joined this game yet.")
        return

    def rename() -> None:
        who, name = st.session_state[seat.key("renamed")], st.session_state["new_name"]
        if seat.did(lambda: Describe(who, name), at_once=False):
            st.session_state["new_name"] = ""
            flash(f"{people[who].name} is now {seat.game.state.name(who)}, from the first page on.", "done")

    with st.form("rename", border=False):
        st.selectbox("Who", list(people), format_func=seat.state.name, key=seat.key("renamed"))
        st.text_input("New name", max_chars=LONGEST_NAME, key="new_name")
        st.form_submit_button("Rename throughout", on_click=rename)
