"""The record keeper's pen: notes, sessions, mended lines and changed names."""

from collections.abc import Sequence

import streamlit as st

from sixes.library import LONGEST_TITLE
from sixes.story import Aside, Passage
from sixes.transcripts.sessions import Session, name_session, start_session
from sixes_engine.commands import Describe
from sixes_engine.refusal import LONGEST_NAME, Refused
from sixes_ui.choosing import choose, chosen, names, turn_to
from sixes_ui.keeping import digest
from sixes_ui.panels import notes
from sixes_ui.panels.finding import Hit, forget_hit, last_hit
from sixes_ui.panels.retelling import edit_lines, pick_take, retellable, titles
from sixes_ui.session import Seat, attempt, flash
from sixes_ui.text import small


def draw(seat: Seat, session: Session, told: Sequence[Passage], secrets: bool) -> None:
    """`told` is the page that is being read, whose lines and notes can be mended."""
    hint = "A note, or something said at the table"
    notes.write(seat, "new-note", hint, {"note": "Add note", "talk": "Add table talk"})
    fixing = any(each.ref == chosen(seat.key("fixing")) for each in told)
    with st.expander("Fix a line", fixing, icon=":material/edit:"):
        _fix_line(seat, told)
    written = [each.note for each in told if isinstance(each, Aside) and each.note.number]
    mending = any(each.number == chosen(seat.key("mending")) for each in written)
    with st.expander("Correct or remove a note", mending, icon=":material/edit_note:"):
        notes.mend(seat, written, seat.key("mending"))
    with st.container():
        notes.removed(seat, {session.after, *session.moves}, secrets)
    with st.expander("Start or name a session", icon=":material/event:"):
        _sessions(seat, session)
    with st.expander("Rename someone", icon=":material/badge:"):
        _rename(seat)


def open_at(seat: Seat, hit: Hit) -> None:
    """From a callback: have what a search found ready to mend."""
    turn_to(seat.key("fixing"), None if hit.note else hit.ref)
    turn_to(seat.key("mending"), hit.note)


def _sessions(seat: Seat, session: Session) -> None:
    game, key = seat.game, seat.key(f"session-name-{session.after}-{digest(session.name)}")
    with st.form(f"name-{key}", border=False):
        st.text_input(f"The name of session {session.number}", session.name, LONGEST_TITLE, key=key)
        st.form_submit_button(
            "Name it", on_click=attempt, args=(lambda: name_session(game, session, st.session_state[key]),)
        )
    small("A new session starts by itself after six hours without a move.")
    st.button("Start a new session now", on_click=attempt, args=(lambda: start_session(game),))


def _fix_line(seat: Seat, told: Sequence[Passage]) -> None:
    found = {each.ref: each for each in reversed(retellable(told))}
    if not found:
        small("Turn to the page that has the line.")
        return
    if (ref := choose("Passage on this page", titles(found.values()), seat.key("fixing"), optional=True)) is None:
        return
    hit = last_hit(seat)
    only = hit.lines(found[ref]) if hit else []
    if edit_lines(seat.game, found[ref], only) or pick_take(seat.game, ref):
        st.rerun()
    if only:
        st.button("Show all its lines", type="tertiary", on_click=forget_hit, args=(seat,))


def _rename(seat: Seat) -> None:
    if not seat.state.characters:
        small("Nobody has joined this game yet.")
        return
    whom, key = seat.key("renamed"), seat.key("new-name")

    def make() -> Describe:
        if (who := chosen(whom)) not in seat.state.characters:
            raise Refused("Pick who is to be renamed.")
        return Describe(who, st.session_state[key])

    def rename() -> None:
        if seat.did(make, at_once=False):
            st.session_state[key] = ""
            old, new = (state.name(chosen(whom)) for state in (seat.state, seat.game.state))
            flash(f"{old} is now {new}, from the first page on.", "done")

    choose("Who", names(seat.state, seat.state.characters), whom)
    with st.form("rename", border=False):
        st.text_input("New name", max_chars=LONGEST_NAME, key=key)
        st.form_submit_button("Rename throughout", on_click=rename)
