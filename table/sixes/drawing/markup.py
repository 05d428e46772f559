"""Building HTML so that text can only ever be text."""

from html import escape
from importlib.resources import files


class Html(str):
    """Markup that is already safe. Any other string is escaped when it is put inside a tag."""


def join(*children: str | None) -> Html:
    return Html("".join(child if isinstance(child, Html) else escape(child) for child in children if child))


def tag(name: str, classes: str, *children: str | None, **attributes: str) -> Html:
    """An element. In an attribute's name, an underscore stands for a hyphen."""
    pairs = {"class": classes} | {key.replace("_", "-"): value for key, value in attributes.items()}
    opening = name + "".join(f' {key}="{escape(value)}"' for key, value in pairs.items() if value)
    return Html(f"<{opening}>" if name == "img" else f"<{opening}>{join(*children)}</{name}>")


def stylesheet() -> str:
    return files("sixes.drawing").joinpath("story.css").read_text(encoding="utf-8")
