"""The box for anything else, and the GM's ruling on what is typed in it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

import streamlit as st

from sixes.adventure.progress import Progress
from sixes.drawing.markup import tag
from sixes.errors import Stale
from sixes.gm.offer import Offer
from sixes.gm.typed_actions import LONGEST_ACTION, Heard, Intent, Ruling, act, attributes_for, hear, second_opinion
from sixes_engine.events import Said
from sixes_ui.session import Frame, attempt, flash, host
from sixes_ui.widgets import choosing
from sixes_ui.widgets.odds_words import odds_label
from sixes_ui.widgets.tab_memory import digest, kept
from sixes_ui.widgets.text import literal, show, small


def box(frame: Frame) -> None:
    with st.form(frame.key("say"), border=False), st.container(horizontal=True, gap="xsmall", key="say"):
        st.text_input(
            "Say or do anything else",
            key=frame.key("typed"),
            max_chars=LONGEST_ACTION,
            placeholder="Or say or do anything else…",
            label_visibility="collapsed",
            autocomplete="off",
        )
        st.form_submit_button("Try it", on_click=attempt, args=(lambda: _hear(frame),))


def pending(frame: Frame) -> bool:
    """Draws the ruling that is waiting, if any. One that was made before the game last moved is dropped."""
    _being_read(frame)
    revision, heard, together = kept().get(frame.key("heard"), (None, None, False))
    if revision != frame.revision:
        return False
    ruling = heard.ruling(frame.state, together)
    stakes = (("If you win, you get", ruling.won), ("If you lose, they get", ruling.lost))
    show(
        tag(
            "div",
            "ruling",
            tag("p", "typed", heard.text),
            tag("h3", "heading", ruling.words),
            *(tag("p", "stake", tag("b", "", f"{label}: "), words) for label, words in stakes if words),
        )
    )
    with st.container(key="choices-ruling"):
        for place, offer in enumerate(ruling.offers):
            odds, actor = offer.odds(frame.state), Progress(frame.state).actor.id
            label = odds_label(offer.label, odds, offer.side, [actor], offer.detail)
            choosing.offer(label, f"ruled-{place}", width="stretch", on_click=_take, args=(frame, heard, offer))
    with st.container(horizontal=True, gap="xsmall", key="answers"):
        for place, (label, intent) in enumerate(ruling.answers):
            choosing.offer(literal(label), f"answer-{place}", on_click=_answer, args=(frame, heard, intent))
    if ruling.prizes:
        _changes(frame, heard, ruling)
    st.button("Think again", key="think-again", icon=":material/undo:", on_click=_think_again, args=(frame, heard))
    return True


def _changes(frame: Frame, heard: Heard, ruling: Ruling) -> None:
    intent = ruling.intent
    attributes = {"": "As ruled"} | {each: each.title() for each in attributes_for(intent)}
    boxes: tuple[tuple[str, str, Mapping[Any, str], str], ...] = (
        ("Against", "target", ruling.opponents, intent.target),
        ("Attribute", "instead", attributes, intent.instead or ""),
        ("Playing for", "prize", ruling.prizes, intent.prize),
    )

    def change(name: str, key: str) -> None:
        changed = replace(intent, **{name: choosing.chosen(key)})
        _keep(frame, replace(heard, intent=replace(changed, instead=changed.instead or None)))

    for place, (label, name, options, value) in zip([*st.columns(2), st.container()], boxes, strict=True):
        # The key changes with the ruling, so that a box never shows a value left over from another.
        key = frame.key(f"ruling-{name}-{digest(frame.revision, heard.text, intent)}")
        with place:
            choosing.choose(
                label, options, key, value if value in options else None, on_change=change, args=(name, key)
            )


def _hear(frame: Frame) -> None:
    heard = hear(frame.state, st.session_state[frame.key("typed")])
    kept()[frame.key("pooling")] = bool(st.session_state.get(frame.key("together")))
    if earlier := st.session_state.pop(frame.key("reading"), None):
        earlier[2].stop()
    together, at_once, table = kept()[frame.key("pooling")], frame.at_once, host()

    def play_if_certain(understood: Heard) -> None:
        """This may run on the model's thread, where there is no page."""
        ruling = understood.ruling(frame.state, together)
        if ruling.at_once:
            with suppress(Stale):
                act(table, frame.game, understood, ruling.offers[0], frame.revision, at_once)

    if job := second_opinion(table, frame.game, heard, play_if_certain):
        st.session_state[frame.key("reading")] = frame.revision, heard, job
    else:
        _rule(frame, heard)


def _being_read(frame: Frame) -> None:
    """While a model reads what was typed, the offers stay open. Without its answer, the keyless reading stands."""
    if (waiting := st.session_state.get(frame.key("reading"))) is None:
        return
    revision, heard, job = waiting

    def without_it() -> None:
        job.stop()
        del st.session_state[frame.key("reading")]
        attempt(lambda: _rule(frame, heard))

    if revision == frame.revision and not (job.done.is_set() or job.model.stopped.is_set()):
        with st.container(key="reading"):
            show(tag("div", "ruling", tag("p", "typed", heard.text)))
            small(f"{job.model.settings.model} is reading this…")
            st.button("Do not wait: read it without the model", on_click=without_it)
        return
    del st.session_state[frame.key("reading")]
    frame.game.refresh()
    if frame.game.info.revision != revision:
        if _was_played(frame, heard):
            _empty_box(frame, heard)
    elif _show(frame, job.result or heard):
        _empty_box(frame, heard)
    st.rerun()


def _was_played(frame: Frame, heard: Heard) -> bool:
    history = frame.game.history
    lately = (event for number in history.line(frame.game.info.head, 8) for event in history.events(number))
    return any(isinstance(event, Said) and event.text == heard.text for event in lately)


def _rule(frame: Frame, heard: Heard) -> None:
    if _settle(frame, heard):
        _empty_box(frame, heard)


def _empty_box(frame: Frame, heard: Heard) -> None:
    """Only of the words that were ruled on, since more may have been typed meanwhile."""
    if " ".join(st.session_state.get(frame.key("typed"), "").split()) == heard.text:
        st.session_state[frame.key("typed")] = ""


def _settle(frame: Frame, heard: Heard) -> bool:
    """From a callback: play what is certain, and show the rest. False if the GM only has a remark."""
    ruling = heard.ruling(frame.state, kept().get(frame.key("pooling"), False))
    if not ruling.at_once:
        return _show(frame, heard)
    kept().pop(frame.key("heard"), None)
    act(host(), frame.game, heard, ruling.offers[0], frame.revision, frame.at_once)
    return True


def _show(frame: Frame, heard: Heard) -> bool:
    ruling = heard.ruling(frame.state, kept().get(frame.key("pooling"), False))
    kept().pop(frame.key("heard"), None)
    if ruling.offers or ruling.answers or ruling.prizes:
        _keep(frame, heard)
        return True
    flash(ruling.words, "hint")
    return False


def _keep(frame: Frame, heard: Heard) -> None:
    kept()[frame.key("heard")] = frame.revision, heard, kept().get(frame.key("pooling"), False)


def _answer(frame: Frame, heard: Heard, intent: Intent) -> None:
    attempt(lambda: _settle(frame, replace(heard, intent=intent)))


def _take(frame: Frame, heard: Heard, offer: Offer) -> None:
    attempt(lambda: act(host(), frame.game, heard, offer, frame.revision, frame.at_once))


def _think_again(frame: Frame, heard: Heard) -> None:
    kept().pop(frame.key("heard"), None)
    st.session_state[frame.key("typed")] = heard.text
    st.session_state[frame.key("together")] = kept().get(frame.key("pooling"), False)
