"""Moves made away from the table, where the page has to say that they were made."""

from collections.abc import Sequence
from dataclasses import replace

from sixes.adventure.made_places import settling
from sixes.adventure.progress import Progress, is_solo
from sixes.gm.arrival import newcomer
from sixes.play.run import Run
from sixes.play.starts import prepared
from sixes_engine import State
from sixes_engine.commands import Command, Join, SetScene
from sixes_engine.game.characters import Character
from sixes_ui.session import Frame, Make, flash


def amend(frame: Frame, make: Make, done: str) -> bool:
    """For `on_click`: play what `make` builds as one move, and say that it is `done`."""
    if made := frame.did(make):
        flash(done, "done")
    return made


def entrance(state: State, who: str) -> list[Command]:
    """In an adventure, someone who is brought on from off stage lives there from then on."""
    scene = SetScene(replace(state.scene, present=(*state.scene.present, who)))
    return [scene, settling(Progress(state), who)] if is_solo(state) else [scene]


def joining(state: State, characters: Sequence[Character]) -> list[Command]:
    """In an adventure a player's character arrives in the story, and sits ahead of the rivals."""
    run = Run(state)
    for each in characters:
        played = is_solo(state) and each.is_played
        run.play(*(newcomer(run.state, each) if played else [Join(prepared(each))]))
    return run.commands
