"""What stays behind the GM's screen: out of the players' view, the readable exports and every prompt."""

from sixes_engine import State
from sixes_engine.game.stakes import Fact


def is_screened(state: State, fact: Fact) -> bool:
    """Whether this is a secret or a plot to which no player is party."""
    if fact.kind not in ("secret", "hint", "contract"):
        return False
    parties = (state.characters[who] for who in (fact.who, fact.patron) if who)
    return not any(each.is_pc and not each.rival for each in parties)
