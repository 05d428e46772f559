"""Typed replies: asking for one in words, and reading it out of whatever a server wraps it in."""

import json
import re
from collections.abc import Iterable
from typing import Any, ClassVar, Literal

from pydantic import BaseModel, ConfigDict, ValidationError, create_model
from pydantic_core import from_json

_THOUGHT = r"(?:think|thinking|thought|reasoning)"
# Some chat templates open the block in the prompt, so that only its end arrives. Others leak channel tags.
_FINISHED_THOUGHT = re.compile(rf"\A.*(?:[<\[]/{_THOUGHT}[>\]]|final<\|message\|>|<channel\|>)", re.S | re.I)
_UNFINISHED_THOUGHT = re.compile(rf"(?:[<\[]{_THOUGHT}[>\]]|<\|channel\|?>).*", re.S | re.I)
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,2})(?=\S)(.+?)(?<=\S)\1(?![\w*])")


def _as_schema(schema: dict[str, Any]) -> None:
    """OpenAI's strict mode wants no other keys allowed. A docstring is for us, and would only cost tokens."""
    schema["additionalProperties"] = False
    schema.pop("description", None)


class Reply(BaseModel):
    """What a task asks of a model: texts, yes-or-nos, choices among plain phrases, and lists of such replies.

    It may run to `most_tokens`, and is asked for as many as `tries` times.
    """

    model_config = ConfigDict(json_schema_extra=_as_schema)

    most_tokens: ClassVar[int] = 300
    tries: ClassVar[int] = 3

    @classmethod
    def blanks(cls) -> list[str]:
        """What stands in for each of its own texts."""
        return [each.description for each in cls.model_fields.values() if each.description]

    @classmethod
    def shape(cls) -> str:
        """The reply with its blanks, for the prompt, since some servers ignore a schema."""
        schema = cls.model_json_schema()

        def blank(field: dict[str, Any]) -> str:
            if "$ref" in field:
                return blank(schema["$defs"][field["$ref"].rpartition("/")[2]])
            if options := field.get("enum") or ([field["const"]] if "const" in field else []):
                return " | ".join(json.dumps(each, ensure_ascii=False) for each in options)
            match field["type"]:
                case "object":
                    return "{" + ", ".join(f'"{key}": {blank(v)}' for key, v in field["properties"].items()) + "}"
                case "array":
                    return f"[{field.get('description') or blank(field['items'])}]"
                case "boolean":
                    return "true | false"
            return json.dumps(field.get("description", "..."), ensure_ascii=False)

        return blank(schema)


def choices(**options: Iterable[str]) -> type[Reply]:
    """A reply in which each field is one of its `options`, so that it can name nothing that is not on offer."""
    fields: dict[str, Any] = {name: (Literal[tuple(each)], ...) for name, each in options.items()}
    return create_model("Choices", __base__=Reply, **fields)


def without_reasoning(raw: str) -> str:
    return _UNFINISHED_THOUGHT.sub("", _FINISHED_THOUGHT.sub("", raw)).strip()


def json_in(text: str) -> str:
    """The object alone, without any code fence, preamble or end-of-turn tag."""
    return text[text.find("{") : text.rfind("}") + 1]


def fault_of(error: ValidationError) -> str:
    """What to tell a model whose reply had the wrong shape. Of several kinds of object, it hears of its own."""
    faults = error.errors(include_url=False)
    others = [each["loc"][:-1] for each in faults if each["loc"][-1:] == ("do",)]
    own = (each for each in faults if not any(each["loc"][: len(other)] == other for other in others))
    first = next((each for each in own if each["loc"]), None)
    first = first or next((each for each in faults if each["loc"][-1:] == ("do",)), None)
    detail = f' ("{first["loc"][-1]}": {first["msg"].lower()[:200]})' if first else ""
    if first and first["type"] == "literal_error" and first["loc"][:-1] and others:
        detail = f" (“{first['input']!s:.80}” is not one of the choices)"
    return f"it was not in the form that was asked for{detail}"


def written_so_far(text: str, field: str) -> str:
    """As much of one text in a reply as has arrived."""
    try:
        found = from_json(text[text.find("{") :], allow_partial="trailing-strings")
    except ValueError:
        return ""
    return words if isinstance(found, dict) and isinstance(words := found.get(field), str) else ""


def plain(text: str) -> str:
    """One paragraph, with no Markdown emphasis or unprintable character."""
    return "".join(filter(str.isprintable, _EMPHASIS.sub(r"\2", " ".join(text.split()))))


def paragraphs(text: str) -> str:
    return "\n\n".join(filter(None, map(plain, text.splitlines())))
