"""A character's decision: picking among the legal options, and then saying it in the story."""

from collections.abc import Mapping, Sequence

from sixes_engine import State
from sixes_engine.events import Chose
from sixes_engine.requests import Pick
from sixes_engine.view import PLAYERS, state_for
from sixes_narrator.brief.briefing import actor_of
from sixes_narrator.brief.memory import recall
from sixes_narrator.brief.record import Step
from sixes_narrator.brief.shapes import Brief
from sixes_narrator.brief.stakes import stakes_lines
from sixes_narrator.llm.client import Model
from sixes_narrator.llm.prompt import card, clip, fitted, tastes
from sixes_narrator.llm.replies import choices
from sixes_narrator.llm.turns import Dialogue
from sixes_narrator.storyteller.moments import cue_of
from sixes_prompts.directions import direction, has_direction

# Reading the prompt is most of a small machine's time, and the table is waiting.
_CHOICE_TOKENS = 700


def choose(model: Model, state: State, pick: Pick, weights: Mapping[str, float], recap: Sequence[str]) -> str:
    """The id of one of the options that have `weights`. Raises `ModelFailure`."""
    state = state_for(state, PLAYERS)
    options = {each.label: each.id for each in pick.options if each.id in weights}

    def leaning(option: str) -> str:
        share = weights[option] / sum(weights.values())
        return " (comes naturally)" if share > 0.6 else " (goes against the grain)" if share < 0.1 else ""

    def values(tokens: int) -> dict[str, str]:
        return tastes(model.settings) | {
            "who": card(actor_of(state, pick.who[0]), tokens),
            "question": clip(pick.question, max(tokens, 80)),
            "options": "\n".join(f"- {label}{leaning(option)}" for label, option in options.items()),
        }

    memory = recall(state, {*state.scene.present, *pick.who}, pick.who[0])
    room = min(_CHOICE_TOKENS, model.prompt_room)
    prompt = fitted("choose", values, model.home, room, memory=memory, recap=recap[-3:], needs=("options",))
    return options[model.ask(prompt, choices(choice=options)).model_dump()["choice"]]


def can_speak(step: Step) -> bool:
    """Whether this is a decision that the players see, by someone whose player does not write their own words."""
    if step.seen_by(PLAYERS) is None:
        return False
    key, me, _ = cue_of(step) or ("", None, None)
    speaker = step.after.characters.get(me or "")
    return has_direction(f"decision.{key}") and not (speaker and speaker.voice.own_lines)


def speak(model: Model, step: Step, recap: tuple[str, ...], heard: tuple[str, ...], asked: str = "") -> str:
    """The line in which a decision that has been made is announced. Raises `ModelFailure`."""
    cue, state = cue_of(step), state_for(step.before, PLAYERS)
    assert cue is not None and isinstance(step.event, Chose)
    key, *people = cue
    cast = tuple(actor_of(state, who) for who in people if who)
    brief = Brief(
        "decision", cast, place=state.scene.place, description=state.scene.description,
        memory=recall(state, [each.id for each in cast], cast[0].id), recap=recap, heard=heard,
    )  # fmt: skip
    dialogue = Dialogue(model, brief, stakes_lines(state, state.contest.terms) if state.contest else (), asked)
    decision = direction(f"decision.{key}", you=cast[-1].name, option=step.event.label)
    return dialogue.turn(cast[0], direction("decision", decision=decision))
