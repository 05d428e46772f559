"""Characters: build one, edit the cast, or bring a party in."""

import streamlit as st

from sixes_ui.session import Frame, current_game, show_flash
from sixes_ui.web.characters import builder, cast, party
from sixes_ui.widgets.tab_memory import remembered
from sixes_ui.widgets.text import heading, notice


def draw() -> None:
    frame = Frame.at(game) if (game := current_game()) else None
    with st.container(key="page"):
        heading("Characters", f"The current game is “{game.info.title}”." if game else "")
        show_flash()
        building, casting, files = st.tabs(
            ["Build", "The cast", "Import and export"], key=remembered("characters-tab", "Build"), on_change="rerun"
        )
        if building.open:
            with building:
                builder.draw(frame)
        if casting.open:
            with casting:
                if frame:
                    cast.draw(frame)
                else:
                    notice("There is no game yet, and so no cast. Build someone, or import a party.", "hint")
        if files.open:
            with files:
                party.draw(frame)
