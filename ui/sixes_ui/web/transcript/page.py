"""The record keeper's page: read the story, search it, and have the tools for keeping it at hand."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from sixes.adventure.progress import is_solo
from sixes.drawing.markup import tag
from sixes.story.passages import Passage
from sixes.transcripts.formats import html
from sixes.transcripts.search import Found, search
from sixes.transcripts.sessions import Session, sessions
from sixes.transcripts.transcript import Transcript
from sixes_engine.view import GM, PLAYERS
from sixes_ui.session import Frame, go_to, needed_game, show_flash
from sixes_ui.web.games import importing
from sixes_ui.web.table.contests import result_form
from sixes_ui.web.transcript import files, mending, retold, search_results
from sixes_ui.widgets.choosing import choose, turn_to
from sixes_ui.widgets.text import heading, show

PAGE_MOVES = 50


def draw() -> None:
    with st.container(key="transcript"):
        show_flash()
        if (game := needed_game()) is None:
            heading("Or import one")
            importing.draw()
            return
        frame, found = Frame.at(game, gm=True), sessions(game)
        reading, tools = st.columns([7, 3], gap="medium")
        with reading:
            session, secrets, told = _reading(frame, found)
        with tools:
            files.download(game, session, secrets)
            retold.draw(frame, session)
            mending.draw(frame, session, told, secrets)
            if not is_solo(frame.state):
                with st.expander("Record a result without dice", icon=":material/scoreboard:"):
                    result_form.draw(frame, "recorded")
            with st.expander("Add a script of a game played on paper", icon=":material/post_add:"):
                files.append(game)
            with st.expander(importing.TITLE, icon=":material/upload:"):
                importing.draw(game)


def _reading(frame: Frame, found: Sequence[Session]) -> tuple[Session, bool, list[Passage]]:
    """Draws a page of the story, or what a search found. Gives the session that is open, and its page."""
    heading(frame.game.info.title)
    with st.container(horizontal=True, vertical_alignment="center"):
        labels = {each.number: f"{each.title} · {each.date}" for each in reversed(found)}
        number = choose("Session", labels, _session_key(frame, found), label_visibility="collapsed") or len(found)
        query = st.text_input(
            "Search", key=frame.key("search"), placeholder="Search the campaign", label_visibility="collapsed",
            icon=":material/search:", max_chars=200,
        )  # fmt: skip
        with_dice = st.toggle("Dice", True, key="transcript_dice")
        secrets = st.toggle("Secrets", key=frame.key("secrets"), help="Show, search and download the GM's secrets.")
    session = found[number - 1]
    if query.strip():
        search_results.results(search(frame.game, query, secrets), partial(_turn_to, frame, found))
        return session, secrets, []
    view = frame.seen_by(GM if secrets else PLAYERS)
    transcript = Transcript(frame.game, view, found, [session], "dice" if with_dice else "story")
    start = _page(frame, session) * PAGE_MOVES
    told = [each for _, each in transcript.passages(session.moves[start : start + PAGE_MOVES])]
    hit = search_results.last_hit(frame)
    drawn = ((each, html.draw(transcript.block(each))) for each in told)
    # Each page has a pane of its own, so that it opens at its top.
    with st.container(key=f"reading-{number}-{start}"):
        show(
            html.draw(transcript.heading(session)),
            *(hit.marked(each, markup) if hit else markup for each, markup in drawn),
            None if told else tag("p", "offstage", "Nothing has been told here yet."),
        )
        if start + PAGE_MOVES < len(session.moves):
            _next("Next page", _page_key(frame, session), start // PAGE_MOVES + 1)
        elif number < len(found):
            _next("Next session", _session_key(frame, found), number + 1)
    return session, secrets, told


def _next(label: str, key: str, place: int) -> None:
    st.button(label, icon=":material/arrow_forward:", on_click=turn_to, args=(key, place))


def _session_key(frame: Frame, found: Sequence[Session]) -> str:
    """The page opens at a session that has just begun."""
    return frame.key(f"session-of-{len(found)}")


def _page_key(frame: Frame, session: Session) -> str:
    return frame.key(f"page-{session.number}")


def _page(frame: Frame, session: Session) -> int:
    if (pages := -(-len(session.moves) // PAGE_MOVES)) <= 1:
        return 0
    labels = {page: f"Page {page + 1} of {pages}" for page in range(pages)}
    return choose("Page", labels, _page_key(frame, session), width=180, label_visibility="collapsed") or 0


def _turn_to(frame: Frame, sessions: Sequence[Session], found: Found) -> None:
    session, ref = found.session, found.ref
    st.session_state[frame.key("search")] = ""
    search_results.forget_hit(frame)
    if ref is None and found.where:
        turn_to("journal-tab", "Memory")
        turn_to(frame.key("find-entry"), found.text)
        go_to("journal", frame.game)
        return
    place = session.moves.index(ref.move) if ref and ref.move in session.moves else 0
    turn_to(_session_key(frame, sessions), session.number)
    turn_to(_page_key(frame, session), place // PAGE_MOVES)
    if ref:
        mending.open_at(frame, search_results.keep_hit(frame, ref, found.text))
