"""The GM's screen: the table, with real dice, seats, corrections and secrets, and no waiting for a model."""

import streamlit as st

from sixes.adventure.progress import is_solo
from sixes.drawing.markup import tag
from sixes.play.starts import start_table
from sixes_ui.session import Frame, attempt, current_game, go_to, host, show_flash
from sixes_ui.web.flavour.form import flavour_form
from sixes_ui.web.gm import corrections, seating
from sixes_ui.web.gm.secrets import secret_notes
from sixes_ui.web.prepare import in_play
from sixes_ui.web.prepare import tab as preparing
from sixes_ui.web.table import board, free_play
from sixes_ui.widgets.tab_memory import remembered
from sixes_ui.widgets.text import heading, show


def draw() -> None:
    game = current_game()
    if game and not is_solo(game.state):
        board.draw(game, _screen, gm=True)
        return
    with st.container(key="page"):
        show_flash()
        heading(
            "The GM's screen", "For running a game with players round a real table. An adventure has its own GM."
        )
        new_table_form()


def new_table_form() -> None:
    def start() -> None:
        go_to("gm", start_table(host().library, st.session_state["table-title"] or "A new campaign"))

    with st.form("new-table", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        st.text_input("Title of the campaign", key="table-title", placeholder="A new campaign")
        st.form_submit_button("Open a table", on_click=attempt, args=(start,))


def _screen(frame: Frame) -> None:
    play, prepare, seats, correct, flavour, secrets = st.tabs(
        ["Play", "Prepare", "Seats", "Correct", "Flavour", "Secrets"],
        key=remembered("gm-tab", "Play"),
        on_change="rerun",
    )
    with play:
        with st.container():
            in_play.draw(frame)
        free_play.draw(frame)
    if prepare.open:
        with prepare:
            preparing.draw(frame)
    if seats.open:
        with seats:
            seating.draw(frame)
            link = tag("a", "", "Open the players' view", href=f"players?game={frame.game.id}", target="_blank")
            show(link, tag("p", "facts", "For a second window. It follows the game, and shows no secret."))
    if correct.open:
        with correct:
            corrections.draw(frame)
    if flavour.open:
        with flavour:
            flavour_form(frame)
    if secrets.open:
        with secrets:
            secret_notes(frame)
