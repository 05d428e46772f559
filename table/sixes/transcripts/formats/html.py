"""A block as HTML, each line beside the throws that it came from."""

from collections.abc import Sequence
from typing import assert_never

from sixes.drawing.dice import bar, dice
from sixes.drawing.markup import Html, join, tag
from sixes.story import blocks as b
from sixes.story.wording import counted

_LATEST_ROWS, _MOST_ROWS = 14, 200
_MOST_FOLDED_THROWS = 60


def draw(block: b.Block, extra: Html | None = None) -> Html:
    """`extra` goes under a contest's verdict."""
    match block:
        case b.SessionBlock(number, title, dateline):
            return tag("header", "session", tag("h2", "", title), _line("facts", dateline), id=f"session-{number}")
        case b.SceneBlock(place, description, credit):
            return tag("section", "scene", tag("h2", "", place), _prose(description), draw(credit))
        case b.ContestBlock():
            return _contest(block, extra)
        case b.BeatBlock(side, kind, text, throws):
            thrown = None if throws is None else tag("div", "throws", _run_of_throws(throws))
            words = tag("p", "line" if kind == "told" else f"line {kind}", text)
            return tag("div", f"beat {side}", thrown, words) if thrown or text else join()
        case b.MomentBlock(kind, text, facts, credit, roll):
            classes = "prose waiting" if kind == "waiting" else kind
            named = block.speaker and f"{block.speaker}: "
            words = _prose(text, block.speaker) if kind == "prose" else tag("p", classes, named, text)
            below = facts and tag("p", "facts", dice(roll.dice, roll.sixes) if roll else None, facts)
            return tag("div", "moment", words, below, draw(credit))
        case b.NoteBlock(kind, label, text):
            return tag("aside", f"note {kind}", tag("b", "", label), " ", text)
        case b.RemarkBlock(kind, text):
            # The bars show the opening points.
            return join() if kind == "points" else _line(kind, text)
        case b.RecapBlock(text, place):
            return tag("h3", "recap-scene", place) if place else _line("recap", text)
        case b.CreditBlock(text):
            return _line("byline", text)
    assert_never(block)


def _line(classes: str, text: str) -> Html:
    return tag("p", classes, text) if text else join()


def _prose(text: str, speaker: str = "") -> Html:
    first, *rest = (part.strip() for part in text.split("\n\n"))
    opening = tag("p", "prose", tag("b", "", f"{speaker}: "), first) if speaker else _line("prose", first)
    return join(opening, *(_line("prose", part) for part in rest))


def folded(summary: str, *hidden: Html | None) -> Html:
    return tag("details", "run", tag("summary", "", summary), *hidden)


def _contest(contest: b.ContestBlock, extra: Html | None) -> Html:
    classes = "bout set-upon" if contest.set_upon else "bout"
    head = tag("header", "", tag("h3", "", contest.title), *(tag("p", "stake", line) for line in contest.stakes))
    rows = list(filter(None, map(draw, contest.body)))
    pools = tag("div", "pools", *map(_pool, contest.pools)) if contest.pools else None
    credit = draw(contest.credits[0]) if contest.credits else None
    if verdict := contest.verdict:
        won = tag("p", "verdict", verdict.text), tag("p", "award", verdict.award)
        foot = tag("footer", "", pools, *won, tag("p", "facts", verdict.outcomes), credit, extra)
        return tag("section", classes, head, *rows, foot)
    earlier = folded("earlier throws", *rows[-_MOST_ROWS:-_LATEST_ROWS]) if len(rows) > _LATEST_ROWS else None
    return tag("section", f"{classes} live", head, earlier, *rows[-_LATEST_ROWS:], pools, credit)


def _run_of_throws(throws: Sequence[b.ThrowBlock]) -> Html:
    """The throw that a line turns on, with the throws that led up to it folded away above it."""
    if len(throws) <= 1:
        return join(*map(_throw, throws))
    *earlier, last = throws
    more = len(earlier) - _MOST_FOLDED_THROWS
    unshown = tag("div", "score", f"… and {more} more") if more > 0 else None
    shown = map(_throw, earlier[:_MOST_FOLDED_THROWS])
    return join(folded(counted(len(earlier), "earlier throw"), *shown, unshown), _throw(last))


def _throw(throw: b.ThrowBlock) -> Html:
    mark, title = (" ✎", "Typed dice") if throw.typed else ("", "")
    figures = tag("span", "score", throw.score, mark, title=title), tag("span", "left", throw.left)
    return tag("div", f"throw {throw.side}", dice(throw.dice, throw.sixes), *figures)


def _pool(pool: b.PoolBlock) -> Html:
    health = _bar(pool.constitution, "health") if pool.constitution else None
    return tag("div", f"pool {pool.side}", tag("span", "who", pool.who), _bar(pool.points), health)


def _bar(block: b.BarBlock, classes: str = "") -> Html:
    return join(bar(block.now, block.full, classes), block.caption and tag("span", "figure", block.caption))
