"""What a deed is, and the inputs that the deeds' forms share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

import streamlit as st

from sixes_engine import Refused
from sixes_engine.game.characters import Character
from sixes_ui.session import Frame, Make
from sixes_ui.widgets.choosing import choose, choose_many, chosen, names
from sixes_ui.widgets.tab_memory import digest, round_of

Id = TypeVar("Id")


@dataclass(frozen=True)
class Deed:
    """`form` draws its inputs and returns how to make the command, or else nothing, for the reason in `lack`."""

    button: str
    form: Callable[[Frame], Make | None]
    lack: str = ""


def living(frame: Frame, fits: Callable[[Character], object] = lambda each: True) -> list[str]:
    """The players first, then the scene, then everyone else from the latest."""
    state = frame.state
    everyone = dict.fromkeys([*state.seats, *state.scene.present, *reversed(list(state.characters))])
    return [who for who in everyone if state.characters[who].status != "dead" and fits(state.characters[who])]


def ask(frame: Frame, label: str, options: Mapping[Id, str], among: object = "") -> Id:
    """The choice stays from one use of a deed to the next, until there is a change in what it is `among`."""
    if (picked := choose(label, options, _choice_key(frame, f"{label}-{among}"))) is None:
        raise Refused(f"Pick again under “{label}”: what was there can no longer be chosen.")
    return picked


def ask_who(frame: Frame, label: str, ids: Iterable[str], nobody: str = "") -> str | None:
    """`nobody` says what leaving it blank means. With no one to pick from, nothing is drawn."""
    if not (options := names(frame.state, ids)):
        return None
    if nobody:
        return choose(label, options, _choice_key(frame, label), optional=True, placeholder=nobody)
    return ask(frame, label, options)


def ask_people(
    frame: Frame, label: str, ids: Sequence[str], nobody: str, everyone: bool = False
) -> tuple[str, ...]:
    """It starts with `everyone` picked, or with none."""
    key = _key(frame, f"{label}-{digest(ids) * everyone}")
    return tuple(choose_many(label, names(frame.state, ids), key, ids if everyone else (), placeholder=nobody))


def _choice_key(frame: Frame, label: str) -> str:
    return frame.key(f"{chosen(frame.key('deed'))}-{label}")


def this_deed(frame: Frame, label: str) -> str:
    """It changes with each deed that is done, so that what was typed for one is not used for the next."""
    return f"deed-{round_of(frame.key('deed'))}-{label}"


def _key(frame: Frame, label: str) -> str:
    return frame.key(this_deed(frame, label))


def ask_text(frame: Frame, label: str, placeholder: str = "") -> Callable[[], str]:
    """Text is read when the button is clicked, since it may have been typed since the last redraw."""
    st.text_input(label, key=_key(frame, label), placeholder=placeholder)
    return lambda: str(st.session_state[_key(frame, label)]).strip()


def ask_number(
    frame: Frame, label: str, least: int, start: int | None, most: int = 9_999
) -> Callable[[], int | None]:
    hint = "As in the tables" if start is None else None
    st.number_input(label, least, most, start, key=_key(frame, label), placeholder=hint)
    return lambda: st.session_state[_key(frame, label)]
