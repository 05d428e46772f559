"""The rules of The Maiden Saga, with no files, clock or randomness.

Three pure functions run a game: `request` says what is being asked of whom, `decide` turns a command into
events, and `apply` turns an event into the next state. `play` is the last two together.
"""

from sixes_engine.game.state import State
from sixes_engine.reducer import apply, apply_all
from sixes_engine.refusal import Refused
from sixes_engine.rules.answering import request
from sixes_engine.rules.dispatch import decide, play

__all__ = ["Refused", "State", "apply", "apply_all", "decide", "play", "request"]
