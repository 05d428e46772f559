"""The words on a sheet: the same fields for a character being built and one in the cast."""

from collections.abc import Callable
from typing import Any, get_args

import streamlit as st

from sixes_engine.game.characters import Character, Pronouns, Voice
from sixes_engine.game.temperament import TRAITS
from sixes_engine.refusal import LONGEST_NAME
from sixes_engine.words import listed

# Gives the arguments that tie the widget for a field to its value.
Bind = Callable[[str], dict[str, Any]]


def words_of(character: Character) -> dict[str, Any]:
    voice = character.voice
    return {
        "name": character.name,
        "pronouns": character.pronouns,
        "calling": character.calling,
        "manner": voice.manner,
        "temperament": voice.temperament,
        "wants": voice.wants,
        "grudges": voice.grudges,
        "ploys": "\n".join(voice.ploys),
        "own_lines": voice.own_lines,
    }


def voice_of(words: dict[str, Any]) -> Voice:
    ploys = tuple(filter(None, map(str.strip, words["ploys"].splitlines())))
    manner, wants, grudges, temperament = (words[e].strip() for e in ("manner", "wants", "grudges", "temperament"))
    return Voice(manner, wants, grudges, ploys, words["own_lines"], temperament)


def name_fields(bind: Bind) -> None:
    name, pronouns, calling = st.columns([3, 2, 3])
    name.text_input("Name", max_chars=LONGEST_NAME, **bind("name"))
    pronouns.selectbox("Pronouns", get_args(Pronouns), **bind("pronouns"))
    calling.text_input("Calling", max_chars=LONGEST_NAME, placeholder="smuggler, witch…", **bind("calling"))


def voice_fields(bind: Bind) -> None:
    st.text_input("Manner of speech", placeholder="icily courteous, and never says a thing twice", **bind("manner"))
    st.text_input(
        "Temperament",
        placeholder="proud, and grasping",
        help=f"An NPC's choices weigh any of these words: {listed(TRAITS, 'or')}.",
        **bind("temperament"),
    )
    st.text_input("Wants", placeholder="a second ship, and somebody else to pay for it", **bind("wants"))
    st.text_input("Grudges", placeholder="every official who ever said to wait", **bind("grudges"))
    st.text_area("Ploys, one to a line", height=80, placeholder="owns up to a catching disease", **bind("ploys"))
    st.checkbox("I speak my own lines", help="The narrator leaves them blank for you.", **bind("own_lines"))
