"""Commands and events to and from the JSON in which they are stored. Values at their defaults are left out."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Annotated, Any

from pydantic import Field, TypeAdapter
from pydantic_core import to_json

from sixes_engine.commands import Command
from sixes_engine.events import Event

FORMAT = 1


adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


_EVENTS = tuple[Annotated[Event, Field(discriminator="type")], ...]
_COMMANDS = tuple[Annotated[Command, Field(discriminator="type")], ...]


def _dump(shape: Any, items: Sequence[Command] | Sequence[Event]) -> str:
    rows = adapter(shape).dump_python(tuple(items), mode="json", exclude_defaults=True)
    return to_json([{"type": item.type, **row} for item, row in zip(items, rows, strict=True)]).decode()


def dump_events(events: Sequence[Event]) -> str:
    return _dump(_EVENTS, events)


def dump_commands(commands: Sequence[Command]) -> str:
    return _dump(_COMMANDS, commands)


def load_events(text: str) -> tuple[Event, ...]:
    events: tuple[Event, ...] = adapter(_EVENTS).validate_json(text)
    return events


def load_commands(text: str) -> tuple[Command, ...]:
    commands: tuple[Command, ...] = adapter(_COMMANDS).validate_json(text)
    return commands
