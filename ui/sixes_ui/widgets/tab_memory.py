"""What a browser tab keeps through a reload. Words that are typed and not yet sent are kept by `drafts.js`."""

import secrets
from typing import Any
from zlib import crc32

import streamlit as st

_MOST_TABS = 50
_TAB = "tab"

_by_tab: dict[str, dict[str, Any]] = {}


def kept() -> dict[str, Any]:
    """This tab's own values, which the name in its address finds again. Replace a value, and never change one."""
    if _TAB not in st.session_state:
        name = st.query_params.get(_TAB) or secrets.token_hex(4)
        st.session_state[_TAB] = name, dict(_by_tab.get(name, {}))
    values: dict[str, Any] = st.session_state[_TAB][1]
    return values


def name_the_tab() -> None:
    """Streamlit empties the address on going to another page. Of two tabs with one name, the last used keeps it."""
    values, (name, _) = kept(), st.session_state[_TAB]
    _by_tab.pop(name, None)
    _by_tab[name] = values
    for oldest in list(_by_tab)[:-_MOST_TABS]:
        _by_tab.pop(oldest, None)
    if st.query_params.get(_TAB) != name:
        st.query_params[_TAB] = name


def digest(*parts: object) -> str:
    """For a key that must change with these parts, and be the same after a restart."""
    return f"{crc32(ascii(parts).encode()):08x}"


def round_of(form: str) -> int:
    """How often a form has been used. In its fields' keys, it gives each use empty fields."""
    return int(kept().get(f"round-{form}", 0))


def next_round(form: str) -> None:
    kept()[f"round-{form}"] = round_of(form) + 1


def remembered(key: str, default: object) -> str:
    """The key for a widget with fixed options, such as tabs or a checkbox, that is to stay as it was left."""
    if key not in st.session_state:
        st.session_state[key] = kept().get(key, default)
    kept()[key] = st.session_state[key]
    return key
