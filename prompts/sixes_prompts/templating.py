"""Prompt templates: text files with `$name` slots, which a user's file of the same name overrides.

A line such as `--- user ---` starts a message in that role. Text before any such line is the user's.
"""

import re
from collections.abc import Collection, Mapping
from importlib.resources import files
from pathlib import Path
from string import Template

_ROLE = re.compile(r"^--- *(system|user|assistant) *--- *$", re.MULTILINE | re.IGNORECASE)
_SHIPPED = files("sixes_prompts") / "templates"


class TemplateError(ValueError):
    """A template cannot be used. Its text is one sentence that names the file and the mend."""


def template_names() -> tuple[str, ...]:
    return tuple(sorted(file.name.removesuffix(".txt") for file in _SHIPPED.iterdir()))


def template_text(name: str, overrides: Path | None = None) -> str:
    """The text of `NAME.txt`, from `overrides` if it is there."""
    file = f"{name}.txt"
    try:
        if overrides is not None and (overrides / file).exists():
            return (overrides / file).read_text(encoding="utf-8-sig")
        return (_SHIPPED / file).read_text(encoding="utf-8")
    except UnicodeDecodeError:
        raise TemplateError(f"The template {file} is not UTF-8 text: save it as UTF-8, or delete it.") from None
    except OSError as error:
        raise TemplateError(f"The template {file} cannot be read ({error.strerror}).") from None


def render(
    name: str, values: Mapping[str, str], overrides: Path | None = None, *, needs: Collection[str] = ()
) -> tuple[tuple[str, str], ...]:
    """The template's messages as (role, text). `needs` names the slots that it is useless without.

    A paragraph whose slots are all empty is left out, heading and all. Values are filled in after the
    messages are split, so no value can start a message or a slot of its own.
    """
    text = template_text(name, overrides)
    if problem := _problem(Template(text), values, needs):
        raise TemplateError(f"The template {name}.txt {problem}, or delete the file.")
    parts = ["user", *_ROLE.split(text)]
    messages = ((role.lower(), _fill(body, values)) for role, body in zip(parts[::2], parts[1::2], strict=True))
    return tuple((role, body) for role, body in messages if body)


def _problem(template: Template, values: Mapping[str, str], needs: Collection[str]) -> str | None:
    if not _ROLE.sub("", template.template).strip():
        return "is empty: write a prompt in it"
    if not template.is_valid():
        return "has a $ that starts no slot: write $$ for a dollar sign"
    slots = template.get_identifiers()
    if unknown := [slot for slot in slots if slot not in values]:
        return f"has the unknown slot ${unknown[0]}: use only {', '.join(f'${slot}' for slot in values)}"
    if missing := [slot for slot in needs if slot not in slots]:
        return f"lacks the slot ${missing[0]}: put it back"
    return None


def _fill(body: str, values: Mapping[str, str]) -> str:
    kept = []
    for paragraph in map(Template, re.split(r"\n\s*\n", body.strip())):
        slots = paragraph.get_identifiers()
        if not slots or any(values[slot] for slot in slots):
            kept.append(paragraph.substitute(values).strip())
    return "\n\n".join(kept)
