"""A session's "previously on" and its chapter: asking a model for one, editing it, and switching between takes."""

from functools import partial

import streamlit as st

from sixes.drawing.markup import tag
from sixes.play import noting
from sixes.play.model_queue import Job
from sixes.play.records import Note, Ref
from sixes.story.wording import curly
from sixes.transcripts import retelling
from sixes.transcripts.retellings import Retelling, add_take, retellings, show_take
from sixes.transcripts.sessions import Session
from sixes_engine.view import PLAYERS
from sixes_ui.session import Frame, attempt, host, succeeds
from sixes_ui.widgets.choosing import choose, turn_to
from sixes_ui.widgets.tab_memory import digest, kept, next_round, round_of
from sixes_ui.widgets.text import notice, show, small
from sixes_ui.widgets.waiting import waiting_for

_KINDS: dict[Retelling, str] = {"previously": "Previously on", "chapter": "As a chapter"}
_ASKING = {"previously": "Write a “previously on”", "chapter": "Retell it as a chapter"}


def draw(frame: Frame, session: Session) -> None:
    for kind, title in _KINDS.items():
        with st.expander(title, icon=":material/auto_stories:"):
            _retelling(frame, session, kind)


def _retelling(frame: Frame, session: Session, kind: Retelling) -> None:
    if not session.moves:
        small("Nothing has happened in this session yet.")
        return
    game, key = frame.game, frame.key(f"{kind}-{session.moves[0]}")
    job: Job[None] | None = kept().get(key)
    if job and job.done.is_set():
        del kept()[key]
        game.refresh()
        if job.problem:
            notice(job.problem)
    takes = retellings(frame.seen_by(PLAYERS), session, kind)
    if takes:
        _shown(frame, session, takes, key)
    if job and not job.done.is_set():
        waiting_for(job, f"{job.model.settings.model} is writing…")
        st.button("Stop", key=f"stop-{key}", on_click=job.stop)
    elif host().settings().ready:
        st.button(
            "Another take" if takes else _ASKING[kind],
            key=f"ask-{key}",
            on_click=_ask,
            args=(frame, session, kind, key),
        )
    elif not takes:
        small("A model, set up in Settings, can write this. Or you can.")
    _editor(frame, session, kind, takes[0] if takes else None, key)


def _shown(frame: Frame, session: Session, takes: list[Note], key: str) -> None:
    take = takes[0]
    prose = (tag("p", "prose", curly(each)) for each in take.text.split("\n\n"))
    show(*prose, tag("p", "byline", f"Told by {take.author}") if take.author else None)
    if take.move != session.end:
        small("The session has gone on since this was written.")
    if len(takes) > 1:
        labels = {
            e.number: f"Take {at}: {e.author or 'your own'}"
            for at, e in enumerate(sorted(takes, key=lambda e: e.number), 1)
        }
        box = f"take-{key}-{take.number}"

        def switch() -> None:
            attempt(partial(show_take, frame.game, st.session_state[box]))
            turn_to(box, take.number)

        choose("Take", labels, box, take.number, on_change=switch)
    st.button("Remove this take", key=f"remove-{key}-{take.number}", type="tertiary", on_click=attempt,
              args=(partial(noting.remove, frame.game, take.number),))  # fmt: skip


def _editor(frame: Frame, session: Session, kind: Retelling, take: Note | None, key: str) -> None:
    box = f"words-{key}-{digest(take and take.number)}-{round_of(key)}"

    def save() -> None:
        if succeeds(partial(add_take, frame.game, session, kind, st.session_state[box], edit_of=take)):
            next_round(key)

    with st.popover("Edit" if take else "Write your own", key=f"edit-{box}"), st.form(f"form-{box}", border=False):
        st.text_area("The retelling", take.text if take else "", key=box, height=320, width=520)
        st.form_submit_button("Keep this take", on_click=save)


def _ask(frame: Frame, session: Session, kind: Retelling, key: str) -> None:
    game, view = frame.game, frame.seen_by(PLAYERS)
    tell = retelling.chapter if kind == "chapter" else retelling.previously_on

    def work(job: Job[None]) -> None:
        def progressing(done: int, of: int) -> None:
            job.progress = f"Part {done + 1} of {of}."

        try:
            add_take(game, session, kind, tell(job.model, view, session, progressing), job.model.settings.model)
        finally:
            game.log_calls(Ref(session.end, 0), job.model.calls)

    kept()[key] = host().ask(work)
