"""How the keys of an adventure file are declared, and the kinds of value that several of them take."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any, TypeVar

from pydantic import ConfigDict, Field

from sixes.imports.nodes import Node
from sixes.imports.written import MANY, MONEY, TEXT, Holds, Line, Reads, Written

T = TypeVar("T")

Lines = Annotated[tuple[Line, ...], MANY]
Money = Annotated[int, MONEY]
# A dash with nothing after it is a slip, and not an entry that lacks its text.
FILLED = Holds(lambda node: [item for item in node.items() if not item.blank])


class Section(Written):
    # Every game imports these models, and few read a file, so they are built on first use.
    model_config = ConfigDict(defer_build=True, use_attribute_docstrings=False)

    def required(self, key: str) -> Node:
        """A key that other keys have made necessary."""
        assert self._source is not None
        return self._source[key]


def key(description: str, default: Any = ...) -> Any:
    """A key, with the line that an editor shows for it. One with no default is required."""
    return Field(default, description=description)


def named(what: str) -> Holds:
    """Entries under the author's own names. A problem in one says which, as in "scene bridge"."""
    return Holds(lambda node: {name.line(): each.within(f"{what} {name.line()}") for name, each in node.entries()})


def first(read: Callable[[Node, Any], str]) -> Reads:
    """One value, which may be written as a list. Any more are passed over."""
    return Reads(lambda node, names: "".join(read(item, names) for item in node.items()[:1]), TEXT)


def distinct(values: Iterable[T]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(values))
