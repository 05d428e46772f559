"""Changing a note in ways that can all be taken back. A note is known by its number."""

from collections.abc import Callable
from dataclasses import replace

from sixes.play.game import Game
from sixes.play.records import Note, Wording
from sixes_engine import Refused

Change = Callable[[Game, int], None]


def correct(game: Game, number: int, text: str, worded_at: int | None = None) -> None:
    """Give a note other words, which call people what they are called now, or were after the move `worded_at`."""
    note = _stored(game, number)
    if not (text := text.strip()):
        raise Refused("The note is empty. Remove it, if it is not wanted.")
    if text != note.text:
        earlier = (*(each for each in note.earlier if each.text != text), Wording(note.text, _worded_at(note)))
        game.put_note(replace(note, text=text, worded_at=worded_at or game.info.head, earlier=earlier))


def remove(game: Game, number: int) -> None:
    game.put_note(replace(_stored(game, number), removed=True))


def bring_back(game: Game, number: int) -> None:
    game.put_note(replace(_stored(game, number), removed=False))


def tell(game: Game, number: int) -> None:
    """Make a secret a plain note, at the end of the story so far."""
    if (note := _stored(game, number)).kind == "secret":
        told = replace(note, kind="note", move=game.info.head, secret_at=note.move, worded_at=_worded_at(note))
        game.put_note(told)


def take_back(game: Game, number: int) -> None:
    """Make a secret that was told a secret again, in its old place."""
    if (note := _stored(game, number)).secret_at:
        game.put_note(replace(note, kind="secret", move=note.secret_at, secret_at=0))


def _stored(game: Game, number: int) -> Note:
    game.refresh()
    return game.history.notes[number]


def _worded_at(note: Note) -> int:
    return note.worded_at or note.move
