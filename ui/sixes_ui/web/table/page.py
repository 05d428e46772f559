"""The table: where a game is played."""

from sixes.adventure.progress import is_solo
from sixes_ui.session import needed_game
from sixes_ui.web.table import board, free_play, solo_play


def draw() -> None:
    if game := needed_game():
        board.draw(game, solo_play.draw if is_solo(game.state) else free_play.draw)
