"""Asking for flavour text. It is shared with the GM's screen, so it keeps to a narrow column."""

from dataclasses import dataclass
from typing import Any

import streamlit as st

from sixes.flavour import ALTERNATIVES, Wish, alternatives, in_game, models_version
from sixes.library import new_seed
from sixes.model_queue import Job
from sixes.records import Ref
from sixes_engine.attributes import ADDITIONAL
from sixes_engine.commands import Say
from sixes_narrator.flavour import KINDS, LONGEST_PHRASE, MOODS
from sixes_ui.keeping import digest, kept, remembered
from sixes_ui.panels.amending import amend
from sixes_ui.panels.waiting import waiting_for
from sixes_ui.session import Seat, host, succeeds
from sixes_ui.text import literal, small

DEALT = "flavour-dealt"

_SEEDS = "flavour-seeds"
_MOST_OFFERED = 8
_SUBJECTS = {
    "place": ("Which place?", "the customs post at the ford"),
    "entrance": ("Who comes in?", "a Makean pirate"),
    "reply": ("Who replies?", "the harbour master"),
    "rumour": ("About whom, or what?", "the missing tax barge"),
    "conflict": ("What was it over?", "the last berth on the ship"),
}


@dataclass(frozen=True)
class Dealt:
    wish: Wish
    passages: list[str]
    version: Job[str] | None


def flavour_form(seat: Seat | None) -> None:
    """The page round it shows the flash. Without a seat, there is no story to add to."""
    wish_form(seat)
    passages(seat)


def wish_form(seat: Seat | None) -> None:
    kind = (
        st.pills(
            "Kind",
            KINDS,
            required=True,
            wrap=True,
            format_func=str.title,
            key=remembered("flavour-kind", KINDS[0]),
            label_visibility="collapsed",
        )
        or KINDS[0]
    )
    people = [seat.state.name(who) for who in reversed(seat.state.scene.present)] if seat else []
    place = [seat.state.scene.place] if seat and seat.state.scene.place else []
    offered = {"place": place, "rumour": place + people, "conflict": []}.get(kind, people)
    with st.form(f"flavour-{kind}", border=False):
        label, example = _SUBJECTS[kind]
        st.text_input(label, placeholder=example, max_chars=LONGEST_PHRASE, key=f"flavour-{kind}-subject")
        _details(kind, people)
        with st.container(horizontal=True, gap="xsmall", vertical_alignment="center"):
            st.form_submit_button("Tell me", type="primary", on_click=_ask, args=(seat, kind, ""))
            for at, name in enumerate(offered[:_MOST_OFFERED]):
                st.form_submit_button(
                    literal(name), key=f"subject-{at}-{digest(name)}", on_click=_ask, args=(seat, kind, name)
                )


def _details(kind: str, people: list[str]) -> None:
    def pick(label: str, field: str, options: tuple[str, ...]) -> None:
        st.selectbox(label, options, format_func=lambda each: each.title() or "Any", key=f"flavour-{kind}-{field}")

    if kind == "reply":
        st.text_input("To what?", placeholder="May we pass?", max_chars=LONGEST_PHRASE, key="flavour-reply-about")
    with st.container(horizontal=True):
        if kind == "reply":
            pick("Mood", "mood", ("", *MOODS))
        if kind in ("entrance", "reply"):
            pick("Pronoun", "pronouns", ("they", "he", "she"))
        if kind == "conflict":
            for side in ("winner", "loser"):
                shared: dict[str, Any] = {"label": side.title(), "key": f"flavour-conflict-{side}"}
                if people:
                    st.selectbox(
                        options=people, index=None, accept_new_options=True, placeholder="Anyone", **shared
                    )
                else:
                    st.text_input(max_chars=LONGEST_PHRASE, **shared)
            pick("Won by", "attribute", ("", *ADDITIONAL))


def _ask(seat: Seat | None, kind: str, offered: str) -> None:
    if offered:
        st.session_state[f"flavour-{kind}-subject"] = offered
    fields = ("about", "mood", "pronouns", "winner", "loser", "attribute")
    details = {field: value for field in fields if (value := st.session_state.get(f"flavour-{kind}-{field}"))}
    wish = Wish(kind, st.session_state[f"flavour-{kind}-subject"], **details)
    _deal(in_game(wish, seat.state) if seat else wish)


def _deal(wish: Wish) -> None:
    def deal() -> None:
        # Only a run of seeds never repeats, so each subject keeps its place while others are asked for.
        seeds, topic = st.session_state.setdefault(_SEEDS, {}), (wish.kind, wish.subject)
        seed = seeds[topic] if topic in seeds else new_seed()
        told, seeds[topic] = alternatives(wish, seed), seed + ALTERNATIVES
        kept()[DEALT] = Dealt(wish, told, _ask_the_model(wish))

    succeeds(deal, debounce=False)


def _ask_the_model(wish: Wish) -> Job[str] | None:
    """A version that is still being written is kept for the same wish, and dropped for another."""
    last: Dealt | None = kept().get(DEALT)
    if last and last.version and not last.version.done.is_set():
        if last.wish == wish:
            return last.version
        last.version.stop()
    if not (host().settings().ready and wish.suits_a_model):
        return None
    return host().ask(lambda job: models_version(job.model, wish), urgent=True)


def passages(seat: Seat | None) -> None:
    dealt: Dealt | None = kept().get(DEALT)
    if dealt is None:
        small("Name a subject, and you get three passages short enough to read aloud.")
        return
    with st.container(key="passages"):
        for place, text in enumerate(dealt.passages):
            _passage(seat, text, f"passage-{place}")
        if dealt.version:
            _version(seat, dealt.version)
    st.button("More", icon=":material/refresh:", key="flavour-more", on_click=_deal, args=(dealt.wish,))


def _passage(seat: Seat | None, text: str, key: str, author: str = "") -> None:
    def add(seat: Seat) -> None:
        if amend(seat, lambda: Say(text), "It is in the story.") and author:
            added = seat.game.history.line(seat.game.info.head)[seat.game.history.depth[seat.head]]
            succeeds(lambda: seat.game.credit(Ref(added, 0), text, author), debounce=False)

    with st.container(key=key, gap=None):
        st.code(text, language=None, wrap_lines=True)
        with st.container(horizontal=True, vertical_alignment="center"):
            if seat:
                st.button(
                    "Add to the story", key=f"add-{key}-{digest(text)}", type="tertiary", on_click=add, args=(seat,)
                )
            if author:
                small(f"By {author}")


def _version(seat: Seat | None, job: Job[str]) -> None:
    author = job.model.settings.model
    if not job.done.is_set():
        waiting_for(job, f"{author} is writing one too…")
    elif job.result:
        _passage(seat, job.result, "passage-model", author)
    else:
        small(job.problem)
