"""The table itself: cards at the side, the story in the middle, and the moves beside it."""

from collections.abc import Callable
from itertools import zip_longest

import streamlit as st

from sixes.drawing.cards import card, standings
from sixes.drawing.markup import tag
from sixes.game import Game
from sixes.npcs import npc_pick
from sixes.solo.director import next_move
from sixes_engine import State
from sixes_narrator.screen import is_veiled
from sixes_ui.panels import story_pane, toolbar
from sixes_ui.session import PLAIN_ERRORS, Seat, flash, host, show_flash
from sixes_ui.text import notice, show

_WHILE_WRITING_SECONDS = 0.1
_WHILE_IDLE_SECONDS = 1.5


def draw(game: Game, moves: Callable[[Seat], None], gm: bool = False) -> None:
    """`moves` draws what can be done next."""
    if next_move(game.state) or npc_pick(game.state):
        _computer_acts(lambda: host().carry_on(game, Seat.at(game, gm).at_once, consult=not gm))
    seen, seat = look(game), Seat.at(game, gm)
    cards(game, seat.state)
    with st.container(key="board"):
        left, right = st.columns([3, 2], gap="medium")
    with left:
        told = story_pane.draw(seat)
        toolbar.draw(seat, told)
    waiting = npc_pick(seat.state)
    with right, st.container(key="moves"):
        show_flash()
        with (problems := st.container(key="narrator")):
            for problem in filter(None, [host().settings_problem, host().desk.notices.get(game.id)]):
                notice(problem, "hint")
        if waiting:
            notice(f"Waiting on {seat.state.names(waiting.who) or 'the GM'}: {waiting.question}", "hint")
        else:
            moves(seat)
    watch(game, seen)
    if waiting:
        if _computer_acts(lambda: host().consult_model(game, seat.at_once)):
            st.rerun()
        with problems:
            show_flash("late")


def _computer_acts(action: Callable[[], object]) -> bool:
    try:
        action()
    except PLAIN_ERRORS as error:
        flash(str(error))
        return False
    return True


def cards(game: Game, state: State, veiled: bool = False) -> None:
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
        card(
            each,
            state,
            sheet=not (veiled and is_veiled(state, each.id)),
            folded=place >= 3 and each.id != state.turn,
        )
        for place, each in enumerate(people[:30])
    )
    with st.sidebar:
        show(tag("p", "title-line", game.info.title), standings(state) if state.seats else None, *drawn)


def look(game: Game) -> object:
    return game.info.stamp, host().desk.writing(game), host().desk.notices.get(game.id)


def watch(game: Game, seen: object) -> None:
    """Redraw when anything changes: a model's next line, or a move made in another window. It goes last."""

    @st.fragment(run_every=_WHILE_WRITING_SECONDS if host().desk.writing(game) else _WHILE_IDLE_SECONDS)
    def poll() -> None:
        # A failure redraws the whole page too, which is what shows its message.
        if not _computer_acts(game.refresh) or look(game) != seen:
            st.rerun()

    with st.container(key="watch"):
        poll()
