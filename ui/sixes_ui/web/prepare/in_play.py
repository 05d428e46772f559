"""While play is in a prepared scene: its stakes, secrets and handouts, each a click away, and what follows."""

from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st

from sixes.drawing.markup import tag
from sixes.prep import asides, scenes
from sixes.story.wording import curly
from sixes_engine.commands import Say
from sixes_engine.game.contest import SIDES
from sixes_ui.session import Frame, flash
from sixes_ui.web.prepare.tab import bring_on
from sixes_ui.web.table.contests.sides_form import contest_key, name_opponents, this_contest
from sixes_ui.widgets.choosing import chosen, offer
from sixes_ui.widgets.text import literal, show, small

# More rows than this scroll, so that the contest below stays in sight.
_MOST_ROWS, _HEIGHT = 4, 280


def draw(frame: Frame) -> None:
    if (note := scenes.on_now(frame.view)) is None or (scene := note.scene) is None:
        return
    told, rows = scenes.told_here(frame.game.history, frame.head), (*scene.stakes, *scene.secrets, *scene.handouts)
    with st.expander("From your notes", expanded=True, icon=":material/edit_note:"):
        with st.container(height=_HEIGHT if len(rows) > _MOST_ROWS else "content", border=False):
            if scene.notes:
                small(scene.notes)
            for at, stake in enumerate(scene.stakes):
                _row(stake, "Stake it", f"stake-{at}", partial(_stake, frame, stake))
            for at, secret in enumerate(scene.secrets):
                _to_say(frame, told, secret, asides.telling(secret), ("Tell", "Told"), f"tell-{at}")
            for at, each in enumerate(scene.handouts):
                words, labels = f"{each.title} {each.text}", ("Hand out", "Handed out")
                _to_say(frame, told, words, asides.handing_out(each), labels, f"hand-{at}")
        for following in scenes.after(frame.view, note):
            label = f"Next: {literal(following.text)}"
            offer(label, f"next-scene-{following.number}", on_click=bring_on, args=(frame, following))


def _to_say(frame: Frame, told: Sequence[str], words: str, say: Say, labels: tuple[str, str], key: str) -> None:
    done = say.text in told
    _row(words, labels[done], key, partial(frame.play, say), done or not say.text)


def _row(words: str, label: str, key: str, click: Callable[[], None], disabled: bool = False) -> None:
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        show(tag("p", "facts", curly(words.strip())))
        st.button(label, key=f"prepared-{key}", type="tertiary", on_click=click, disabled=disabled)


def _stake(frame: Frame, stake: str) -> None:
    """The other side is whoever the stake names, or else whoever is picked and present, or else the first there."""
    there = [each for each in map(frame.state.character, frame.state.scene.present) if not each.is_played]
    picked = chosen(contest_key(frame, "against")) or ()
    against = [e for e in there if e.name in stake] or [e for e in there if e.id in picked] or there[:1]
    name_opponents(frame, [each.id for each in against])
    for side, words in zip(SIDES, asides.sides_of(stake), strict=True):
        st.session_state[frame.key(f"{this_contest(frame, f'stake-{side}')}-words")] = words
    flash("It is staked on the next contest, under “Stakes and opening words”.", "done")
