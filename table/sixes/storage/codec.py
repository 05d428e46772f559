"""Commands and events to and from the JSON in which they are stored. Values at their defaults are left out."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Annotated, Any, TypeVar, get_args

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import PydanticSerializationError, to_json

from sixes_engine import Refused
from sixes_engine.commands import Command
from sixes_engine.events import Event, Paused

T = TypeVar("T")

adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)

_EVENTS = tuple[Annotated[Event, Field(discriminator="type")], ...]
_COMMANDS = tuple[Annotated[Command, Field(discriminator="type")], ...]


def _dump(shape: Any, items: Sequence[Command] | Sequence[Event]) -> str:
    rows = adapter(shape).dump_python(tuple(items), mode="json", exclude_defaults=True)
    for item, row in zip(items, rows, strict=True):
        if isinstance(item, Paused):  # Like a type, a topic is a default that cannot be left out.
            row["pause"] = {"topic": item.pause.topic, **row["pause"]}
    return to_json([{"type": item.type, **row} for item, row in zip(items, rows, strict=True)]).decode()


def dump_events(events: Sequence[Event]) -> str:
    return _dump(_EVENTS, events)


def dump_commands(commands: Sequence[Command]) -> str:
    return _dump(_COMMANDS, commands)


def load_events(text: str) -> tuple[Event, ...]:
    events: tuple[Event, ...] = adapter(_EVENTS).validate_json(text)
    return events


def read_back(value: T) -> T:
    """A dataclass as it would be after storing and reading it. Raises `Refused` if it could not be read."""
    shape, name = adapter(type(value)), type(value).__name__
    try:
        same: T = shape.validate_json(shape.dump_json(value, warnings=False))
    except ValidationError as error:
        fault = error.errors(include_url=False)[0]
        place = ".".join(map(str, (name, *fault["loc"])))
        reason = f"{fault['msg'][:1].lower()}{fault['msg'][1:]}, not {fault['input']!r:.60}"
        raise Refused(f"{place} cannot be saved: {reason}.") from None
    except PydanticSerializationError:
        raise Refused(f"This {name} holds half of a character, or something else that cannot be saved.") from None
    return same


def checked(commands: Sequence[Command]) -> list[Command]:
    """The commands as a later reader will have them, which is how they must be played."""
    if strays := [each for each in commands if type(each) not in get_args(Command)]:
        raise Refused(f"{strays[0]!r:.60} is not a command. They are in sixes_engine.commands.")
    return [read_back(each) for each in commands]
