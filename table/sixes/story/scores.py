"""A contest's numbers as blocks: its throws and its pools."""

from sixes.story.blocks import BarBlock, PoolBlock, ThrowBlock
from sixes.story.wording import counted, side_name
from sixes_engine.events import Engaged
from sixes_engine.game.contest import SIDES, SideName
from sixes_narrator.brief.record import ContestRecord


def throws(record: ContestRecord, points: bool) -> list[ThrowBlock]:
    found = []
    for cast in record.throws:
        threw, who = cast.threw, side_name(record.after, cast.before, cast.threw.side)
        score = counted(len(threw.sixes), "hit") + (f", {counted(threw.wounds, 'wound')}" if threw.wounds else "")
        left = f"{cast.after.by.points}–{cast.after.against.points}" if points else ""
        found.append(ThrowBlock(threw.side, who, threw.dice, threw.sixes, score, left, threw.typed))
    return found


def opening_points(record: ContestRecord) -> str:
    for step in record.steps:
        if isinstance(step.event, Engaged) and (contest := step.after.contest):
            sides = (
                f"{side_name(step.after, contest, name)} {contest.side(name).points}"
                + (" (makes sixes)" if contest.side(name).makes_sixes else "")
                for name in SIDES
            )
            return f"Points: {' against '.join(sides)}."
    return ""


def pools(record: ContestRecord, points: bool) -> list[PoolBlock]:
    """Both sides as they stand. Without `points`, a side whose sheets are hidden has no figures."""
    return [_pool(record, name, points) for name in SIDES]


def _pool(record: ContestRecord, name: SideName, points: bool) -> PoolBlock:
    state, contest, side = record.after, record.contest, record.contest.side(name)
    shown = points or all(state.characters[who].has_sheet for who in side.ids)
    figures = f"{side.points} of {side.start}{' · makes sixes' if side.makes_sixes else ''}" if shown else ""
    now, full = side.constitution, side.start_constitution
    # Nobody dies in a capture, so once it is over the sheets may hold more than the pool did.
    if contest.kind == "capture" and not state.contest:
        now = max(now, sum(state.characters[who].points.get("constitution", 1) for who in side.ids))
    health = BarBlock(now, full, f"Constitution {now} of {full}" if shown else "") if full else None
    return PoolBlock(name, side_name(state, contest, name), BarBlock(side.points, side.start, figures), health)
