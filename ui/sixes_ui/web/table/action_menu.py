"""The GM's menu of actions. Each one's form is drawn from its description."""

from sixes.actions import ACTIONS
from sixes.actions.arguments import Goods
from sixes.actions.results import RecordResult
from sixes_engine import Refused
from sixes_engine.commands import Command
from sixes_ui.session import Frame
from sixes_ui.web.table.contests import result_form
from sixes_ui.web.table.contests.stakes_form import effect_inputs, typed_effects
from sixes_ui.widgets.action_form import ActionForm
from sixes_ui.widgets.choosing import choose
from sixes_ui.widgets.text import small

_MENU = {each.menu: each for each in ACTIONS.values() if each.menu}


def draw(frame: Frame) -> None:
    kind = _MENU[choose("What happens", {each: each for each in _MENU}, frame.key("deed")) or "Rest"]
    if kind is RecordResult:
        result_form.draw(frame, "deed")
        return
    if not kind.is_open(frame.state, frame.taker):
        small(kind.lack)
        return
    form = ActionForm(frame, kind, "deed")
    if not form.ask():
        return
    if issubclass(kind, Goods):
        effect_inputs(frame, form.prefix, "What")
    for note in kind.of(**form.values).notes(frame.state):
        small(note)

    def hand_over() -> list[Command]:
        if not (effects := typed_effects(frame, form.prefix)):
            raise Refused("Pick what is handed over.")
        return form.action(**Goods.holding(effects[0])).commands(frame.state)

    form.button(hand_over if issubclass(kind, Goods) else None, type="primary")
