"""What may follow a contest and never holds up the table: cashing in, splitting losses, overruling an NPC."""

import streamlit as st

from sixes.actions.ledger import CashIn, Split
from sixes.gm.npc_choices import npc_choices
from sixes.play.records import Move
from sixes.story.passages import Bout, latest
from sixes_engine import legal
from sixes_engine.events import Ended
from sixes_engine.game.contest import Loss
from sixes_ui.session import Frame, attempt, host
from sixes_ui.web.table.retelling import edit_lines, lines_of
from sixes_ui.widgets.action_form import ActionForm
from sixes_ui.widgets.choosing import choose, names
from sixes_ui.widgets.tab_memory import digest
from sixes_ui.widgets.text import literal, notice, small

_EARLY_MOVES = 60


def draw(frame: Frame, everyone: bool = False) -> None:
    """`everyone` includes the NPCs, as for a GM."""
    state = frame.state
    winners = state.last.winners if state.last else ()
    if able := [who for who in legal.cash_ins(state) if everyone or state.characters[who].is_played]:
        _cash_in(frame, sorted(able, key=lambda who: (not state.characters[who].is_pc, who not in winners)))
    losses = [loss for loss in state.losses if everyone or any(state.characters[who].is_pc for who in loss.had)]
    if losses:
        with st.expander("Share out the losses differently", icon=":material/call_split:"):
            for place, loss in enumerate(losses):
                _split(frame, loss, f"split-{place}")


def first_win(frame: Frame) -> None:
    """Point out cashing in, once."""
    state, history = frame.state, frame.game.history
    lately = (event for number in history.line(frame.head, 8) for event in history.events(number))
    winners = [who for event in lately if isinstance(event, Ended) for who in event.winners if who in state.seats]
    able = any(not state.characters[who].rival and who in legal.cash_ins(state) for who in winners)
    early = history.depth[frame.head] <= _EARLY_MOVES
    if able and early and st.session_state.setdefault(frame.key("prompted"), frame.head) == frame.head:
        worth = state.tables.numbers.points_per_glory
        notice(f"Glory is your score. You can also cash it in below, at {worth} points each, for good.", "hint")


def _cash_in(frame: Frame, able: list[str]) -> None:
    state, worth = frame.state, frame.state.tables.numbers.points_per_glory
    with st.expander("Cash in Glory", icon=":material/star:"):
        who = (
            choose("Who", names(state, able), frame.key(f"casher-{digest(sorted(able))}")) if able[1:] else able[0]
        )
        if who is None:
            return
        character = state.characters[who]
        small(
            f"{character.name} has {character.glory} Glory. Each buys {worth} points, here and now or not at all."
        )
        form = ActionForm(frame, CashIn, "cash-in", by=who)
        form.ask()
        form.button()


def _split(frame: Frame, loss: Loss, name: str) -> None:
    small(f"{sum(loss.shares.values())} {loss.draws[0].title()}, lost by {frame.state.names(loss.had)}")
    form = ActionForm(frame, Split, name, attribute=loss.draws[0], loss=loss)
    form.ask()
    form.button()


def overruling(frame: Frame) -> None:
    def overrule(move: Move, option: str) -> None:
        attempt(lambda: host().overrule(frame.game, move, option, frame.revision, frame.at_once))

    for place, (move, pick, chose) in enumerate(npc_choices(frame.game)):
        choice = ": ".join(filter(None, [frame.state.names(pick.who), chose.label]))
        with st.expander(f"Overrule {literal(choice)}", icon=":material/gavel:"):
            for option in (each for each in pick.options if each.id != chose.option):
                key = f"overrule-{option.id}{'-earlier' * place}-{move.number}"
                st.button(literal(option.label), key=key, on_click=overrule, args=(move, option.id))


def own_lines(frame: Frame) -> None:
    """Ask a player who speaks for themselves for the lines that the last contest left them."""
    if not any(frame.state.characters[who].voice.own_lines for who in frame.state.seats):
        return
    bouts = [each for each in latest(frame.view, 8) if isinstance(each, Bout)]
    for bout in [each for each in bouts if each.take and not all(line.text for line in each.take.lines)][-1:]:
        # Folded away wherever it would keep the table waiting.
        at_leisure = not frame.gm and not frame.state.contest and bout is bouts[-1]
        with st.expander("Your lines", expanded=at_leisure, icon=":material/edit:"):
            small("Write them now, or later under Retell. The dice say how well each lands.")
            if edit_lines(frame.game, bout, [at for at, text in enumerate(lines_of(bout)) if not text]):
                st.rerun()
