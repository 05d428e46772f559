"""Settings: who narrates and how, and where everything is kept."""

import re
from dataclasses import replace

import streamlit as st

from sixes.errors import StorageError
from sixes_narrator.llm import Settings, save_settings, warm_up
from sixes_narrator.llm.quirks import quirks_of
from sixes_narrator.llm.settings import LENGTHS, STYLES
from sixes_ui.session import flash, host, show_flash, succeeds
from sixes_ui.web.settings import backups, model_form, own_files
from sixes_ui.widgets.tab_memory import digest, next_round, remembered, round_of
from sixes_ui.widgets.text import heading, notice, small


def draw() -> None:
    try:
        saved, problem = host().settings(), host().settings_problem
    except StorageError as error:
        _without_games(str(error))
        return
    with st.container(key="page"):
        heading("Settings", _standing(saved))
        show_flash()
        if problem:
            own_files.damage(problem)
            saved = Settings()
        left, right = st.columns(2, gap="medium")
        with left, st.container(border=True):
            heading("The model", "Optional. A hosted one, or 8B and up. It finds the words, and the dice decide.")
            model_form.draw(saved, _save)
            _tokens()
        with right, st.container(border=True):
            heading("The telling")
            _tastes(saved)
        with st.container(border=True):
            backups.draw()
        with st.container(border=True):
            own_files.draw()


def _without_games(problem: str) -> None:
    with st.container(key="page"):
        heading("Settings", "Your games cannot be opened.")
        show_flash()
        notice(problem)
        with st.container(border=True):
            backups.draw_rescue()


def _standing(saved: Settings) -> str:
    if not saved.ready:
        return "The built-in storyteller narrates. It needs nothing set up."
    quirks = quirks_of(saved, host().library.home)
    if quirks.failed:
        return f"{saved.model} is chosen, but failed its last test. {quirks.failed}"
    if quirks.cannot_rule:
        return f"{saved.model} tells contests, but what you type is read without it. {quirks.cannot_rule}"
    return f"{saved.model} narrates."


def _tokens() -> None:
    store, games = host().library.store, host().library.games()
    if used := store.tokens():
        latest = f" “{games[0].title}” has used {store.tokens(games[0].id):,}." if games else ""
        small(f"Your games have used {used:,} tokens, sent and received.{latest}")


def _tastes(saved: Settings) -> None:
    now = saved.style, saved.length, saved.language, saved.avoid, saved.wait_seconds
    name = f"tastes-{round_of('tastes')}-{digest(*now)}"
    style = st.radio(
        "Style", list(STYLES), format_func=str.title, captions=list(STYLES.values()),
        key=remembered(f"{name}-style", saved.style),
    )  # fmt: skip
    length = st.pills(
        "Length", list(LENGTHS), required=True, format_func=str.title,
        key=remembered(f"{name}-length", saved.length),
    )  # fmt: skip
    with st.form("tastes", border=False):
        language = st.text_input(
            "Language",
            saved.language,
            max_chars=60,
            key=f"{name}-language",
            help="A model writes in it. The pages and the storyteller do not.",
        )
        avoid = st.text_area(
            "Subjects for a model to avoid",
            "\n".join(saved.avoid),
            height=70,
            placeholder="spiders, drowning",
            key=f"{name}-avoid",
        )
        seconds = st.number_input(
            "Seconds to wait for a reply",
            min(5.0, float(saved.wait_seconds)),
            3600.0,
            float(saved.wait_seconds),
            30.0,
            "%g",
            key=f"{name}-seconds",
            help="Play goes on meanwhile. After that, the storyteller's telling stands, and you are told why.",
        )
        if st.form_submit_button("Save the telling", type="primary"):
            subjects = tuple(re.split(r"[,;\n]", avoid))
            draft = replace(
                saved,
                style=style,
                length=length or saved.length,
                language=language,
                avoid=subjects,
                wait_seconds=seconds,
            )
            if succeeds(lambda: _save(draft), debounce=False):
                next_round("tastes")
            st.rerun()


def _save(draft: Settings) -> None:
    own_files.set_aside()
    save_settings(host().library.home, draft)
    host().queue.notices.clear()
    if draft.ready:
        warm_up()
    flash(f"Saved. {draft.missing}" if draft.use_model else "Saved. The storyteller narrates.", "done")
