"""Typed replies: asking for one in words, and reading it out of whatever a server wraps it in."""

import json
import re
from collections.abc import Iterable
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, create_model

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
    """What a task asks of a model: a flat object of texts, yes-or-nos and choices among plain phrases."""

    model_config = ConfigDict(json_schema_extra=_as_schema)

    @classmethod
    def shape(cls) -> str:
        """The reply with its blanks, for the prompt, since some servers ignore a schema."""

        def blank(field: dict[str, Any]) -> str:
            if options := field.get("enum") or ([field["const"]] if "const" in field else []):
                return " | ".join(json.dumps(each, ensure_ascii=False) for each in options)
            return (
                "true | false"
                if field["type"] == "boolean"
                else json.dumps(field.get("description", "..."), ensure_ascii=False)
            )

        fields = cls.model_json_schema()["properties"]
        return "{" + ", ".join(f'"{name}": {blank(field)}' for name, field in fields.items()) + "}"


def choices(**options: Iterable[str]) -> type[Reply]:
    """A reply in which each field is one of its `options`, so that it can name nothing that is not on offer."""
    fields: dict[str, Any] = {name: (Literal[tuple(each)], ...) for name, each in options.items()}
    return create_model("Choices", __base__=Reply, **fields)


def without_reasoning(raw: str) -> str:
    return _UNFINISHED_THOUGHT.sub("", _FINISHED_THOUGHT.sub("", raw)).strip()


def json_in(text: str) -> str:
    """The object alone, without any code fence, preamble or end-of-turn tag."""
    return text[text.find("{") : text.rfind("}") + 1]


def plain(text: str) -> str:
    """One paragraph, with no Markdown emphasis or unprintable character."""
    return "".join(filter(str.isprintable, _EMPHASIS.sub(r"\2", " ".join(text.split()))))
