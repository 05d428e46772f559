"""The GM's menu of actions. Each one's form is drawn from its description."""

from typing import Any, assert_never

import streamlit as st

from sixes.actions import ACTIONS, Action
from sixes.actions.arguments import Goods
from sixes.actions.asking import Ask, Choice, Choices, Count, Sum, Tick, Words
from sixes_engine import Refused
from sixes_engine.commands import Command
from sixes_ui.session import Frame
from sixes_ui.web.table.contests.stakes_form import effect_inputs, typed_effects, typed_money
from sixes_ui.widgets.choosing import choose, choose_many, offer
from sixes_ui.widgets.tab_memory import digest, next_round, remembered, round_of
from sixes_ui.widgets.text import small

_MENU = {each.menu: each for each in ACTIONS.values() if each.menu}


def draw(frame: Frame) -> None:
    kind = _MENU[choose("What happens", {each: each for each in _MENU}, frame.key("deed")) or "Rest"]
    if not kind.is_open(frame.state, frame.taker):
        small(kind.lack)
        return
    # It changes with each action taken, so that what was typed or picked for one is not used for the next.
    form, values = f"{kind.do}-{round_of(frame.key('deed'))}", dict[str, Any]()
    keys = {name: frame.key(f"{form}-{name}") for name in kind.questions()}
    for name, ask in kind.questions().items():
        if ask.only_if(frame.state, values):
            values[name] = _widget(frame, kind, name, values, keys[name])
            if values[name] is None and isinstance(ask, Choice) and not ask.blank:
                small(f"Pick again under “{ask.label}”: what was there can no longer be chosen.")
                return
    if issubclass(kind, Goods):
        effect_inputs(frame, form, "What")
    for note in kind.of(**values).notes(frame.state):
        small(note)

    def make() -> list[Command]:
        """Words and numbers are read now, since they may have been typed since the last redraw."""
        given = {name: _typed(kind, name, keys[name], value) for name, value in values.items()}
        if issubclass(kind, Goods):
            if not (effects := typed_effects(frame, form)):
                raise Refused("Pick what is handed over.")
            given |= Goods.holding(effects[0])
        return kind.of(**given).commands(frame.state)

    def take() -> None:
        if frame.did(make):
            next_round(frame.key("deed"))

    offer(kind.button, "do-deed", type="primary", on_click=take)


def _widget(frame: Frame, kind: type[Action], name: str, earlier: dict[str, Any], key: str) -> Any:
    state = frame.state
    match ask := kind.questions()[name]:
        case Choice(or_own=True):
            known, hint = list(ask.options(state, earlier)), "Pick one, or type your own."
            return st.selectbox(ask.label, known, key=remembered(key, known[0]), accept_new_options=True, help=hint)
        case Choice():
            options = kind.options(name, state, earlier, frame.taker)
            looks: dict[str, Any] = {"widget": st.radio, "horizontal": True} if ask.in_a_row else {}
            looks |= {"optional": True, "placeholder": ask.blank} if ask.blank else {}
            return choose(ask.label, options, key, ask.first, **looks) if options else None
        case Choices():
            options = kind.options(name, state, earlier, frame.taker)
            first = list(options) if ask.all_at_first else []
            return tuple(
                options and choose_many(ask.label, options, key + digest(first), first, placeholder=ask.blank)
            )
        case Words():
            return st.text_input(ask.label, key=key, placeholder=ask.example)
        case Sum():
            hint = ask.usual(state, earlier) if ask.usual else "Such as 20 gold"
            return st.text_input(ask.label, key=key, placeholder=hint)
        case Count():
            hint = "As in the tables" if ask.first is None else ""
            return st.number_input(ask.label, ask.least, ask.most, ask.first, key=key, placeholder=hint or None)
        case Tick():
            return st.checkbox(ask.label, key=remembered(key, False))
    assert_never(ask)


def _typed(kind: type[Action], name: str, key: str, drawn: Any) -> Any:
    ask: Ask = kind.questions()[name]
    if isinstance(ask, Sum):
        text = st.session_state[key].strip()
        return typed_money(text) if text or not ask.usual else None
    if isinstance(ask, Words):
        return st.session_state[key].strip()
    return st.session_state[key] if isinstance(ask, Count) else drawn
