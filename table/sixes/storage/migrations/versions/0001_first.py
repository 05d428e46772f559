"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _columns(**types: type[sa.String | sa.Integer | sa.Boolean]) -> list[sa.schema.SchemaItem]:
    return [sa.Column(name, kind, nullable=False) for name, kind in types.items()]


def upgrade() -> None:
    text, whole = sa.String, sa.Integer
    op.create_table(
        "games",
        *_columns(id=text, title=text, created=text, updated=text, head=whole, tip=whole),
        *_columns(revision=whole, stamp=whole, deleted=sa.Boolean),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "moves",
        *_columns(game=text, number=whole, parent=whole, at=text, kind=text, format=whole),
        *_columns(commands=text, events=text),
        sa.PrimaryKeyConstraint("game", "number"),
        sa.ForeignKeyConstraint(["game"], ["games.id"]),
    )
    op.create_table(
        "margins",
        *_columns(game=text, kind=text, number=whole, stamp=whole, format=whole, body=text),
        sa.PrimaryKeyConstraint("game", "kind", "number"),
        sa.ForeignKeyConstraint(["game"], ["games.id"]),
    )
    op.create_index("margins_by_stamp", "margins", ["game", "stamp"])
    op.create_table(
        "calls",
        *_columns(id=whole, game=text, move=whole, event=whole, tokens=whole, format=whole, body=text),
        sa.PrimaryKeyConstraint("id"),
        sa.ForeignKeyConstraint(["game"], ["games.id"]),
    )
    op.create_index("calls_by_event", "calls", ["game", "move", "event"])
