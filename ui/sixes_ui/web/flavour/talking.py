"""A running conversation with an NPC. None of it is in the game until the GM puts it there."""

from functools import partial

import streamlit as st

from sixes.drawing.markup import tag
from sixes.play.library import new_seed
from sixes.play.model_queue import Job
from sixes.prep.conversation import Exchange, can_answer, models_answer, put_in_the_story, stock_answer
from sixes.story import journal
from sixes.story.wording import curly
from sixes_engine import Refused
from sixes_ui.session import Frame, attempt, host, succeeds
from sixes_ui.web.flavour.secrecy import secrets_tick, view_for_a_model
from sixes_ui.widgets.choosing import choose
from sixes_ui.widgets.tab_memory import digest, kept
from sixes_ui.widgets.text import notice, show, small
from sixes_ui.widgets.waiting import waiting_for

_LONGEST_LINE = 1000


def draw(frame: Frame) -> None:
    view = view_for_a_model(frame)
    everyone = journal.cast(view)
    if not (npcs := {each.id: each.name for each in everyone if not each.is_played}):
        small("There is nobody on stage to talk to yet.")
        return
    with st.container(horizontal=True):
        pcs = {each.id: each.name for each in everyone if each.is_played}
        player = choose("Who speaks", pcs or {"": "A player"}, frame.key("talk-player")) or ""
        who = choose("To whom", npcs, frame.key("talk-npc")) or ""
    talk = _Talk(frame, who)
    talk.collect()
    for at, each in enumerate(talk.exchanges):
        talk.draw(at, each)
    if job := talk.job:
        waiting_for(job, f"{job.model.settings.model} is answering…")
        st.button("Stop", key="stop-talk", on_click=job.stop)
    with st.form(frame.key("talk"), border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        st.text_input("What they say", key=frame.key("talk-said"), max_chars=_LONGEST_LINE, autocomplete="off")
        st.form_submit_button("Answer", type="primary", on_click=talk.say, args=(player,), disabled=bool(job))
    if talk.exchanges and not job:
        with st.container(horizontal=True, gap="xsmall"):
            st.button("Another answer", on_click=talk.again)
            st.button("Start afresh", on_click=talk.keep, args=((),))
    secrets_tick(frame, "talk")


class _Talk:
    def __init__(self, frame: Frame, who: str) -> None:
        self.frame, self.who, self.key = frame, who, frame.key(f"talk-with-{who}")

    @property
    def exchanges(self) -> tuple[Exchange, ...]:
        found: tuple[Exchange, ...] = kept().get(self.key, ())
        return found

    @property
    def job(self) -> Job[str] | None:
        return kept().get(f"{self.key}-job")

    def keep(self, exchanges: tuple[Exchange, ...]) -> None:
        kept()[self.key] = exchanges

    def say(self, player: str) -> None:
        def action() -> None:
            if not (said := st.session_state[self.frame.key("talk-said")].strip()):
                raise Refused("Type what the player said first.")
            self._answer((*self.exchanges, Exchange(player, said)))
            st.session_state[self.frame.key("talk-said")] = ""

        attempt(action)

    def again(self) -> None:
        attempt(partial(self._answer, (*self.exchanges[:-1], Exchange(*self.exchanges[-1][:2]))))

    def _answer(self, exchanges: tuple[Exchange, ...]) -> None:
        view = view_for_a_model(self.frame)
        self.keep(exchanges)
        if host().settings().ready and can_answer(view, self.who):
            kept()[f"{self.key}-job"] = host().ask(
                lambda job: models_answer(job.model, view, self.who, exchanges), urgent=True
            )
        else:
            self._settle("", "")

    def collect(self) -> None:
        if (job := self.job) and job.done.is_set():
            del kept()[f"{self.key}-job"]
            self._settle(job.result or "", job.model.settings.model)
            if job.problem:
                notice(job.problem)

    def _settle(self, answer: str, author: str) -> None:
        """With no answer from a model, the storyteller has one."""
        *earlier, last = self.exchanges
        stock = "" if answer else stock_answer(self.frame.view, self.who, last.said, new_seed() + len(earlier))
        self.keep((*earlier, last._replace(answer=answer or stock, author=author if answer else "")))

    def draw(self, at: int, exchange: Exchange) -> None:
        frame, name = self.frame, f"{self.key}-{digest(at, exchange)}"
        said = tag("p", "action", f"{frame.state.name(exchange.player) or 'A player'}: {exchange.said}")
        byline = tag("p", "byline", f"By {exchange.author}") if exchange.author else None
        show(said, tag("p", "prose", curly(exchange.answer)), byline)

        def add() -> None:
            if succeeds(partial(put_in_the_story, frame.game, self.who, exchange, frame.revision)):
                kept()[name] = frame.game.info.head

        if exchange.answer:
            told = kept().get(name) in frame.view.line()
            label = "It is in the story" if told else "Put it in the story"
            st.button(label, key=f"add-{name}", disabled=told, on_click=add)
