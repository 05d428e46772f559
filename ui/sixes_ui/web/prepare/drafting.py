"""Asking a model for drafts, and keeping, editing or throwing away each."""

from collections.abc import Callable, Iterator
from functools import partial

import streamlit as st

from sixes.play.model_queue import Job
from sixes.play.records import PreparedScene
from sixes.prep import drafts, scenes
from sixes.story.view import View
from sixes_narrator.llm import Model
from sixes_ui.session import Frame, attempt, flash, host
from sixes_ui.web.flavour.secrecy import secrets_tick, view_for_a_model
from sixes_ui.web.prepare import editor, showing
from sixes_ui.widgets.tab_memory import digest, kept
from sixes_ui.widgets.text import notice, small
from sixes_ui.widgets.waiting import waiting_for


def ask(frame: Frame, draft: Callable[[Model, View], Iterator[PreparedScene]]) -> None:
    """For `on_click`. Drafts that are still waiting for a decision are kept."""
    view = view_for_a_model(frame)

    def work(job: Job[list[PreparedScene]]) -> list[PreparedScene]:
        """Those that are done outlast a Stop or a failure."""
        job.result = []
        for each in draft(job.model, view):
            job.result.append(each)
            job.progress = f"{len(job.result)} done."
        return job.result

    kept()[frame.key("drafting")] = host().ask(work, urgent=True)


def is_busy(frame: Frame) -> bool:
    return frame.key("drafting") in kept()


def draw(frame: Frame) -> None:
    _collect(frame)
    if not host().settings().ready:
        small("With a model, set up in Settings, scenes can be drafted for you here.")
    elif job := kept().get(frame.key("drafting")):
        waiting_for(job, f"{job.model.settings.model} is drafting three scenes…")
        st.button("Stop", key="stop-drafting", on_click=job.stop)
    else:
        with st.container(horizontal=True, gap="xsmall"):
            st.button("Three ways this could go", on_click=ask, args=(frame, drafts.three_ways))
            st.button(
                "Draft the next session from the open threads", on_click=ask, args=(frame, drafts.next_session)
            )
        secrets_tick(frame, "drafts")
    for scene, author in kept().get(frame.key("drafts"), ()):
        _draft(frame, scene, author)


def _collect(frame: Frame) -> None:
    job: Job[list[PreparedScene]] | None = kept().get(frame.key("drafting"))
    if job is None or not job.done.is_set():
        return
    del kept()[frame.key("drafting")]
    # A draft's buttons are known by its words, and a model may write the same ones again.
    waiting = kept().get(frame.key("drafts"), ())
    fresh = (each for each in job.result or () if all(each != scene for scene, _ in waiting))
    kept()[frame.key("drafts")] = (*waiting, *((each, job.model.settings.model) for each in fresh))
    if job.problem:
        notice(job.problem)


def _draft(frame: Frame, scene: PreparedScene, author: str) -> None:
    name = digest(scene)

    def drop() -> None:
        kept()[frame.key("drafts")] = tuple(each for each in kept()[frame.key("drafts")] if each[0] != scene)

    def keep(final: PreparedScene) -> None:
        scenes.keep(frame.game, [final], author)
        drop()
        flash(f"“{final.place}” is among your scenes.", "done")

    with st.container(border=True):
        showing.whole(scene, f"A draft by {author}")
        with st.container(horizontal=True, gap="xsmall"):
            st.button("Keep", key=f"keep-{name}", on_click=attempt, args=(partial(keep, scene),))
            st.button("Throw away", key=f"drop-{name}", on_click=drop)
        with st.expander("Edit it first"):
            editor.draw(frame, f"draft-{name}", scene, "Keep it so", keep)
