"""The record keeper's pen: notes, sessions, mended lines and changed names."""

from collections.abc import Sequence

import streamlit as st

from sixes.play.library import LONGEST_TITLE
from sixes.story.passages import Aside, Passage
from sixes.transcripts.sessions import Session, name_session, start_session
from sixes_engine.commands import Describe
from sixes_engine.refusal import LONGEST_NAME, Refused
from sixes_ui.session import Frame, attempt, flash
from sixes_ui.web.table.retelling import edit_lines, pick_take, retellable, titles
from sixes_ui.web.transcript import notes
from sixes_ui.web.transcript.search_results import SearchHit, forget_hit, last_hit
from sixes_ui.widgets.choosing import choose, chosen, names, turn_to
from sixes_ui.widgets.tab_memory import digest
from sixes_ui.widgets.text import small


def draw(frame: Frame, session: Session, told: Sequence[Passage], secrets: bool) -> None:
    """`told` is the page that is being read, whose lines and notes can be mended."""
    hint = "A note, or something said at the table"
    notes.write(frame, "new-note", hint, {"note": "Add note", "talk": "Add table talk"})
    fixing = any(each.ref == chosen(frame.key("fixing")) for each in told)
    with st.expander("Fix a line", fixing, icon=":material/edit:"):
        _fix_line(frame, told)
    written = [each.note for each in told if isinstance(each, Aside) and each.note.number]
    mending = any(each.number == chosen(frame.key("mending")) for each in written)
    with st.expander("Correct or remove a note", mending, icon=":material/edit_note:"):
        notes.mend(frame, written, frame.key("mending"))
    with st.container():
        notes.removed(frame, {session.after, *session.moves}, secrets)
    with st.expander("Start or name a session", icon=":material/event:"):
        _sessions(frame, session)
    with st.expander("Rename someone", icon=":material/badge:"):
        _rename(frame)


def open_at(frame: Frame, hit: SearchHit) -> None:
    """From a callback: have what a search found ready to mend."""
    turn_to(frame.key("fixing"), None if hit.note else hit.ref)
    turn_to(frame.key("mending"), hit.note)


def _sessions(frame: Frame, session: Session) -> None:
    game, key = frame.game, frame.key(f"session-name-{session.after}-{digest(session.name)}")
    with st.form(f"name-{key}", border=False):
        st.text_input(f"The name of session {session.number}", session.name, LONGEST_TITLE, key=key)
        st.form_submit_button(
            "Name it", on_click=attempt, args=(lambda: name_session(game, session, st.session_state[key]),)
        )
    small("A new session starts by itself after six hours without a move.")
    st.button("Start a new session now", on_click=attempt, args=(lambda: start_session(game),))


def _fix_line(frame: Frame, told: Sequence[Passage]) -> None:
    found = {each.ref: each for each in reversed(retellable(told))}
    if not found:
        small("Turn to the page that has the line.")
        return
    if (ref := choose("Passage on this page", titles(found.values()), frame.key("fixing"), optional=True)) is None:
        return
    hit = last_hit(frame)
    only = hit.lines(found[ref]) if hit else []
    if edit_lines(frame.game, found[ref], only) or pick_take(frame.game, ref):
        st.rerun()
    if only:
        st.button("Show all its lines", type="tertiary", on_click=forget_hit, args=(frame,))


def _rename(frame: Frame) -> None:
    if not frame.state.characters:
        small("Nobody has joined this game yet.")
        return
    whom, key = frame.key("renamed"), frame.key("new-name")

    def make() -> Describe:
        if (who := chosen(whom)) not in frame.state.characters:
            raise Refused("Pick who is to be renamed.")
        return Describe(who, st.session_state[key])

    def rename() -> None:
        if frame.did(make, at_once=False):
            st.session_state[key] = ""
            old, new = (state.name(chosen(whom)) for state in (frame.state, frame.game.state))
            flash(f"{old} is now {new}, from the first page on.", "done")

    choose("Who", names(frame.state, frame.state.characters), whom)
    with st.form("rename", border=False):
        st.text_input("New name", max_chars=LONGEST_NAME, key=key)
        st.form_submit_button("Rename throughout", on_click=rename)
