"""What stays behind the GM's screen: out of the players' view, the readable exports and every prompt."""

from sixes_engine import State
from sixes_engine import events as e
from sixes_engine.game.stakes import Fact
from sixes_narrator.record import Step


def is_screened(state: State, fact: Fact) -> bool:
    """Whether this is a secret or a plot to which no player is party."""
    if fact.kind not in ("secret", "hint", "contract"):
        return False
    parties = (state.characters[who] for who in (fact.who, fact.patron) if who)
    return not any(each.is_played for each in parties)


def is_veiled(state: State, who: str | None) -> bool:
    """Whether this is an NPC whose sheet the players have not been shown."""
    character = state.characters.get(who or "")
    return character is not None and not character.is_pc and not character.revealed


def behind_screen(step: Step) -> bool:
    """Whether telling the players of this event would give away an NPC's sheet, secrets or plots."""
    match step.event:
        case e.Changed(who, "correction" | "wounds" | "cash_in") | e.ConditionSet(who, "boon"):
            return is_veiled(step.after, who)
        case e.FactSet(fact):
            return is_screened(step.after, fact)
        case e.Shared(loss):
            return any(is_veiled(step.after, who) for who in loss.shares)
        case e.Engaged(why="correction"):
            return True
    return False
