"""Choosing a model's server, key and name, and hearing it tell a scene."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import streamlit as st

from sixes.drawing.markup import tag
from sixes.gm.with_model.trial import try_rulings
from sixes.play.model_queue import Job
from sixes.play.records import TakeLine
from sixes.story.wording import curly
from sixes_narrator.brief.shapes import Line
from sixes_narrator.llm import (
    ModelFailure,
    Settings,
    SettingsError,
    forget_key,
    load_settings,
    save_settings,
    with_known_key,
)
from sixes_narrator.llm.providers import PROVIDERS
from sixes_narrator.llm.quirks import quirks_of
from sixes_narrator.llm.settings import SMALLEST_CONTEXT, endpoint, key_variable
from sixes_narrator.llm.trial import try_out
from sixes_ui.session import attempt, flash, host, succeeds
from sixes_ui.web.settings import own_files
from sixes_ui.widgets.tab_memory import kept, next_round, round_of
from sixes_ui.widgets.text import notice, show, small
from sixes_ui.widgets.waiting import waiting_for

LISTING, TRIAL = "listing", "trial"

_OTHER = "Another address"


def draw(saved: Settings, save: Callable[[Settings], None]) -> None:
    if (server := _server(saved)) is None:
        return
    listing = _listing(server)
    contexts = (listing.result if listing else None) or {}
    name, saves = f"model-{server.base_url}", round_of("model")
    picked = _pick(server, list(contexts), name) if contexts else None
    with st.form("model", border=False):
        model = picked if contexts else st.text_input("Model", kept().get(name, server.model), key=name)
        key = _key(server, f"key-{server.base_url}-{saves}-{hash(server.key)}")
        with st.expander("Advanced"):
            use_model = st.toggle(
                "Use a model when one is set up", saved.use_model, key=f"use-model-{saves}-{saved.use_model}"
            )
            tokens = st.number_input(
                "The model's context, in tokens", SMALLEST_CONTEXT, None, server.context_tokens, 1024,
                key=f"context-{server.base_url}-{server.context_tokens}",
                help="It is taken from the server, if that tells.",
            )  # fmt: skip
        with st.container(horizontal=True):
            test = st.form_submit_button("Test it", type="primary", help="A model that passes is saved.")
            keep = st.form_submit_button("Save without a test")
            ask = st.form_submit_button("List the models", type="tertiary")

    def submit() -> None:
        draft = replace(server, key=key or server.key, model=model or "", use_model=use_model)
        # A size that a person set stands, for as long as the model is the same.
        sized = tokens != server.context_tokens or (
            draft.model == saved.model and tokens != draft.provider.context_tokens
        )
        draft = replace(draft, context_tokens=tokens if sized else _usable(contexts.get(draft.model, 0)))
        if ask:
            _listing(draft, afresh=True)
            return
        _drop_trial()
        if keep:
            save(draft)
            next_round("model")
        else:
            own_files.set_aside()
            st.session_state[TRIAL] = host().ask(
                lambda job: _try(job, sized), replace(draft, use_model=True), urgent=True
            )

    if test or keep or ask:
        succeeds(submit, debounce=False)
        st.rerun()
    if (trial := st.session_state.get(TRIAL)) and trial.model.settings.base_url == server.base_url:
        _heard(trial)
    elif listing:
        _listed(listing)
    if server.key and server.key != os.environ.get(key_variable(server.base_url), "").strip():
        st.button("Forget the key", type="tertiary", on_click=attempt, args=(lambda: _forget(server),))


def _server(saved: Settings) -> Settings | None:
    """The settings for the chosen address, with its known key. None, with the reason shown, if it is wrong."""
    addresses = {each.name: each.url for each in PROVIDERS}
    usual = saved.provider.name or _OTHER
    last = kept().get("preset", usual)
    chosen = st.pills("Server", [*addresses, _OTHER], default=last, required=True, wrap=True, key="preset")
    kept()["preset"] = chosen
    if chosen == _OTHER:
        typed = saved.base_url if usual == _OTHER else ""
        address = st.text_input("Address", typed, placeholder="http://localhost:5000/v1", key="address")
        if not address.strip():
            small("Any server that speaks OpenAI's chat API will do.")
            return None
    else:
        small(address := addresses[chosen])
    try:
        url = endpoint(address)
    except SettingsError as error:
        notice(str(error))
        return None
    server = saved if url == saved.base_url else replace(saved, base_url=url, model="", context_tokens=0)
    with suppress(SettingsError):  # The page has already said what is damaged.
        server = with_known_key(host().library.home, server)
    return server


def _key(server: Settings, name: str) -> str:
    """The field belongs to one address, so that a key typed for one server is never sent to another."""
    variable = key_variable(server.base_url)
    held = f"From {variable}" if server.key == os.environ.get(variable, "").strip() else "Remembered"
    needed = "Paste your key" if server.provider.variable else "Most local servers need none"
    return st.text_input(
        "Key",
        type="password",
        placeholder=f"{held}. Type to replace it" if server.key else needed,
        autocomplete="off",
        help="It is kept in a file that only you can read, and is sent to this server alone.",
        key=name,
    ).strip()


def _forget(server: Settings) -> None:
    forget_key(host().library.home, server.base_url)
    flash("The key is forgotten.", "done")


def _pick(server: Settings, names: list[str], name: str) -> str | None:
    """It stands outside the form, where a pick is heard of at once and so can outlast a reload."""
    usual = st.session_state.get(name) or kept().get(name) or server.model
    usual = usual or min(names, key=lambda each: "embed" in each)
    names = names if usual in names else [usual, *names]
    picked = st.selectbox("Model", names, names.index(usual), accept_new_options=True, key=f"{name}-listed")
    kept()[name] = picked
    return picked


def _listing(server: Settings, afresh: bool = False) -> Job[dict[str, int]] | None:
    """A server is asked for its models as soon as it is chosen, unless it would want a key that is not here."""
    jobs: dict[str, Job[dict[str, int]]] = st.session_state.setdefault(LISTING, {})
    if afresh or (
        server.base_url not in jobs and server.use_model and (server.key or not server.provider.variable)
    ):
        _drop_trial()
        jobs[server.base_url] = host().ask(lambda job: job.model.listed(), server, urgent=True)
    return jobs.get(server.base_url)


def _drop_trial() -> None:
    if trial := st.session_state.pop(TRIAL, None):
        trial.stop()


def _listed(job: Job[dict[str, int]]) -> None:
    if not job.done.is_set():
        waiting_for(job, "Asking the server for its models…")
    elif job.problem:
        notice(job.problem)
    elif not job.result:
        notice("The server answered, and lists no models: load one in it first.", "hint")


def _usable(tokens: int) -> int:
    return tokens and max(tokens, SMALLEST_CONTEXT)


def _try(job: Job[float], sized: bool) -> float:
    """The seconds that a line took."""
    model, home = job.model, job.model.home

    def on_lines(lines: tuple[Line, ...]) -> None:
        job.lines = tuple(TakeLine(line.text, line.author) for line in lines)

    try_out(model, on_lines)
    seconds = sum(call.seconds for call in model.calls[1:]) / len(job.lines)
    try_rulings(model)
    passed, tokens = model.settings, model.settings.context_tokens
    with suppress(ModelFailure):  # Ollama tells the size only of a model that it has loaded.
        tokens = tokens if sized else _usable(model.listed().get(passed.model, 0)) or tokens
    if not model.stopped.is_set():
        now = replace(load_settings(home), base_url=passed.base_url, key=passed.key, model=passed.model)
        save_settings(home, replace(now, use_model=True, context_tokens=tokens))
    return seconds


def _heard(job: Job[float]) -> None:
    model = job.model
    if not job.done.is_set():
        waiting_for(job, f"{model.settings.model} is being tested. A model that has to load may take some minutes.")
        st.button("Stop the test", on_click=job.stop)
    elif job.problem:
        notice(job.problem)
    elif not model.stopped.is_set():
        name, pace = model.settings.model, f"A line takes it about {max(job.result or 0, 1):.0f} s."
        if weak := quirks_of(model.settings, model.home).cannot_rule:
            notice(f"{name} can tell a contest, and is saved. {weak} So what you type is read without it.", "hint")
        else:
            notice(f"{name} passed, and is saved. {pace}", "done")
    if job.lines:
        rows = (
            tag("div", f"beat {'by' if place % 2 else 'against'}", tag("p", "line", curly(line.text)))
            for place, line in enumerate(job.lines)
        )
        about = tag("p", "facts", "A quarrel at a toll bridge, which Talithea wins.")
        show(tag("div", "bout", about, *rows, tag("p", "byline", f"Told by {model.settings.model}")))
