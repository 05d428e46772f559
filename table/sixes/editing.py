"""Changing a passage's words without a model: another take by the storyteller, or a player's own."""

from dataclasses import replace

from sixes.game import Game
from sixes.records import Ref, Take, TakeLine
from sixes.story import names_of, renamed
from sixes.takes import (
    STORYTELLER,
    beats_for_retelling,
    moment_take,
    record_ending,
    repertoire_of,
    steps_to,
    take_of,
)
from sixes_engine import Refused
from sixes_engine.events import Ended
from sixes_narrator import storyteller
from sixes_narrator.briefing import brief_of


def retell(game: Game, ref: Ref, short: bool = False) -> Take:
    """Show a fresh take by the storyteller. The dice, and any line that a player wrote, stay as they are."""
    history = game.history
    steps, repertoire = steps_to(history, ref), repertoire_of(history, game.state)
    last = steps[-1]
    if isinstance(last.event, Ended):
        record = record_ending(steps)
        brief = brief_of(record, beats_for_retelling(record, history.chosen(ref), short))
        take = take_of(ref, brief, storyteller.tell(brief, repertoire), STORYTELLER, last.after)
    elif line := storyteller.moment_line(last, repertoire):
        take = moment_take(ref, line, last.after)
    else:
        raise Refused("The storyteller has no other way to tell this. You can still edit it.")
    game.show(take)
    return history.chosen(ref) or take


def edit(game: Game, ref: Ref, texts: list[str]) -> None:
    """Show a take with these words for its lines. A line that is changed becomes the player's own."""
    shown = game.history.chosen(ref) or Take(ref, "the players", (TakeLine("", "player"),))
    shown = renamed(shown, names := names_of(game.state))
    lines = tuple(
        line if text.strip() == line.text else replace(line, text=text.strip(), author="player", sources=())
        for line, text in zip(shown.lines, texts, strict=True)
    )
    if lines != shown.lines:
        mentioned = {who: name for who, name in names.items() if any(name in line.text for line in lines)}
        game.show(Take(ref, shown.narrator, lines, {**shown.names, **mentioned}))
