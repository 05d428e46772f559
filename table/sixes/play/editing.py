"""Changing a passage's words without a model: another take by the storyteller, or a player's own."""

from dataclasses import replace
from itertools import islice

from sixes.play.game import Game
from sixes.play.quarrels import events_back, quarrel_of
from sixes.play.records import Ref, Take
from sixes.play.takes import (
    FIRST_WORDS,
    beats_for_retelling,
    moment_take,
    names_mentioned,
    record_ending,
    repertoire_of,
    steps_to,
    storytellers_take,
)
from sixes.story.view import View
from sixes_engine import Refused
from sixes_engine.events import Ended, Said
from sixes_engine.view import GM
from sixes_narrator import storyteller
from sixes_narrator.brief.shapes import Line


def retell(game: Game, ref: Ref, short: bool = False) -> Take:
    """Show a fresh take by the storyteller. The dice, and any line that a player wrote, stay as they are."""
    history = game.history
    steps, repertoire = steps_to(history, ref), repertoire_of(history, game.state)
    last = steps[-1]
    if isinstance(last.event, Ended):
        record = record_ending(steps)
        later = len(history.events(ref.move)) - ref.event - 1
        quarrel = quarrel_of(record, islice(events_back(history, ref.move), later, None))
        beats = beats_for_retelling(record, history.chosen(ref), short, quarrel)
        take = storytellers_take(ref, record, beats, repertoire, quarrel)
    elif line := storyteller.moment_line(last, repertoire):
        take = moment_take(ref, line, last.after)
    else:
        raise Refused("The storyteller has no other way to tell this. You can still edit it.")
    game.show(take)
    return history.chosen(ref) or take


def edit(game: Game, ref: Ref, texts: list[str]) -> None:
    """Show a take with these words for its lines. A line that is changed becomes the player's own."""
    if ref not in game.history.takes:
        _keep_first_words(game, ref)
    shown = View(game.history, game.info.head, GM).take(ref)
    assert shown is not None
    if any(line.text and not text.strip() for line, text in zip(shown.lines, texts, strict=True)):
        raise Refused("A line cannot be left empty. Write something in it, or undo the move that made it.")
    lines = tuple(
        line if text.strip() == line.text else replace(line, text=text.strip(), author="player", sources=())
        for line, text in zip(shown.lines, texts, strict=True)
    )
    if lines != shown.lines:
        names = names_mentioned(game.state, "\n".join(line.text for line in lines))
        game.show(Take(ref, shown.narrator, lines, {**shown.names, **names}))


def _keep_first_words(game: Game, ref: Ref) -> None:
    """Words that are part of a move become its first take, so that they can be chosen again."""
    step = steps_to(game.history, ref)[-1]
    if not isinstance(step.event, Said):
        raise Refused("There are no words here to change.")
    game.show(moment_take(ref, Line(step.event.text, "storyteller"), step.after, FIRST_WORDS))
