"""What becomes of the rest of a typed line, once a part of it has been played."""

from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Literal

from sixes.gm.choices import question
from sixes.gm.with_model.going import Go
from sixes.gm.with_model.step import as_meant
from sixes.gm.with_model.steps import Answer, Meet, Narrate, Talk
from sixes.gm.with_model.turn import Turn
from sixes.play.history import History
from sixes_engine.events import Ended

Next = Literal["ask", "check", "tell", "play"]


def next_for(rest: Turn, after_a_telling: bool, may_request: bool) -> Next:
    """Whether to `ask` the player for a yes, or else to play it, and with what request.

    That is one to `check` its written passages, one to `tell` it, or none.
    """
    if rest.costs:
        return "ask"
    if may_request and rest.has_passages and not rest.cue:
        return "check"
    if rest.in_doubt and after_a_telling:
        return "ask"
    if may_request and rest.cue:
        return "tell"
    speaks_for_itself = not rest.cue or all(isinstance(each, Go | Meet) for each in rest.steps)
    return "play" if speaks_for_itself else "ask"


@dataclass(frozen=True)
class PutOff:
    """The rest of the `turn` that was played on the move `made_at`, waiting for a contest or a question to end."""

    made_at: int
    turn: Turn

    def still_wanted(self, history: History, head: int) -> Turn | str | None:
        """Only if the player has done nothing since but answer the game's questions.

        After a lost contest, only words and small deeds on the spot are left of it. With none, it is a
        sentence that says what was not done.
        """
        turn, count = self.turn, max(history.depth[head] - history.depth[self.made_at], 0)
        since = [history.moves[each] for each in history.line(head, count)]
        if not since or since[0].parent != self.made_at:
            return None
        if any(each.kind == "play" and not question(history.state(each.parent)) for each in since[1:]):
            return None
        ended = next((e for move in since for e in history.events(move.number) if isinstance(e, Ended)), None)
        if turn.offer.terms and not (ended and ended.winner == turn.offer.side):
            left = tuple(takewhile(lambda each: isinstance(each, Talk | Narrate | Answer), turn.rest))
            undone = f"As you did not win, the rest was not done: {as_meant(turn.rest)}"
            return replace(turn, rest=left) if left else undone
        return turn
