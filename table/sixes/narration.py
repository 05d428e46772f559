"""A model's tellings, as takes on moves that are already saved with the storyteller's."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from sixes.context import heard, just_said, with_context
from sixes.game import Game
from sixes.history import History
from sixes.records import Move, Ref, Take, TakeLine
from sixes.story import Bout, passages
from sixes.takes import STORYTELLER, beats_for_retelling, names_in, repertoire_of, steps_to, take_of
from sixes_engine.events import Chose, Ended, Threw
from sixes_narrator import storyteller
from sixes_narrator.beats import FEW_BEATS, MOST_BEATS, beats_of
from sixes_narrator.brief import Brief, Line
from sixes_narrator.briefing import brief_of
from sixes_narrator.llm import Model, ModelFailure
from sixes_narrator.llm.decide import can_speak, speak
from sixes_narrator.llm.tell import tell

# The most turns for the throws of one move, in a contest that is told as it goes.
_STRETCH_BEATS = 4


def untold(history: History, moves: Iterable[Move]) -> list[Ref]:
    """What these moves leave for a model to tell: contests that ended, decisions, and the latest throws."""
    refs: list[Ref] = []
    latest: list[Ref] = []
    for move in (each for each in moves if each.kind != "offstage"):
        for place, event in enumerate(history.events(move.number)):
            ref = Ref(move.number, place)
            if isinstance(event, Threw | Ended):
                latest = [ref] if isinstance(event, Threw) else []
            if isinstance(event, Ended | Chose) and suits_a_model(history, ref):
                refs.append(ref)
    return [ref for ref in sorted(refs + latest) if len(history.takes.get(ref, ())) == 1]


def suits_a_model(history: History, ref: Ref) -> bool:
    event = history.events(ref.move)[ref.event]
    return can_speak(steps_to(history, ref)[-1]) if isinstance(event, Chose) else isinstance(event, Ended | Threw)


def tell_with_model(
    model: Model,
    game: Game,
    ref: Ref,
    direction: str | None = None,
    on_lines: Callable[[tuple[TakeLine, ...]], None] = lambda lines: None,
) -> None:
    """Show the model's take of a contest's end, of its throws so far or of a decision. Raises `ModelFailure`.

    With a `direction`, even an empty one, it is told afresh. Otherwise what was told as it happened stands.
    """
    history, shown = game.history, game.history.chosen(ref)
    if isinstance(history.events(ref.move)[ref.event], Chose):
        step = steps_to(history, ref)[-1]
        text = speak(model, step, just_said(history, ref), heard(history), direction or "")
        names = names_in(step.after, (who for who, each in step.after.characters.items() if each.name in text))
        take = Take(ref, model.settings.model, (TakeLine(text, "model"),), names)
    else:
        take = _contest(model, game, ref, direction, on_lines)
    game.show(replace(take, direction=direction or ""), in_place_of=shown)


def _contest(
    model: Model, game: Game, ref: Ref, direction: str | None, on_lines: Callable[[tuple[TakeLine, ...]], None]
) -> Take:
    history = game.history
    bout = next(each for each in passages(history, [ref.move]) if isinstance(each, Bout) and each.ref >= ref)
    record, draft, told = bout.record, history.chosen(ref), bout.told if direction is None else ()
    short = (
        model.settings.length == "short" if direction is None else wants_it_short(direction, model.settings.length)
    )
    if record.ended and not told:
        beats = beats_for_retelling(record, bout.take, short)
    else:
        most = (
            max((FEW_BEATS if short else MOST_BEATS) - len(told), _STRETCH_BEATS)
            if record.ended
            else _STRETCH_BEATS
        )
        beats = beats_of(record, most, since=sum(len(line.throws) for line in told))
    brief = with_context(brief_of(record, beats), history, ref)

    def take(lines: tuple[Line, ...], narrator: str, before: tuple[TakeLine, ...] = told) -> Take:
        new = take_of(ref, brief, lines, narrator, record.after)
        return replace(new, lines=before + new.lines)

    try:
        lines = tell(
            model,
            brief,
            [line.text for line in told],
            direction or "",
            lambda so_far: on_lines(take(so_far, "").lines),
        )
    except ModelFailure:
        if told and record.ended:  # What the table has already heard is not taken back.
            game.show(take(_rest(game, brief), f"{model.settings.model}, and finished by {STORYTELLER}"), draft)
        raise
    written = take(lines, model.settings.model, told if record.ended else ())
    return written if written.by_model else replace(written, narrator="the players")


def _rest(game: Game, brief: Brief) -> tuple[Line, ...]:
    return storyteller.tell(brief, repertoire_of(game.history, game.state))


def wants_it_short(direction: str, length: str) -> bool:
    asked = direction.casefold()
    return "short" in asked or "brief" in asked or (length == "short" and "long" not in asked)
