"""The box for whatever the player says or does, a model's answer as it comes, and the ruling on what was typed."""

from functools import partial

import streamlit as st

from sixes.adventure.progress import Progress
from sixes.drawing.markup import Html, tag
from sixes.gm.keyless.hearing import Heard
from sixes.gm.keyless_turns import LONGEST_LINE
from sixes.gm.rulings import Shown
from sixes.gm.with_model.work import Work
from sixes.story import blocks
from sixes.story.wording import curly
from sixes.transcripts.formats import html
from sixes_ui.session import Frame, attempt, host, succeeds
from sixes_ui.web.table import plan_changes
from sixes_ui.widgets import choosing
from sixes_ui.widgets.odds_words import odds_label
from sixes_ui.widgets.text import literal, notice, show

_WHILE_STREAMING_SECONDS = 0.2


def box(frame: Frame) -> None:
    turns, progress = frame.turns, Progress(frame.state)
    if turns.shown and turns.shown.offers:
        hint = "Press Enter to go ahead, or type something else…"
    elif progress.ending:
        hint = "Play a closing scene, or ask for a new campaign…" if turns.has_model else "The adventure is over."
    else:
        hint = f"What does {progress.actor.name} say or do?" if progress.players else ""
    with st.form(frame.key("say"), border=False), st.container(horizontal=True, gap="xsmall", key="say"):
        st.text_input(
            "Say or do anything",
            key=frame.key("typed"),
            max_chars=LONGEST_LINE,
            placeholder=hint,
            label_visibility="collapsed",
            autocomplete="off",
        )
        st.form_submit_button("Try it", type="primary", on_click=_say, args=(frame,))


def _say(frame: Frame) -> None:
    turns = frame.turns
    turns.together, turns.at_once = bool(st.session_state.get(frame.key("together"))), frame.at_once
    if succeeds(lambda: turns.say(st.session_state[frame.key("typed")])):
        st.session_state[frame.key("typed")] = ""


def under_way(frame: Frame) -> list[Work]:
    return [work for work in (frame.turns.telling, frame.turns.reading) if work and work.under_way]


def arriving(frame: Frame) -> None:
    """The end of the story while a model is at work. It alone is redrawn as the words come."""
    if not (working := under_way(frame)):
        return

    @st.fragment(run_every=_WHILE_STREAMING_SECONDS)
    def stream() -> None:
        if under_way(frame) != working:
            st.rerun()
        show(tag("div", "arriving", *(_so_far(work, work is frame.turns.reading) for work in working)))

    stream()


def _so_far(work: Work, reading: bool) -> Html:
    name = work.job.model.settings.model
    if reading:
        return html.draw(
            blocks.MomentBlock("action", work.typed, "", blocks.CreditBlock(f"{name} is reading this…"))
        )
    words, credit = curly(work.words), blocks.CreditBlock(f"{name} is writing…")
    return html.draw(blocks.MomentBlock("prose" if words else "waiting", words or blocks.WAITING, "", credit))


def stop(frame: Frame) -> None:
    """A line that has not been ruled on goes back in the box."""
    if (reading := frame.turns.reading) and reading.under_way:
        st.session_state[frame.key("typed")] = reading.typed
    host().queue.stop(frame.game)


def pending(frame: Frame) -> bool:
    """Draws whatever the GM has to say of the last line. True if that is a ruling that waits for a yes."""
    turns = frame.turns
    for hint in filter(None, [turns.why_keyless, turns.unanswered]):
        notice(hint, "hint")
    if (reading := turns.reading) and reading.under_way:
        without_it = partial(turns.without_the_model, reading.typed, trusted=False)
        st.button("Do not wait: read it without the model", type="tertiary", on_click=attempt, args=(without_it,))
    if (shown := turns.shown) is None:
        return False
    words = tag("h3", "heading", shown.words) if shown.offers else tag("p", "stake", shown.words)
    lines = (tag("p", "stake", tag("b", "", f"{label}: "), text) for label, text in shown.lines)
    show(
        tag(
            "div",
            "ruling",
            tag("p", "typed", shown.typed),
            words,
            *lines,
        )
    )
    with st.container(key="choices-ruling"):
        for place, offer in enumerate(shown.offers):
            odds, actor = offer.odds(frame.state), Progress(frame.state).actor.id
            label = odds_label(
                f"Yes: {offer.label}" if not place else offer.label, odds, offer.side, [actor], offer.detail
            )
            choosing.offer(label, f"ruled-{place}", width="stretch", on_click=_take, args=(frame, shown, place))
    with st.container(horizontal=True, gap="xsmall", key="answers"):
        for place, (label, other) in enumerate(shown.answers):
            choosing.offer(literal(label), f"answer-{place}", on_click=attempt, args=(partial(turns.put, other),))
    if isinstance(shown.reading, Heard):
        plan_changes.draw(frame, shown.reading)
    if shown.offers:
        st.button(
            "Think again", key="think-again", icon=":material/undo:", on_click=_think_again, args=(frame, shown)
        )
    return bool(shown.offers)


def _take(frame: Frame, shown: Shown, place: int) -> None:
    frame.turns.at_once = frame.at_once
    attempt(lambda: frame.turns.accept(shown, place))


def _think_again(frame: Frame, shown: Shown) -> None:
    frame.turns.dismiss()
    st.session_state[frame.key("typed")] = shown.typed
    st.session_state[frame.key("together")] = frame.turns.together
