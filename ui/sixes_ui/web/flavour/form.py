"""Asking for flavour text. It is shared with the GM's screen, so it keeps to a narrow column."""

from dataclasses import dataclass

import streamlit as st

from sixes.play.library import new_seed
from sixes.play.model_queue import Job
from sixes.play.records import Ref
from sixes.prep.flavour import ALTERNATIVES, FlavourRequest, alternatives, in_game, models_version
from sixes_engine.attributes import ADDITIONAL
from sixes_engine.commands import Say
from sixes_narrator.storyteller.read_aloud import KINDS, LONGEST_PHRASE, MOODS
from sixes_ui.session import Frame, host, succeeds
from sixes_ui.web.flavour import talking
from sixes_ui.web.flavour.secrecy import secrets_tick, view_for_a_model
from sixes_ui.widgets.amending import amend
from sixes_ui.widgets.choosing import choose, chosen
from sixes_ui.widgets.tab_memory import digest, kept, remembered
from sixes_ui.widgets.text import literal, small
from sixes_ui.widgets.waiting import waiting_for

DEALT = "flavour-dealt"

_TALK = "talk"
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
    wanted: FlavourRequest
    passages: list[str]
    version: Job[str] | None


def flavour_form(frame: Frame | None) -> None:
    """The page round it shows the flash. Without a seat, there is no story to add to."""
    if wish_form(frame):
        passages(frame)


def wish_form(frame: Frame | None) -> bool:
    """False if a conversation is drawn in its place."""
    kind = (
        st.pills(
            "Kind",
            (*KINDS, _TALK) if frame else KINDS,
            required=True,
            wrap=True,
            format_func=str.title,
            key=remembered("flavour-kind", KINDS[0]),
            label_visibility="collapsed",
        )
        or KINDS[0]
    )
    if kind == _TALK and frame:
        talking.draw(frame)
        return False
    kind = kind if kind in KINDS else KINDS[0]
    people = [frame.state.name(who) for who in reversed(frame.state.scene.present)] if frame else []
    place = [frame.state.scene.place] if frame and frame.state.scene.place else []
    offered = {"place": place, "rumour": place + people, "conflict": []}.get(kind, people)
    _picks(kind, people)
    with st.form(f"flavour-{kind}", border=False):
        label, example = _SUBJECTS[kind]
        st.text_input(label, placeholder=example, max_chars=LONGEST_PHRASE, key=f"flavour-{kind}-subject")
        if kind == "reply":
            st.text_input(
                "To what?", placeholder="May we pass?", max_chars=LONGEST_PHRASE, key="flavour-reply-about"
            )
        with st.container(horizontal=True, gap="xsmall", vertical_alignment="center"):
            st.form_submit_button("Tell me", type="primary", on_click=_ask, args=(frame, kind, ""))
            for at, name in enumerate(offered[:_MOST_OFFERED]):
                st.form_submit_button(
                    literal(name), key=f"subject-{at}-{digest(name)}", on_click=_ask, args=(frame, kind, name)
                )
    if frame:
        secrets_tick(frame, "flavour")
    return True


def _picks(kind: str, people: list[str]) -> None:
    def pick(label: str, field: str, options: tuple[str, ...]) -> None:
        choose(label, {each: each.title() or "Any" for each in options}, f"flavour-{kind}-{field}")

    with st.container(horizontal=True):
        if kind == "reply":
            pick("Mood", "mood", ("", *MOODS))
        if kind in ("entrance", "reply"):
            pick("Pronoun", "pronouns", ("they", "he", "she"))
        if kind == "conflict":
            for side in ("winner", "loser"):
                key = f"flavour-conflict-{side}"
                if people:
                    known = list(dict.fromkeys(filter(None, [*people, chosen(key)])))
                    st.selectbox(
                        side.title(), known, None, key=remembered(key, None), accept_new_options=True,
                        placeholder="Anyone",
                    )  # fmt: skip
                else:
                    st.text_input(side.title(), max_chars=LONGEST_PHRASE, key=key)
            pick("Won by", "attribute", ("", *ADDITIONAL))


def _ask(frame: Frame | None, kind: str, offered: str) -> None:
    if offered:
        st.session_state[f"flavour-{kind}-subject"] = offered
    fields = ("about", "mood", "pronouns", "winner", "loser", "attribute")
    details = {field: value for field in fields if (value := st.session_state.get(f"flavour-{kind}-{field}"))}
    wanted = FlavourRequest(kind, st.session_state[f"flavour-{kind}-subject"], **details)
    _deal(frame, wanted)


def _deal(frame: Frame | None, typed: FlavourRequest) -> None:
    def deal() -> None:
        wanted = in_game(typed, frame.view) if frame else typed
        # Only a run of seeds never repeats, so each subject keeps its place while others are asked for.
        seeds, topic = st.session_state.setdefault(_SEEDS, {}), (wanted.kind, wanted.subject)
        seed = seeds[topic] if topic in seeds else new_seed()
        told, seeds[topic] = alternatives(wanted, seed), seed + ALTERNATIVES
        kept()[DEALT] = Dealt(wanted, told, _ask_the_model(frame, wanted))

    succeeds(deal, debounce=False)


def _ask_the_model(frame: Frame | None, wanted: FlavourRequest) -> Job[str] | None:
    """A version that is still being written is kept for the same wish, and dropped for another."""
    last: Dealt | None = kept().get(DEALT)
    if last and last.version and not last.version.done.is_set():
        if last.wanted == wanted:
            return last.version
        last.version.stop()
    if not (host().settings().ready and wanted.suits_a_model):
        return None
    view = view_for_a_model(frame) if frame else None
    return host().ask(lambda job: models_version(job.model, wanted, view), urgent=True)


def passages(frame: Frame | None) -> None:
    dealt: Dealt | None = kept().get(DEALT)
    if dealt is None:
        small("Name a subject, and you get three passages short enough to read aloud.")
        return
    with st.container(key="passages"):
        for place, text in enumerate(dealt.passages):
            _passage(frame, text, f"passage-{place}")
        if dealt.version:
            _version(frame, dealt.version)
    st.button("More", icon=":material/refresh:", key="flavour-more", on_click=_deal, args=(frame, dealt.wanted))


def _passage(frame: Frame | None, text: str, key: str, author: str = "") -> None:
    def add(frame: Frame) -> None:
        if amend(frame, lambda: Say(text), "It is in the story.") and author:
            added = frame.game.history.line(frame.game.info.head)[frame.game.history.depth[frame.head]]
            succeeds(lambda: frame.game.credit(Ref(added, 0), text, author), debounce=False)

    with st.container(key=key, gap=None):
        st.code(text, language=None, wrap_lines=True)
        with st.container(horizontal=True, vertical_alignment="center"):
            if frame:
                st.button(
                    "Add to the story",
                    key=f"add-{key}-{digest(text)}",
                    type="tertiary",
                    on_click=add,
                    args=(frame,),
                )
            if author:
                small(f"By {author}")


def _version(frame: Frame | None, job: Job[str]) -> None:
    author = job.model.settings.model
    if not job.done.is_set():
        waiting_for(job, f"{author} is writing one too…")
    elif job.result:
        _passage(frame, job.result, "passage-model", author)
    else:
        small(job.problem)
