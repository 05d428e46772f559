"""Everyone in the current game, and their voice cards."""

from dataclasses import replace
from typing import Any

import streamlit as st

from sixes.drawing.cards import card, described
from sixes.play import lore
from sixes.story import journal
from sixes_engine.commands import Describe
from sixes_engine.game.characters import Character
from sixes_engine.view import GM
from sixes_engine.words import folded
from sixes_ui.session import Frame
from sixes_ui.web.characters.voice_card import name_fields, voice_fields, voice_of, words_of
from sixes_ui.web.gm import corrections
from sixes_ui.widgets.amending import amend, entrance
from sixes_ui.widgets.paging import window
from sixes_ui.widgets.tab_memory import digest, kept, next_round, remembered, round_of
from sixes_ui.widgets.text import choice_label, notice, show, small

_SHOWN = 8


def draw(frame: Frame) -> None:
    if not (everyone := journal.cast(frame.seen_by(GM))):
        notice("Nobody is in this game yet. Build someone, or import a party.", "hint")
        return
    picked = frame.key("cast-picked")
    chosen = frame.state.characters.get(kept().get(picked, ""), everyone[0])
    roll, sheet = st.columns([2, 5], gap="medium")
    with roll:
        search = ""
        if len(everyone) > _SHOWN:
            search = folded(st.text_input("Find", placeholder="A name, people or calling", key=frame.key("find")))
        found = (each for each in everyone if search in folded(f"{each.name} {described(each)}"))
        with window(found, _SHOWN, frame.key(f"cast-{search}")) as shown, st.container(key="choices-cast"):
            for each in shown:
                role = "rival" if each.rival else "off stage" if each.offstage else each.role.upper()
                st.button(
                    choice_label(each.name, f"{described(each)}, {role}", "▸" if each is chosen else ""),
                    key=f"cast-{each.id}",
                    width="stretch",
                    on_click=kept().__setitem__,
                    args=(picked, each.id),
                )
            if not shown:
                small("Nobody answers to that.")
    with sheet:
        if chosen.offstage:
            st.button("Bring on", key=f"bring-on-{chosen.id}", on_click=_bring_on, args=(frame, chosen))
        _voice_card(frame, chosen)
        show(card(chosen, frame.state))
        # A card's sheet is only a guess, and an adventure has no GM's screen to mend it on.
        if chosen.portrait or any(each.keys.owner == chosen.id for each in lore.entries(frame.seen_by(GM))):
            with st.expander("Edit the numbers", key=frame.key("cast-numbers")):
                corrections.numbers(replace(frame, gm=True), chosen.id)


def _bring_on(frame: Frame, character: Character) -> None:
    amend(frame, lambda: entrance(frame.state, character.id), f"{character.name} is in the scene.")


def _voice_card(frame: Frame, character: Character) -> None:
    words = words_of(character) | {"revealed": character.revealed}
    # The key follows the words, so that an undo or an edit from another window shows here too.
    name = frame.key(f"voice-{character.id}-{round_of('voice')}-{digest(words)}")

    def bind(field: str) -> dict[str, Any]:
        return {"key": remembered(f"{name}-{field}", words[field])}

    def make() -> Describe:
        new = {field: st.session_state.get(f"{name}-{field}", old) for field, old in words.items()}
        calling = new["calling"].strip()
        return Describe(character.id, new["name"], new["pronouns"], calling, voice_of(new), new["revealed"])

    def save() -> None:
        if amend(frame, make, "The card is saved. Undo, at the table, takes it back."):
            next_round("voice")

    with st.container(border=True):
        name_fields(bind)
        voice_fields(bind)
        if not character.is_pc:
            st.checkbox("Revealed: the players' view shows this sheet", **bind("revealed"))
        st.button("Save the card", key=f"{name}-save", type="primary", on_click=save)
        small("A new name is used throughout the story, in what is already told too.")
