"""Finding words anywhere in a campaign: its story, stakes, outcomes, notes, ledger and sessions' names."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from sixes.play.game import Game
from sixes.play.records import Ref
from sixes.transcripts.formats.paragraphs import paragraphs
from sixes.transcripts.sessions import Session
from sixes.transcripts.transcript import Transcript
from sixes_engine.view import GM, PLAYERS, Viewer
from sixes_engine.words import folded
from sixes_narrator.brief.sentences import fact_sentence

_IGNORED = re.compile(r"[\u0300-\u036f\"“”]")


class Found(NamedTuple):
    """A paragraph, with the session, passage, scene and contest that it is in."""

    session: Session
    ref: Ref | None
    where: str
    text: str


def _key(text: str) -> str:
    return _IGNORED.sub("", unicodedata.normalize("NFD", folded(text))).replace("‘", "'")


def search(game: Game, query: str, secrets: bool = False) -> list[Found]:
    """The paragraphs that hold every word of the query, whatever their case or accents, oldest first.

    A word is found by its start, so that “rope” finds “ropes” and not “proper”.
    Words in double quotes must stand together.
    """
    parts = re.split('["“”]', query)
    terms = [_key(term) for place, part in enumerate(parts) for term in ([part] if place % 2 else part.split())]
    if not any(terms):
        return []
    game.refresh()
    index = _index(game, game.info.stamp, GM if secrets else PLAYERS)
    starts = [re.compile(rf"(?<![a-z]){re.escape(term)}") for term in terms if term]
    return [found for found, key in index if all(start.search(key) for start in starts)]


@lru_cache(maxsize=1)
def _index(game: Game, stamp: int, viewer: Viewer) -> list[tuple[Found, str]]:
    return [(found, _key(found.text)) for found in _everything(Transcript.of(game, viewer, "story"))]


def _everything(transcript: Transcript) -> Iterator[Found]:
    session, scene = transcript.chosen[0], ""
    for entry in transcript.entries():
        if isinstance(entry, Session):
            session = entry
            yield Found(session, None, "", session.title)
            continue
        contest = ""
        for each in paragraphs(transcript.block(entry)):
            yield Found(session, entry.ref, "" if each.kind == "scene" else contest or scene, each.labelled)
            scene = each.text if each.kind == "scene" else scene
            contest = each.text if each.kind == "contest" else contest
    state = transcript.state
    for fact in state.facts.values():
        yield Found(session, None, "The ledger", fact_sentence(state, fact))
