"""A model's retelling of a session, from the players' view, in pieces that fit its context.

The model writes what lies between the verdicts. Each verdict is the engine's own sentence, so none can be lost.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pydantic import Field

from sixes.story import blocks as b
from sixes.story.layout import lay_out
from sixes.story.passages import passages
from sixes.story.view import View
from sixes.transcripts.formats.paragraphs import paragraphs
from sixes.transcripts.sessions import Session
from sixes_engine import Refused
from sixes_narrator.llm import Model, Reply
from sixes_narrator.llm.calls import estimate_tokens
from sixes_narrator.llm.guard import fault_in
from sixes_narrator.llm.prompt import clip, messages_of, tastes
from sixes_narrator.llm.replies import paragraphs as tidied
from sixes_prompts.directions import direction

_INSTRUCTION_TOKENS = 800
# A longer piece would be retold too thinly, whatever the context.
_LONGEST_PIECE = 3000
# A model that is told of Glory puts it in the prose.
_SCORE = re.compile(r"(?:^|(?<=\. ))[^.]{1,200} (?:gains?|pays) \d+ Glory[^.]*\. ?")
_LEAST_WORDS, _MOST_WORDS, _ALOUD_WORDS = 60, 350, 130
# In bytes, of which every script has about as many to a token.
_TAIL = 400

# Is told how many pieces are done, and of how many.
Progressing = Callable[[int, int], None]


class Piece(NamedTuple):
    """Some of the record, and the `verdict` of the contest that it ends on, if it does."""

    text: str
    verdict: str = ""


class Prose(Reply):
    most_tokens = 700
    tries = 2

    prose: str = Field(description="the retelling")


def chapter(model: Model, view: View, session: Session, progressing: Progressing = lambda done, of: None) -> str:
    """Raises `ModelFailure`, or `Refused` if there is nothing to retell."""
    pieces, told = _pieces(_record(view, session), _room(model), at_verdicts=True), list[str]()
    for done, piece in enumerate(pieces):
        progressing(done, len(pieces))
        words = min(max(len(piece.text.split()) // 2, _LEAST_WORDS), _MOST_WORDS)
        task = direction("retell.chapter", words=str(words))
        task += f" {direction('retell.verdict', verdict=piece.verdict)}" if piece.verdict else ""
        prose = _ask(model, task, piece.text, " ".join(told).encode()[-_TAIL:].decode(errors="ignore"))
        told.append(f"{prose} {piece.verdict}".strip())
    return "\n\n".join(told)


def previously_on(
    model: Model, view: View, session: Session, progressing: Progressing = lambda done, of: None
) -> str:
    """A paragraph to read aloud, and then the verdicts. Raises as `chapter` does."""
    record, room = _record(view, session), _room(model)
    pieces = _pieces(record, room)
    while len(pieces) > 1:
        notes = []
        for done, piece in enumerate(pieces):
            progressing(done, len(pieces) + 1)
            notes.append(Piece(clip(_ask(model, direction("retell.notes"), piece.text), room // 3)))
        pieces = _pieces(notes, room)
    aloud = _ask(model, direction("retell.previously", words=str(_ALOUD_WORDS)), pieces[0].text)
    return "\n\n".join(filter(None, [aloud, " ".join(each.verdict for each in record if each.verdict)]))


def _room(model: Model) -> int:
    return max(min(model.room_before(Prose.most_tokens) - _INSTRUCTION_TOKENS, _LONGEST_PIECE), 400)


def _record(view: View, session: Session) -> list[Piece]:
    """A piece for each paragraph, without table talk or what rivals did off-stage."""
    found = []
    for block in (lay_out(each, with_dice=False) for each in passages(view, session.moves)):
        if isinstance(block, b.RemarkBlock) or (isinstance(block, b.NoteBlock) and block.kind == "talk"):
            continue
        found += [
            Piece(text) for e in paragraphs(_uncredited(block)) if (text := _SCORE.sub("", e.labelled).strip())
        ]
        if isinstance(block, b.ContestBlock) and block.verdict:
            sides, (said, award, _) = block.title.partition(" · ")[0], block.verdict
            found[-1] = Piece(found[-1].text, f"{said} {award}" if award else f"{sides}: {said}")
    if not found:
        raise Refused("Nothing has happened in this session yet.")
    return found


def _uncredited(block: b.Block) -> b.Block:
    if isinstance(block, b.ContestBlock):
        return block._replace(credits=())
    return block._replace(credit=b.CreditBlock("")) if isinstance(block, b.SceneBlock | b.MomentBlock) else block


def _pieces(record: Sequence[Piece], room: int, at_verdicts: bool = False) -> list[Piece]:
    """As few as fit the room. With `at_verdicts`, one also ends at each verdict."""
    found, lines, used = list[Piece](), list[str](), 0
    for each in (part for whole in record for part in _cut(whole, room)):
        if lines and used + estimate_tokens(each.text) + 1 > room:
            found, lines, used = [*found, Piece("\n".join(lines))], [], 0
        lines.append(each.text)
        used += estimate_tokens(each.text) + 1
        if at_verdicts and each.verdict:
            found, lines, used = [*found, Piece("\n".join(lines), each.verdict)], [], 0
    return [*found, Piece("\n".join(lines))] if lines else found


def _cut(piece: Piece, room: int) -> Iterator[Piece]:
    """One paragraph may be longer than the room."""
    if estimate_tokens(piece.text) < room:
        yield piece
        return
    middle = piece.text.rfind(" ", 1, len(piece.text) // 2) + 1 or len(piece.text) // 2
    yield from _cut(Piece(piece.text[:middle]), room)
    yield from _cut(Piece(piece.text[middle:], piece.verdict), room)


def _ask(model: Model, task: str, record: str, before: str = "") -> str:
    values = tastes(model.settings) | {"task": task, "record": record, "before": before}
    prompt = messages_of("retell", values, model.home, ("task", "record"))
    return tidied(model.ask(prompt, Prose, lambda reply: fault_in(model, tidied(reply.prose), record)).prose)
