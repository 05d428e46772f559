"""Everything that can be done at a table, each described once. Forms, scripts, offers and replies come from here.

To add an action, write its class in the module for its subject, and list it below.
"""

from sixes.actions import captivity, contests, forces, ledger, results, scenes
from sixes.actions.action import Action, Taker
from sixes_engine import State

__all__ = ["ACTIONS", "Action", "Taker", "open_to"]

# In the order of the GM's menu.
_ALL: tuple[type[Action], ...] = (
    scenes.Rest, scenes.Say, ledger.Give, ledger.CallIn, scenes.CallSpirits, scenes.AskOracle,
    captivity.PlaceObstacle, captivity.Dash, captivity.DecideFate, captivity.PayRansom, captivity.TakeContract,
    captivity.GetAway, captivity.Execute,
    forces.Muster, forces.BringUp, forces.Arm, results.RecordResult,
    scenes.Leave, scenes.PassTurn, scenes.Lull, scenes.MoveOn, scenes.BringIn, scenes.TakeSeats,
    ledger.Record, ledger.Split, ledger.CashIn, ledger.Correct,
    contests.Conflict, contests.Combat, contests.Capture, contests.Assassinate, contests.Escape, contests.Retaliate,
    contests.Battle, contests.Bombard, contests.Storm,
)  # fmt: skip
ACTIONS = {each.do: each for each in _ALL}


def open_to(state: State, taker: Taker) -> list[type[Action]]:
    """The kinds of action that this taker could take now."""
    return [each for each in _ALL if each.is_open(state, taker)]
