"""What may follow a contest and never holds up the table: cashing in, splitting losses, overruling an NPC."""

import streamlit as st

from sixes.npcs import npc_choices
from sixes.records import Move
from sixes.story import Bout, latest
from sixes_engine.commands import CashIn, Split
from sixes_engine.events import Ended
from sixes_engine.game.contest import Loss
from sixes_engine.rules.aftermath import cash_in_room
from sixes_ui.choosing import choose, names
from sixes_ui.keeping import digest
from sixes_ui.panels.retelling import edit_lines, lines_of
from sixes_ui.session import Seat, attempt, host
from sixes_ui.text import literal, notice, small

_EARLY_MOVES = 60


def draw(seat: Seat, everyone: bool = False) -> None:
    """`everyone` includes the NPCs, as for a GM."""
    state = seat.state
    winners = state.last.winners if state.last else ()
    able = [who for who in state.lessons if cash_in_room(state, who)]
    if able := [who for who in able if everyone or state.characters[who].is_played]:
        _cash_in(seat, sorted(able, key=lambda who: (not state.characters[who].is_pc, who not in winners)))
    losses = [loss for loss in state.losses if everyone or any(state.characters[who].is_pc for who in loss.had)]
    if losses:
        with st.expander("Share out the losses differently", icon=":material/call_split:"):
            for place, loss in enumerate(losses):
                _split(seat, loss, seat.key(f"split-{seat.head}-{place}"))


def first_win(seat: Seat) -> None:
    """Point out cashing in, once."""
    state, history = seat.state, seat.game.history
    lately = (event for number in history.line(seat.head, 8) for event in history.events(number))
    winners = [who for event in lately if isinstance(event, Ended) for who in event.winners if who in state.seats]
    able = any(not state.characters[who].rival and cash_in_room(state, who) for who in winners)
    early = history.depth[seat.head] <= _EARLY_MOVES
    if able and early and st.session_state.setdefault(seat.key("prompted"), seat.head) == seat.head:
        worth = state.tables.numbers.points_per_glory
        notice(f"Glory is your score. You can also cash it in below, at {worth} points each, for good.", "hint")


def _cash_in(seat: Seat, able: list[str]) -> None:
    state, worth = seat.state, seat.state.tables.numbers.points_per_glory
    with st.expander("Cash in Glory", icon=":material/star:"):
        who = choose("Who", names(state, able), seat.key(f"casher-{digest(sorted(able))}")) if able[1:] else able[0]
        if who is None:
            return
        character, room = state.characters[who], cash_in_room(state, who)
        small(
            f"{character.name} has {character.glory} Glory. Each buys {worth} points, here and now or not at all."
        )
        keys = {
            each: seat.key(f"cash-{seat.head}-{who}-{each}")
            for each in sorted(room, key=lambda each: each not in state.lessons[who].used)
        }
        with st.form(f"cash-{who}", border=False):
            with st.container(horizontal=True):
                for each, key in keys.items():
                    label = f"{each.title()} ({character.full[each]})"
                    st.number_input(label, 0, max(room[each], 0), key=key, width=130, disabled=room[each] <= 0)
            st.form_submit_button(
                "Cash in",
                on_click=seat.do,
                args=(lambda: CashIn(who, {each: st.session_state[key] for each, key in keys.items()}),),
            )


def _split(seat: Seat, loss: Loss, name: str) -> None:
    small(f"{sum(loss.shares.values())} {loss.draws[0].title()}, lost by {seat.state.names(loss.had)}")
    with st.form(name, border=False):
        with st.container(horizontal=True):
            for who, share in loss.shares.items():
                st.number_input(
                    literal(seat.state.name(who)), 0, sum(loss.had[who]), share, key=f"{name}-{who}", width=130
                )
        st.form_submit_button(
            "Share it this way",
            on_click=seat.do,
            args=(lambda: Split(loss.draws[0], {who: st.session_state[f"{name}-{who}"] for who in loss.had}),),
        )


def overruling(seat: Seat) -> None:
    def overrule(move: Move, option: str) -> None:
        attempt(lambda: host().overrule(seat.game, move, option, seat.revision, seat.at_once))

    for place, (move, pick, chose) in enumerate(npc_choices(seat.game)):
        choice = ": ".join(filter(None, [seat.state.names(pick.who), chose.label]))
        with st.expander(f"Overrule {literal(choice)}", icon=":material/gavel:"):
            for option in (each for each in pick.options if each.id != chose.option):
                key = f"overrule-{option.id}{'-earlier' * place}-{move.number}"
                st.button(literal(option.label), key=key, on_click=overrule, args=(move, option.id))


def own_lines(seat: Seat) -> None:
    """Ask a player who speaks for themselves for the lines that the last contest left them."""
    if not any(seat.state.characters[who].voice.own_lines for who in seat.state.seats):
        return
    bouts = [each for each in latest(seat.view, 8) if isinstance(each, Bout)]
    for bout in [each for each in bouts if each.take and not all(line.text for line in each.take.lines)][-1:]:
        # Folded away wherever it would keep the table waiting.
        at_leisure = not seat.gm and not seat.state.contest and bout is bouts[-1]
        with st.expander("Your lines", expanded=at_leisure, icon=":material/edit:"):
            small("Write them now, or later under Retell. The dice say how well each lands.")
            if edit_lines(seat.game, bout, [at for at, text in enumerate(lines_of(bout)) if not text]):
                st.rerun()
