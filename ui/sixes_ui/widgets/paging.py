"""Showing a list of any length a few items at a time."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

import streamlit as st

T = TypeVar("T")


@contextmanager
def window(items: Iterable[T], size: int, key: str) -> Iterator[list[T]]:
    """The items to draw now, with buttons for the rest below them. None beyond the window is asked for."""
    start = st.session_state.get(key, 0)
    reached = list(islice(items, start + size + 1))
    start = min(start, max(len(reached) - 1, 0) // size * size)
    shown, more = reached[start : start + size], len(reached) > start + size
    yield shown
    if start or more:
        with st.container(horizontal=True, vertical_alignment="center"):
            for label, step, possible in (("Back", -size, start > 0), ("Next", size, more)):
                st.button(
                    label,
                    key=f"{key}-{label}",
                    type="tertiary",
                    icon=":material/chevron_right:" if step > 0 else ":material/chevron_left:",
                    disabled=not possible,
                    on_click=st.session_state.__setitem__,
                    args=(key, start + step),
                )
