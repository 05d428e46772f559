"""What a deed is, and the inputs that the deeds' forms share."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

import streamlit as st

from sixes_engine.game.characters import Character
from sixes_ui.session import Make, Seat


@dataclass(frozen=True)
class Deed:
    """`form` draws its inputs and returns how to make the command, or else nothing, for the reason in `lack`."""

    button: str
    form: Callable[[Seat], Make | None]
    lack: str = ""


def living(seat: Seat, fits: Callable[[Character], object] = lambda each: True) -> list[str]:
    """The players first, then the scene, then everyone else from the latest."""
    state = seat.state
    everyone = dict.fromkeys([*state.seats, *state.scene.present, *reversed(list(state.characters))])
    return [who for who in everyone if state.characters[who].status != "dead" and fits(state.characters[who])]


def told_apart(labels: Mapping[str, str]) -> Callable[[str], str]:
    """For `format_func`. A select box knows an option by its label, so a second Aeg longship needs a number."""
    seen: Counter[str] = Counter()
    numbered = {}
    for key, label in labels.items():
        seen[label] += 1
        numbered[key] = f"{label} (no. {seen[label]})" if seen[label] > 1 else label
    return numbered.__getitem__


def ask_force(seat: Seat, label: str, ids: Sequence[str]) -> str:
    names = {each.id: each.name for each in seat.state.forces.values()}
    return st.selectbox(label, ids, format_func=told_apart(names))


def ask_who(seat: Seat, label: str, ids: Iterable[str], nobody: str = "") -> str | None:
    """`nobody` says what leaving it blank means. With no one to pick from, nothing is drawn."""
    if not (options := list(ids)):
        return None
    return st.selectbox(
        label, options, None if nobody else 0, format_func=seat.state.name, placeholder=nobody or None
    )


def _key(seat: Seat, label: str) -> str:
    """It changes with each move, so that what was typed for one deed is not used for the next."""
    return seat.key(f"deed-{seat.head}-{label}")


def ask_text(seat: Seat, label: str, placeholder: str = "") -> Callable[[], str]:
    """Text is read when the button is clicked, since it may have been typed since the last redraw."""
    st.text_input(label, key=_key(seat, label), placeholder=placeholder)
    return lambda: str(st.session_state[_key(seat, label)]).strip()


def ask_number(
    seat: Seat, label: str, least: int, start: int | None, most: int = 9_999
) -> Callable[[], int | None]:
    hint = "As in the tables" if start is None else None
    st.number_input(label, least, most, start, key=_key(seat, label), placeholder=hint)
    return lambda: st.session_state[_key(seat, label)]
