"""Character cards and the Glory standings."""

from sixes.drawing.dice import bar
from sixes.drawing.markup import Html, tag
from sixes_engine import State
from sixes_engine.attributes import ADDITIONAL, BASIC, Attribute
from sixes_engine.game.characters import Character
from sixes_engine.game.contest import SIDES
from sixes_engine.game.portraits import check_portrait
from sixes_engine.rules.contest.pools import draws
from sixes_engine.words import capital, money


def described(character: Character) -> str:
    return f"{character.people.title()} {character.calling}".strip()


def card(character: Character, state: State | None = None, folded: bool = False) -> Html:
    """As much as the view of them holds. In a contest, the attribute in play drains as it goes."""
    condition, sheet = character.condition, character.has_sheet
    marks = {
        "their turn": bool(state and len(state.seats) > 1 and state.turn == character.id),
        character.status: character.status != "free",
        "hunted": condition.hunted,
        f"+{condition.boon} from the spirits": bool(condition.boon),
        "in prison rags": condition.outfit == "rags" and not condition.dead,
        "in borrowed clothes": condition.outfit == "makeshift" and not condition.dead,
    }
    badges = (tag("span", "badge", mark) for mark, holds in marks.items() if holds)
    glory = tag("span", "glory", f"★ {character.glory}", title="Glory") if sheet else None
    title = (
        _portrait(character),
        glory,
        tag("b", "name", capital(character.name)),
        tag("span", "calling", described(character)),
        *badges,
    )
    classes = f"card {character.role} {character.status}"
    if not sheet:
        return tag("div", classes, tag("div", "title", *title))
    points = {**character.points, **_in_play(character, state)}
    longest = max(20, *(character.full[each] for each in ADDITIONAL))
    rows = (_attribute(character, each, points[each], longest) for each in ADDITIONAL)
    basics = " · ".join(f"{each[:3].title()} {_figure(points[each], character.full[each])}" for each in BASIC)
    kit = ", ".join([money(character.purse), *character.gear, *map(str.title, character.specialisms)])
    body = (tag("div", "sheet", *rows), tag("p", "basics", basics, title=_BASICS), tag("p", "kit", kit))
    return tag("details", classes, tag("summary", "title", *title), *body, open="" if folded else "open")


_BASICS = "Experience, Dexterity, Intelligence and Constitution"


def _portrait(character: Character) -> Html | None:
    if not character.portrait:
        return None
    check_portrait(character)
    source = f"data:image/jpeg;base64,{character.portrait}"
    return tag("img", "portrait", src=source, alt=f"A portrait of {character.name}")


def _figure(now: int, full: int) -> str:
    return str(full) if now == full else f"{now}/{full}"


def _attribute(character: Character, attribute: Attribute, now: int, longest: int) -> Html:
    full, driven = character.full[attribute], attribute == character.drive
    name = tag("span", "", attribute.title(), " ◆" if driven else "", title="Primary Drive" if driven else "")
    track = tag("span", "track", tag("span", "", bar(now, full), style=f"width:{100 * full // longest}%"))
    return tag("div", "row drive" if driven else "row", name, track, tag("span", "figure", _figure(now, full)))


def _in_play(character: Character, state: State | None) -> dict[Attribute, int]:
    """What is left to someone who stands alone in a contest, whose losses are not yet on the sheet."""
    contest = state.contest if state else None
    for name in SIDES:
        if contest and contest.attribute and contest.side(name).ids == (character.id,):
            side, first = contest.side(name), draws(contest.kind, contest.attribute, name)[0]
            left = {first: max(character.points[first] - side.hurt, 0)}
            return left | {"constitution": side.constitution} if contest.wounding else left
    return {}


def standings(state: State) -> Html:
    pcs = state.standings
    best = max((pc.glory for pc in pcs), default=0)
    rows = (
        tag(
            "div", f"row {pc.status}",
            tag("span", "", "▸ " if pc.id == state.turn and len(state.seats) > 1 else "", pc.name),
            tag("span", "track", bar(pc.glory, best, "gold")),
            tag("span", "figure", str(pc.glory)),
        )
        for pc in pcs
    )  # fmt: skip
    return tag("div", "standings", tag("h4", "", "Glory"), *rows)
