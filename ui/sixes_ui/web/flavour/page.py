"""Flavour text on demand, with or without a game."""

import streamlit as st

from sixes_ui.session import Frame, current_game, show_flash
from sixes_ui.web.flavour import form
from sixes_ui.widgets.text import heading


def draw() -> None:
    frame = Frame.at(game, gm=True) if (game := current_game()) else None
    with st.container(key="page"):
        needs = f"What you add goes into “{game.info.title}”." if game else "It needs no game and no model."
        heading("Something to read aloud", needs)
        show_flash()
        wanted, told = st.columns([2, 3], gap="large")
        with wanted:
            dealing = form.wish_form(frame)
        if dealing:
            with told:
                form.passages(frame)
