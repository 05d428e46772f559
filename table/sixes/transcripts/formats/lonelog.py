"""A transcript in Lonelog 1.6: Markdown, with what was done and thrown as notation in fences, and prose outside."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, count, groupby, pairwise
from typing import assert_never

from sixes.drawing.cards import described
from sixes.story import blocks as b
from sixes.story.wording import curly
from sixes.transcripts.formats import lonelog_text as safe
from sixes.transcripts.formats.markdown import as_property, front_matter
from sixes.transcripts.formats.paragraphs import faces
from sixes.transcripts.printable import printable
from sixes.transcripts.transcript import Transcript, people_in
from sixes_engine.dice import Dice, Sixes
from sixes_engine.game.characters import Character
from sixes_engine.words import capital


class _Notation(str):
    """A line that goes inside a fence. Any other string is Markdown."""


def write(transcript: Transcript) -> str:
    parts = [_header(transcript), f"# {safe.heading(transcript.title)}"]
    for fenced, run in groupby(filter(None, _Log(transcript).parts()), lambda part: isinstance(part, _Notation)):
        lines = list(run)
        parts += ["\n".join(["```", *lines, "```"])] if fenced else lines
    return "\n\n".join(parts) + "\n"


def _header(transcript: Transcript) -> str:
    properties = {
        "title": as_property(safe.line(transcript.title)),
        "ruleset": "The Maiden Saga",
        "pcs": ", ".join(as_property(safe.line(pc.name)) for pc in transcript.cast(())),
        "start_date": transcript.chosen[0].began.date(),
        "last_update": transcript.chosen[-1].began.date(),
        "tools": "Sixes",
    }
    return front_matter(properties | ({"notes": "It holds the GM's secrets."} if transcript.view.viewer.gm else {}))


class _Log:
    def __init__(self, transcript: Transcript) -> None:
        self.transcript, self.people = transcript, transcript.state.characters
        self.scenes = count(1)
        self.introduced: set[str] = set()

    def parts(self) -> Iterator[str]:
        session = 0
        for block, following in pairwise(chain(self.transcript.blocks(), [None])):
            assert block is not None
            session = block.number if isinstance(block, b.SessionBlock) else session
            yield from self._introductions(people_in(block))
            yield from self._draw(block, asks=isinstance(following, b.MomentBlock) and following.oracle)
            if following is None or isinstance(following, b.SessionBlock):
                then = self.transcript.view.state_after(self.transcript.campaign[session - 1].end)
                yield from (_person_tag(pc, f"Glory {pc.glory}", _plight(pc)) for pc in then.standings)

    def _introductions(self, people: Sequence[str]) -> Iterator[str]:
        for who in people:
            if who not in self.introduced and (person := self.people.get(who)):
                self.introduced.add(who)
                yield _person_tag(person, described(person))

    def _draw(self, block: b.Block, asks: bool = False) -> Iterator[str]:
        """`asks` says that the oracle's answer comes next."""
        match block:
            case b.SessionBlock(number, _, dateline):
                session = self.transcript.campaign[number - 1]
                title = (name := safe.heading(session.name)) and f" | Title: {name}"
                yield f"## Session {number}\n*Date: {session.began.date()}{title}*"
                yield _aside(dateline.removeprefix(f"{session.date}. "))
            case b.SceneBlock(place, description, credit):
                yield from self._scene(place)
                yield from (_passage(description), _credit(credit))
            case b.ContestBlock():
                yield from self._contest(block)
            case b.BeatBlock(_, kind, text, throws):
                yield from map(_throw, throws or ())
                yield _aside(text) if kind == "waiting" else safe.prose(text)
            case b.MomentBlock():
                yield from self._words(block, asks)
                yield from _outcome(block)
                yield _credit(block.credit)
            case b.NoteBlock("previously", label, text):
                yield f"**Recap:** {label}: {safe.prose(text)}"
            case b.NoteBlock(kind, label, text):
                yield _aside(text if kind == "note" else f"{label}: {text}")
            case b.RemarkBlock("line", text):
                yield safe.prose(text)
            case b.RemarkBlock(kind, text):
                yield _aside(text) if kind == "points" else _marked("=>", text)
            case b.RecapBlock(text, place):
                yield from self._scene(place) if place else [_marked("=>", text)]
            case b.CreditBlock():
                yield _credit(block)
            case _:
                assert_never(block)

    def _scene(self, place: str) -> Iterator[str]:
        title = safe.heading(place)
        yield f"### S{next(self.scenes)}{title and f' *{title}*'}"
        yield title and _Notation(f"[L:{safe.line(place)}]")

    def _contest(self, contest: b.ContestBlock) -> Iterator[str]:
        actor, against, rest = contest.title.partition(" against ")
        yield _action(actor, against + rest) if against else _action("", contest.title)
        yield from (_aside(stake) for stake in contest.stakes)
        yield from (part for block in contest.body for part in self._draw(block))
        if verdict := contest.verdict:
            yield from (_marked("->", verdict.text), _marked("=>", verdict.award), _marked("=>", verdict.outcomes))
        else:
            yield _aside("The contest is still under way.")
        yield from map(_credit, contest.credits)

    def _words(self, moment: b.MomentBlock, asks: bool) -> Iterator[str]:
        person = self.people.get(moment.who)
        who = moment.speaker or (capital(person.name) if person else "")
        quoted = person and re.fullmatch(f"{re.escape(curly(who))} says: “(.*)”", moment.text, re.S)
        if moment.kind == "action":
            yield _marked("?", moment.text) if asks else _action(who, moment.text)
        elif moment.speaker or quoted:
            said = printable(quoted[1] if quoted and not moment.speaker else moment.text)
            speaker = f"{'PC' if person and person.is_pc else 'N'} ({safe.name(who)})"
            yield from (
                _Notation(f'{speaker}: "{line}"') for line in map(safe.line, curly(said).split("\n")) if line
            )
        else:
            yield _passage(moment.text)


def _outcome(moment: b.MomentBlock) -> Iterator[str]:
    facts = capital(moment.facts.removeprefix("The oracle: ")) if moment.oracle else moment.facts
    if moment.roll:
        result = _marked("->", facts)
        yield _Notation(f"d: {_dice(moment.roll.dice, moment.roll.sixes)} {result}".rstrip())
    else:
        yield _marked("->" if moment.oracle else "=>", facts)


def _throw(throw: b.ThrowBlock) -> str:
    result = ", ".join(filter(None, [throw.score, throw.left, "typed" if throw.typed else ""]))
    return _Notation(f"d: {safe.line(throw.who)} {_dice(throw.dice, throw.sixes)} -> {result}")


def _dice(dice: Dice, sixes: Sixes) -> str:
    """Hits are in round brackets, since square ones would be read as tags."""
    return f"{len(dice)}d6={safe.line(faces(dice, sixes))}"


def _marked(symbol: str, text: str) -> str:
    return (line := safe.line(text)) and _Notation(f"{symbol} {line}")


def _action(actor: str, text: str) -> str:
    return _marked(f"@({name})" if (name := safe.name(actor)) else "@", text)


def _aside(text: str) -> str:
    return (words := safe.aside(text)) and _Notation(f"(note: {words})")


def _credit(credit: b.CreditBlock) -> str:
    return "" if credit.optional else _aside(credit.text)


def _passage(text: str) -> str:
    prose = safe.prose(text)
    return f"\\---\n\n{prose}\n\n---\\" if "\n\n" in prose else prose


def _plight(person: Character) -> str:
    return "" if person.status == "free" else person.status


def _person_tag(person: Character, *details: str) -> str:
    fields = [safe.name(capital(person.name)), *filter(None, map(safe.line, details))]
    return _Notation(f"[{'PC' if person.is_pc else 'N'}:{'|'.join(fields)}]")
