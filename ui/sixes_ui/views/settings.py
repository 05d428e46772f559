"""Settings: who narrates and how, and where everything is kept."""

from dataclasses import replace
from typing import Any

import streamlit as st

from sixes_narrator.model import (
    LATITUDES,
    LENGTHS,
    STYLES,
    Settings,
    audition,
    remembered_grade,
    save_settings,
    warm_up,
)
from sixes_ui.panels import model_form, own_files
from sixes_ui.session import flash, host, show_flash, succeeds
from sixes_ui.text import heading, small

_HEARD = "audition"
_GRADES = {
    "free": "It has earned the freedom to write every line.",
    "guided": "It voices a few lines, and the storyteller tells the rest.",
    "unfit": "Nothing that it wrote in its test could be used.",
    "untested": "It has not been tested.",
}


def draw() -> None:
    saved, problem = host().settings(), host().settings_problem
    with st.container(key="page"):
        heading("Settings", _standing(saved))
        show_flash()
        if problem:
            own_files.damage(problem)
            saved = Settings()
        left, right = st.columns(2, gap="medium")
        with left, st.container(border=True):
            heading("The model", "Optional. It only finds the words: the dice decide what happens.")
            use_model = st.toggle("Use a model when one is set up", saved.use_model)
            draft = model_form.connection(saved)
            actions = st.container()
        with right, st.container(border=True):
            tastes = _tastes(saved)
            keep = st.button("Save", type="primary", key="save-tastes", disabled=draft is None)
        with st.container(border=True):
            own_files.draw()
        if draft:
            with actions:
                _actions(replace(draft, use_model=use_model, **tastes), saved, keep)


def _standing(saved: Settings) -> str:
    if not saved.ready:
        return "The built-in storyteller narrates. It needs nothing set up."
    return f"{saved.model} narrates. {_GRADES[remembered_grade(saved, host().library.home)]}"


def _tastes(saved: Settings) -> dict[str, Any]:
    heading("The telling")
    style = st.pills("Style", list(STYLES), default=saved.style, required=True, format_func=str.title)
    small(STYLES[style])
    length = st.pills("Length", list(LENGTHS), default=saved.length, required=True, format_func=str.title)
    small(f"A model's line is {LENGTHS[length]}.")
    avoid = st.text_area(
        "Subjects for a model to avoid", "\n".join(saved.avoid), height=70, placeholder="spiders, drowning"
    )
    decision = _seconds("Seconds for an NPC to decide", saved.decision_seconds, "After that, temperament decides.")
    with st.expander("Advanced"):
        latitude = st.radio(
            "Freedom",
            list(LATITUDES),
            list(LATITUDES).index(saved.latitude),
            format_func=str.title,
            captions=list(LATITUDES.values()),
        )
        deadline = _seconds(
            "Seconds for a telling", saved.deadline_seconds, "After that, the storyteller's stands."
        )
        tokens = st.number_input("The model's context, in tokens", 2048, None, saved.context_tokens, 1024)
    return {
        "style": style,
        "length": length,
        "avoid": tuple(avoid.replace(",", "\n").replace(";", "\n").splitlines()),
        "decision_seconds": decision,
        "latitude": latitude,
        "deadline_seconds": deadline,
        "context_tokens": tokens,
    }


def _seconds(label: str, value: float, after: str) -> float:
    return st.number_input(label, min(0.5, float(value)), 3600.0, float(value), 1.0, "%g", help=after)


def _actions(draft: Settings, saved: Settings, keep: bool) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        keep = st.button("Save", type="primary", key="save") or keep
        test = st.button("Test it", icon=":material/theater_comedy:", help="A model that passes is saved.")
        if draft != saved:
            small("Not saved yet.")
    if test:
        with st.spinner("The model is auditioning. A small machine may take a minute or two.", show_time=True):
            result = audition(draft, host().library.home)
        st.session_state[_HEARD], keep = ((draft.base_url, draft.model), result), result.ok
    if keep:
        succeeds(lambda: _save(draft), debounce=False)
        st.rerun()
    who, result = st.session_state.get(_HEARD, (None, None))
    if who == (draft.base_url, draft.model):
        model_form.heard(result)


def _save(draft: Settings) -> None:
    own_files.set_aside()
    save_settings(host().library.home, draft)
    st.session_state[model_form.SAVES] = st.session_state.get(model_form.SAVES, 0) + 1
    host().desk.notices.clear()
    if draft.ready:
        warm_up()
    flash(f"Saved. {draft.missing}" if draft.use_model else "Saved. The storyteller narrates.", "done")
