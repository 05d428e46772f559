"""Choosing a model's server, name and key, and hearing it try."""

import os
from dataclasses import replace

import streamlit as st

from sixes.drawing.markup import tag
from sixes.wording import curly
from sixes_narrator.model import (
    Audition,
    ModelFailure,
    Settings,
    SettingsError,
    forget_key,
    list_models,
    with_known_key,
)
from sixes_narrator.model.settings import DEFAULT_MODEL, OPENAI_URL, endpoint
from sixes_ui.session import attempt, flash, host
from sixes_ui.text import notice, show, small

PRESETS = {
    "OpenAI": OPENAI_URL,
    "Ollama": "http://localhost:11434/v1",
    "LM Studio": "http://localhost:1234/v1",
    "llama.cpp": "http://localhost:8080/v1",
}
SAVES = "settings-saves"

_OTHER = "Another address"


def connection(saved: Settings) -> Settings | None:
    """The fields, and the saved settings with what they hold. None, with the reason shown, if they are wrong."""
    usual = next((name for name, url in PRESETS.items() if url == saved.base_url), _OTHER)
    preset = st.pills("Server", [*PRESETS, _OTHER], default=usual, required=True, key="preset")
    address = PRESETS.get(preset, "")
    if preset == _OTHER:
        typed = saved.base_url if usual == _OTHER else ""
        address = st.text_input("Address", typed, placeholder="http://localhost:5000/v1", key="address")
        if not address.strip():
            small("Any server that speaks OpenAI's chat API will do.")
            return None
    else:
        small(address)
    try:
        url = endpoint(address)
        draft = replace(saved, base_url=url, key=_key(url))
    except SettingsError as error:
        notice(str(error))
        return None
    return replace(draft, model=_model(draft, saved.model if url == saved.base_url else ""))


def _key(url: str) -> str:
    """The field belongs to one address, so that a key typed for one server is never sent to another."""
    home = host().library.home
    try:
        known = str(with_known_key(home, Settings(base_url=url)).key)
    except SettingsError:
        known = ""  # The page has already said what is damaged.
    inherited = known == os.environ.get("OPENAI_API_KEY", "").strip()
    needed = "Paste your key" if url == OPENAI_URL else "Most local servers need none"
    held = "From OPENAI_API_KEY" if inherited else "Remembered"

    def forget() -> None:
        forget_key(home, url)
        flash("The key is forgotten.", "done")

    with st.container(horizontal=True, vertical_alignment="bottom"):
        typed = st.text_input(
            "Key",
            type="password",
            placeholder=f"{held}. Type to replace it" if known else needed,
            autocomplete="off",
            help="It is kept in a file that only you can read, and is sent to this server alone.",
            key=f"key-{url}-{st.session_state.get(SAVES, 0)}",
        )
        if known and not inherited:
            st.button("Forget the key", on_click=attempt, args=(forget,))
    return typed.strip() or known


def _model(draft: Settings, usual: str) -> str:
    key, listed = f"model-{draft.base_url}", f"models-{draft.base_url}"
    st.session_state.setdefault(key, usual or (DEFAULT_MODEL if draft.is_openai else ""))

    def take() -> None:
        st.session_state[key] = st.session_state[f"{listed}-pick"] or st.session_state[key]

    with st.container(horizontal=True, vertical_alignment="bottom"):
        name = st.text_input("Model", key=key)
        asked = st.button("List the server's models")
    if asked:
        try:
            with st.spinner("Asking the server…"):
                st.session_state[listed] = list_models(draft)
            if not st.session_state[listed]:
                notice("The server answered, and lists no models: load one in it first.", "hint")
        except ModelFailure as failure:
            notice(str(failure))
    if names := st.session_state.get(listed):
        st.selectbox(f"On this server ({len(names)})", names, None, key=f"{listed}-pick", on_change=take)
    return name


def heard(audition: Audition) -> None:
    notice(audition.summary, "done" if audition.ok else "problem")
    if audition.lines:
        lines = (
            tag(
                "div",
                f"beat {'by' if line.author == 'model' else 'stand-in'}",
                tag("p", "line", curly(line.text)),
                tag("span", "byline", "the model" if line.author == "model" else "the storyteller"),
            )
            for line in audition.lines
        )
        pace = f"A quarrel at a toll bridge. The first line took {audition.first_line_seconds} seconds."
        show(tag("div", "bout", tag("p", "facts", pace), *lines))
