"""The ways in which a new game begins."""

from collections.abc import Sequence
from dataclasses import replace

from sixes.actions.arguments import nearest
from sixes.adventure.loading import shipped
from sixes.adventure.open_road import OPEN_ROAD
from sixes.adventure.schema import Adventure
from sixes.cast import ready_made
from sixes.gm.arrival import beginning
from sixes.gm.rivals import choose_rivals
from sixes.play.game import Game
from sixes.play.library import Library, new_seed
from sixes_engine import Refused, State, play
from sixes_engine.commands import Begin, Command, Join
from sixes_engine.game.characters import Character
from sixes_engine.refusal import suggestion
from sixes_engine.words import folded


def solo_opening(adventure: Adventure, players: Sequence[Character], rivals: int, seed: int) -> list[Command]:
    if not players:
        raise Refused("Pick at least one character to play.")
    seated = [*players, *choose_rivals(adventure, players, rivals, seed)]
    return [Begin(seed), *beginning(play(State(), Begin(seed))[0], adventure, seated)]


def adventures() -> list[Adventure]:
    """Those that come with Sixes, in the order in which they are best played."""
    return [*shipped().values(), OPEN_ROAD]


def adventure_named(name: str) -> Adventure:
    if found := [each for each in adventures() if folded(name) in (each.id, folded(each.title))]:
        return found[0]
    raise Refused(f"There is no adventure called “{name}”. {suggestion(name, (each.id for each in adventures()))}")


def ready_pc(name: str) -> Character:
    """The ready-made character of this name."""
    cast = {folded(each.character.name): each.character for each in ready_made()}
    if folded(name) not in cast:
        known = nearest(name, (each.name for each in cast.values()))
        raise Refused(f"There is no ready-made character called “{name}”. {known}")
    return cast[folded(name)]


def suited(adventure: Adventure) -> Character:
    """The ready-made character for whom it was written, or else the first."""
    cast = [each.character for each in ready_made()]
    return next((each for each in cast if folded(each.name) == folded(adventure.suits)), cast[0])


def start_adventure(
    library: Library, adventure: Adventure | str, players: Sequence[Character] = (), rivals: int = 2
) -> Game:
    """An adventure may be given by its id or title. With no `players`, it is played by whoever it suits."""
    adventure = adventure_named(adventure) if isinstance(adventure, str) else adventure
    players = players or [suited(adventure)]
    opening = solo_opening(adventure, players, rivals, new_seed())
    return library.start(f"{players[0].name}: {adventure.title}", [("play", opening)])


def prepared(character: Character) -> Character:
    """An NPC who is brought in ahead of play waits off stage, unless their sheet is already revealed."""
    return replace(character, offstage=character.offstage or not (character.is_pc or character.revealed))


def start_table(library: Library, title: str, characters: Sequence[Character] = ()) -> Game:
    """A game with no adventure, for a GM or for free play."""
    return library.start(title, [("play", [Begin(new_seed()), *map(Join, map(prepared, characters))])])
