"""The box for anything else, and the GM's ruling on what is typed in it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import streamlit as st

from sixes.drawing.markup import tag
from sixes.solo.offer import Offer
from sixes.solo.progress import Progress
from sixes.solo.rulings import LONGEST_ACTION, Heard, Reading, Ruling, act, attributes_for, hear, second_opinion
from sixes_ui import choosing
from sixes_ui.keeping import digest, kept
from sixes_ui.panels.odds_words import odds_label
from sixes_ui.session import Seat, attempt, flash, host, succeeds
from sixes_ui.text import literal, show, small


def box(seat: Seat) -> None:
    with st.form(seat.key("say"), border=False), st.container(horizontal=True, gap="xsmall", key="say"):
        st.text_input(
            "Say or do anything else",
            key=seat.key("typed"),
            max_chars=LONGEST_ACTION,
            placeholder="Or say or do anything else…",
            label_visibility="collapsed",
            autocomplete="off",
        )
        st.form_submit_button("Try it", on_click=attempt, args=(lambda: _hear(seat),))


def pending(seat: Seat) -> bool:
    """Draws the ruling that is waiting, if any. One that was made before the game last moved is dropped."""
    _being_read(seat)
    revision, heard, together = kept().get(seat.key("heard"), (None, None, False))
    if revision != seat.revision:
        return False
    ruling = heard.ruling(seat.state, together)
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
            odds, actor = offer.odds(seat.state), Progress(seat.state).actor.id
            label = odds_label(offer.label, odds, offer.side, [actor], offer.detail)
            choosing.offer(label, f"ruled-{place}", width="stretch", on_click=_take, args=(seat, heard, offer))
    with st.container(horizontal=True, gap="xsmall", key="answers"):
        for place, (label, reading) in enumerate(ruling.answers):
            choosing.offer(literal(label), f"answer-{place}", on_click=_answer, args=(seat, heard, reading))
    if ruling.prizes:
        _changes(seat, heard, ruling)
    st.button("Think again", key="think-again", icon=":material/undo:", on_click=_think_again, args=(seat, heard))
    return True


def _changes(seat: Seat, heard: Heard, ruling: Ruling) -> None:
    reading = ruling.reading
    attributes = {"": "As ruled"} | {each: each.title() for each in attributes_for(reading)}
    boxes: tuple[tuple[str, str, Mapping[Any, str], str], ...] = (
        ("Against", "target", ruling.opponents, reading.target),
        ("Attribute", "instead", attributes, reading.instead or ""),
        ("Playing for", "prize", ruling.prizes, reading.prize),
    )

    def change(name: str, key: str) -> None:
        changed = replace(reading, **{name: choosing.chosen(key)})
        _keep(seat, replace(heard, reading=replace(changed, instead=changed.instead or None)))

    for place, (label, name, options, value) in zip([*st.columns(2), st.container()], boxes, strict=True):
        # The key changes with the ruling, so that a box never shows a value left over from another.
        key = seat.key(f"ruling-{name}-{digest(seat.revision, heard.text, reading)}")
        with place:
            choosing.choose(
                label, options, key, value if value in options else None, on_change=change, args=(name, key)
            )


def _hear(seat: Seat) -> None:
    heard = hear(seat.state, st.session_state[seat.key("typed")])
    kept()[seat.key("pooling")] = bool(st.session_state.get(seat.key("together")))
    if earlier := st.session_state.pop(seat.key("reading"), None):
        earlier[2].stop()
    if job := second_opinion(host(), seat.game, heard):
        st.session_state[seat.key("reading")] = seat.revision, heard, job
    else:
        _rule(seat, heard)


def _being_read(seat: Seat) -> None:
    """While a model reads what was typed, the offers stay open. Without its answer, the reader's stands."""
    if (reading := st.session_state.get(seat.key("reading"))) is None:
        return
    revision, heard, job = reading
    if revision == seat.revision and not (job.done.is_set() or job.model.stopped.is_set()):
        with st.container(key="reading"):
            show(tag("div", "ruling", tag("p", "typed", heard.text)))
            small(f"{job.model.settings.model} is reading this…")
            st.button("Do not wait: read it without the model", on_click=job.stop)
        return
    del st.session_state[seat.key("reading")]
    if revision == seat.revision:
        succeeds(lambda: _rule(seat, job.result or heard), debounce=False)
        st.rerun()


def _rule(seat: Seat, heard: Heard) -> None:
    """The box is emptied only of the words that were ruled on, since more may have been typed meanwhile."""
    if _settle(seat, heard) and " ".join(st.session_state.get(seat.key("typed"), "").split()) == heard.text:
        st.session_state[seat.key("typed")] = ""


def _settle(seat: Seat, heard: Heard) -> bool:
    """Play what is certain, and keep the rest for the player to see. False if the GM only has a remark."""
    ruling = heard.ruling(seat.state, kept().get(seat.key("pooling"), False))
    kept().pop(seat.key("heard"), None)
    if ruling.at_once:
        act(host(), seat.game, heard, ruling.offers[0], seat.revision, seat.at_once)
    elif ruling.offers or ruling.answers or ruling.prizes:
        _keep(seat, heard)
    else:
        flash(ruling.words, "hint")
        return False
    return True


def _keep(seat: Seat, heard: Heard) -> None:
    kept()[seat.key("heard")] = seat.revision, heard, kept().get(seat.key("pooling"), False)


def _answer(seat: Seat, heard: Heard, reading: Reading) -> None:
    attempt(lambda: _settle(seat, replace(heard, reading=reading)))


def _take(seat: Seat, heard: Heard, offer: Offer) -> None:
    attempt(lambda: act(host(), seat.game, heard, offer, seat.revision, seat.at_once))


def _think_again(seat: Seat, heard: Heard) -> None:
    kept().pop(seat.key("heard"), None)
    st.session_state[seat.key("typed")] = heard.text
    st.session_state[seat.key("together")] = kept().get(seat.key("pooling"), False)
