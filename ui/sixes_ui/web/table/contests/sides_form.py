"""Naming the kind of contest and its two sides."""

from collections.abc import Sequence

from sixes.actions.asking import living
from sixes.actions.contests import CONTESTS, BetweenForces, ContestAction, Escape, Storm
from sixes.story.wording import force_words
from sixes_engine import State, legal
from sixes_engine.game.contest import MOST_IN_GROUP, Party, SideName, Terms
from sixes_ui.session import Frame
from sixes_ui.widgets.choosing import choose, choose_many, names, turn_to
from sixes_ui.widgets.tab_memory import round_of
from sixes_ui.widgets.text import notice, small

_LABELS: dict[SideName, str] = {"by": "Started by", "against": "Against"}


def this_contest(frame: Frame, part: str) -> str:
    """It changes with each contest, so that one's stakes and rulings are never played for again by accident."""
    return f"{part}-{round_of(frame.key('contest'))}"


def contest_key(frame: Frame, part: str) -> str:
    return frame.key(this_contest(frame, part))


def contest_kind(frame: Frame) -> type[ContestAction]:
    return CONTESTS[choose("Contest", {each: each for each in CONTESTS}, contest_key(frame, "kind")) or "Conflict"]


def draw(frame: Frame, kind: type[ContestAction]) -> Terms | None:
    """The bare terms, once both sides are named."""
    by: Party | None
    if issubclass(kind, BetweenForces):
        by = _force(frame, kind, "by", Party())
        against = by and _force(frame, kind, "against", by)
    else:
        by = _people(frame, "by", ())
        against = _obstacle(frame, by) if kind is Escape else _people(frame, "against", by.members)
    if by is None or against is None:
        notice(f"{kind.lack} under “Something else”.", "hint")
        return None
    if kind is Storm and not (by.members and against.members):
        small("Boarding is combat, so name at least one character with each side.")
        return None
    if not all(party.members or party.thing for party in (by, against)):
        small("Name both sides, and the odds will appear.")
        return None
    return legal.lineup(frame.state, Terms(kind.kind, by, against))[0]


def name_opponents(frame: Frame, who: Sequence[str]) -> None:
    """From a callback: put these people on the other side of the next contest."""
    turn_to(contest_key(frame, "against"), list(who))


def _people(frame: Frame, side: SideName, taken: Sequence[str]) -> Party:
    state = frame.state
    members = choose_many(
        _LABELS[side],
        living(state, lambda each: each.id not in taken),
        # The first side follows the turn, which is why the turn is in its key.
        contest_key(frame, f"by-{state.turn}" if side == "by" else side),
        [state.turn] if side == "by" and state.turn else [],
        placeholder="Who?",
    )
    return Party(tuple(members), members[0] if len(members) > MOST_IN_GROUP else None)


def _obstacle(frame: Frame, by: Party) -> Party | None:
    if not (standing := legal.obstacles(frame.state, by.members)):
        return None
    labels = {each.id: f"{each.name} (resistance {each.left})" for each in standing}
    key = contest_key(frame, f"obstacle-{len(frame.state.obstacles)}-{standing[0].id}")
    return Party(thing=choose(_LABELS["against"], labels, key))


def _fit_forces(state: State, kind: type[BetweenForces], side: SideName) -> list[str]:
    """Latest first, except that the players' own force leads the attackers."""
    forces = [each for each in reversed(list(state.forces.values())) if kind.can_take_part(each, side)]
    if side == "by":
        forces.sort(key=lambda each: (not set(each.members) & set(state.seats), each.kind == "fortress"))
    return [each.id for each in forces]


def _force(frame: Frame, kind: type[BetweenForces], side: SideName, taken: Party) -> Party | None:
    state = frame.state
    if not (forces := [each for each in _fit_forces(state, kind, side) if each != taken.thing]):
        return None
    key = contest_key(frame, f"{kind.do}-{side}-{len(state.forces)}-{taken.thing}")
    if (thing := choose(_LABELS[side], names(state, forces), key)) is None:
        return Party()
    small(force_words(state.force(thing)))
    free = living(state, lambda each: each.status == "free" and each.id not in taken.members)
    members = choose_many(
        "With the attackers" if side == "by" else "With the defenders",
        free,
        contest_key(frame, f"crew-{side}-{thing}"),
        state.force(thing).members,
        placeholder="Its own people",
    )
    return Party(tuple(members), thing=thing)
