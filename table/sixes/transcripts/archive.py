"""The JSON export, which holds everything: every branch, take, note and request to a model."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, ConfigDict, Field, ValidationError, with_config
from pydantic_core import from_json, to_json

from sixes.imports.decoding import check_size
from sixes.imports.problems import FileProblem, quoted
from sixes.play.game import Game
from sixes.play.records import Move, MoveKind, Note, Ref, Take
from sixes.storage.codec import adapter, dump_commands, dump_events
from sixes.storage.upgrading import FORMAT, Upgrader
from sixes.transcripts.printable import UNPRINTABLE
from sixes_engine.commands import Command
from sixes_engine.events import Event
from sixes_narrator.llm.calls import Call

MOST_BYTES = 200_000_000
MOST_MOVES = 100_000
_MEND = "Export the game again."


@dataclass(frozen=True)
class ArchivedMove:
    number: int
    parent: int
    at: AwareDatetime
    kind: MoveKind
    commands: tuple[Annotated[Command, Field(discriminator="type")], ...]
    events: tuple[Annotated[Event, Field(discriminator="type")], ...]

    def stored(self) -> Move:
        texts = dump_commands(self.commands), dump_events(self.events)
        return Move(self.number, self.parent, self.at, self.kind, *texts)


@dataclass(frozen=True)
class Logged:
    ref: Ref
    call: Call


# A key that is not known would otherwise be dropped, and its value silently lost.
@with_config(ConfigDict(extra="forbid", allow_inf_nan=False))
@dataclass(frozen=True)
class Archive:
    sixes: Literal["game"]
    format: Annotated[int, Field(ge=1, le=FORMAT)]
    title: str
    created: AwareDatetime
    updated: AwareDatetime
    head: int
    tip: int
    moves: Annotated[tuple[ArchivedMove, ...], Field(min_length=1, max_length=MOST_MOVES)]
    takes: tuple[Take, ...]
    notes: tuple[Note, ...]
    calls: tuple[Logged, ...]


@dataclass(frozen=True)
class _Label:
    sixes: Literal["game"]
    format: int


def write_archive(game: Game) -> str:
    """One line to a move, take, note or call. The same game always gives the same text."""
    game.refresh()
    info, history = game.info, game.history
    # Margins first: whatever they refer to was saved before them, even if another tab is playing on.
    calls, notes = [Logged(*each) for each in game.calls()], list(history.notes.values())
    takes = [take for found in list(history.takes.values()) for take in found.values()]
    game.refresh()
    heading = {
        "sixes": "game", "format": FORMAT, "title": info.title, "created": info.created.isoformat(),
        "updated": info.updated.isoformat(), "head": info.head, "tip": info.tip,
    }  # fmt: skip
    lists = {
        "moves": map(_move, list(history.moves.values())),
        "takes": _rows(sorted(takes, key=lambda take: take.number)),
        "notes": _rows(sorted(notes, key=lambda note: note.number)),
        "calls": _rows(calls),
    }
    fields = [f'"{key}": {to_json(value).decode()}' for key, value in heading.items()]
    fields += [f'"{key}": [\n' + ",\n".join(rows) + "\n]" for key, rows in lists.items()]
    return UNPRINTABLE.sub(lambda char: f"\\u{ord(char[0]):04x}", "{\n" + ",\n".join(fields) + "\n}\n")


def _move(move: Move) -> str:
    place = f'"number":{move.number},"parent":{move.parent},"at":"{move.at.isoformat()}","kind":"{move.kind}"'
    return f'{{{place},"commands":{move.commands},"events":{move.events}}}'


def _rows(items: Iterable[Any]) -> Iterable[str]:
    return (adapter(type(item)).dump_json(item, exclude_defaults=True).decode() for item in items)


def read_archive(data: bytes, name: str) -> Archive:
    """A file whose every value has its type, and whose every number leads somewhere. Or a `FileProblem`."""
    check_size(data, name, MOST_BYTES)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise FileProblem(name, "This is not UTF-8 text. Use the file as Sixes exported it.") from None
    try:
        archive: Archive = adapter(Archive).validate_json(_upgraded(text))
    except ValidationError as error:
        raise _explained(error, text, name) from None
    if fault := next(iter(_loose_ends(archive)), None):
        raise damaged(name, *fault)
    return archive


def _upgraded(text: str) -> str | bytes:
    """An older export in the present format. One that is damaged is left for validation to say where."""
    with suppress(ValueError, LookupError, TypeError):
        if 1 <= (format := adapter(_Label).validate_json(text).format) < FORMAT:
            whole, upgrader = from_json(text), Upgrader()
            for move in whole["moves"]:
                upgrader.move(format, move["commands"], move["events"])
            return to_json(whole | {"format": FORMAT})
    return text


def damaged(name: str, place: str, fault: str) -> FileProblem:
    return FileProblem(name, f"The file is damaged: {fault}. {_MEND}", place)


def _explained(error: ValidationError, text: str, name: str) -> FileProblem:
    first = error.errors(include_input=False, include_url=False)[0]
    if first["type"] == "json_invalid" and '"sixes"' in text:
        return damaged(name, "", f"it is cut short or is not JSON ({first['ctx']['error']})")
    try:
        label: _Label = adapter(_Label).validate_json(text)
    except ValidationError:
        return FileProblem(
            name, "This is not a game exported by Sixes. Make one with `sixes export --format json`."
        )
    if label.format > FORMAT:
        return FileProblem(name, "It was exported by a newer release of Sixes. Upgrade Sixes to read it.")
    if first["type"] == "too_long" and first["loc"] == ("moves",):
        return FileProblem(name, f"It is over the limit of {MOST_MOVES:,} moves.")
    place = " ".join(str(part + 1) if isinstance(part, int) else part[:40] for part in first["loc"])
    place = re.sub(r"s (\d+)", r" \1,", place).rstrip(",")
    if first["type"] == "union_tag_invalid":
        return damaged(name, place, f"Sixes does not know the type {quoted(first['ctx']['tag'])}")
    unknown = first["type"] == "unexpected_keyword_argument"
    return damaged(name, place, "Sixes does not know this key" if unknown else first["msg"][:120].lower())


def _loose_ends(archive: Archive) -> Iterable[tuple[str, str]]:
    """The place and the fault of each number that leads nowhere. Only the first can be relied on."""
    moves = archive.moves
    for number, move in enumerate(moves, 1):
        if move.number != number:
            yield f"move {number}", "a move is missing or out of order"
        if not min(number - 1, 1) <= move.parent < number:
            yield f"move {number}", "it does not follow an earlier move"
    if not 1 <= archive.head <= archive.tip <= len(moves):
        yield "head", "play is at a move that is not there"
    ahead = archive.tip
    while ahead > archive.head:
        ahead = moves[ahead - 1].parent
    if ahead != archive.head:
        yield "tip", "it is not on the branch that play is on"
    for number, take in enumerate(archive.takes, 1):
        if take.number != number:
            yield f"take {number}", "a take is missing or out of order"
        move_number, event = take.ref
        if not (1 <= move_number <= len(moves) and 0 <= event < len(moves[move_number - 1].events) and take.lines):
            yield f"take {number}", "it tells of nothing in the game"
    for number, note in enumerate(archive.notes, 1):
        if note.number != number:
            yield f"note {number}", "a note is missing or out of order"
        if not (note.kind != "session") <= note.move <= len(moves) or note.at.tzinfo is None:
            yield f"note {number}", "it has no move, or no time zone"
        if not all(0 <= at <= len(moves) for at in (note.worded_at, *(each.worded_at for each in note.earlier))):
            yield f"note {number}", "it was corrected at a move that is not there"
        if not 0 <= note.secret_at <= len(moves):
            yield f"note {number}", "it was a secret at a move that is not there"
    for number, logged in enumerate(archive.calls, 1):
        figures = (logged.ref.event, logged.call.prompt_tokens, logged.call.reply_tokens)
        if not 1 <= logged.ref.move <= len(moves) or not all(0 <= figure < 2**31 for figure in figures):
            yield f"call {number}", "its numbers are out of range"
