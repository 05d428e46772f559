"""Choosing the few turns in which a contest is told: its opening, turning points, tempers and finish."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from sixes_engine.attributes import FORCE
from sixes_engine.events import Engaged, Heated, Left, Threw
from sixes_engine.game.contest import SIDES, Contest, SideName, other
from sixes_engine.words import capital
from sixes_narrator.brief.record import ContestRecord, ThrowRecord
from sixes_narrator.brief.shapes import Act, Beat, Impact

MOST_BEATS = 8
FEW_BEATS = 5
_MOST_ASIDES = 2


@dataclass(frozen=True)
class _Sketch:
    """A beat in the making, at throw `at`. One that is not `thrown` comes just after that throw."""

    at: int
    side: SideName
    act: Act
    contest: Contest
    who: str | None = None
    thrown: bool = True
    text: str | None = None


def impact_of(throw: ThrowRecord) -> Impact:
    """How hard a throw lands."""
    hits, wounds = len(throw.threw.sixes), throw.threw.wounds
    if not hits + wounds:
        return "flat"
    return "strong" if hits + max(wounds - 1, 0) >= 2 else "weak"


def beats_of(record: ContestRecord, most: int = MOST_BEATS, since: int = 0) -> tuple[Beat, ...]:
    """The beats that between them stand for every throw so far, in order, from the throw at `since`.

    Only landmarks, and the turns that players spoke, can exceed `most`.
    """
    said, last = [] if since else _said(record), [_last_word(record)] if record.ended else []
    room = most - len(last) - len(said)
    sketches = _filled(record.throws, _landmarks(record, room, since), room)
    if sketches and sketches[0].act == "press" and not said and not since:
        sketches[0] = replace(sketches[0], act="open")
    return (*said, *_voiced(record, [*sketches, *last], since))


def beats_like(record: ContestRecord, turns: Sequence[tuple[str, tuple[int, ...]]]) -> tuple[Beat, ...]:
    """A finished contest cut as an earlier telling cut it, which had these speakers and throws."""
    said, at, sketches = _said(record), -1, []
    unused = _landmarks(record, len(record.steps), 0)
    for who, throws in turns[len(said) : -1]:
        at, side = max((at, *throws)), record.side_of(who)
        sketch = next((each for each in unused if (each.at, each.side) == (at, side)), None)
        unused = [each for each in unused if each is not sketch]
        contest = record.throws[at].before if at >= 0 else record.contest
        sketches.append(replace(sketch or _Sketch(at, side, "press", contest, thrown=bool(throws)), who=who))
    return (*said, *_voiced(record, [*sketches, replace(_last_word(record), who=turns[-1][0])], 0))


def _landmarks(record: ContestRecord, room: int, since: int) -> list[_Sketch]:
    """The beats that must be kept."""
    throws, winner = record.throws, record.ended and record.ended.winner
    kept = {at: _press(throws, at) for at in {since, len(throws) - 1} if 0 <= at < len(throws)}
    if throws and throws[-1].threw.side == winner:
        kept[len(throws) - 1] = replace(kept[len(throws) - 1], act="finish")
    drawn: list[_Sketch] = []
    asides: list[_Sketch] = []
    at = -1
    for step in record.steps:
        contest = step.after.contest
        match step.event:
            case Threw():
                at += 1
            case Heated(who=who):
                kept[at] = replace(_press(throws, at), act="temper", who=who)
            case Engaged(why="brawl", who=who) if contest:
                kept[at] = _Sketch(at, throws[at].threw.side, "brawl", contest, who)
            case Engaged(why="draw", who=who, next=side) if contest:
                drawn.append(_Sketch(at, side, "draw", contest, who, thrown=False))
            case Engaged(why="wave", who=who, next=side) if contest:
                asides.append(_Sketch(at, side, "wave", contest, who, thrown=False))
            case Left(side=side, who=runners, rest=rest) if contest and not rest.quit:
                asides.append(_Sketch(at, side, "leave", contest, runners[0], thrown=False))
    for at, said in record.spoken.items():
        words = in_own_words(record, said.who or "", said.text)
        kept[at] = replace(kept.get(at) or _press(throws, at), who=said.who, text=words)
    # What comes just after the latest throw of an unfinished contest is told with the next.
    between = range(since - 1, len(throws) if record.ended else len(throws) - 1)
    drawn, asides = ([sketch for sketch in sketches if sketch.at in between] for sketches in (drawn, asides))
    sketches = [*(sketch for sketch in kept.values() if sketch.at >= since), *drawn]
    turns = [at for at in range(since, len(throws)) if throws[at].threw.side == winner and _weight(throws[at])[0]]
    if turns and turns[-1] not in kept and len(sketches) == 2 and not asides and room >= 5:
        sketches.append(_press(throws, turns[-1]))  # Where the winner took the lead for good.
    sketches += asides[: max(min(_MOST_ASIDES, room - len(sketches)), 0)]
    return sorted(sketches, key=lambda sketch: (sketch.at, not sketch.thrown))


def _press(throws: tuple[ThrowRecord, ...], at: int) -> _Sketch:
    return _Sketch(at, throws[at].threw.side, "press", throws[at].before)


def _filled(throws: tuple[ThrowRecord, ...], sketches: list[_Sketch], room: int) -> list[_Sketch]:
    """Add beats between the landmarks: first so that the sides alternate, then where most is untold."""
    gaps = [(a, b, b.at - a.at - b.thrown) for a, b in pairwise(sketches)]
    counts = [0] * len(gaps)
    room -= len(sketches)
    for place, (a, b, free) in reversed(list(enumerate(gaps))):
        # A temper needs no answer before it comes to blows, and the beat is better spent on the finish.
        if a.side == b.side and free and room > 0 and b.act != "brawl":
            counts[place], room = 1, room - 1
    while room >= 2 and (open_gaps := [place for place, gap in enumerate(gaps) if gap[2] - counts[place] >= 2]):
        # The last stretch comes first until it has room for a whole ploy: claim, doubt and proof.
        short_finish = open_gaps[-1] == len(gaps) - 1 and counts[-1] < 2
        place = open_gaps[-1] if short_finish else max(open_gaps, key=lambda p: gaps[p][2] / (counts[p] + 1))
        counts[place], room = counts[place] + 2, room - 2
    filled = sketches[:1]
    for (a, b, free), count in zip(gaps, counts, strict=True):
        filled += [*_between(throws, a, free, count), b]
    return filled


def _between(throws: tuple[ThrowRecord, ...], after: _Sketch, free: int, count: int) -> list[_Sketch]:
    """`count` of the next `free` throws, alternating and evenly spread, each the most telling of its stretch."""
    chosen, last, stride = [], after, (free + 1) / (count + 1)
    for turn in range(1, count + 1):
        reach = range(last.at + 1, after.at + free - (count - turn) + 1)
        own = [at for at in reach if throws[at].threw.side != last.side]
        near = [at for at in own if abs(at - after.at - turn * stride) <= stride / 2 + 1]
        if own:
            last = _press(throws, max(near or own[:1], key=lambda at: _weight(throws[at])))
            chosen.append(last)
    return chosen


def _weight(throw: ThrowRecord) -> tuple[bool, int]:
    """A throw that takes the lead outranks any that only lands hard."""
    side = throw.threw.side
    was, now = (each.side(side).points - each.side(other(side)).points for each in (throw.before, throw.after))
    return was <= 0 < now, throw.threw.damage + throw.threw.wounds


def _last_word(record: ContestRecord) -> _Sketch:
    ended, contest = record.ended, record.contest
    assert ended is not None
    unwon: dict[str, SideName] = {"escaped": "against", "boarded": other(contest.next)}
    side = other(ended.winner) if ended.winner else unwon.get(ended.how, "by")
    fallen = [who for who in _members(contest, side) if who in record.after.characters]
    fitting = [who for who in fallen if record.after.characters[who].condition.dead == (ended.how == "dead")]
    who = fitting[0] if len(fitting) < len(fallen) and fitting else None
    return _Sketch(len(record.throws) - 1, side, "end", contest, who, thrown=False)


def _members(contest: Contest, side: SideName) -> tuple[str, ...]:
    party = contest.terms.party(side)
    if party.thing and contest.kind != "combat":
        return (party.thing,)
    return contest.side(side).ids or party.members


def _voiced(record: ContestRecord, sketches: list[_Sketch], since: int) -> list[Beat]:
    """Give each sketch its speaker. A group's members take turns, those who have said least first."""
    beats: list[Beat] = []
    turns: Counter[str] = Counter()
    latest: dict[SideName, str] = {}
    told, heard = since, {throw.threw.side for throw in record.throws[:since]}
    for sketch in sketches:
        members, rivals = _members(sketch.contest, sketch.side), _members(sketch.contest, other(sketch.side))
        members = members[since // 2 % len(members) :] + members
        # A hold or a trap stays on one victim, so the losers of a scuffle do not take turns.
        scuffle = sketch.contest.kind == "conflict" and sketch.contest.attribute in FORCE
        held = (
            scuffle and record.ended and sketch.side != record.ended.winner and latest.get(sketch.side) in members
        )
        speaker = sketch.who or (latest[sketch.side] if held else min(members, key=turns.__getitem__))
        turns[speaker] += 1
        latest[sketch.side] = speaker
        listener = latest.get(other(sketch.side))
        if listener not in rivals:
            listener = latest[other(sketch.side)] = min(rivals, key=turns.__getitem__)
        character = record.after.characters.get(speaker)
        own = character is not None and character.is_pc and character.voice.own_lines
        beats.append(
            Beat(
                sketch.act, speaker, listener, sketch.contest.kind, sketch.contest.attribute or "",
                impact_of(record.throws[sketch.at]) if sketch.thrown else "weak",
                tuple(range(told, sketch.at + 1)),
                sketch.text or ("" if own else None), sketch.side in heard,
            )
        )  # fmt: skip
        told = sketch.at + 1
        heard.add(sketch.side)
    return beats


def _said(record: ContestRecord) -> list[Beat]:
    """What players typed before the dice, as one beat for each side that spoke."""
    terms, start = record.terms, record.start
    beats: list[Beat] = []
    for side in SIDES:
        spoken = {who: terms.said[who] for who in terms.party(side).members if terms.said.get(who, "").strip()}
        if spoken:
            quoted = (in_own_words(record, who, words) for who, words in spoken.items())
            listener = _members(record.contest, other(side))[0]
            attribute = (start.attribute if start else None) or ""
            act: Act = "press" if beats else "open"
            beats.append(Beat(act, next(iter(spoken)), listener, terms.kind, attribute, fixed=" ".join(quoted)))
    return beats


def in_own_words(record: ContestRecord, who: str, words: str) -> str:
    words = words.strip()
    quoted = words if words[0] in '"“' and words[-1] in '"”' else f'"{words}"'
    return f"{capital(record.after.name(who))} says: {quoted}"
