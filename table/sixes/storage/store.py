"""Reading and writing games, as records rather than rows."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, TypeVar, cast

from pydantic import ValidationError
from pydantic_core import from_json, to_json
from sqlalchemy import func, insert
from sqlalchemy import select as select_columns
from sqlmodel import Session, col, select

from sixes.errors import NoSuchGame, Stale, StorageError
from sixes.play.records import GameInfo, Move, MoveKind, Note, Ref, Take
from sixes.storage.codec import adapter
from sixes.storage.database import Database
from sixes.storage.rows import METADATA, CallRow, GameRow, MarginRow, MoveRow
from sixes.storage.upgrading import FORMAT, Upgrader
from sixes_narrator.llm.calls import Call

Margin = TypeVar("Margin", Take, Note)
Body = TypeVar("Body")


@dataclass(frozen=True)
class News:
    """A game's heading, and what has been written to it since a reader last looked."""

    info: GameInfo
    moves: list[Move]
    takes: list[Take]
    notes: list[Note]


class Writer:
    """The writes of one transaction to one game."""

    def __init__(self, session: Session, row: GameRow) -> None:
        self._session = session
        self._row = row
        self.stamp = row.stamp = row.stamp + 1

    def add_moves(self, moves: Iterable[Move]) -> None:
        rows = [
            {
                "game": self._row.id, "number": move.number, "parent": move.parent, "at": move.at.isoformat(),
                "kind": move.kind, "format": FORMAT, "commands": move.commands, "events": move.events,
            }
            for move in moves
        ]  # fmt: skip
        if rows:
            self._session.connection().execute(insert(MoveRow), rows)

    def set_head(self, head: int, tip: int, at: datetime) -> None:
        self._row.head, self._row.tip, self._row.updated = head, tip, at.isoformat()
        self._row.revision += 1

    def put(self, margin: Margin) -> Margin:
        """Write a take or note under its number, or under the next one if it has none."""
        kind = type(margin).__name__.lower()
        if not margin.number:
            mine = select(func.max(MarginRow.number)).where(MarginRow.game == self._row.id, MarginRow.kind == kind)
            margin = replace(margin, number=(self._session.exec(mine).one() or 0) + 1)
        self._put(kind, margin.number, adapter(type(margin)).dump_json(margin, exclude_defaults=True).decode())
        return margin

    def set_standing(self, words: str) -> None:
        self._put("standing", 1, words)

    def _put(self, kind: str, number: int, body: str) -> None:
        row = {"game": self._row.id, "kind": kind, "number": number, "stamp": self.stamp, "body": body}
        self._session.connection().execute(insert(MarginRow).prefix_with("OR REPLACE"), row | {"format": FORMAT})

    def add_calls(self, ref: Ref, calls: Iterable[Call]) -> None:
        for call in calls:
            body, tokens = adapter(Call).dump_json(call).decode(), call.prompt_tokens + call.reply_tokens
            self._session.add(
                CallRow(game=self._row.id, move=ref.move, event=ref.event, tokens=tokens, format=FORMAT, body=body)
            )

    def rename(self, title: str) -> None:
        self._row.title = title

    def set_deleted(self, deleted: bool) -> None:
        self._row.deleted = deleted


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database

    def games(self) -> list[GameInfo]:
        """Every game, deleted or not, the last played first."""
        with self.database.transaction() as session:
            return sorted(map(_info, session.exec(select(GameRow))), key=lambda info: info.updated, reverse=True)

    def standings(self) -> dict[str, str]:
        """How each game stands, by its id."""
        query = select(MarginRow.game, MarginRow.body).where(
            col(MarginRow.game).in_(select(GameRow.id)), MarginRow.kind == "standing"
        )
        with self.database.transaction() as session:
            return dict(session.exec(query).all())

    def games_mentioning(self, text: str) -> list[str]:
        """The ids of the games, outside the bin, in which a person's move on any branch holds this text."""
        holds = col(MoveRow.commands).contains(text, autoescape=True)
        moves = select(MoveRow.game).where(MoveRow.kind == "play", holds)
        with self.database.transaction() as session:
            return list(session.exec(select(GameRow.id).where(col(GameRow.id).in_(moves), ~col(GameRow.deleted))))

    @contextmanager
    def create(self, game: str, title: str, at: datetime) -> Iterator[Writer]:
        """A new game, which exists only if all that is written to it here is."""
        with self.database.transaction(write=True) as session:
            now = at.isoformat()
            row = GameRow(
                id=game, title=title, created=now, updated=now, head=0, tip=0, revision=0, stamp=0, deleted=False
            )
            session.add(row)
            session.flush()
            yield Writer(session, row)

    @contextmanager
    def write(self, game: str, revision: int | None = None, stamp: int | None = None) -> Iterator[Writer]:
        """One transaction. Raises `Stale` if the game is no longer at the `revision` or `stamp` named."""
        with self.database.transaction(write=True) as session:
            row = _row(session, game)
            if revision not in (None, row.revision) or stamp not in (None, row.stamp):
                raise Stale
            yield Writer(session, row)

    def news(self, game: str, last_move: int, stamp: int) -> News | None:
        """What has been written since `stamp`, or None if nothing has."""
        with self.database.transaction() as session:
            row = _row(session, game)
            if row.stamp == stamp:
                return None
            moves, margins = METADATA.tables["moves"].c, METADATA.tables["margins"].c
            new_moves = (
                select_columns(METADATA.tables["moves"])
                .where(moves.game == game, moves.number > last_move)
                .order_by(moves.number)
            )
            new_margins = select_columns(margins.kind, margins.format, margins.body).where(
                margins.game == game, margins.stamp > stamp
            )
            bodies = session.connection().execute(new_margins.order_by(margins.stamp, margins.number)).all()
            upgrader = Upgrader()
            try:
                return News(
                    _info(row),
                    [_move(found, upgrader) for found in session.connection().execute(new_moves)],
                    [_read(Take, format, body) for kind, format, body in bodies if kind == "take"],
                    [_read(Note, format, body) for kind, format, body in bodies if kind == "note"],
                )
            except (ValidationError, ValueError):
                raise StorageError(f"The saved game “{row.title}” is damaged, and was left as it was.") from None

    def calls(self, game: str, ref: Ref | None = None) -> list[tuple[Ref, Call]]:
        query = select(CallRow).where(CallRow.game == game).order_by(col(CallRow.id))
        if ref:
            query = query.where(CallRow.move == ref.move, CallRow.event == ref.event)
        with self.database.transaction() as session:
            return [(Ref(row.move, row.event), _read(Call, row.format, row.body)) for row in session.exec(query)]

    def prompted(self, game: str) -> list[Ref]:
        query = select(CallRow.move, CallRow.event).where(CallRow.game == game).order_by(col(CallRow.id).desc())
        with self.database.transaction() as session:
            return list(dict.fromkeys(Ref(*row) for row in session.exec(query)))

    def tokens(self, game: str | None = None) -> int:
        """Sent and received for one game, or for all of them."""
        query = select(func.sum(CallRow.tokens))
        with self.database.transaction() as session:
            return session.exec(query if game is None else query.where(CallRow.game == game)).one() or 0


def _row(session: Session, game: str) -> GameRow:
    row = session.get(GameRow, game)
    if row is None:
        raise NoSuchGame(f"There is no game with the id {game}.")
    return row


def _info(row: GameRow) -> GameInfo:
    created, updated = datetime.fromisoformat(row.created), datetime.fromisoformat(row.updated)
    return GameInfo(row.id, row.title, created, updated, row.head, row.tip, row.revision, row.stamp, row.deleted)


def _move(row: Any, upgrader: Upgrader) -> Move:
    _, number, parent, at, kind, format, commands, events = row
    _check_format(format)
    if format < FORMAT:
        lists = from_json(commands), from_json(events)
        upgrader.move(format, *lists)
        commands, events = (to_json(each).decode() for each in lists)
    return Move(number, parent, datetime.fromisoformat(at), cast(MoveKind, kind), commands, events)


def _read(shape: type[Body], format: int, body: str) -> Body:
    _check_format(format)
    return cast(Body, adapter(shape).validate_json(body))


def _check_format(format: int) -> None:
    if format > FORMAT:
        raise StorageError("This game was played with a newer release of Sixes. Upgrade Sixes to open it.")
