"""Showing that a model is at work, away from the table, and redrawing when it has got further."""

from typing import Any

import streamlit as st

from sixes.play.model_queue import Job
from sixes_ui.widgets.text import small

_POLL_SECONDS = 0.4


def waiting_for(job: Job[Any], words: str) -> None:
    lines = job.lines

    @st.fragment(run_every=_POLL_SECONDS)
    def poll() -> None:
        if job.done.is_set() or job.lines != lines:
            st.rerun()
        small(f"{words} {job.progress} {job.model.status}")

    poll()
