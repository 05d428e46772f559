"""While play is in a prepared scene: its stakes, secrets and handouts, each a click away, and the next scene."""

import re

import streamlit as st

from sixes.drawing.markup import tag
from sixes.prep import scenes
from sixes.story.wording import curly
from sixes_engine.commands import Say
from sixes_engine.game.contest import SIDES
from sixes_ui.session import Frame, flash
from sixes_ui.web.prepare.tab import bring_on
from sixes_ui.web.table.contests.sides_form import contest_key, name_opponents, this_contest
from sixes_ui.widgets.choosing import chosen, offer
from sixes_ui.widgets.text import literal, show, small


def draw(frame: Frame) -> None:
    history = frame.game.history
    if (note := scenes.on_now(history, frame.state)) is None or (scene := note.scene) is None:
        return
    told = scenes.told_here(history, frame.head)
    with st.expander("From your notes", expanded=True, icon=":material/edit_note:"):
        if scene.notes:
            small(scene.notes)
        for at, stake in enumerate(scene.stakes):
            _row(stake, "Stake it", f"stake-{at}", on_click=_stake, args=(frame, stake))
        for at, secret in enumerate(scene.secrets):
            done = secret in told
            _row(
                secret,
                "Told" if done else "Tell",
                f"tell-{at}",
                disabled=done,
                on_click=frame.play,
                args=(Say(secret),),
            )
        for at, handout in enumerate(scene.handouts):
            done, giving = handout.text in told, (scenes.handing_out(handout),)
            label = "Handed out" if done else "Hand out"
            _row(
                handout.title or handout.text, label, f"hand-{at}", disabled=done, on_click=frame.play, args=giving
            )
        if following := next((each for each in scenes.prepared(history) if each.number > note.number), None):
            offer(f"Next: {literal(following.text)}", "next-scene", on_click=bring_on, args=(frame, following))


def _row(words: str, label: str, place: str, **button: object) -> None:
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        show(tag("p", "facts", curly(words)))
        st.button(label, key=f"prepared-{place}", type="tertiary", **button)  # type: ignore[arg-type]


def _stake(frame: Frame, stake: str) -> None:
    """The part before a semicolon is the starting side's. What is in brackets is only for the GM.

    If nobody is named on the other side, it is whoever the stake names, or else the first who is there.
    """
    if not chosen(contest_key(frame, "against")):
        there = [each for each in map(frame.state.character, frame.state.scene.present) if not each.is_played]
        name_opponents(frame, [each.id for each in [e for e in there if e.name in stake] or there[:1]])
    flash("It is staked on the next contest, under “Stakes and opening words”.", "done")
    for side, words in zip(SIDES, re.sub(r"\s*\[.*\]$", "", stake).partition(";")[::2], strict=True):
        st.session_state[frame.key(f"{this_contest(frame, f'stake-{side}')}-words")] = words.strip()
