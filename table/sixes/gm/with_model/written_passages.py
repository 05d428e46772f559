"""An adventure's written passages, mended by a model where they no longer fit what has been invented in play."""

from collections.abc import Iterable
from typing import Any

from pydantic import Field, create_model

from sixes.adventure import marks
from sixes.adventure.made_places import is_made
from sixes.adventure.progress import Progress, is_solo
from sixes.gm.with_model.briefing import Briefing
from sixes.gm.with_model.limits import unless_nothing
from sixes.gm.with_model.telling import paragraphs
from sixes.play.game import Game
from sixes.play.history import History
from sixes.play.records import Move, Ref
from sixes.play.takes import FIRST_WORDS, moment_take
from sixes.story.view import View
from sixes_engine.events import Said, SceneSet
from sixes_engine.view import PLAYERS_WITHOUT_GM
from sixes_narrator.brief.record import Step, steps_of
from sixes_narrator.brief.sentences import TOLD_KEY, WON_KEY
from sixes_narrator.brief.shapes import Line
from sixes_narrator.llm import Model, Reply
from sixes_narrator.llm.guard import fault_in
from sixes_prompts.directions import direction

_MOST_AT_ONCE = 3
# The keys of the ledger's entries for what a model has told.
_OF_PLAY = (TOLD_KEY, WON_KEY)


class _Mending(Reply):
    most_tokens = 900
    tries = 2


def written_in(history: History, moves: Iterable[Move]) -> dict[Ref, str]:
    """Those that nothing has told yet, once a model has had a hand in the game.

    A turn that the model answers in its own words has none, since it has had its two requests.
    """
    found = {}
    for move in moves:
        if not (
            is_solo(before := history.state(move.parent)) and marks.TYPED_TURNS.read(history.state(move.number))
        ):
            continue
        for place, step in enumerate(steps_of(before, history.events(move.number))):
            if (text := _written(step)) and (ref := Ref(move.number, place)) not in history.takes:
                found[ref] = text
    return {} if not found or _is_answered(history, max(found).move) else dict(list(found.items())[:_MOST_AT_ONCE])


def is_in_doubt(before: Progress, after: Progress) -> bool:
    """Whether this is the first sight of a written scene whose matters or people play has already had a hand in."""
    site, state = after.site, before.state
    if site.id not in after.adventure.scenes or before.mark(marks.SEEN[site.id]):
        return False
    dealt_with = {each.whom for each in state.facts.values() if each.kind == "thread" or each.key in _OF_PLAY}
    written = filter(None, map(before.who, before.adventure.people))
    named = (who for who in written if state.name(who) in after.state.scene.description)
    changed = (who in (*dealt_with, *before.company) or state.characters[who].status != "free" for who in named)
    return any(changed) or any(before.result(each.id) for each in site.matters)


def _written(step: Step) -> str:
    if isinstance(event := step.event, SceneSet):
        return event.scene.description if event.why == "set" and not is_made(event.scene.key) else ""
    if not isinstance(event, Said) or event.who or not marks.AT.is_set(step.before) or Progress(step.before).ending:
        return ""
    progress = Progress(step.before)
    parts = (part for each in progress.site.matters for part in (each.win, each.lose, each.give_way, *each.ways))
    return event.text if any(part and progress.words(part.text) == event.text for part in parts) else ""


def _is_answered(history: History, number: int) -> bool:
    """Whether the player's move that led here was a typed line with an answer of its own, and no contest."""
    while number and history.moves[number].kind != "play":
        number = history.moves[number].parent
    after = history.state(number)
    typed = marks.TYPED_TURNS.read(after) != marks.TYPED_TURNS.read(history.state(history.moves[number].parent))
    return typed and marks.ANSWERED.read(after)


def mend(model: Model, game: Game, written: dict[Ref, str]) -> None:
    """Give a take to each that needs one. What was written stays as its first take. Raises `ModelFailure`."""
    view = View(game.history, max(written).move, PLAYERS_WITHOUT_GM)
    numbered = dict(enumerate(written, 1))
    fields: dict[str, Any] = {
        f"{name}_{number}": (str, Field(description=direction(f"blank.{name}")))
        for number in numbered
        for name in ("clash", "mended")
    }

    def mended(reply: Reply) -> dict[Ref, str]:
        given = reply.model_dump()
        texts = {
            ref: paragraphs(given[f"mended_{n}"])
            for n, ref in numbered.items()
            if unless_nothing(given[f"clash_{n}"])
        }
        return {ref: text for ref, text in texts.items() if unless_nothing(text) and text != written[ref]}

    def check(reply: Reply) -> str | None:
        for ref, text in mended(reply).items():
            if not len(written[ref]) // 2 <= len(text) <= 2 * len(written[ref]) + 200:
                return "a mended passage must be the whole passage, at about its own length"
            if fault := fault_in(model, text, written[ref]):
                return fault
        return None

    passages = "\n\n".join(f"Passage {number}: {written[ref]}" for number, ref in numbered.items())
    prompt = Briefing(model, view, passages).as_game_master("mend")
    reply = model.ask(prompt, create_model("Mending", __base__=_Mending, **fields), check)
    game.refresh()
    for ref, text in mended(reply).items():
        if not game.history.chosen(ref):  # Otherwise a player has written their own meanwhile.
            game.show(moment_take(ref, Line(written[ref], "storyteller"), view.state, FIRST_WORDS))
            game.credit(ref, text, model.settings.model)
