"""Moves made away from the table, where the page has to say that they were made."""

from collections.abc import Sequence

from sixes.adventure.progress import is_solo
from sixes.gm.arrival import newcomer
from sixes.play.run import Run
from sixes.play.starts import prepared
from sixes_engine import State
from sixes_engine.commands import Command, Join
from sixes_engine.game.characters import Character
from sixes_ui.session import Frame, Make, flash


def amend(frame: Frame, make: Make, done: str) -> bool:
    """For `on_click`: play what `make` builds as one move, and say that it is `done`."""
    if made := frame.did(make):
        flash(done, "done")
    return made


def joining(state: State, characters: Sequence[Character]) -> list[Command]:
    """In an adventure a player's character arrives in the story, and sits ahead of the rivals."""
    run = Run(state)
    for each in characters:
        played = is_solo(state) and each.is_played
        run.play(*(newcomer(run.state, each) if played else [Join(prepared(each))]))
    return run.commands
