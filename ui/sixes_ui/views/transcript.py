"""The record keeper's page: read the story, search it, and have the tools for keeping it at hand."""

from collections.abc import Sequence

import streamlit as st

from sixes.drawing.markup import tag
from sixes.drawing.passages import passage
from sixes.drawing.throws import counted
from sixes.story import Passage
from sixes.transcripts.search import Found, search
from sixes.transcripts.sessions import Session, sessions
from sixes.transcripts.transcript import Transcript
from sixes.transcripts.webpage import session_heading
from sixes_engine.view import GM, PLAYERS
from sixes_ui.panels import record_files, record_keeping
from sixes_ui.session import Seat, needed_game, show_flash
from sixes_ui.text import choice_label, heading, notice, show, small

PAGE_MOVES = 50
_MOST_FOUND = 30
_LONGEST_FOUND = 300


def draw() -> None:
    with st.container(key="transcript"):
        show_flash()
        if (game := needed_game()) is None:
            heading("Or import a game")
            record_files.import_game()
            return
        seat, found = Seat.at(game, gm=True), sessions(game)
        reading, tools = st.columns([7, 3], gap="medium")
        with reading:
            session, secrets, told = _reading(seat, found)
        with tools:
            record_files.download(game, session, secrets)
            record_keeping.draw(seat, session, told)
            with st.expander("Add a game played on paper", icon=":material/post_add:"):
                record_files.append(game)
            with st.expander("Import a game", icon=":material/upload:"):
                record_files.import_game()


def _reading(seat: Seat, found: Sequence[Session]) -> tuple[Session, bool, list[Passage]]:
    """Draws a page of the story, or what a search found. Gives the session that is open, and its page."""
    heading(seat.game.info.title)
    with st.container(horizontal=True, vertical_alignment="center"):
        labels = {each.number: f"{each.title} · {each.date}" for each in reversed(found)}
        key = _place_key(seat, "session", len(found))
        number = st.selectbox(
            "Session", list(labels), format_func=labels.__getitem__, key=key, label_visibility="collapsed"
        )
        query = st.text_input(
            "Search", key=seat.key("search"), placeholder="Search the campaign", label_visibility="collapsed",
            icon=":material/search:", max_chars=200,
        )  # fmt: skip
        with_dice = st.toggle("Dice", True, key="transcript_dice")
        secrets = st.toggle("Secrets", key=seat.key("secrets"), help="Show, search and download the GM's secrets.")
    session = found[number - 1]
    if query.strip():
        _results(seat, search(seat.game, query, secrets), len(found))
        return session, secrets, []
    transcript = Transcript(seat.game, seat.seen_by(GM if secrets else PLAYERS), found, [session])
    start = _page(seat, session) * PAGE_MOVES
    told = [each for _, each in transcript.passages(session.moves[start : start + PAGE_MOVES])]
    # Each page has a pane of its own, so that it opens at its top.
    with st.container(key=f"reading-{number}-{start}"):
        show(
            session_heading(session, transcript.winner(session)),
            *(passage(each, with_dice, points=True) for each in told),
            None if told else tag("p", "offstage", "Nothing has been told here yet."),
        )
        if start + PAGE_MOVES < len(session.moves):
            turned = {_place_key(seat, f"page-{session.number}", _pages(session)): start // PAGE_MOVES + 1}
            st.button(
                "Next page", icon=":material/arrow_forward:", on_click=st.session_state.update, args=(turned,)
            )
        elif number < len(found):
            st.button(
                "Next session",
                icon=":material/arrow_forward:",
                on_click=st.session_state.update,
                args=({key: number + 1},),
            )
    return session, secrets, told


def _place_key(seat: Seat, what: str, among: int) -> str:
    """A new key, and so the default again, whenever what there is to choose among has changed."""
    return seat.key(f"{what}-of-{among}")


def _pages(session: Session) -> int:
    return -(-len(session.moves) // PAGE_MOVES)


def _page(seat: Seat, session: Session) -> int:
    if (pages := _pages(session)) <= 1:
        return 0
    return st.selectbox(
        "Page", range(pages), format_func=lambda page: f"Page {page + 1} of {pages}", width=180,
        key=_place_key(seat, f"page-{session.number}", pages), label_visibility="collapsed",
    )  # fmt: skip


def _results(seat: Seat, found: list[Found], sessions: int) -> None:
    def turn_to(each: Found) -> None:
        session, state = each.session, st.session_state
        page = (
            session.moves.index(each.ref.move) // PAGE_MOVES if each.ref and each.ref.move in session.moves else 0
        )
        state[seat.key("search")], state[_place_key(seat, "session", sessions)] = "", session.number
        state[_place_key(seat, f"page-{session.number}", _pages(session))] = page

    if not found:
        notice("Nothing in this campaign has all of those words.", "hint")
        return
    more = f" These are the latest {_MOST_FOUND}; add a word to narrow it." if len(found) > _MOST_FOUND else ""
    small(f"Found in {counted(len(found), 'place')}.{more} Pick one to turn to its page.")
    with st.container(key="choices-found"):
        for place, each in enumerate(found[-_MOST_FOUND:]):
            text = each.text if len(each.text) <= _LONGEST_FOUND else f"{each.text[:_LONGEST_FOUND]}…"
            label = choice_label(text, " · ".join(filter(None, [each.session.title, each.where])))
            st.button(label, key=f"found-{place}", width="stretch", on_click=turn_to, args=(each,))
