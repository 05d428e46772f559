"""A model's telling of what came of a contest for the player's own stakes, as a take on the plain line."""

from collections.abc import Iterable
from dataclasses import replace

from sixes.adventure import marks
from sixes.adventure.progress import is_solo
from sixes.gm.plans import LOST, WON
from sixes.gm.with_model.briefing import leads
from sixes.gm.with_model.step import Cue
from sixes.gm.with_model.telling import tell
from sixes.play.game import Game
from sixes.play.history import History
from sixes.play.records import Move, Ref
from sixes.play.takes import moment_take
from sixes.story.view import View
from sixes_engine.events import Said
from sixes_engine.view import PLAYERS_WITHOUT_GM
from sixes_engine.words import listed
from sixes_narrator.brief.sentences import stop
from sixes_narrator.brief.shapes import Line
from sixes_narrator.llm import Model
from sixes_prompts.directions import direction


def outcomes_in(history: History, moves: Iterable[Move]) -> list[Ref]:
    """The plain lines that say how a plan came out."""
    return [
        Ref(move.number, place)
        for move in moves
        if is_solo(before := history.state(move.parent)) and marks.PLAN.is_set(before)
        for place, event in enumerate(history.events(move.number))
        if event in (Said(WON), Said(LOST))
    ]


def tell_outcome(model: Model, game: Game, ref: Ref, asked: str = "") -> None:
    """Raises `ModelFailure`. `asked` is the table's direction for a retelling."""
    history, shown = game.history, game.history.chosen(ref)
    before = history.state(history.moves[ref.move].parent)
    plan, won = marks.PLAN.read(before), history.events(ref.move)[ref.event] == Said(WON)
    assert plan is not None
    task = direction("told.won" if won else "told.lost", goal=stop(plan.goal), setback=stop(plan.setback))
    if won and plan.things:
        task += " " + direction("told.gained", things=listed(plan.things))
    view = View(history, ref.move, PLAYERS_WITHOUT_GM)
    text = tell(
        model,
        view,
        marks.LAST_TYPED.read(before),
        Cue((task, *(leads(before, plan.goal) if won else ()), asked)),
        records_too=False,
    ).text
    take = moment_take(ref, Line(text, "model"), view.state, model.settings.model)
    game.refresh()
    if shown or not history.chosen(ref):  # Otherwise a player has written their own meanwhile.
        game.show(replace(take, direction=asked), in_place_of=shown)
