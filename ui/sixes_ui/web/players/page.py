"""The players' view: the story and the standings as they happen, with nothing from behind the screen."""

import streamlit as st

from sixes_engine.view import PLAYERS
from sixes_ui.session import Frame, Missing, current_game, host
from sixes_ui.web.table import board, story_pane
from sixes_ui.widgets.text import notice

_NO_NAVIGATION = """<style>
[data-testid="stHeader"] :is(.rc-overflow, [data-testid="stTopNavLinkContainer"]),
[data-testid="stSidebarNav"] { display: none; }
.st-key-story { height: calc(100vh - 5rem) !important; font-size: 1.2rem; }
</style>"""


def draw() -> None:
    st.html(_NO_NAVIGATION)
    try:
        game = current_game()
    except Missing as missing:
        notice(f"{missing} If the GM restores it, it will be shown here.", "hint")
        _wait_for(missing.game_id)
        return
    if game is None:
        notice("There is no game to follow yet.", "hint")
        return
    seen, frame = board.look(game), Frame.at(game)
    view = frame.seen_by(PLAYERS)
    board.cards(game, view.state)
    story_pane.draw(frame, view, playing=False)
    board.watch(game, seen)


@st.fragment(run_every=2)
def _wait_for(game_id: str) -> None:
    if any(info.id == game_id for info in host().library.games()):
        st.rerun()
