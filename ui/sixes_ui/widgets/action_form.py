"""A form that is drawn from an action's description. A page says only where each argument goes."""

from typing import Any, Generic, TypeVar, assert_never

import streamlit as st

from sixes.actions import Action
from sixes.actions.asking import Ask, Choice, Choices, Count, Each, Sum, Tick, Words
from sixes.imports.amounts import read_money
from sixes.imports.nodes import Node
from sixes_engine.words import money
from sixes_ui.session import Frame, Make
from sixes_ui.widgets.choosing import choose, choose_many, chosen, offer
from sixes_ui.widgets.tab_memory import digest, next_round, remembered, round_of
from sixes_ui.widgets.text import literal, small

A = TypeVar("A", bound=Action)

_NARROW = 140


def typed_money(text: str) -> int:
    """In weights, read as it is in a file."""
    return read_money(Node(text, "The amount", ""))


class ActionForm(Generic[A]):
    """`given` are arguments, or whatever its questions depend on, that the page has settled already.

    Its fields start afresh with each round of its `name`, so that what was typed or picked for one action is not
    used for the next. It is no `st.form`, in which a pick is not heard of until it is sent, and so cannot
    outlast a reload.
    """

    def __init__(self, frame: Frame, kind: type[A], name: str, **given: Any) -> None:
        self.frame, self.kind, self.name = frame, kind, name
        self.values: dict[str, Any] = given
        self.prefix = f"{name}-{kind.do}-{round_of(frame.key(name))}"
        self._fields: dict[str, tuple[Ask, str]] = {}

    def ask(self, *names: str) -> bool:
        """Draw these arguments, or all that are left. False, with the reason shown, if one has nothing picked."""
        state, questions = self.frame.state, self.kind.questions()
        for name in names or questions:
            if name in self.values or name not in questions or not questions[name].only_if(state, self.values):
                continue
            ask = questions[name]
            now = ask.now(state, self.values) if ask.now else None
            # It also starts afresh when what it stands for changes, and only then.
            key = self.frame.key(f"{self.prefix}-{name}-{digest(now)}")
            self._fields[name], self.values[name] = (ask, key), self._widget(name, ask, key, now)
            if self.values[name] is None and isinstance(ask, Choice) and not ask.blank:
                small(f"Pick again under “{ask.label}”: what was there can no longer be chosen.")
                return False
        return True

    def action(self, **more: Any) -> A:
        """Its fields are read now, since they may have been changed since the last redraw."""
        typed = {name: _typed(ask, key, self.values[name]) for name, (ask, key) in self._fields.items()}
        return self.kind.of(**self.values | typed | more)

    def button(self, make: Make | None = None, **looks: Any) -> None:
        """It takes the action, or plays what `make` builds from it."""

        def take() -> None:
            if self.frame.did(make or (lambda: self.action().commands(self.frame.state))):
                next_round(self.frame.key(self.name))

        offer(self.kind.button, f"do-{self.name}", on_click=take, **looks)

    def _widget(self, name: str, ask: Ask, key: str, now: Any, **looks: Any) -> Any:
        state, earlier = self.frame.state, self.values
        match ask:
            case Choice(or_own=True):
                known, hint = list(ask.options(state, earlier)), "Pick one, or type your own."
                return st.selectbox(
                    ask.label, known, key=remembered(key, known[0]), accept_new_options=True, help=hint
                )
            case Choice():
                options = self.kind.options(name, state, earlier, self.frame.taker)
                looks |= {"widget": st.radio, "horizontal": True} if ask.in_a_row else {}
                looks |= {"optional": True, "placeholder": ask.blank} if ask.blank else {}
                return choose(ask.label, options, key, now or ask.first, **looks) if options else None
            case Choices(or_own=True):
                known = list(dict.fromkeys([*now, *ask.options(state, earlier), *chosen(key, ())]))
                key = remembered(key, list(dict.fromkeys(now)))
                return tuple(st.multiselect(ask.label, known, key=key, accept_new_options=True, select_all=False))
            case Choices():
                options = self.kind.options(name, state, earlier, self.frame.taker)
                return tuple(options and choose_many(ask.label, options, key, now or (), placeholder=ask.blank))
            case Words(long=True):
                return st.text_area(ask.label, now or "", key=key, placeholder=ask.example)
            case Words():
                return st.text_input(ask.label, now or "", key=key, placeholder=ask.example)
            case Sum():
                hint = ask.usual(state, earlier) if ask.usual else "Such as 20 gold"
                return st.text_input(ask.label, money(now) if now else "0" * (now == 0), key=key, placeholder=hint)
            case Count():
                first = ask.first if now is None else now
                looks |= {"placeholder": "As in the tables"} if first is None else {}
                shut = ask.least == ask.most
                return st.number_input(
                    literal(ask.label), ask.least, ask.most, first, key=key, disabled=shut, **looks
                )
            case Tick():
                return st.checkbox(literal(ask.label), key=remembered(key, ask.first))
            case Each():
                if not (parts := ask.parts(state, earlier)):
                    return {}
                with st.container(horizontal=True, vertical_alignment="bottom"):
                    return {
                        each: self._widget(name, part, f"{key}-{each}", None, width=_NARROW)
                        for each, part in parts.items()
                    }
        assert_never(ask)


def _typed(ask: Ask, key: str, drawn: Any) -> Any:
    match ask:
        case Sum():
            text = st.session_state[key].strip()
            return typed_money(text) if text or not ask.usual else None
        case Words():
            return st.session_state[key].strip()
        case Choices():
            return tuple(st.session_state.get(key, drawn))
        case Each():
            return {each: st.session_state[f"{key}-{each}"] for each in drawn}
    return st.session_state.get(key, drawn)
