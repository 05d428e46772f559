"""A campaign from a sentence: drawn up by a model, and then accepted, reworded or drawn again."""

from collections.abc import Callable, Sequence

import streamlit as st

from sixes.adventure.schema import Adventure
from sixes.drawing.markup import tag
from sixes.gm.rulings import campaign_lines
from sixes.gm.with_model import campaigns
from sixes.play.game import Game
from sixes.play.library import new_seed
from sixes.play.model_queue import Job
from sixes.play.records import Ref
from sixes_engine.game.characters import Character
from sixes_ui.session import host, succeeds
from sixes_ui.widgets.tab_memory import kept
from sixes_ui.widgets.text import notice, show, small
from sixes_ui.widgets.waiting import waiting_for


def draw(name: str, player: Character, start: Callable[[Adventure], Game], before: Sequence[str] = ()) -> None:
    """`start` begins the campaign, and gives the game. Every draft's requests are then kept with it."""
    drafts: tuple[Job[Adventure], ...] = kept().get(name, ())

    def draw_up() -> None:
        premise, seed = st.session_state[f"{name}-premise"], new_seed() + len(drafts)
        for earlier in drafts:
            earlier.stop()
        job = host().ask(lambda job: campaigns.draw_up(job.model, premise, player, seed, before), urgent=True)
        kept()[name] = (*drafts, job)

    def begin(adventure: Adventure) -> None:
        game = start(adventure)
        game.log_calls(Ref(game.info.head, 0), [call for job in kept().pop(name, ()) for call in job.model.calls])

    drawn = next((job for job in reversed(drafts) if job.result), None)
    with st.form(f"{name}-wish", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        st.text_input(
            "A campaign from a sentence", key=f"{name}-premise", max_chars=campaigns.LONGEST_PREMISE,
            placeholder="Smuggling in Vendjome. Or leave it blank", autocomplete="off",
        )  # fmt: skip
        st.form_submit_button("Draw again" if drawn else "Draw it up", on_click=draw_up)
    if drafts and not (job := drafts[-1]).done.is_set():
        waiting_for(job, f"{job.model.settings.model} is drawing it up. A small machine may take some minutes.")
        st.button("Stop", key=f"{name}-stop", on_click=job.stop)
    elif drafts and drafts[-1].problem:
        notice(drafts[-1].problem)
    if drawn and drawn.result:
        _draft(f"{name}-{drawn.result.id}", drawn.result, begin)


def _draft(key: str, adventure: Adventure, begin: Callable[[Adventure], None]) -> None:
    def accept() -> None:
        words = [st.session_state[f"{key}-{part}"] for part in ("title", "goal", "opening", "deadline")]
        succeeds(lambda: begin(campaigns.reworded(adventure, *words)))

    with st.form(key):
        small(f"Written by {adventure.author}. Reword whatever you like. Everyone in it has a secret.")
        st.text_input("Title", adventure.title, key=f"{key}-title", max_chars=80)
        st.text_area("The goal", adventure.blurb, "content", 2000, f"{key}-goal")
        st.text_area("The opening", adventure.scenes[adventure.start].text, "content", 4000, f"{key}-opening")
        st.text_input(
            f"There is time for {adventure.rests} rests before", adventure.deadline, 120, f"{key}-deadline"
        )
        rest = (line for line in campaign_lines(adventure) if line[0] in ("The cast", "Your rivals will try"))
        show(*(tag("p", "", tag("b", "", f"{label}: "), words) for label, words in rest))
        st.form_submit_button("Begin it", type="primary", on_click=accept)
