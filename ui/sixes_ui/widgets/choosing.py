"""Choosing among things by their ids.

A browser sends a choice back as its label, and a click as its button's key. So here a label only ever stands for
one id, and a key for one label. A choice outlasts a change of label, a visit to another page and a reload. If what
was chosen is gone, nothing is chosen.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

import streamlit as st

from sixes_engine import State
from sixes_ui.widgets.tab_memory import digest, kept

Id = TypeVar("Id")


def choose(
    label: str,
    options: Mapping[Id, str],
    key: str,
    default: Id | None = None,
    *,
    optional: bool = False,
    widget: Callable[..., Any] | None = None,
    **looks: Any,
) -> Id | None:
    """One of the ids in `options`: at first the `default`, or else the first, or none if that is `optional`."""
    first = next(iter(options), None) if default is None and not optional else default
    labels = _settle(key, options, first)
    index = None if optional else 0
    picked: Id | None = (widget or st.selectbox)(label, list(labels), index, labels.__getitem__, key, **looks)
    kept()[key] = picked
    return picked


def choose_many(
    label: str, options: Mapping[Id, str], key: str, default: Iterable[Id] = (), **looks: Any
) -> list[Id]:
    labels = _settle(key, options, list(default))
    picked = st.multiselect(label, list(labels), None, labels.__getitem__, key, select_all=False, **looks)
    kept()[key] = list(picked)
    return picked


def names(state: State, ids: Iterable[str]) -> dict[str, str]:
    """People or things, as options."""
    return {each: state.name(each) for each in ids}


def chosen(key: str, default: Any = None) -> Any:
    """What a chooser was left at, whether or not it is on the screen."""
    return st.session_state.get(key, kept().get(key, default))


def turn_to(key: str, value: object) -> None:
    """From a callback: set a chooser, whether or not it is on the screen."""
    st.session_state[key] = kept()[key] = value


def offer(label: str, place: str, **button: Any) -> None:
    """A button in a list that changes. A click meant for what was in its `place` before never reaches it."""
    st.button(label, key=f"{place}-{digest(label)}", **button)


def _settle(key: str, options: Mapping[Id, str], default: object) -> dict[Id, str]:
    """Label the options, and put the widget right if its choice has a new label or is gone."""
    owners, before = st.session_state.get(f"{key}-labels", ({}, {}))
    labels = _labels(options, owners)
    st.session_state[f"{key}-labels"] = owners, labels
    held = chosen(key, default)
    sent: list[Any] = held if isinstance(default, list) else [held]
    # Streamlit hands over a label that it no longer knows as it is.
    ids = [each if each in labels else owners.get(each) for each in sent]
    ids = [each for each in ids if each in labels]
    value = ids if isinstance(default, list) else next(iter(ids), None)
    if key not in st.session_state or value != held or any(before.get(each) != labels[each] for each in ids):
        st.session_state[key] = value
    return labels


def _labels(options: Mapping[Id, str], owners: dict[str, Id]) -> dict[Id, str]:
    """A second Aeg longship gets a number, and a label that another id has had gets a mark that cannot be seen."""
    seen: Counter[str] = Counter()
    labels = {}
    for each, words in options.items():
        seen[words] += 1
        label = f"{words} (no. {seen[words]})" if seen[words] > 1 else words
        while owners.setdefault(label, each) != each:
            label += "\u200b"
        labels[each] = label
    return labels
