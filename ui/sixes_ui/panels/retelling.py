"""Retelling a passage, editing its lines, switching between its takes, and seeing what a model was sent."""

from collections.abc import Callable, Sequence

import streamlit as st

from sixes.drawing.markup import tag
from sixes.editing import edit
from sixes.game import Game
from sixes.records import Ref
from sixes.story import Bout, Moment, Passage
from sixes.wording import bout_title, byline
from sixes_ui.session import PLAIN_ERRORS, host
from sixes_ui.text import literal, notice, show, small


def retellable(told: Sequence[Passage]) -> list[Bout | Moment]:
    """Newest first."""
    found = (each for each in reversed(told) if isinstance(each, Bout | Moment))
    return [each for each in found if each.take or (isinstance(each, Moment) and each.text)]


def _close() -> None:
    st.session_state.pop("retelling", None)


@st.dialog("Retell or edit", width="medium", on_dismiss=_close)
def retelling(game: Game, told: Sequence[Passage]) -> None:
    """Opened for as long as `retelling` is set in the session."""
    found = {each.ref: each for each in retellable(told)}
    refs = list(found)
    titles = {ref: bout_title(each) if isinstance(each, Bout) else each.text[:90] for ref, each in found.items()}
    latest = next((place for place, ref in enumerate(refs) if isinstance(found[ref], Bout)), 0)
    ref = refs[
        st.selectbox("Passage", range(len(refs)), latest, format_func=lambda at: f"{at + 1}. {titles[refs[at]]}")
    ]
    small("Only the words change. The dice and the result never do.")
    if _retell(game, ref) or _takes(game, ref) or edit_lines(game, found[ref]):
        _close()
        st.rerun()
    prompts(game, ref)


def _retell(game: Game, ref: Ref) -> bool:
    ready = host().settings().ready
    with st.form("retell", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        hint = "shorter, more menace, kinder to the loser…" if ready else "shorter (other directions need a model)"
        direction = st.text_input("Direction, if any", placeholder=hint, max_chars=200)
        asked = st.form_submit_button("Tell it again", type="primary")
        plain = ready and st.form_submit_button("By the storyteller")
    return (asked or plain) and _kept(lambda: host().retell(game, ref, direction, use_model=not plain))


def _takes(game: Game, ref: Ref) -> bool:
    takes, shown = (
        sorted(game.history.takes.get(ref, {}).values(), key=lambda take: take.number),
        game.history.chosen(ref),
    )
    if len(takes) < 2 or shown is None:
        return False
    labels = [
        f"Take {place}. {byline(take)}{f' ({take.direction})' if take.direction else ''}: {take.lines[0].text[:70]}"
        for place, take in enumerate(takes, 1)
    ]
    picked = takes[
        st.selectbox("Take on show", range(len(takes)), takes.index(shown), format_func=labels.__getitem__)
    ]
    return picked != shown and _kept(lambda: game.show(picked))


def edit_lines(game: Game, item: Bout | Moment, only_blank: bool = False) -> bool:
    """A form for a passage's lines, or for just those that a player has yet to write. True once it is saved."""
    if item.ref in host().writing(game):  # Its take would replace the lines while they were being typed over.
        small("These lines can be changed when the model has finished them.")
        st.button("Stop it now", key=f"stop-{only_blank}", on_click=host().queue.stop, args=(game,))
        return False
    texts = (
        [line.text for line in item.take.lines] if item.take else [item.text if isinstance(item, Moment) else ""]
    )
    speakers = [game.state.name(line.speaker) for line in item.take.lines] if item.take else [""]
    name = f"edit-{only_blank}-{item.ref.move}-{item.ref.event}-{item.take.number if item.take else 0}"
    with st.form(name, border=False):
        for place, (text, speaker) in enumerate(zip(texts, speakers, strict=True)):
            if not (only_blank and text):
                label = f"Line {place + 1}" + (speaker and f", {literal(speaker)}")
                texts[place] = st.text_area(label, text, height=92, key=f"{name}-{place}")
        saved = st.form_submit_button("Keep these words")
    return saved and _kept(lambda: edit(game, item.ref, texts))


def _kept(change: Callable[[], object]) -> bool:
    """A refusal is shown on the spot, so that the form stays open with whatever was typed in it."""
    try:
        change()
    except PLAIN_ERRORS as error:
        notice(str(error))
        return False
    return True


def prompts(game: Game, ref: Ref) -> None:
    for place, (_, call) in enumerate(game.calls(ref), 1):
        about = "about " if call.estimated else ""
        with st.expander(
            f"Request {place} to the model: {about}{call.prompt_tokens} tokens in, {call.reply_tokens} out"
        ):
            parts = [
                *call.messages,
                ("reply", call.reply),
                *([("why it did not stand", call.fault)] if call.fault else []),
            ]
            show(*(tag("div", "", tag("p", "facts", role), tag("pre", "", text)) for role, text in parts))
