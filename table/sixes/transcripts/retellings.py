"""A session retold: as a "previously on" to read aloud, or as a chapter of prose."""

from typing import Literal

from sixes.play.records import Note
from sixes.story.view import View
from sixes.transcripts.sessions import Session

Retelling = Literal["previously", "chapter"]


def retellings(view: View, session: Session, kind: Retelling) -> list[Note]:
    """Its takes on this branch, the one on show first."""
    moves = set(session.moves)
    notes = (each for each in view.history.notes.values() if each.kind == kind and not each.removed)
    found = sorted((each for each in notes if each.move in moves), key=lambda each: (each.at, each.number))
    return [view.renamed(each) for each in reversed(found)]
