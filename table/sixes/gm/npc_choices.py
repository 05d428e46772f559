"""Answering for the characters whom nobody plays: which choices are theirs, the policy, and overruling."""

from sixes.gm.npc_policy import seeded_choice, weigh
from sixes.play.game import Game
from sixes.play.records import Move
from sixes.play.run import Run
from sixes_engine import State, request
from sixes_engine.commands import Choose
from sixes_engine.events import Chose
from sixes_engine.requests import Pick
from sixes_engine.view import PLAYERS, state_for


def npc_pick(state: State) -> Pick | None:
    """The waiting choice, if it falls to no player."""
    asked = request(state)
    if not isinstance(asked, Pick):
        return None
    people = [state.characters[who] for who in asked.who]
    return None if any(each.is_played for each in people) else asked


def by_policy(state: State, pick: Pick) -> Choose:
    return Choose(seeded_choice(state, pick), "policy")


def is_for_model(state: State, pick: Pick) -> bool:
    """Whether the choice is a matter of character. Picking one's best attribute is only arithmetic.

    A choice that is hidden from the players is never put to a model.
    """
    open_choice = bool(pick.who) and state_for(state, PLAYERS).pause is not None
    return open_choice and pick.topic not in ("attribute", "find") and len(weigh(state, pick)) > 1


def npc_choices(game: Game) -> list[tuple[Move, Pick, Chose]]:
    """The choices made for NPCs since a person last did more than overrule one, the latest first."""
    history, number, found = game.history, game.info.head, []
    while number:
        move, first = history.moves[number], next(iter(history.events(number)), None)
        if isinstance(first, Chose) and (pick := npc_pick(history.state(move.parent))):
            found.append((move, pick, first))
        elif move.kind in ("play", "logged"):
            break
        number = move.parent
    return found


def overrule(game: Game, move: Move, option: str, revision: int | None = None, at_once: bool = True) -> list[Move]:
    """The GM makes the NPC's choice in `move` differently. What had followed from it stays on its own branch."""
    run = Run(game.history.state(move.parent)).play(Choose(option, "gm"))
    return game.commit([("play", (run.throw_on() if at_once else run).commands)], revision, after=move.parent)
