"""A game in any of the `FORMATS`."""

import re
from importlib import import_module
from typing import get_args

from sixes.play.game import Game
from sixes.transcripts.archive import write_archive
from sixes.transcripts.formats import FORMATS
from sixes.transcripts.transcript import Detail, Transcript
from sixes_engine.events import Event, FactSet, Opened, SheetSet
from sixes_engine.refusal import Refused, suggestion
from sixes_engine.view import GM, PLAYERS


def export(
    game: Game, form: str = "md", detail: Detail | None = None, session: int | None = None, secrets: bool = False
) -> str:
    """The campaign or one session, by default with its dice. JSON is always the whole game, secrets and all."""
    for word, known in ((form, FORMATS), (detail or "dice", get_args(Detail))):
        if word not in known:
            raise Refused(f"An export cannot be “{word}”. {suggestion(word, known)}")
    if form == "json":
        if detail or session is not None:
            raise Refused("JSON is always the whole game. For one session or less detail, use md, txt or html.")
        return write_archive(game)
    game.refresh()
    drawer = import_module(f"sixes.transcripts.formats.{FORMATS[form].module}")
    written: str = drawer.write(Transcript.of(game, GM if secrets else PLAYERS, detail or "dice", session))
    return written


def has_secrets(game: Game) -> bool:
    """Whether a GM has written, staked or prepared anything that the players may not have seen."""
    history = game.history
    noted = any(note.kind == "secret" or (note.secret_at and note.earlier) for note in history.notes.values())
    return noted or any(_is_secret(event) for number in list(history.moves) for event in history.events(number))


def _is_secret(event: Event) -> bool:
    match event:
        case Opened(terms):
            return any(each.kind == "secret" for each in terms.stakes.by.effects + terms.stakes.against.effects)
        case FactSet(fact):
            return fact.is_private
    return isinstance(event, SheetSet) and event.character.offstage


def file_name(game: Game, form: str, session: int | None = None) -> str:
    stem = re.sub(r"\W+", "-", game.info.title.casefold()).strip("-")[:60] or "game"
    return f"{stem}{f'-session-{session}' if session else ''}.{form}"
