"""Whether a model that writes for the GM is told the GM's secrets. It is not, unless that is ticked."""

import streamlit as st

from sixes.adventure.progress import is_solo
from sixes.story.view import View
from sixes_engine.view import GM, PLAYERS
from sixes_ui.session import Frame, host
from sixes_ui.widgets.tab_memory import kept


def secrets_tick(frame: Frame, place: str) -> None:
    """One setting, which may be on the page in several places."""
    if is_solo(frame.state) or not host().settings().ready:
        return
    key = frame.key(f"tell-secrets-{place}")
    st.session_state[key] = kept().get(frame.key("tell-secrets"), False)
    st.checkbox(
        "Let the model see my secrets",
        key=key,
        on_change=lambda: kept().update({frame.key("tell-secrets"): st.session_state[key]}),
        help="Secret notes and entries, and whoever is off stage. Read what it writes before you share it.",
    )


def view_for_a_model(frame: Frame) -> View:
    return frame.seen_by(GM if kept().get(frame.key("tell-secrets")) and not is_solo(frame.state) else PLAYERS)
