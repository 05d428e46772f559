"""The story drawn: each line beside the throws that it came from."""

from dataclasses import replace

from sixes.drawing.dice import dice
from sixes.drawing.markup import Html, join, tag
from sixes.drawing.throws import pools, run_of_throws, throw
from sixes.play.records import Take, TakeLine, Writing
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
from sixes_narrator.brief import sentences
from sixes_narrator.brief.beats import in_own_words
from sixes_narrator.brief.stakes import award, stakes_lines

_LATEST_STEPS = 14
_WAITING = "· · ·"


def passage(
    item: Passage,
    with_dice: bool = True,
    writing: Writing | None = None,
    extra: Html | None = None,
    points: bool = False,
) -> Html:
    """`writing` is a model's unfinished telling of it, and `extra` goes under a bout's verdict.

    A contest's points are drawn if every sheet in it is open, or if `points` asks for them, as a transcript does.
    """
    match item:
        case Opening(scene=scene):
            return tag(
                "section", "scene", tag("h2", "", scene.place), *_paragraphs(scene.description), _credit(item.take)
            )
        case Moment():
            return _moment(item, with_dice, writing)
        case Aside(note=note):
            return tag("aside", f"note {note.kind}", tag("b", "", NOTE_LABELS[note.kind]), " ", note.text)
        case Bout(offstage=True):
            return tag("p", "offstage", offstage_line(item))
        case Bout():
            return _bout(item, with_dice, writing, extra, points or item.sheets_open)


def _paragraphs(text: str, classes: str = "prose") -> list[Html]:
    return [tag("p", classes, curly(part.strip())) for part in text.split("\n\n") if part.strip()]


def _credit(take: Take | None, writing: Writing | None = None, anybody: bool = False) -> Html | None:
    """Who told what is on show, and whether a model is still at work on it."""
    words = byline(take) if anybody or writing else models_byline(take)
    if writing:
        words = f"{words and f'{words}, while '}{writing.narrator} is writing…"
    return tag("p", "byline", words) if words else None


def _moment(moment: Moment, with_dice: bool, writing: Writing | None = None) -> Html:
    event = moment.step.event
    thrown = dice(event.dice, event.sixes) if with_dice and isinstance(event, e.Rolled) else None
    facts = [*filter(None, [choice_words(moment), roll_off_words(moment) if with_dice else ""]), *moment.facts]
    own = isinstance(event, e.Said) and event.kind == "action"
    words = [tag("p", "action", moment.text)] if own else _paragraphs(moment.text)
    take = moment.take
    if writing and not (writing.lines or writing.overdue):
        words, take = [tag("p", "prose waiting", _WAITING)], None
    return tag(
        "div",
        "moment",
        *words,
        tag("p", "facts", thrown, " ".join(facts)) if facts else None,
        _credit(take, writing),
    )


def _bout(bout: Bout, with_dice: bool, writing: Writing | None, extra: Html | None, points: bool) -> Html:
    record, contest = bout.record, bout.record.contest
    stakes = (tag("p", "stake", line) for line in stakes_lines(record.after, record.terms))
    head = tag("header", "", tag("h3", "", bout_title(bout)), *stakes)
    standing = pools(record.after, contest, points) if with_dice and record.start else None
    by, against = (
        any(record.after.characters[who].is_pc for who in party.members)
        for party in (record.terms.by, record.terms.against)
    )
    classes = "bout set-upon" if against and not by else "bout"
    if record.ended is None:
        told = (writing and writing.lines) or bout.told
        credit = (
            _credit(None, writing)
            if writing
            else _credit(next((each for each in bout.stretches if each.by_model), None))
        )
        return tag("section", f"{classes} live", head, _as_it_goes(bout, told, writing, points), standing, credit)
    moments = bout.moments_by_throw()
    before = [_moment(each, with_dice) for each in moments.pop(-1, ())]
    after = map(_interlude, moments.pop(len(record.throws) - 1, ()))
    verdict = tag("p", "verdict", sentences.verdict(record)), tag("p", "award", award(record))
    facts = tag("p", "facts", " ".join(sentences.outcomes(record)))
    take, lines = bout.take, bout.take.lines if bout.take else ()
    heard = bout.told if take and (lines[:1] == bout.told[:1] or not take.by_model) else ()
    if writing and ((so_far := writing.lines or heard) or not writing.overdue):
        take, lines = None, (*so_far, *_still_to_come(lines, so_far))
    credit = _credit(take, writing, anybody=True)
    foot = tag("footer", "", standing, *verdict, facts, None if writing else credit, extra)
    return tag(
        "section",
        classes,
        head,
        credit if writing else None,
        *before,
        *_beats(bout, lines, moments, with_dice, points),
        *after,
        foot,
    )


def _still_to_come(draft: tuple[TakeLine, ...], so_far: tuple[TakeLine, ...]) -> list[TakeLine]:
    """The rest of the throws, as the `draft` cuts them, with no words but the players' own."""
    told = {at for line in so_far for at in line.throws}
    rest = (replace(line, throws=tuple(at for at in line.throws if at not in told)) for line in draft[:-1])
    return [
        line if line.author == "player" else replace(line, text="")
        for line in (*(line for line in rest if line.throws or not so_far), *draft[-1:])
    ]


def _interlude(moment: Moment) -> Html:
    """A moment inside a contest, whose facts are told with the contest's own."""
    return tag(
        "div", "moment", *_paragraphs(moment.text), tag("p", "facts", choice_words(moment)), _credit(moment.take)
    )


def _beat(bout: Bout, line: TakeLine, points: bool, with_dice: bool = True) -> Html:
    record = bout.record
    if line.text:
        words = tag("p", "line", line.text if line.author == "player" else curly(line.text))
    else:
        unwritten = f"{record.after.name(line.speaker)}'s line is yet to be written."
        words = tag("p", "line waiting", unwritten if line.author == "player" else _WAITING)
    throws = run_of_throws([record.throws[at] for at in line.throws], points)
    return tag(
        "div", f"beat {record.side_of(line.speaker)}", tag("div", "throws", throws) if with_dice else None, words
    )


def _beats(
    bout: Bout, lines: tuple[TakeLine, ...], moments: dict[int, list[Moment]], with_dice: bool, points: bool
) -> list[Html]:
    rows, turns = [], turn_words(bout, points) if with_dice else {}
    for line in lines:
        rows.append(_beat(bout, line, points, with_dice))
        rows += [tag("p", "turn", text) for at in line.throws for text in turns.get(at, ())]
        rows += [_interlude(each) for at in line.throws for each in moments.get(at, ())]
    return rows


def _as_it_goes(bout: Bout, told: tuple[TakeLine, ...], writing: Writing | None, points: bool) -> Html:
    """A contest under way: what a model has `told` of it, and then each later throw with its reaction."""
    record, turns, at = bout.record, turn_words(bout, points), -1
    said = () if told else record.terms.said.items()
    rows = [tag("p", "line", f"{record.after.name(who)}: “{words}”") for who, words in said]
    lines, covered = list(told), sum(len(line.throws) for line in told)
    for place, step in enumerate(record.steps):
        moment = bout.moments.get(place)
        if isinstance(step.event, e.Threw):
            at += 1
            while lines and max(lines[0].throws, default=-1) <= at:
                rows.append(_beat(bout, lines.pop(0), points))
            if at >= covered:
                rows.append(
                    _untold_throw(bout, at, moment, points, waiting=bool(writing and (told or not writing.overdue)))
                )
            rows += [tag("p", "turn", text) for text in turns.get(at, ())]
        elif moment and step.event is not record.spoken.get(at + 1):
            rows.append(_moment(moment, with_dice=True))
    earlier = tag("details", "run", tag("summary", "", "earlier throws"), *rows[-200:-_LATEST_STEPS])
    return join(earlier if len(rows) > _LATEST_STEPS else None, *rows[-_LATEST_STEPS:])


def _untold_throw(bout: Bout, at: int, reaction: Moment | None, points: bool, waiting: bool) -> Html:
    record = bout.record
    if said := record.spoken.get(at):
        words = tag("p", "line", in_own_words(record, said.who or "", said.text))
    elif waiting:
        words = tag("p", "line waiting", _WAITING)
    else:
        words = tag("p", "line reaction", curly(reaction.text) if reaction else "")
    cast = record.throws[at]
    return tag("div", f"beat {cast.threw.side}", tag("div", "throws", throw(cast, points)), words)
