"""A passage as blocks of plain text, from which Markdown, text, the terminal and search all work."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from sixes.drawing.throws import score, side_name
from sixes.play.records import Take
from sixes.story.passages import Aside, Bout, Moment, Opening, Passage
from sixes.story.wording import (
    NOTE_LABELS,
    bout_title,
    byline,
    choice_words,
    curly,
    models_byline,
    offstage_line,
    roll_off_words,
    turn_words,
)
from sixes_engine import events as e
from sixes_engine.dice import Dice, Sixes
from sixes_engine.game.contest import SIDES
from sixes_narrator.brief import sentences
from sixes_narrator.brief.beats import in_own_words
from sixes_narrator.brief.stakes import award, stakes_lines

Kind = Literal["scene", "contest", "prose", "action", "line", "turn", "facts", "verdict", "note"]


class Throw(NamedTuple):
    """`result` is the hits and the points left. Only `who` holds anybody's words."""

    who: str
    dice: str
    result: str


class Block(NamedTuple):
    """A heading or a paragraph. A `line` has the throws that it stands for, and a `note` has a label."""

    kind: Kind
    text: str
    label: str = ""
    throws: tuple[Throw, ...] = ()


def faces(dice: Dice, sixes: Sixes = ()) -> str:
    """A throw with each hit in brackets: `[6] [4+2] 5 3 1`."""
    rest = sorted((Counter(dice) - Counter(face for six in sixes for face in six)).elements(), reverse=True)
    hits = [f"[{'+'.join(map(str, six))}]" for six in sixes]
    return " ".join([*hits, *map(str, rest if len(dice) > 2 or sixes else dice)])


def blocks_of(item: Passage, with_dice: bool = True) -> Iterator[Block]:
    return (block for block in _blocks(item, with_dice) if block.text.strip() or block.throws)


def _blocks(item: Passage, with_dice: bool) -> Iterator[Block]:
    match item:
        case Opening(scene=scene):
            yield Block("scene", scene.place)
            yield Block("prose", curly(scene.description))
            yield Block("facts", _credit(item.take))
        case Moment():
            yield from _moment(item, with_dice)
        case Aside(note=note):
            yield Block("note", note.text, NOTE_LABELS[note.kind])
        case Bout(offstage=True):
            yield Block("facts", offstage_line(item))
        case Bout():
            yield from _bout(item, with_dice)


def _credit(take: Take | None, anybody: bool = False) -> str:
    words = byline(take) if anybody else models_byline(take)
    return words and f"({words}.)"


def _moment(moment: Moment, with_dice: bool) -> Iterator[Block]:
    event = moment.step.event
    own = isinstance(event, e.Said) and event.kind == "action"
    yield Block("action", moment.text) if own else Block("prose", curly(moment.text))
    facts = [choice_words(moment), roll_off_words(moment) if with_dice else "", *moment.facts]
    if with_dice and isinstance(event, e.Rolled) and event.topic != "roll_off":
        facts.append(f"({'Typed dice' if event.typed else 'Dice'}: {faces(event.dice, event.sixes)})")
    yield Block("facts", " ".join(filter(None, [*facts, _credit(moment.take)])))


def _bout(bout: Bout, with_dice: bool) -> Iterator[Block]:
    record = bout.record
    yield Block("contest", bout_title(bout))
    yield Block("facts", " ".join(stakes_lines(record.after, record.terms)))
    moments = bout.moments_by_throw()
    for moment in moments.pop(-1, ()):
        yield from _moment(moment, with_dice)
    last = moments.pop(len(record.throws) - 1, [])
    if with_dice:
        yield Block("facts", _pools(bout))
    throws = _throws(bout) if with_dice else []
    turns = turn_words(bout) if with_dice else {}

    def following(places: Sequence[int]) -> Iterator[Block]:
        yield from (Block("turn", text) for at in places for text in turns.get(at, ()))
        yield from _interludes(bout, (each for at in places for each in moments.get(at, ())))

    for line in bout.take.lines if bout.take else bout.told:
        text = line.text if line.author == "player" else curly(line.text)
        text = text or f"({record.after.name(line.speaker)}'s line is yet to be written.)"
        yield Block("line", text, throws=tuple(throws[at] for at in line.throws if with_dice))
        yield from following(line.throws)
    if record.ended is None:
        told = sum(len(line.throws) for line in bout.told)
        yield Block("line", "", throws=tuple(throws[told:]))
        yield from following(range(told, len(record.throws)))
        yield from _interludes(bout, last)
        yield Block("verdict", "The contest is still under way.")
        yield Block("facts", " ".join(dict.fromkeys(filter(None, map(_credit, bout.stretches)))))
        return
    yield from _interludes(bout, last)
    yield Block("verdict", sentences.verdict(record))
    facts = [award(record), *sentences.outcomes(record), _credit(bout.take, with_dice)]
    yield Block("facts", " ".join(filter(None, facts)))


def _interludes(bout: Bout, moments: Iterable[Moment]) -> Iterator[Block]:
    """Moments inside a contest, whose facts are told with the contest's own."""
    for moment in moments:
        said = next((each for each in bout.record.spoken.values() if each is moment.step.event), None)
        yield Block("prose", in_own_words(bout.record, said.who or "", said.text) if said else curly(moment.text))
        yield Block("facts", " ".join(filter(None, [choice_words(moment), _credit(moment.take)])))


def _pools(bout: Bout) -> str:
    for step in bout.record.steps:
        if isinstance(step.event, e.Engaged) and (contest := step.after.contest):
            sides = (
                f"{side_name(step.after, contest, name)} {contest.side(name).points}"
                + (" (makes sixes)" if contest.side(name).makes_sixes else "")
                for name in SIDES
            )
            return f"Points: {' against '.join(sides)}."
    return ""


def _throws(bout: Bout) -> list[Throw]:
    throws = []
    for cast in bout.record.throws:
        threw, after = cast.threw, cast.after
        left = f", {after.by.points}–{after.against.points}"
        who = side_name(bout.record.after, cast.before, threw.side)
        result = f"{score(cast)}{left}{' (typed)' if threw.typed else ''}"
        throws.append(Throw(who, faces(threw.dice, threw.sixes), result))
    return throws
