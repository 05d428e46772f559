"""The table itself: cards at the side, the story in the middle, and the moves beside it."""

from collections.abc import Callable
from itertools import zip_longest

import streamlit as st

from sixes.adventure.progress import is_solo
from sixes.drawing.cards import card, standings
from sixes.drawing.markup import tag
from sixes.gm.director import next_move
from sixes.gm.npc_choices import npc_pick
from sixes.play.game import Game
from sixes_engine import State
from sixes_engine.requests import Pick
from sixes_ui.session import PLAIN_ERRORS, Frame, attempt, flash, host, show_flash
from sixes_ui.web.table import say_anything, story_pane, toolbar
from sixes_ui.widgets.text import heading, notice, show

_WHILE_WRITING_SECONDS = 0.1
# A slow model is likely to be on this machine, and to need the processor that polling takes.
_WHILE_SLOW_SECONDS = 0.6
_WHILE_IDLE_SECONDS = 1.5


def draw(game: Game, moves: Callable[[Frame], None], gm: bool = False) -> None:
    """`moves` draws what can be done next."""
    behind = host().catch_up(game, Frame.at(game, gm).at_once, consult=not gm)
    seen, frame = look(game), Frame.at(game, gm)
    typing = is_solo(frame.state) and not gm
    cards(game, frame.view.state)
    with st.container(key="board"):
        left, right = st.columns([3, 2], gap="medium")
    with left:
        told = story_pane.draw(frame, frame.view)
        if typing:
            say_anything.box(frame)
        toolbar.draw(frame, told, typing)
    with right, st.container(key="moves"):
        show_flash()
        with st.container(key="narrator"):
            delays = (job.model.status for job in host().queue.jobs(game))
            for problem in filter(None, [host().settings_problem, host().queue.notices.get(game.id), *delays]):
                notice(problem, "hint")
        if (waiting := npc_pick(frame.state)) or next_move(frame.state):
            _computers_turn(frame, None if behind else waiting)
        else:
            moves(frame)
    watch(game, seen, behind)


def _computers_turn(frame: Frame, pick: Pick | None) -> None:
    """A `pick` is with a model. Otherwise the game was left, or could not be saved, before the GM had moved."""

    def carry_on() -> None:
        host().carry_on(frame.game, frame.at_once, consult=False)

    if pick:
        heading(pick.question, f"The model is deciding for {frame.state.names(pick.who) or 'the GM'}…")
    else:
        heading("The game master has a move to make…")
    st.button("Do not wait: let temperament decide" if pick else "Go on", on_click=attempt, args=(carry_on,))


def cards(game: Game, state: State) -> None:
    """The standings, then those in the contest, the players, and whoever else is in the scene."""
    terms = state.contest.terms if state.contest else None
    playing = [who for who in state.seats if not state.characters[who].rival]
    contending = (
        [who for pair in zip_longest(terms.by.members, terms.against.members) for who in pair if who]
        if terms
        else []
    )
    here = dict.fromkeys([*contending, *playing, *state.scene.present])
    people = sorted((state.characters[who] for who in here), key=lambda each: each.status == "dead")
    drawn = (
        card(each, state, folded=place >= 3 and each.id != state.turn) for place, each in enumerate(people[:30])
    )
    with st.sidebar:
        show(tag("p", "title-line", game.info.title), standings(state) if state.seats else None, *drawn)


def look(game: Game) -> object:
    jobs = [(id(job), job.model.status) for job in host().queue.jobs(game)]
    return game.info.stamp, jobs, host().writing(game), host().queue.notices.get(game.id)


def watch(game: Game, seen: object, hurry: bool = False) -> None:
    """Redraw when anything changes: a model's next line, or a move made in another window. It goes last."""
    # A typed turn's answer redraws itself.
    slow = any(each.overdue for each in host().writing(game).values()) or say_anything.under_way(Frame.at(game))
    busy = _WHILE_SLOW_SECONDS if slow else _WHILE_WRITING_SECONDS

    @st.fragment(run_every=busy if hurry or host().queue.jobs(game) else _WHILE_IDLE_SECONDS)
    def poll() -> None:
        try:
            game.refresh()
        except PLAIN_ERRORS as error:
            flash(str(error))
            st.rerun()
        if look(game) != seen:
            st.rerun()

    with st.container(key="watch"):
        poll()
