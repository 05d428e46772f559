"""The table: where a game is played."""

from sixes.solo.progress import is_solo
from sixes_ui.panels import board, free_play, solo_play
from sixes_ui.session import needed_game


def draw() -> None:
    if game := needed_game():
        board.draw(game, solo_play.draw if is_solo(game.state) else free_play.draw)
