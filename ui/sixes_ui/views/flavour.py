"""Flavour text on demand, with or without a game."""

import streamlit as st

from sixes_ui.panels import flavour
from sixes_ui.session import Seat, current_game, show_flash
from sixes_ui.text import heading


def draw() -> None:
    seat = Seat.at(game, gm=True) if (game := current_game()) else None
    with st.container(key="page"):
        needs = f"What you add goes into “{game.info.title}”." if game else "It needs no game and no model."
        heading("Something to read aloud", needs)
        show_flash()
        wish, told = st.columns([2, 3], gap="large")
        with wish:
            flavour.wish_form(seat)
        with told:
            flavour.passages(seat)
