"""Keeping a script as moves of a game."""

from sixes.imports.scripts import Played, play_script
from sixes.play.game import Game, Plan


def plans_of(played: Played) -> list[Plan]:
    return [("play", commands) for commands in played.moves if commands]


def append_script(game: Game, data: bytes, name: str) -> tuple[Played, list[int]]:
    """Play a script on the end of a game, all or none of it. Gives it with the numbers of the moves made."""
    game.refresh()
    info = game.info
    played = play_script(data, name, game.history.state(info.head))
    return played, [move.number for move in game.commit(plans_of(played), info.revision)]
