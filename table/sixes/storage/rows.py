"""The tables. A change here needs a migration, and a test holds the two together."""

from sqlalchemy import Index, MetaData
from sqlalchemy.orm import registry
from sqlmodel import Field, SQLModel

METADATA = MetaData()


# A private registry keeps these tables apart from those of any program that imports Sixes.
class Stored(SQLModel, registry=registry(metadata=METADATA)):
    pass


class GameRow(Stored, table=True):
    __tablename__ = "games"

    id: str = Field(primary_key=True)
    title: str
    created: str
    updated: str
    head: int
    tip: int
    revision: int
    stamp: int
    deleted: bool


class MoveRow(Stored, table=True):
    """Never changed once written."""

    __tablename__ = "moves"

    game: str = Field(primary_key=True, foreign_key="games.id")
    number: int = Field(primary_key=True)
    parent: int
    at: str
    kind: str
    format: int
    commands: str
    events: str


class MarginRow(Stored, table=True):
    """A take or a note, as JSON, or a game's standing. `stamp` is the game's stamp when it was last written."""

    __tablename__ = "margins"
    __table_args__ = (Index("margins_by_stamp", "game", "stamp"),)

    game: str = Field(primary_key=True, foreign_key="games.id")
    kind: str = Field(primary_key=True)
    number: int = Field(primary_key=True)
    stamp: int
    format: int
    body: str


class CallRow(Stored, table=True):
    """A request to a model: the exact prompt, the reply and the tokens. It holds no key and no address."""

    __tablename__ = "calls"
    __table_args__ = (Index("calls_by_event", "game", "move", "event"),)

    id: int | None = Field(default=None, primary_key=True)
    game: str = Field(foreign_key="games.id")
    move: int
    event: int
    tokens: int
    format: int
    body: str
