"""Putting text on the page so that it stays text. Streamlit reads Markdown in every label and message."""

import re

import streamlit as st

from sixes.drawing.markup import Html, tag


def show(*markup: Html | None) -> None:
    st.html(tag("div", "sixes", *markup))


def literal(text: str) -> str:
    """Users' or models' text, for a widget's label.

    Backslashes do not stop links, emoji codes or directives, but nothing is read inside a code span, and the
    stylesheet draws code in a label as ordinary text. Icon codes are swapped even there, so they are broken up.
    """
    text = " ".join(text.split()).replace(":material/", ":\u200bmaterial/")
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence} {text} {fence}" if text else ""


def choice_label(title: str, detail: str = "", figure: str = "") -> str:
    """A label for a button in a `choices` container: a title, a figure on the right and small print below."""
    return " ".join(
        filter(None, [figure and f"**{literal(figure)}**", literal(title), detail and f"*{literal(detail)}*"])
    )


def notice(text: str, tone: str = "problem") -> None:
    """`tone` is problem, done or hint."""
    show(tag("p", f"notice {tone}", text, role="alert" if tone == "problem" else "status"))


def heading(text: str, detail: str = "") -> None:
    show(tag("h3", "heading", text), tag("p", "facts", detail) if detail else None)


def small(text: str) -> None:
    show(tag("p", "facts", text))
