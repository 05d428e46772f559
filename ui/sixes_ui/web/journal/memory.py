"""What the narrator remembers, and the ledger behind it, which the players can correct and add to."""

from dataclasses import replace
from functools import partial
from typing import get_args

import streamlit as st

from sixes.adventure.progress import is_solo
from sixes.drawing.markup import tag
from sixes.play import noting
from sixes.story import journal
from sixes.story.memory import summaries
from sixes.story.view import View
from sixes_engine.commands import Record
from sixes_engine.game.stakes import Fact, FactStatus
from sixes_engine.view import GM, PLAYERS
from sixes_engine.words import money
from sixes_narrator.brief.sentences import fact_sentence
from sixes_ui.session import Frame, attempt, flash
from sixes_ui.widgets.action_form import typed_money
from sixes_ui.widgets.amending import amend
from sixes_ui.widgets.choosing import choose, names
from sixes_ui.widgets.paging import window
from sixes_ui.widgets.tab_memory import digest, kept, next_round, remembered, round_of
from sixes_ui.widgets.text import heading, show, small

_ENTRIES_SHOWN = 8
_SUMMARIES_SHOWN = 3


def draw(frame: Frame) -> None:
    recalled, written = st.columns(2, gap="large")
    with recalled:
        heading(
            "What the narrator has in mind",
            "For those in the scene now, weightiest first. A prompt takes as much as fits, and never a secret.",
        )
        if lines := journal.memory(frame.state):
            with st.container(height=300 if len(lines) > 8 else "content", border=False):
                show(tag("ul", "entries", *(tag("li", "", line) for line in lines)))
        else:
            small("Nothing lies between these people yet.")
        _summaries(frame)
        _lore(frame)
        _own_recap(frame)
    with written:
        heading("The ledger", "A correction is a move like any other, and Undo takes it back.")
        search = st.text_input("Find an entry", key=remembered(frame.key("find-entry"), ""))
        as_gm = not is_solo(frame.state) and st.toggle("With what only the GM knows")
        view = frame.seen_by(GM if as_gm else PLAYERS)
        entries = journal.ledger(view.state, search)
        with window(entries, _ENTRIES_SHOWN, frame.key(f"ledger-{search}")) as shown:
            for fact in shown:
                _entry(frame, view, frame.state.facts[fact.id])
            if not shown:
                small("No entry says that." if search else "Nothing is written in it yet.")


def _summaries(frame: Frame) -> None:
    if not (found := summaries(frame.seen_by(PLAYERS))):
        return
    heading(
        "Earlier, in brief", "A model wrote these, and reads them in place of the older story. The latest is first."
    )
    with window(reversed(found), _SUMMARIES_SHOWN, frame.key("summaries")) as shown:
        for note in shown:
            key = frame.key(f"summary-{note.number}-{digest(note.text)}")
            with st.form(key, border=False):
                st.text_area(f"Up to move {note.move:,}", note.text, "content", key=f"{key}-text")
                if note.earlier:
                    small(f"It first said: {note.earlier[0].text}")
                st.form_submit_button(
                    "Correct it",
                    key=f"{key}-save",
                    on_click=attempt,
                    args=(partial(_correct, frame, note.number, key),),
                )


def _correct(frame: Frame, number: int, key: str) -> None:
    noting.correct(frame.game, number, st.session_state[f"{key}-text"])
    flash("The summary is corrected.", "done")


def _lore(frame: Frame) -> None:
    key = frame.key("lore")

    def add() -> None:
        note = Fact("", "lore", text=st.session_state[key].strip())
        if amend(frame, lambda: Record(note), "The narrator will remember that."):
            st.session_state[key] = ""

    with st.form("lore", border=False):
        st.text_area("A lore note", key=key, height=80, placeholder="Nobody in Port Ergan whistles after dark.")
        st.form_submit_button("Add the note", on_click=add)


def _own_recap(frame: Frame) -> None:
    old = own.text if (own := journal.own_recap(frame.view.state)) else ""
    key = frame.key(f"recap-{digest(old)}")

    def keep() -> None:
        if commands := journal.recapping(frame.state, st.session_state[key]):
            amend(frame, lambda: [*commands], "The story so far is saved.")

    with st.form("own-recap", border=False):
        st.text_area("The story so far, in your own words", old, key=key, height=100)
        st.form_submit_button("Keep it", on_click=keep)


def _entry(frame: Frame, view: View, fact: Fact) -> None:
    editing, closed = frame.key("entry-open"), fact.status == "closed"

    def close() -> None:
        done = "The entry is open again." if closed else "The entry is closed, and the narrator will forget it."
        amend(frame, lambda: Record(replace(fact, status="open" if closed else "closed")), done)

    with st.container(horizontal=True, vertical_alignment="center", key=f"entry-{fact.id}"):
        show(tag("p", "closed" if closed else "", fact_sentence(frame.state, fact)))
        st.button(
            "Correct",
            key=f"correct-{fact.id}",
            type="tertiary",
            on_click=kept().__setitem__,
            args=(editing, None if kept().get(editing) == fact.id else fact.id),
        )
        st.button("Reopen" if closed else "Close", key=f"close-{fact.id}", type="tertiary", on_click=close)
    if kept().get(editing) == fact.id:
        _correction(frame, view, fact, editing)


def _correction(frame: Frame, view: View, fact: Fact, editing: str) -> None:
    name = frame.key(f"fact-{round_of('entry')}-{digest(fact)}")

    def make() -> Record:
        parts = ("text", "status", "who", "whom", "secret")
        new = replace(fact, **{part: st.session_state.get(f"{name}-{part}", getattr(fact, part)) for part in parts})
        amount = st.session_state.get(f"{name}-sum")
        return Record(new if amount is None else replace(new, weights=typed_money(amount)))

    def save() -> None:
        if amend(frame, make, "The entry is corrected."):
            kept().pop(editing, None)
            next_round("entry")

    with st.container(border=True):
        st.text_area("Words", fact.text, key=f"{name}-text", height=80)
        with st.container(horizontal=True):
            for part, label, who in (
                ("who", f"Whose {fact.kind}", fact.who),
                ("whom", "The other party", fact.whom),
            ):
                if who:
                    people = names(frame.state, [who, *(each.id for each in journal.cast(view))])
                    choose(label, people, f"{name}-{part}")
        with st.container(horizontal=True):
            if fact.kind in ("debt", "contract"):
                st.text_input("Sum", money(fact.weights) if fact.weights else "0", key=f"{name}-sum")
            if fact.kind in ("debt", "promise", "contract"):
                statuses = [each for each in get_args(FactStatus) if each != "earned" or fact.kind == "contract"]
                choose("It stands", {each: each for each in (fact.status, *statuses)}, f"{name}-status")
        if view.viewer.gm and not replace(fact, secret=False).is_private:
            st.checkbox("Secret: known only to its parties", key=remembered(f"{name}-secret", fact.secret))
        st.button("Save the entry", key=f"{name}-save", type="primary", on_click=save)
