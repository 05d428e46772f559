"""Retelling a passage, editing its lines, switching between its takes, and seeing what a model was sent."""

from collections.abc import Callable, Iterable, Sequence

import streamlit as st

from sixes.drawing.markup import tag
from sixes.play.editing import edit
from sixes.play.game import Game
from sixes.play.records import Ref
from sixes.story.passages import Bout, Moment, Passage
from sixes.story.wording import bout_title, byline
from sixes_ui.session import PLAIN_ERRORS, Frame, host
from sixes_ui.widgets.choosing import choose
from sixes_ui.widgets.tab_memory import digest
from sixes_ui.widgets.text import literal, notice, show, small


def retellable(told: Sequence[Passage]) -> list[Bout | Moment]:
    """Newest first."""
    found = (each for each in reversed(told) if isinstance(each, Bout | Moment))
    return [each for each in found if each.take or (isinstance(each, Moment) and each.text)]


def titles(found: Iterable[Bout | Moment]) -> dict[Ref, str]:
    return {each.ref: bout_title(each) if isinstance(each, Bout) else each.text[:90] for each in found}


def _close() -> None:
    st.session_state.pop("retelling", None)


@st.dialog("Retell or edit", width="medium", on_dismiss=_close)
def retelling(frame: Frame, told: Sequence[Passage]) -> None:
    """Opened for as long as `retelling` is set in the session, to the move at which it was asked for."""
    game, found = frame.game, {each.ref: each for each in retellable(told)}
    latest = next((ref for ref, each in found.items() if isinstance(each, Bout)), None)
    if (
        ref := choose(
            "Passage", titles(found.values()), frame.key(f"retold-{st.session_state['retelling']}"), latest
        )
    ) is None:
        return
    small("Only the words change. The dice and the result never do.")
    if _retell(game, ref) or pick_take(game, ref) or edit_lines(game, found[ref]):
        _close()
        st.rerun()
    prompts(game, ref)


def _retell(game: Game, ref: Ref) -> bool:
    ready = host().settings().ready
    with st.form("retell", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        hint = "shorter, more menace, kinder to the loser…" if ready else "shorter (other directions need a model)"
        direction = st.text_input("Direction, if any", placeholder=hint, max_chars=200, key=f"direction-{game.id}")
        asked = st.form_submit_button("Tell it again", type="primary")
        plain = ready and st.form_submit_button("By the storyteller")
    return (asked or plain) and _kept(lambda: host().retell(game, ref, direction, use_model=not plain))


def pick_take(game: Game, ref: Ref) -> bool:
    """True once another take is put on show."""
    takes, shown = game.history.takes.get(ref, {}), game.history.chosen(ref)
    if len(takes) < 2 or shown is None:
        return False
    labels = {}
    for place, (number, take) in enumerate(sorted(takes.items()), 1):
        direction = take.direction and f" ({take.direction})"
        labels[number] = f"Take {place}. {byline(take)}{direction}: {take.lines[0].text[:70]}"
    picked = choose("Take on show", labels, f"take-{game.id}-{shown.number}-{shown.picked}", shown.number)
    return picked is not None and picked != shown.number and _kept(lambda: game.show(takes[picked]))


def lines_of(item: Bout | Moment) -> list[str]:
    return [line.text for line in item.take.lines] if item.take else [item.text if isinstance(item, Moment) else ""]


def edit_lines(game: Game, item: Bout | Moment, only: Sequence[int] = ()) -> bool:
    """A form for a passage's lines, or for `only` those in some places. True once it is saved."""
    texts = lines_of(item)
    form = f"edit-{game.id}-{digest(item.ref, texts, only)}"
    if item.ref in host().writing(game):  # Its take would replace the lines while they were being typed over.
        small("These lines can be changed when the model has finished them.")
        st.button("Stop it now", key=f"stop-{form}", on_click=host().queue.stop, args=(game,))
        return False
    speakers = [game.state.name(line.speaker) for line in item.take.lines] if item.take else [""]
    with st.form(form, border=False):
        for place in only or range(len(texts)):
            label = f"Line {place + 1}" + (speakers[place] and f", {literal(speakers[place])}")
            texts[place] = st.text_area(label, texts[place], height=92, key=f"{form}-{place}")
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
