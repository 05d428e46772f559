"""The one layout of the story: each passage as blocks, which the page and every export draw."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import assert_never

from sixes.play.records import Take, TakeLine, Writing
from sixes.story import blocks as b
from sixes.story import wording
from sixes.story.passages import Aside, Bout, Moment, Opening, Passage
from sixes.story.scores import opening_points, pools, throws
from sixes.story.wording import curly
from sixes_engine import events as e
from sixes_narrator.brief import sentences
from sixes_narrator.brief.beats import in_own_words
from sixes_narrator.brief.stakes import award, stakes_lines


def lay_out(
    passage: Passage, with_dice: bool = True, points: bool = False, writing: Writing | None = None
) -> b.Block:
    """`writing` is a model's unfinished telling of the passage.

    A contest's points are given if every sheet in it is open, or if `points` asks for them, as a transcript does.
    """
    match passage:
        case Opening(scene=scene):
            return b.SceneBlock(scene.place, curly(passage.description), _credit(passage.take, writing))
        case Moment():
            return _moment(passage, with_dice, writing)
        case Aside(note=note):
            return b.NoteBlock(note.kind, wording.NOTE_LABELS[note.kind], note.text)
        case Bout() if passage.offstage:
            return b.RemarkBlock("offstage", wording.offstage_line(passage))
        case Bout():
            return _ContestLayout(passage, with_dice, points or passage.sheets_open, writing).block()
    assert_never(passage)


def _credit(take: Take | None, writing: Writing | None = None) -> b.CreditBlock:
    """A model's words are marked wherever they are shown, even where nobody else's are."""
    if writing:
        return b.CreditBlock(f"{f'{wording.byline(take)}, while ' if take else ''}{writing.narrator} is writing…")
    return b.CreditBlock(wording.byline(take) if take and take.by_model else "")


def _moment(moment: Moment, with_dice: bool, writing: Writing | None = None) -> b.MomentBlock:
    event, roll, roll_off = moment.step.event, None, ""
    if with_dice and isinstance(event, e.Rolled):
        roll_off = wording.roll_off_words(moment)
        roll = b.RollBlock(event.dice, event.sixes, "" if roll_off else "Typed dice" if event.typed else "Dice")
    facts = " ".join(filter(None, [wording.choice_words(moment), roll_off, *moment.facts]))
    if writing and not (writing.lines or writing.overdue):
        return b.MomentBlock("waiting", b.WAITING, facts, _credit(None, writing), roll)
    credit, who = _credit(moment.take, writing), (event.who or "") if isinstance(event, e.Said) else ""
    if isinstance(event, e.Said) and event.kind == "action":
        return b.MomentBlock("action", moment.text, facts, credit, roll, moment.speaker, who)
    text = moment.text if moment.speaker else curly(moment.text)
    oracle = isinstance(event, e.Rolled) and event.topic == "oracle"
    return b.MomentBlock("prose", text, facts, credit, roll, moment.speaker, who, oracle)


class _ContestLayout:
    def __init__(self, bout: Bout, with_dice: bool, points: bool, writing: Writing | None) -> None:
        self.bout, self.record = bout, bout.record
        self.with_dice, self.points, self.writing = with_dice, points, writing
        self.throws = throws(bout.record, points) if with_dice else None
        self.turns = wording.turn_words(bout, points) if with_dice else {}
        self.opening = [b.RemarkBlock("points", opening_points(bout.record))] if with_dice and points else []

    def block(self) -> b.ContestBlock:
        record, terms, writing = self.record, self.record.terms, self.writing
        if record.ended:
            verdict = b.VerdictBlock(sentences.verdict(record), award(record), " ".join(sentences.outcomes(record)))
            body = [] if record.recorded else list(self._finished())
            take = self.bout.take
            optional = not (self.with_dice or (take and take.by_model))
            credits = [] if writing or record.recorded else [b.CreditBlock(wording.byline(take), optional)]
        else:
            verdict, body = None, list(self._under_way())
            by_models = dict.fromkeys(_credit(take) for take in self.bout.stretches if take.by_model)
            credits = [_credit(None, writing)] if writing else list(by_models)
        by, against = (
            any(record.after.characters[who].is_pc for who in party.members) for party in (terms.by, terms.against)
        )
        return b.ContestBlock(
            title=wording.bout_title(self.bout),
            stakes=stakes_lines(record.after, terms),
            people=self.bout.people,
            set_upon=against and not by,
            body=body,
            pools=pools(record, self.points) if self.with_dice and record.start else (),
            verdict=verdict,
            credits=credits,
        )

    def _finished(self) -> Iterator[b.Block]:
        """Its telling, or as much as a model has written of the next one."""
        take, told, writing = self.bout.take, self.bout.told, self.writing
        lines = take.lines if take else ()
        if writing:
            heard = told if take and (lines[:1] == told[:1] or not take.by_model) else ()
            if (so_far := writing.lines or heard) or not writing.overdue:
                take, lines = None, (*so_far, *_still_to_come(lines, so_far))
            yield _credit(take, writing)
        moments = self.bout.moments_by_throw()
        yield from (_moment(each, self.with_dice) for each in moments.pop(-1, ()))
        yield from self.opening
        last = moments.pop(len(self.record.throws) - 1, [])
        for line in lines:
            yield self._beat(line)
            yield from self._turns(line.throws)
            yield from (self._interlude(each) for at in line.throws for each in moments.get(at, ()))
        yield from map(self._interlude, last)

    def _under_way(self) -> Iterator[b.Block]:
        """What a model has told of it, and then each later throw with its reaction."""
        record, writing, at = self.record, self.writing, -1
        told = (writing and writing.lines) or self.bout.told
        waiting = bool(writing and (told or not writing.overdue))
        for who, words in () if told else record.terms.said.items():
            yield b.RemarkBlock("line", f"{record.after.name(who)}: “{words}”")
        lines, covered, start = list(told), sum(len(line.throws) for line in told), record.start
        for place, step in enumerate(record.steps):
            moment = self.bout.moments.get(place)
            if step.event is start:
                yield from self.opening
            if isinstance(step.event, e.Threw):
                at += 1
                while lines and max(lines[0].throws, default=-1) <= at:
                    yield self._beat(lines.pop(0))
                if at >= covered:
                    yield self._untold(at, moment, waiting)
                yield from self._turns([at])
            elif moment and step.event is not record.spoken.get(at + 1):
                yield _moment(moment, self.with_dice)

    def _beat(self, line: TakeLine) -> b.BeatBlock:
        side, own, thrown = self.record.side_of(line.speaker), line.author == "player", self._thrown(line.throws)
        if line.text:
            return b.BeatBlock(side, "told", line.text if own else curly(line.text), thrown)
        unwritten = f"{self.record.after.name(line.speaker)}'s line is yet to be written."
        return b.BeatBlock(side, "waiting", unwritten if own else b.WAITING, thrown)

    def _untold(self, at: int, reaction: Moment | None, waiting: bool) -> b.BeatBlock:
        side, thrown = self.record.throws[at].threw.side, self._thrown([at])
        if said := self.record.spoken.get(at):
            return b.BeatBlock(side, "told", in_own_words(self.record, said.who or "", said.text), thrown)
        if waiting:
            return b.BeatBlock(side, "waiting", b.WAITING, thrown)
        return b.BeatBlock(side, "reaction", curly(reaction.text) if reaction else "", thrown)

    def _thrown(self, places: Iterable[int]) -> Sequence[b.ThrowBlock] | None:
        return None if self.throws is None else [self.throws[at] for at in places]

    def _turns(self, places: Iterable[int]) -> list[b.RemarkBlock]:
        return [b.RemarkBlock("turn", text) for at in places for text in self.turns.get(at, ())]

    def _interlude(self, moment: Moment) -> b.MomentBlock:
        """A moment inside a finished contest, whose facts are told with the contest's own."""
        said = next((each for each in self.record.spoken.values() if each is moment.step.event), None)
        text = in_own_words(self.record, said.who or "", said.text) if said else curly(moment.text)
        return b.MomentBlock("prose", text, wording.choice_words(moment), _credit(moment.take))


def _still_to_come(draft: tuple[TakeLine, ...], so_far: tuple[TakeLine, ...]) -> list[TakeLine]:
    """The rest of the throws, as the `draft` cuts them, with no words but the players' own."""
    told = {at for line in so_far for at in line.throws}
    rest = (replace(line, throws=tuple(at for at in line.throws if at not in told)) for line in draft[:-1])
    return [
        line if line.author == "player" else replace(line, text="")
        for line in (*(line for line in rest if line.throws or not so_far), *draft[-1:])
    ]
