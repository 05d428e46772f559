"""The oracle: a yes-or-no question about the world, answered by one throw."""

from sixes_engine.commands import LIKELIHOODS, Consult
from sixes_engine.dice import Dice
from sixes_engine.events import Rolled, Said
from sixes_engine.game.pauses import OracleRoll
from sixes_engine.refusal import Refused, check_length, suggestion
from sixes_engine.rules.draft import Draft

RULE = "The oracle"
ANSWERS = (
    "no, and it is worse than that.",
    "no.",
    "no, but not by much.",
    "yes, but there is a catch.",
    "yes.",
    "yes, and more besides.",
)
_MIDDLE = 21


def answer_to(dice: Dice, shift: int) -> int:
    """The place in `ANSWERS`. The first die settles a total in the very middle, so even odds are exactly even."""
    margin = sum(dice) + shift - _MIDDLE
    strength = 0 if abs(margin) <= 1 else 1 if abs(margin) < 6 else 2
    return 3 + strength if (margin, dice[0]) > (0, 3) else 2 - strength


def consult(draft: Draft, command: Consult) -> None:
    if not command.question.strip():
        raise Refused("Ask the oracle something that can be answered yes or no.", RULE)
    if command.likelihood not in LIKELIHOODS:
        raise Refused(f"How likely is it? {suggestion(command.likelihood, LIKELIHOODS)}", RULE)
    check_length("A question", command.question, command.key)
    draft.emit(Said(command.question.strip(), kind="action"))
    draft.pause(OracleRoll(command.question.strip(), LIKELIHOODS[command.likelihood], key=command.key))


def oracle(draft: Draft, pause: OracleRoll, dice: Dice, typed: bool) -> None:
    draft.emit(Rolled("oracle", (), dice, typed, result=answer_to(dice, pause.shift)))
