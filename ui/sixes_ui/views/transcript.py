"""The record keeper's page: read the story, search it, and have the tools for keeping it at hand."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from sixes.drawing.markup import tag
from sixes.drawing.passages import passage
from sixes.story import Passage
from sixes.transcripts.search import Found, search
from sixes.transcripts.sessions import Session, sessions
from sixes.transcripts.transcript import Transcript
from sixes.transcripts.webpage import session_heading
from sixes_engine.view import GM, PLAYERS
from sixes_ui.choosing import choose, turn_to
from sixes_ui.panels import finding, record_files, record_keeping
from sixes_ui.session import Seat, go_to, needed_game, show_flash
from sixes_ui.text import heading, show

PAGE_MOVES = 50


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
            record_keeping.draw(seat, session, told, secrets)
            with st.expander("Add a game played on paper", icon=":material/post_add:"):
                record_files.append(game)
            with st.expander("Import a game", icon=":material/upload:"):
                record_files.import_game()


def _reading(seat: Seat, found: Sequence[Session]) -> tuple[Session, bool, list[Passage]]:
    """Draws a page of the story, or what a search found. Gives the session that is open, and its page."""
    heading(seat.game.info.title)
    with st.container(horizontal=True, vertical_alignment="center"):
        labels = {each.number: f"{each.title} · {each.date}" for each in reversed(found)}
        number = choose("Session", labels, _session_key(seat, found), label_visibility="collapsed") or len(found)
        query = st.text_input(
            "Search", key=seat.key("search"), placeholder="Search the campaign", label_visibility="collapsed",
            icon=":material/search:", max_chars=200,
        )  # fmt: skip
        with_dice = st.toggle("Dice", True, key="transcript_dice")
        secrets = st.toggle("Secrets", key=seat.key("secrets"), help="Show, search and download the GM's secrets.")
    session = found[number - 1]
    if query.strip():
        finding.results(search(seat.game, query, secrets), partial(_turn_to, seat, found))
        return session, secrets, []
    transcript = Transcript(seat.game, seat.seen_by(GM if secrets else PLAYERS), found, [session])
    start = _page(seat, session) * PAGE_MOVES
    told = [each for _, each in transcript.passages(session.moves[start : start + PAGE_MOVES])]
    hit = finding.last_hit(seat)
    drawn = ((each, passage(each, with_dice, points=True)) for each in told)
    # Each page has a pane of its own, so that it opens at its top.
    with st.container(key=f"reading-{number}-{start}"):
        show(
            session_heading(session, transcript.winner(session)),
            *(hit.marked(each, markup) if hit else markup for each, markup in drawn),
            None if told else tag("p", "offstage", "Nothing has been told here yet."),
        )
        if start + PAGE_MOVES < len(session.moves):
            _next("Next page", _page_key(seat, session), start // PAGE_MOVES + 1)
        elif number < len(found):
            _next("Next session", _session_key(seat, found), number + 1)
    return session, secrets, told


def _next(label: str, key: str, place: int) -> None:
    st.button(label, icon=":material/arrow_forward:", on_click=turn_to, args=(key, place))


def _session_key(seat: Seat, found: Sequence[Session]) -> str:
    """The page opens at a session that has just begun."""
    return seat.key(f"session-of-{len(found)}")


def _page_key(seat: Seat, session: Session) -> str:
    return seat.key(f"page-{session.number}")


def _page(seat: Seat, session: Session) -> int:
    if (pages := -(-len(session.moves) // PAGE_MOVES)) <= 1:
        return 0
    labels = {page: f"Page {page + 1} of {pages}" for page in range(pages)}
    return choose("Page", labels, _page_key(seat, session), width=180, label_visibility="collapsed") or 0


def _turn_to(seat: Seat, sessions: Sequence[Session], found: Found) -> None:
    session, ref = found.session, found.ref
    st.session_state[seat.key("search")] = ""
    finding.forget_hit(seat)
    if ref is None and found.where:
        turn_to("journal-tab", "Memory")
        turn_to(seat.key("find-entry"), found.text)
        go_to("journal", seat.game)
        return
    place = session.moves.index(ref.move) if ref and ref.move in session.moves else 0
    turn_to(_session_key(seat, sessions), session.number)
    turn_to(_page_key(seat, session), place // PAGE_MOVES)
    if ref:
        record_keeping.open_at(seat, finding.keep_hit(seat, ref, found.text))
