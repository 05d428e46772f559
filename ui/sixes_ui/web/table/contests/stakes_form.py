"""Typing in a stake: its words, and what the engine will hand over."""

from typing import Literal

import streamlit as st

from sixes_engine import Refused
from sixes_engine.game.stakes import Effect, EffectKind, Stake
from sixes_ui.session import Frame
from sixes_ui.widgets.action_form import typed_money
from sixes_ui.widgets.choosing import choose
from sixes_ui.widgets.text import literal

EFFECTS: dict[EffectKind | Literal[""], str] = {
    "": "Nothing more",
    "gold": "Money",
    "item": "An item",
    "passage": "Passage",
    "secret": "A secret",
    "promise": "A promise",
    "freedom": "Freedom",
    "captive": "A captive",
}


def effect_inputs(frame: Frame, name: str, label: str = "And takes") -> None:
    with st.container(horizontal=True):
        choose(label, EFFECTS, frame.key(f"{name}-kind"))
        st.text_input("Which, or how much", key=frame.key(f"{name}-what"), placeholder="3 gold, a sword…")


def typed_effects(frame: Frame, name: str) -> tuple[Effect, ...]:
    kind, what = (
        st.session_state.get(frame.key(f"{name}-kind")),
        st.session_state.get(frame.key(f"{name}-what"), ""),
    )
    if not kind and what.strip():
        raise Refused(f"Pick what kind of thing “{what.strip()}” is, such as Money or An item.")
    if kind == "gold":
        return (Effect("gold", weights=typed_money(what)),)
    return (Effect(kind, "" if kind in ("freedom", "captive") else what.strip()),) if kind else ()


def stake_inputs(frame: Frame, name: str, side: str) -> None:
    st.text_input(
        f"{literal(side)} wants", key=frame.key(f"{name}-words"), placeholder="to be let through the gate"
    )
    effect_inputs(frame, name)


def typed_stake(frame: Frame, name: str) -> Stake:
    return Stake(st.session_state.get(frame.key(f"{name}-words"), "").strip(), typed_effects(frame, name))
