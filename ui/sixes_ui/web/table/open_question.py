"""Whatever the game is waiting for from a player: a choice, with its odds, or a throw."""

from dataclasses import replace

import streamlit as st

from sixes_engine import Refused, State, request
from sixes_engine.commands import Choose, Command
from sixes_engine.game.contest import SIDES, SideName
from sixes_engine.game.pauses import AttributePick, DrawPick, ObjectPick, RetaliatePick
from sixes_engine.game.stakes import LAST_WORD, Stake, Stakes
from sixes_engine.odds import Forecast, forecast_after
from sixes_engine.requests import BACK_DOWN, LET_GO, Pick, Roll
from sixes_ui.session import Frame
from sixes_ui.web.table import dice_box
from sixes_ui.web.table.contests.stakes_form import stake_inputs, typed_stake
from sixes_ui.widgets.choosing import choose_many, names, offer
from sixes_ui.widgets.odds_words import odds_label
from sixes_ui.widgets.text import heading


def draw(frame: Frame, free_stakes: bool = True) -> bool:
    """False if nothing is being asked. `free_stakes` lets a retaliation be played for more than words."""
    asked = request(frame.state)
    if isinstance(asked, Pick):
        _pick(frame, asked, free_stakes)
    elif isinstance(asked, Roll):
        dice_box.draw(frame, asked)
    return isinstance(asked, Pick | Roll)


def _side_of(state: State, pick: Pick) -> SideName:
    if isinstance(state.pause, AttributePick | DrawPick | ObjectPick):
        return state.pause.side or "by"
    return "against" if pick.topic in ("threat", "breach") else "by"


def option_odds(state: State, pick: Pick, option: str) -> Forecast | None:
    contested = pick.topic in ("attribute", "retaliate", "draw", "threat", "wreck", "breach", "object")
    return forecast_after(state, Choose(option)) if contested and option not in ("give_in", BACK_DOWN) else None


def _pick(frame: Frame, pick: Pick, free_stakes: bool) -> None:
    state, retaliating = frame.state, pick.topic == "retaliate"
    heading(
        pick.question,
        "A new conflict, in an attribute of your choice. The first result stands." if retaliating else "",
    )
    choose = Choose("")
    if retaliating and len(pick.who) > 1:
        able = [who for who in pick.who if state.characters[who].glory >= state.tables.numbers.retaliation_cost]
        key = frame.key(f"retaliating-{frame.head}")
        part = choose_many("Who takes part", names(state, able), key, able, placeholder="All who can pay")
        choose = Choose("", who=tuple(part))
    if free_stakes and isinstance(state.pause, RetaliatePick):
        with st.expander("New stakes for the retaliation"):
            for side in SIDES:
                stake_inputs(frame, f"rematch-{frame.head}-{side}", state.party_name(state.pause.terms.party(side)))
    with st.container(key="choices-pick"):
        rows = []
        for option in pick.options:
            try:
                command = replace(choose, option=option.id)
                odds = forecast_after(state, command) if choose.who else option_odds(state, pick, option.id)
            except Refused:
                continue
            if retaliating and not free_stakes and odds and odds.win["by"] == 1 and min(odds.glory.values()) < 0:
                continue  # They would concede, and with only words at stake that is a Glory thrown away.
            side = "by" if (pick.topic, option.id) == ("object", "argue") else _side_of(state, pick)
            rows.append((-odds.win[side] if odds else -2, odds_label(option.label, odds, side, pick.who), command))
        for _, label, command in sorted(rows, key=lambda row: row[0]) if len(rows) > 4 else rows:
            offer(
                label,
                f"option-{command.option}",
                width="stretch",
                on_click=_choose,
                args=(frame, command, retaliating and free_stakes),
            )


def _choose(frame: Frame, command: Choose, with_stakes: bool) -> None:
    def make() -> Command:
        if not with_stakes or command.option == LET_GO:
            return command
        by, against = (typed_stake(frame, f"rematch-{frame.head}-{side}") for side in SIDES)
        return replace(command, stakes=LAST_WORD if by == against == Stake() else Stakes(by, against))

    frame.do(make)
