"""A contest's throws and pools, drawn."""

from collections.abc import Sequence

from sixes.drawing.dice import bar, dice
from sixes.drawing.markup import Html, join, tag
from sixes_engine import State
from sixes_engine.game.contest import SIDES, Contest, SideName
from sixes_engine.words import capital
from sixes_narrator.brief.record import ThrowRecord


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}" if count == 1 else f"{count} {thing}s"


def score(cast: ThrowRecord) -> str:
    hits = counted(len(cast.threw.sixes), "hit")
    return f"{hits}, {counted(cast.threw.wounds, 'wound')}" if cast.threw.wounds else hits


def side_name(state: State, contest: Contest, side: SideName) -> str:
    party = contest.terms.party(side)
    if party.thing and contest.kind != "combat":
        return capital(state.name(party.thing))
    return capital(state.names(contest.side(side).ids or party.members))


def throw(cast: ThrowRecord, points: bool) -> Html:
    threw = cast.threw
    left = f"{cast.after.by.points}–{cast.after.against.points}" if points else ""
    figures = tag(
        "span", "score", score(cast), " ✎" if threw.typed else "", title="Typed dice" if threw.typed else ""
    )
    return tag("div", f"throw {threw.side}", dice(threw.dice, threw.sixes), figures, tag("span", "left", left))


def run_of_throws(casts: Sequence[ThrowRecord], points: bool, most: int = 60) -> Html:
    """The throw that a line turns on, with the throws that led up to it folded away above it."""
    if len(casts) <= 1:
        return join(*(throw(cast, points) for cast in casts))
    *earlier, last = casts
    unshown = tag("div", "score", f"… and {len(earlier) - most} more") if len(earlier) > most else None
    summary = tag("summary", "", counted(len(earlier), "earlier throw"))
    return join(
        tag("details", "run", summary, *(throw(cast, points) for cast in earlier[:most]), unshown),
        throw(last, points),
    )


def pools(state: State, contest: Contest, points: bool) -> Html:
    """Both sides' bars, as they stand. Without `points`, a side whose sheets are hidden has no figures."""

    def pool(name: SideName) -> Html:
        side = contest.side(name)
        notes = " · makes sixes" if side.makes_sixes else ""
        shown = points or all(state.characters[who].has_sheet for who in side.ids)
        figures = tag("span", "figure", f"{side.points} of {side.start}{notes}") if shown else None
        health = None
        if side.start_constitution:
            now = _constitution(state, contest, name)
            left = tag("span", "figure", f"Constitution {now} of {side.start_constitution}") if shown else None
            health = join(bar(now, side.start_constitution, "health"), left)
        who = tag("span", "who", side_name(state, contest, name))
        return tag("div", f"pool {name}", who, bar(side.points, side.start), figures, health)

    return tag("div", "pools", *map(pool, SIDES))


def _constitution(state: State, contest: Contest, name: SideName) -> int:
    """Nobody dies in a capture, so once it is over the sheets may hold more than the pool did."""
    side = contest.side(name)
    if contest.kind != "capture" or state.contest:
        return side.constitution
    return max(side.constitution, sum(state.characters[who].points.get("constitution", 1) for who in side.ids))
