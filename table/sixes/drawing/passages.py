"""The story drawn: each line beside the throws that it came from."""

from sixes.drawing.dice import dice
from sixes.drawing.markup import Html, join, tag
from sixes.drawing.throws import pools, run_of_throws, throw
from sixes.records import Take
from sixes.story import Aside, Bout, Moment, Opening, Passage
from sixes.wording import (
    NOTE_LABELS,
    bout_title,
    byline,
    choice_words,
    curly,
    offstage_line,
    roll_off_words,
    turn_words,
)
from sixes_engine import events as e
from sixes_narrator import plain
from sixes_narrator.record import Cast

_LATEST_STEPS = 14


def passage(item: Passage, with_dice: bool = True, writing: Take | None = None, extra: Html | None = None) -> Html:
    """`writing` is a model's unfinished telling of a bout, and `extra` goes under a bout's verdict."""
    match item:
        case Opening(scene=scene):
            return tag("section", "scene", tag("h2", "", scene.place), *_paragraphs(scene.description))
        case Moment():
            return _moment(item, with_dice)
        case Aside(note=note):
            return tag("aside", f"note {note.kind}", tag("b", "", NOTE_LABELS[note.kind]), " ", note.text)
        case Bout(offstage=True):
            return tag("p", "offstage", offstage_line(item))
        case Bout():
            return _bout(item, with_dice, writing, extra)


def _paragraphs(text: str, classes: str = "prose") -> list[Html]:
    return [tag("p", classes, curly(part.strip())) for part in text.split("\n\n") if part.strip()]


def _moment(moment: Moment, with_dice: bool) -> Html:
    event = moment.step.event
    thrown = dice(event.dice, event.sixes) if with_dice and isinstance(event, e.Rolled) else None
    facts = [*filter(None, [choice_words(moment), roll_off_words(moment) if with_dice else ""]), *moment.facts]
    own = isinstance(event, e.Said) and event.kind == "action"
    words = [tag("p", "action", moment.text)] if own else _paragraphs(moment.text)
    return tag("div", "moment", *words, tag("p", "facts", thrown, " ".join(facts)) if facts else None)


def _bout(bout: Bout, with_dice: bool, writing: Take | None, extra: Html | None) -> Html:
    record, contest = bout.record, bout.record.contest
    stakes = (tag("p", "stake", line) for line in plain.stakes_lines(record.after, record.terms))
    head = tag("header", "", tag("h3", "", bout_title(bout)), *stakes)
    standing = pools(record.after, contest, bout.veiled) if with_dice and record.start else None
    by, against = (
        any(record.after.characters[who].is_pc for who in party.members)
        for party in (record.terms.by, record.terms.against)
    )
    classes = "bout set-upon" if against and not by else "bout"
    if record.ended is None:
        said = (
            tag("p", "line", f"{record.after.name(who)}: “{words}”") for who, words in record.terms.said.items()
        )
        return tag("section", f"{classes} live", head, *said, _as_it_goes(bout), standing)
    moments = bout.moments_by_throw()
    before = [_moment(each, with_dice) for each in moments.pop(-1, ())]
    after = map(_interlude, moments.pop(len(record.throws) - 1, ()))
    verdict = tag("p", "verdict", plain.verdict(record))
    facts = tag("p", "facts", " ".join(plain.outcomes(record, veiled=bout.veiled)))
    credit = byline(bout.take)
    if writing:
        meanwhile = f"{credit}, while " if bout.take and writing.lines == bout.take.lines else ""
        credit = f"{meanwhile}{writing.narrator} is writing…"
    foot = tag("footer", "", standing, verdict, facts, extra, tag("p", "byline", credit))
    return tag("section", classes, head, *before, *_beats(bout, moments, with_dice, writing), *after, foot)


def _interlude(moment: Moment) -> Html:
    """A moment inside a contest, whose facts are told with the contest's own."""
    return tag("div", "moment", *_paragraphs(moment.text), tag("p", "facts", choice_words(moment)))


def _beats(bout: Bout, moments: dict[int, list[Moment]], with_dice: bool, writing: Take | None) -> list[Html]:
    record, rows = bout.record, []
    turns = turn_words(bout) if with_dice else {}
    for place, line in enumerate(bout.take.lines if bout.take else ()):
        words = tag("p", "line", line.text if line.author == "player" else curly(line.text))
        if writing and line.author != "player":
            ready = place < len(writing.lines)
            words = (
                tag("p", "line", curly(writing.lines[place].text)) if ready else tag("p", "line waiting", "· · ·")
            )
        elif not line.text:
            words = tag("p", "line waiting", f"{record.after.name(line.speaker)}'s line is yet to be written.")
        terms = record.terms
        side = "by" if line.speaker in (*terms.by.members, terms.by.thing) else "against"
        throws = run_of_throws([record.throws[at] for at in line.throws], bout.veiled) if with_dice else None
        rows.append(tag("div", f"beat {side}", tag("div", "throws", throws) if with_dice else None, words))
        rows += [tag("p", "turn", text) for at in line.throws for text in turns.get(at, ())]
        rows += [_interlude(each) for at in line.throws for each in moments.get(at, ())]
    return rows


def _as_it_goes(bout: Bout) -> Html:
    """A contest under way: its latest throws, each with its reaction."""
    record, rows, at = bout.record, [], -1
    turns = turn_words(bout)
    for place, step in enumerate(record.steps):
        moment = bout.moments.get(place)
        if isinstance(step.event, e.Threw) and step.before.contest and step.after.contest:
            at += 1
            thrown = tag(
                "div", "throws", throw(Cast(step.event, step.before.contest, step.after.contest), bout.veiled)
            )
            words = tag("p", "line reaction", curly(moment.text) if moment else "")
            changes = (tag("p", "turn", text) for text in turns.get(at, ()))
            rows.append(join(tag("div", f"beat {step.event.side}", thrown, words), *changes))
        elif moment:
            rows.append(_moment(moment, with_dice=True))
    earlier = tag("details", "run", tag("summary", "", "earlier throws"), *rows[-200:-_LATEST_STEPS])
    return join(earlier if len(rows) > _LATEST_STEPS else None, *rows[-_LATEST_STEPS:])
