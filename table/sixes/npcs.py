"""Answering for the characters whom nobody plays: by a model where one answers in time, or else by policy."""

from pathlib import Path

from sixes.game import Game
from sixes.pace import Run
from sixes.records import Move
from sixes_engine import State, request
from sixes_engine.commands import Choose
from sixes_engine.events import Chose
from sixes_engine.requests import Pick
from sixes_narrator import model
from sixes_narrator.briefing import actor_of
from sixes_narrator.memory import recall
from sixes_narrator.model import Call, Settings
from sixes_narrator.policy import seeded_choice, weigh
from sixes_prompts.voices import voice_of

_LONGEST_REASON = 400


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
    """Whether the choice is a matter of character. Picking one's best attribute is only arithmetic."""
    return bool(pick.who) and pick.topic not in ("attribute", "find") and len(weigh(state, pick)) > 1


def by_model(state: State, pick: Pick, settings: Settings, home: Path) -> tuple[Choose, list[Call]]:
    """The model's pick among the options that the character would consider, or else the policy's."""
    weights, who = weigh(state, pick), state.characters[pick.who[0]]
    options = [option for option in pick.options if option.id in weights]
    question = f"{voice_of(who.people).background} {pick.question}"
    memory = recall(state, {*state.scene.present, *pick.who})
    labels = [f"{option.label}{_leaning(weights, option.id)}" for option in options]
    choice = model.choose(question, actor_of(state, who.id), labels, memory, settings, home)
    if choice is None:
        return by_policy(state, pick), []
    why = choice.why if len(choice.why) <= _LONGEST_REASON else ""
    return Choose(options[choice.index].id, "model", why), [choice.call] if choice.call else []


def _leaning(weights: dict[str, float], option: str) -> str:
    share = weights[option] / sum(weights.values())
    return " (comes naturally)" if share > 0.6 else " (goes against the grain)" if share < 0.1 else ""


def npc_choices(game: Game) -> list[tuple[Move, Pick, Chose]]:
    """The choices made for NPCs since a person last moved, the latest first."""
    history, number, found = game.history, game.info.head, []
    while number and (move := history.moves[number]).kind != "play":
        first = next(iter(history.events(number)), None)
        if isinstance(first, Chose) and (pick := npc_pick(history.state(move.parent))):
            found.append((move, pick, first))
        number = move.parent
    return found


def overrule(game: Game, move: Move, option: str, revision: int | None = None, at_once: bool = True) -> list[Move]:
    """The GM makes the NPC's choice in `move` differently. What had followed from it stays on its own branch."""
    run = Run(game.history.state(move.parent)).play(Choose(option, "gm"))
    return game.commit([("play", (run.throw_on() if at_once else run).commands)], revision, after=move.parent)
