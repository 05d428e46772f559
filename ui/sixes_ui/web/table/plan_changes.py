"""Putting right the keyless reader's contest: its opponent, its approach, and what it is for."""

from dataclasses import replace
from functools import partial

import streamlit as st

from sixes.adventure.progress import Progress
from sixes.gm.keyless.contests import LABELS, LONGEST_STAKE, prizes_for
from sixes.gm.keyless.evidence import people_here
from sixes.gm.keyless.hearing import Heard
from sixes_ui.session import Frame, attempt
from sixes_ui.widgets import choosing
from sixes_ui.widgets.tab_memory import digest


def draw(frame: Frame, heard: Heard) -> None:
    if not heard.chosen or (reading := heard.chosen[-1]).kind != "contest":
        return
    progress = Progress(frame.state)
    prizes, prize = prizes_for(progress, reading)

    def key(name: str) -> str:
        """It changes with the ruling, so that a box never shows a value left over from another."""
        return frame.key(f"ruling-{name}-{digest(frame.revision, heard)}")

    def change(name: str) -> None:
        value = st.session_state[key(name)].strip() if name == "stake" else choosing.chosen(key(name))
        changed = replace(replace(reading, stake="") if name == "prize" else reading, **{name: value})
        attempt(partial(frame.turns.put, replace(heard, chosen=(*heard.chosen[:-1], changed)), unplayed=True))

    boxes = (
        ("Against", "target", {each.id: each.name for each in people_here(progress)}, reading.target),
        ("How", "approach", {name: label.format("them") for name, label in LABELS.items()}, reading.approach),
        ("Playing for", "prize", {name: each.label for name, each in prizes.items()}, prize or None),
    )
    with st.expander("Change the plan"):
        for place, (label, name, options, value) in zip([*st.columns(2), st.container()], boxes, strict=True):
            with place:
                choosing.choose(label, options, key(name), value, on_change=change, args=(name,))
        if "promise" in prizes:
            st.text_input(
                "Or for something else, in your own words", reading.stake, LONGEST_STAKE, key("stake"),
                placeholder="to be hidden until dawn", on_change=change, args=("stake",),
            )  # fmt: skip
