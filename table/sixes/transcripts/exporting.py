"""A game in any of the `FORMATS`."""

import re
from importlib import import_module
from typing import Literal, get_args, overload

from sixes.play.game import Game
from sixes.transcripts.archive import write_archive
from sixes.transcripts.formats import FORMATS, Detail
from sixes.transcripts.transcript import Transcript
from sixes_engine.events import Event, FactSet, Opened, SheetSet
from sixes_engine.refusal import Refused, suggestion
from sixes_engine.view import GM, PLAYERS


@overload
def export(
    game: Game, form: Literal["md", "txt", "html", "lonelog", "json"] = "md", detail: Detail | None = None,
    session: int | None = None, secrets: bool = False, talk: bool = True,
) -> str: ...  # fmt: skip
@overload
def export(
    game: Game, form: Literal["epub"], detail: Detail | None = None,
    session: int | None = None, secrets: bool = False, talk: bool = True,
) -> bytes: ...  # fmt: skip
@overload
def export(
    game: Game, form: str, detail: Detail | None = None,
    session: int | None = None, secrets: bool = False, talk: bool = True,
) -> str | bytes: ...  # fmt: skip
def export(
    game: Game, form: str = "md", detail: Detail | None = None,
    session: int | None = None, secrets: bool = False, talk: bool = True,
) -> str | bytes:  # fmt: skip
    """The campaign or one session: bytes for an EPUB, and otherwise text. `talk` is the table talk.

    JSON is always the whole game, secrets and all.
    """
    for word, known in ((form, FORMATS), (detail or "dice", get_args(Detail))):
        if word not in known:
            raise Refused(f"An export cannot be “{word}”. {suggestion(word, known)}")
    if form == "json":
        if detail or session is not None or not talk:
            raise Refused("JSON is always the whole game. To leave anything out, use another format, such as md.")
        return write_archive(game)
    game.refresh()
    drawer = import_module(f"sixes.transcripts.formats.{FORMATS[form].module}")
    transcript = Transcript.of(game, GM if secrets else PLAYERS, detail or FORMATS[form].detail, session, talk)
    written: str | bytes = drawer.write(transcript)
    return written


def as_bytes(written: str | bytes) -> bytes:
    """An export as its file holds it."""
    return written.encode() if isinstance(written, str) else written


def has_secrets(game: Game) -> bool:
    """Whether a GM has written, staked or prepared anything that the players may not have seen."""
    history = game.history
    noted = any(e.kind in ("secret", "prepared") or (e.secret_at and e.earlier) for e in history.notes.values())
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
    return f"{stem}{f'-session-{session}' if session else ''}{FORMATS[form].ending}"
