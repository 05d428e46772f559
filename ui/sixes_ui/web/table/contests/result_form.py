"""Recording a contest by its result alone, with its stakes."""

from sixes.actions.arguments import Staked, Winnings
from sixes.actions.results import RecordResult, side_names
from sixes_engine.commands import Command
from sixes_engine.game.contest import SIDES
from sixes_ui.session import Frame
from sixes_ui.web.table.contests.stakes_form import stake_inputs, typed_stake
from sixes_ui.widgets.action_form import ActionForm
from sixes_ui.widgets.text import small


def draw(frame: Frame, name: str) -> None:
    if not RecordResult.is_open(frame.state, frame.taker):
        small(RecordResult.lack)
        return
    form = ActionForm(frame, RecordResult, name)
    if not form.ask():
        return
    named = side_names(frame.state, form.values)
    for side in SIDES:
        stake_inputs(frame, f"{form.prefix}-{side}-stake", named[side])
    for note in RecordResult.of(**form.values).notes(frame.state):
        small(note)

    def record() -> list[Command]:
        by, against = (_winnings(frame, f"{form.prefix}-{side}-stake") for side in SIDES)
        return form.action(stakes=Staked.model_construct(by=by, against=against)).commands(frame.state)

    form.button(record, type="primary")


def _winnings(frame: Frame, name: str) -> Winnings:
    stake = typed_stake(frame, name)
    goods = {kind: value for effect in stake.effects for kind, value in Winnings.holding(effect).items()}
    return Winnings.model_construct(words=stake.words, **goods)
