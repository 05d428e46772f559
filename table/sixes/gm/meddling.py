"""Rivals' turns that bear on what a player has started with a model: their threads, and whom they talk to."""

from typing import NamedTuple

from sixes.adventure import marks
from sixes.adventure.progress import Progress
from sixes.gm.plans import told
from sixes_engine.commands import Command
from sixes_engine.game.characters import Character

# One errand in so many, which no number of rivals divides, so that they all take a hand.
_ERRANDS_AN_AFFAIR = 5
_LATEST_THREADS = 3


class Affair(NamedTuple):
    errand: str
    success: tuple[Command, ...]


def is_a_friend(progress: Progress, rival: Character) -> bool:
    """Whether, at a table with a model, they have had a gift or a thread of the player's, or given their word."""
    if not progress.mark(marks.TYPED_TURNS):
        return False
    facts = [each for each in progress.state.facts.values() if each.status != "broken"]
    ties = {("promise", rival.id, progress.actor.id), ("thread", progress.actor.id, rival.id)}
    return bool(progress.mark(marks.GIVEN[rival.id])) or any((e.kind, e.who, e.whom) in ties for e in facts)


def affair_for(progress: Progress, rival: Character) -> Affair | None:
    """A friend leaves the player's affairs alone."""
    turn = progress.mark(marks.ERRANDS)
    if not progress.mark(marks.TYPED_TURNS) or turn % _ERRANDS_AN_AFFAIR not in (1, 4):
        return None
    if is_a_friend(progress, rival):
        return None
    affairs = [*_warning(progress, rival), *_racing(progress, rival)]
    return affairs[turn % len(affairs)] if affairs else None


def _warning(progress: Progress, rival: Character) -> list[Affair]:
    """Whoever is warned is on guard against typed plans until the next rest."""
    state, player, last = progress.state, progress.actor, progress.mark(marks.LAST_ADDRESSED)
    other = state.characters.get(last.who if last else "")
    if not other or other.is_pc or other.status != "free" or other.people == "beast":
        return []
    if other.id in (*state.scene.present, *progress.partners):
        return []
    news = told(player.id, f"{rival.name} has been to see {other.name}, and spoke against {player.name}.", other.id)
    wary = progress.marking(marks.WARY_ON[other.id].to(state.day))
    return [Affair(f"to put {other.name} on guard against {player.name}", (news, wary))]


def _racing(progress: Progress, rival: Character) -> list[Affair]:
    """Each thread is meddled in once, as is each person who has several, and not under the player's nose."""
    state, player, found = progress.state, progress.actor, []
    threads = [each for each in state.facts.values() if each.kind == "thread" and each.status == "open"]
    for thread in threads[-_LATEST_THREADS:]:
        if progress.mark(marks.MEDDLED_IN[thread.id]) or thread.whom in state.scene.present:
            continue
        asker = state.name(thread.whom or "")
        aim = f"get in with {asker} behind {player.name}'s back" if asker else f"learn what {player.name} is after"
        did = f"has been to see {asker}, and offered to do better in" if asker else "has been asking about"
        news = told(player.id, f"{rival.name} {did} this affair: {thread.text}", thread.whom)
        theirs = (each for each in threads if each == thread or (each.whom and each.whom == thread.whom))
        meddled = progress.marking(*(marks.MEDDLED_IN[each.id].to(True) for each in theirs))
        found.append(Affair(f"to {aim}", (news, meddled)))
    return found
