"""Reading other programs' JSON, of which only a few keys matter."""

import json
import re
from collections.abc import Iterator
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from sixes.imports.problems import FileProblem

_SPACE = re.compile(r"[\s\ufeff]*")


class Shape(BaseModel):
    """A key that is null is as good as missing."""

    model_config = ConfigDict(coerce_numbers_to_str=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, given: Any) -> Any:
        return {key: value for key, value in given.items() if value is not None} if type(given) is dict else given


S = TypeVar("S", bound=Shape)


def values(text: str, name: str) -> Iterator[tuple[int, Any]]:
    """Each JSON value in the text, with the line on which it starts."""
    decoder, start, end, line = json.JSONDecoder(strict=False), 0, 0, 1
    while (space := _SPACE.match(text, end)) and space.end() < len(text):
        line, start = line + text.count("\n", start, space.end()), space.end()
        try:
            value, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            place = f"line {getattr(error, 'lineno', line)}"
            raise FileProblem(name, "It is cut short or is not JSON. Export the chat again.", place) from None
        yield line, value


def shaped(shape: type[S], value: Any, name: str, place: str) -> S:
    try:
        return shape.model_validate(value)
    except ValidationError as error:
        fault = error.errors(include_input=False, include_url=False)[0]
        key = f'Its "{".".join(map(str, fault["loc"]))}"' if fault["loc"] else "It"
        wrong = "is missing" if fault["type"] == "missing" else "is not of the kind that the format has there"
        raise FileProblem(name, f"{key} {wrong}. Export the chat again.", place) from None
