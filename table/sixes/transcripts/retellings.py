"""A session retold: as a "previously on" to read aloud, or as a chapter of prose."""

from dataclasses import replace
from typing import Literal

from sixes.play.game import Game
from sixes.play.records import Note
from sixes.story.view import View
from sixes.transcripts.sessions import Session

Retelling = Literal["previously", "chapter"]
_EDITED = ", and edited"


def retellings(view: View, session: Session, kind: Retelling) -> list[Note]:
    """Its takes on this branch, the one on show first."""
    moves = set(session.moves)
    notes = (each for each in view.history.notes.values() if each.kind == kind and not each.removed)
    found = sorted((each for each in notes if each.move in moves), key=lambda each: (each.at, each.number))
    return [view.renamed(each) for each in reversed(found)]


def add_take(
    game: Game, session: Session, kind: Retelling, text: str, author: str = "", edit_of: Note | None = None
) -> None:
    """It is put on show. An edit covers as much as its original did, and is still partly its author's."""
    if edit_of and edit_of.author:
        author = edit_of.author.removesuffix(_EDITED) + _EDITED
    move = edit_of.move if edit_of else session.end
    game.put_note(Note(move, kind, text, game.now(), worded_at=game.info.head, author=author))


def show_take(game: Game, number: int) -> None:
    game.refresh()
    game.put_note(replace(game.history.notes[number], at=game.now()))
