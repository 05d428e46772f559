"""A game in any of the four formats."""

import re
from typing import get_args

from sixes.game import Game
from sixes.transcripts.archive import write_archive
from sixes.transcripts.markdown import markdown
from sixes.transcripts.text import plain_text
from sixes.transcripts.transcript import Detail, Transcript
from sixes.transcripts.webpage import webpage
from sixes_engine.refusal import Refused, suggestion

FORMATS = {"md": "text/markdown", "txt": "text/plain", "html": "text/html", "json": "application/json"}
_WRITERS = {"md": markdown, "txt": plain_text, "html": webpage}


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
    return _WRITERS[form](Transcript.of(game, detail or "dice", session, secrets))


def has_secrets(game: Game) -> bool:
    """Whether a GM has written or staked anything that the players are not to see."""
    noted = any(note.kind == "secret" for note in game.history.notes.values())
    return noted or any('"kind":"secret"' in move.events for move in game.history.moves.values())


def file_name(game: Game, form: str, session: int | None = None) -> str:
    stem = re.sub(r"\W+", "-", game.info.title.casefold()).strip("-")[:60] or "game"
    return f"{stem}{f'-session-{session}' if session else ''}.{form}"
