"""A model's tellings, as takes on moves that are already saved with the storyteller's."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from sixes.adventure import marks
from sixes.adventure.progress import is_solo
from sixes.play.game import Game
from sixes.play.history import History
from sixes.play.prompt_context import heard, just_said, plans_for, with_context
from sixes.play.records import Move, Ref, Take, TakeLine
from sixes.play.takes import beats_after, beats_for_retelling, moment_take, steps_to, take_of
from sixes.story.passages import Bout, latest
from sixes.story.view import View
from sixes_engine import State
from sixes_engine.events import Chose, Ended, Threw
from sixes_engine.game.contest import Terms
from sixes_engine.view import PLAYERS
from sixes_narrator.brief.briefing import brief_of
from sixes_narrator.brief.shapes import Line
from sixes_narrator.llm import Model
from sixes_narrator.llm.decide import can_speak, speak
from sixes_narrator.llm.tell import tell


def untold(history: History, moves: Iterable[Move]) -> list[Take]:
    """The takes that a model has yet to replace: of contests that ended, decisions and the latest throws."""
    refs: list[Ref] = []
    latest: list[Ref] = []
    for move in (each for each in moves if each.kind != "offstage"):
        for place, event in enumerate(history.events(move.number)):
            ref = Ref(move.number, place)
            if isinstance(event, Threw | Ended):
                latest = [ref] if isinstance(event, Threw) else []
            if isinstance(event, Ended | Chose) and suits_a_model(history, ref):
                refs.append(ref)
    takes = (list(history.takes.get(ref, {}).values()) for ref in sorted(refs + latest))
    return [each[0] for each in takes if len(each) == 1]


def suits_a_model(history: History, ref: Ref) -> bool:
    event = history.events(ref.move)[ref.event]
    return can_speak(steps_to(history, ref)[-1]) if isinstance(event, Chose) else isinstance(event, Ended | Threw)


def tell_with_model(
    model: Model,
    game: Game,
    draft: Take,
    direction: str | None = None,
    on_lines: Callable[[tuple[TakeLine, ...]], None] = lambda lines: None,
) -> None:
    """Show the model's take in place of `draft`: a contest's end, its throws so far, or a decision.

    With a `direction`, even an empty one, it is told afresh. Otherwise what was told as it happened stands.
    Raises `ModelFailure`.
    """
    history, ref = game.history, draft.ref
    if isinstance(history.events(ref.move)[ref.event], Chose):
        step = steps_to(history, ref)[-1]
        text = speak(model, step, just_said(history, ref), heard(history), direction or "")
        take = moment_take(ref, Line(text, "model"), step.after, model.settings.model)
    else:
        take = _contest(model, game, ref, direction, on_lines)
    game.show(replace(take, direction=direction or ""), in_place_of=draft)


def _contest(
    model: Model, game: Game, ref: Ref, direction: str | None, on_lines: Callable[[tuple[TakeLine, ...]], None]
) -> Take:
    history, narrator = game.history, model.settings.model
    seen = latest(View(history, ref.move, PLAYERS), 1)
    bout = next(each for each in seen if isinstance(each, Bout) and each.ref >= ref)
    record, told, asked = bout.record, bout.told if direction is None else (), direction or ""
    unvoiced = _typed_by(history.state(ref.move), record.terms, plans_for(history, ref)[0])
    # With only a thing to tell of, a long telling says the same over and over.
    short = wants_it_short(asked, "short" if unvoiced and record.terms.against.thing else model.settings.length)
    beats = beats_after(record, told, short) if direction is None else beats_for_retelling(record, bout.take, short)
    brief = replace(with_context(brief_of(record, beats), history, ref, model.prompt_room), unvoiced=unvoiced)

    def whole(lines: tuple[Line, ...]) -> Take:
        new = take_of(ref, brief, lines, narrator, record.after)
        return replace(new, lines=told + new.lines)

    lines = tell(model, brief, [each.text for each in told], asked, lambda new: on_lines(whole(new).lines))
    take = whole(lines) if record.ended else take_of(ref, brief, lines, narrator, record.after)
    return take if take.by_model else replace(take, narrator="the players")


def _typed_by(state: State, terms: Terms, plans: dict[str, str]) -> str:
    """The player whose typed line led to this, or who retaliates or is paid back in a game of typed turns."""
    if not is_solo(state):
        return ""
    if plan := marks.PLAN.read(state):
        return plan.who
    if typist := next((who for who, words in plans.items() if words == marks.LAST_TYPED.read(state)), ""):
        return typist
    typing = terms.retaliation and marks.TYPED_TURNS.read(state)
    return next(
        (who for who in (*terms.against.members, *terms.by.members) if typing and state.characters[who].is_played),
        "",
    )


def wants_it_short(direction: str, length: str) -> bool:
    asked = direction.casefold()
    return "short" in asked or "brief" in asked or (length == "short" and "long" not in asked)
