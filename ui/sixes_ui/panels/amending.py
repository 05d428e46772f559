"""Moves made away from the table, where the page has to say that they were made."""

from collections.abc import Sequence

from sixes.pace import Run
from sixes.solo.arrival import newcomer
from sixes.solo.progress import is_solo
from sixes.starts import prepared
from sixes_engine import State
from sixes_engine.commands import Command, Join
from sixes_engine.game.characters import Character
from sixes_ui.session import Make, Seat, flash


def amend(seat: Seat, make: Make, done: str) -> bool:
    """For `on_click`: play what `make` builds as one move, and say that it is `done`."""
    if made := seat.did(make):
        flash(done, "done")
    return made


def joining(state: State, characters: Sequence[Character]) -> list[Command]:
    """In an adventure a player's character arrives in the story, and sits ahead of the rivals."""
    run = Run(state)
    for each in characters:
        played = is_solo(state) and each.is_played
        run.play(*(newcomer(run.state, each) if played else [Join(prepared(each))]))
    return run.commands
