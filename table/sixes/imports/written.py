"""Pydantic models that are read from a user's file, with every problem reported at its line.

    class Exit(Written):
        to: Line
        needs: Annotated[tuple[Line, ...], MANY] = ()

    Exit.read(node)             # or a FileProblem
    Exit.model_json_schema()    # for an editor

Pydantic is given `Node`s in place of values. Each plain field says how its node is read, with `Reads`.
"""

from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, ClassVar, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    ModelWrapValidatorHandler,
    PrivateAttr,
    model_validator,
)
from pydantic_core import CoreSchema, core_schema

from sixes.imports.amounts import read_money
from sixes.imports.nodes import Fields, Node
from sixes_engine.refusal import MOST_POINTS, Refused

Json = dict[str, Any]

TEXT: Json = {"type": ["string", "number", "boolean"]}


def one_or_many(item: Json) -> Json:
    return {"anyOf": [item, {"type": "array", "items": item}]}


@dataclass(frozen=True, eq=False)
class Reads:
    """Marks a field with how it is read, from its node and the reader's context, and with its JSON Schema."""

    read: Callable[[Node, Any], Any]
    schema: Json

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.with_info_plain_validator_function(lambda node, info: self.read(node, info.context))

    def __get_pydantic_json_schema__(self, core: CoreSchema, handler: GetJsonSchemaHandler) -> Json:
        return dict(self.schema)


@dataclass(frozen=True, eq=False)
class Holds:
    """Marks a tuple or a dict with how its node is taken apart. The parts are read by their own types."""

    parts: Callable[[Node], Any]

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_before_validator_function(self.parts, handler(source))

    def __get_pydantic_json_schema__(self, core: CoreSchema, handler: GetJsonSchemaHandler) -> Json:
        schema = handler(core)
        return one_or_many(schema["items"]) if "items" in schema else schema


MANY = Holds(Node.items)
NAMED = Holds(lambda node: {key.line(): value for key, value in node.entries()})


def number(least: int = 0, most: int = MOST_POINTS) -> Reads:
    return Reads(lambda node, _: node.number(least, most), {"type": "integer", "minimum": least, "maximum": most})


def word(known: Iterable[str], what: str) -> Reads:
    """An editor is offered the words, but any spelling of them is read."""
    words = list(known)
    return Reads(lambda node, _: node.word(words, what), {"anyOf": [{"enum": words}, {"type": "string"}]})


Text = Annotated[str, Reads(lambda node, _: node.text(), TEXT)]
Line = Annotated[str, Reads(lambda node, _: node.line(), TEXT)]
Flag = Annotated[bool, Reads(lambda node, _: node.flag(), {"type": ["boolean", "string"]})]
MONEY = Reads(lambda node, _: read_money(node), {"type": ["number", "string"]})


class Written(BaseModel):
    """A mapping with known keys. `spellings` has other names for them, and lone text is the key `shorthand`."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)

    spellings: ClassVar[Mapping[str, str]] = {}
    shorthand: ClassVar[str] = ""

    _source: Fields | None = PrivateAttr(None)

    @classmethod
    @cache
    def file_keys(cls) -> Mapping[str, bool]:
        """Each key, and whether it is required."""
        return {field.alias or name: field.is_required() for name, field in cls.model_fields.items()}

    @classmethod
    def read(cls, source: Node | Fields, context: Any = None) -> Self:
        """From `Fields`, it takes its own keys and leaves any others."""
        return cls.model_validate(source, context=context)

    @model_validator(mode="wrap")
    @classmethod
    def _from_node(cls, source: Node | Fields, handler: ModelWrapValidatorHandler[Self]) -> Self:
        if isinstance(source, Fields):
            fields = source
        elif cls.shorthand and not source.is_mapping:
            fields = Fields(source, {cls.shorthand: source})
        else:
            fields = source.fields(*cls.file_keys(), also=cls.spellings)
        wanted = (key for key, required in cls.file_keys().items() if required or key in fields)
        made = handler({key: fields[key] for key in wanted})
        made._source = fields
        return made

    @classmethod
    def __get_pydantic_json_schema__(cls, core: CoreSchema, handler: GetJsonSchemaHandler) -> Json:
        schema = handler(core)
        return {"anyOf": [TEXT, schema]} if cls.shorthand else schema

    def has(self, key: str) -> bool:
        """Whether the file gave this key a value."""
        return self._source is not None and key in self._source

    def at(self, key: str = "") -> Node:
        """Where a key stands in the file, or else the whole mapping."""
        assert self._source is not None
        return self._source.found.get(key, self._source.node)

    def problem(self, message: str, key: str = "") -> Exception:
        """To raise: a problem at its line, or a plain refusal if this came from no file."""
        return self.at(key).problem(message) if self._source else Refused(message)

    def blamed(self, key: str = "") -> AbstractContextManager[None]:
        """The engine's refusals inside it become problems at a key's line."""
        return self.at(key).blamed() if self._source else nullcontext()
