"""A block as a flat run of headings and paragraphs, for the formats that have no boxes or bars."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, assert_never

from sixes.story import blocks as b
from sixes_engine.dice import Dice, Sixes

Kind = Literal[
    "session", "scene", "contest", "prose", "action", "line", "turn", "facts", "verdict", "note", "recap"
]


class DiceRow(NamedTuple):
    """A throw in words. `result` is the hits and the points left. Only `who` holds anybody's words."""

    who: str
    faces: str
    result: str


class Paragraph(NamedTuple):
    """A `line` has a row for each of its throws. A `note` or a `session` has a label, which comes first.

    `lead` is the start of the text that names its speaker, for a format that can set it apart.
    """

    kind: Kind
    text: str
    label: str = ""
    rows: Sequence[DiceRow] = ()
    lead: str = ""

    @property
    def labelled(self) -> str:
        return f"{self.label}: {self.text}" if self.label else self.text


def paragraphs(block: b.Block) -> Iterator[Paragraph]:
    return (each for each in _flat(block) if each.text.strip() or each.rows)


def _flat(block: b.Block) -> Iterator[Paragraph]:
    match block:
        case b.SessionBlock(_, title, dateline):
            yield Paragraph("session", dateline, title)
        case b.SceneBlock(place, description, credit):
            yield from (Paragraph("scene", place), Paragraph("prose", description), _facts(credits=[credit]))
        case b.ContestBlock(verdict=verdict):
            yield from (Paragraph("contest", block.title), _facts(*block.stakes))
            yield from (each for part in block.body for each in _flat(part))
            yield Paragraph("verdict", verdict.text if verdict else "The contest is still under way.")
            yield _facts(*(verdict.award, verdict.outcomes) if verdict else (), credits=block.credits)
        case b.BeatBlock(_, kind, text, throws):
            yield Paragraph("line", f"({text})" if kind == "waiting" else text, rows=[*map(_row, throws or ())])
        case b.MomentBlock(kind, text, facts, credit, roll):
            lead = block.speaker and f"{block.speaker}: "
            yield Paragraph("action" if kind == "action" else "prose", lead + text, lead=lead)
            rolled = f"({roll.label}: {faces(roll.dice, roll.sixes)})" if roll and roll.label else ""
            yield _facts(facts, rolled, credits=[credit])
        case b.NoteBlock(_, label, text):
            yield Paragraph("note", text, label)
        case b.RemarkBlock(kind, text):
            yield Paragraph("turn" if kind == "turn" else "prose" if kind == "line" else "facts", text)
        case b.RecapBlock(text):
            yield Paragraph("recap", text)
        case b.CreditBlock():
            yield _facts(credits=[block])
        case _:
            assert_never(block)


def _facts(*sentences: str, credits: Sequence[b.CreditBlock] = ()) -> Paragraph:
    bylines = [f"({credit.text}.)" for credit in credits if credit.text and not credit.optional]
    return Paragraph("facts", " ".join(filter(None, [*sentences, *bylines])))


def _row(throw: b.ThrowBlock) -> DiceRow:
    result = f"{throw.score}{throw.left and f', {throw.left}'}{' (typed)' if throw.typed else ''}"
    return DiceRow(throw.who, faces(throw.dice, throw.sixes), result)


def faces(dice: Dice, sixes: Sixes) -> str:
    """Each hit is in brackets: `[6] [4+2] 5 3 1`."""
    rest = sorted((Counter(dice) - Counter(face for six in sixes for face in six)).elements(), reverse=True)
    hits = [f"[{'+'.join(map(str, six))}]" for six in sixes]
    return " ".join([*hits, *map(str, rest if len(dice) > 2 or sixes else dice)])
