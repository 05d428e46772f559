"""The ways in which a new game begins."""

from collections.abc import Sequence
from dataclasses import replace

from sixes.adventure.schema import Adventure
from sixes.gm.arrival import beginning
from sixes.gm.rivals import choose_rivals
from sixes.play.game import Game
from sixes.play.library import Library, new_seed
from sixes_engine import Refused, State, play
from sixes_engine.commands import Begin, Command, Join
from sixes_engine.game.characters import Character


def solo_opening(adventure: Adventure, players: Sequence[Character], rivals: int, seed: int) -> list[Command]:
    if not players:
        raise Refused("Pick at least one character to play.")
    seated = [*players, *choose_rivals(adventure, players, rivals, seed)]
    return [Begin(seed), *beginning(play(State(), Begin(seed))[0], adventure, seated)]


def start_adventure(library: Library, adventure: Adventure, players: Sequence[Character], rivals: int = 2) -> Game:
    opening = solo_opening(adventure, players, rivals, new_seed())
    return library.start(f"{players[0].name}: {adventure.title}", [("play", opening)])


def prepared(character: Character) -> Character:
    """An NPC who is brought in ahead of play waits off stage, unless their sheet is already revealed."""
    return replace(character, offstage=character.offstage or not (character.is_pc or character.revealed))


def start_table(library: Library, title: str, characters: Sequence[Character] = ()) -> Game:
    """A game with no adventure, for a GM or for free play."""
    return library.start(title, [("play", [Begin(new_seed()), *map(Join, map(prepared, characters))])])
