"""The open road: choosing what the party meets next, and where they can go from it."""

from dataclasses import replace

from sixes.adventure import marks
from sixes.adventure.open_road.atlas import Position, atlas, position, read_data
from sixes.adventure.open_road.company import engage, provide
from sixes.adventure.open_road.templates import filled, found_in, in_turn, scene, spoken, templates, until_settled
from sixes.adventure.open_road.threads import Thread, ripe, with_thread
from sixes.adventure.progress import Progress
from sixes.adventure.schema import Adventure, Ending, Exit, Need, Site, Topic
from sixes.play.run import Run
from sixes_engine.commands import GetAway, Record
from sixes_engine.game.characters import Character

# How many other situations are met before one can recur. The land has more than this, so one is always fresh.
MEMORY = 30
SCENES_A_CHAPTER = 12
SCENES_A_THREAD = 3
SCENES_A_RARITY = 120
_WORDS = read_data("road.yaml")

OPEN_ROAD = Adventure(
    "open-road",
    "The open road",
    _WORDS["blurb"],
    start="start",
    cell="cell",
    errands=tuple(_WORDS["errands"]),
    endings={key: Ending(each["title"], each["text"]) for key, each in _WORDS["endings"].items()},
    endless=True,
)


def next_scene(run: Run, target: str) -> Site:
    """Leave the present scene and make the one that `target` asks for. Its people are in the game on return.

    `target` is `start`, `cell`, a sequel, `to:PLACE` to set out for a place, or `in:PLACE` to reach it.
    """
    progress, left = Progress(run.state), run.state.scene.present
    parts = (
        {part: person.known for part, person in progress.site.cast.items()}
        if progress.mark(marks.MADE_SITE)
        else {}
    )
    was = position(run.state)
    here = _moved(progress, was, target)
    _leave_scene(run, sequel=target in found_in("sequel"))
    if target in found_in("sequel"):
        site = _situation(run, target, here, parts)
    elif target == "cell":
        site = _situation(run, in_turn(run, "cell", found_in("cell")), here, {})
    else:
        here, site = _encounter(run, here, _thread_due(progress, left))
        if not here.behind and (was is None or was.behind or was.place != here.place or target == "start"):
            site = replace(site, text=f"{_sight(run, here)}\n\n{site.text}".strip())
    run.play(progress.marking(*here.changes()))
    return replace(site, act=here.grade + 1, exits=_exits(run, site, here))


def is_journey(target: str) -> bool:
    """Whether an exit of the road goes by the map, and not on with a story."""
    return ":" in target


def _sight(run: Run, here: Position) -> str:
    """A line on coming into a place, for the first few visits and now and then after."""
    sights = here.place.sights
    return in_turn(run, ("sights", here.place.id), [*sights, *[""] * 2 * len(sights)], shuffled=False)


def _moved(progress: Progress, was: Position | None, target: str) -> Position:
    travelled = was.travelled + 1 if was else 0
    if was is None or target == "start":
        # A chapter of the road ends nowhere in particular, but an authored adventure says where it was.
        told = atlas().get(progress.mark(marks.ROAD_FROM))
        easy = tuple(key for key, place in atlas().items() if not place.danger)
        return Position(told or (was.place if was else atlas()[_one_by_luck(progress, easy)]), None, travelled)
    verb, _, place = target.partition(":")
    if place:
        return Position(atlas()[place], was.place if verb == "to" else None, travelled)
    return replace(was, behind=None) if target == "cell" else was


def _leave_scene(run: Run, sequel: bool) -> None:
    """Drop the marks of the scene that is left. Unless its story goes on, any hunt or contract is over too."""
    progress = Progress(run.state)
    if not sequel:
        run.play(
            *(GetAway(each.id) for each in progress.players if each.condition.hunted and each.status == "free")
        )
        lapsed = [fact for fact in run.state.facts.values() if fact.kind == "contract" and fact.status == "open"]
        run.play(*(Record(replace(fact, status="closed")) for fact in lapsed))
    run.play(marks.leaving_scene(run.state))


def _one_by_luck(progress: Progress, keys: tuple[str, ...]) -> str:
    return keys[progress.luck("situation", len(keys))]


def _thread_due(progress: Progress, just_left: tuple[str, ...]) -> Thread | None:
    """A chapter's first debt or grudge comes back at once. After that, the more threads, the likelier one is."""
    found, arrivals = ripe(progress.state, just_left), progress.arrivals
    if (
        arrivals > 1
        and not progress.mark(marks.RECALLED_AT)
        and (pressing := [each for each in found if each.pressing])
    ):
        return pressing[0]
    if arrivals - progress.mark(marks.RECALLED_AT) < SCENES_A_THREAD or progress.luck("thread", 12) >= len(found):
        return None
    found = [each for each in found if each.kind != progress.mark(marks.RECALLED_KIND)] or found
    return found[progress.luck("which thread", min(len(found), 3))]


def _encounter(run: Run, here: Position, thread: Thread | None) -> tuple[Position, Site]:
    """What is met on the way, or else at the end of it: not every journey has anything to tell."""
    progress, met = Progress(run.state), marks.LATELY_MET.read(run.state)
    if thread:
        here = replace(here, behind=None) if here.at_sea else here
        where = "road" if here.behind else "town"
        spot = in_turn(run, ("spots", where), _WORDS["spots"][where])
        site = Site(f"thread-{thread.kind}", _heading(spot["place"], here), spot["text"], spot["setting"])
        run.play(progress.marking(marks.RECALLED_AT.to(progress.arrivals), marks.RECALLED_KIND.to(thread.kind)))
        return here, with_thread(run, site, thread, here.place.people, here.grade)

    def fresh(*wheres: str) -> tuple[str, ...]:
        return tuple(
            key for key in found_in(*wheres) if key not in met and here.travelled >= _not_before(progress, key)
        )

    keys = fresh("sea" if here.at_sea else "road") if here.behind and progress.luck("eventful", 4) else ()
    if not keys:
        here = replace(here, behind=None)
        keys = fresh("town", *(("port",) if here.place.sailings else ())) or fresh("road")
    key = _one_by_luck(progress, keys)
    run.play(progress.marking(marks.LATELY_MET.to([*met, key][-MEMORY:])))
    if "rare" in templates()[key]:
        run.play(progress.marking(marks.RARE_NOT_BEFORE[key].to(here.travelled + SCENES_A_RARITY)))
    return here, _situation(run, key, here, {})


def _not_before(progress: Progress, key: str) -> int:
    """How far the party must have come to meet a situation. A rare one is never met early, nor again soon."""
    return (progress.mark(marks.RARE_NOT_BEFORE[key]) or SCENES_A_CHAPTER) if "rare" in templates()[key] else 0


def _situation(run: Run, key: str, here: Position, carried: dict[str, str]) -> Site:
    template, known = templates()[key], set(run.state.characters)
    cast: dict[str, Character] = {}
    for part, calling in template["cast"].items():
        busy = [*(each.id for each in cast.values()), *carried.values()]
        again = calling == "again"
        cast[part] = (
            run.state.characters[carried[part]]
            if again
            else engage(run, calling, here.place.people, here.grade, busy)
        )
    site = until_settled(scene(key, cast, {"town": here.place.name}))
    provide(run, site)
    (part, lead), text = next(iter(cast.items())), site.text
    if lead.id in known and part not in carried:
        text += " " + filled(in_turn(run, "familiar", _WORDS["familiar"]), {"who": lead.name})
    people = dict(site.cast)
    if lead.people == here.place.people and in_turn(run, ("manners", here.place.id), [True, *[False] * 7], False):
        manners = Topic(filled(spoken("who", here.place.manners), {"who": lead.name}), ("people", "custom", "land"))
        people[part] = replace(people[part], knows=(*people[part].knows, manners))
    return replace(site, place=_heading(site.place, here, template["where"] == "road"), text=text, cast=people)


def _heading(spot: str, here: Position, outdoors: bool = False) -> str:
    if here.behind:
        return f"{spot}, {'bound for' if here.at_sea else 'on the road to'} {here.place.name}"
    return f"{spot} {'on the edge of' if outdoors else 'in'} {here.place.name}"


def _exits(run: Run, site: Site, here: Position) -> tuple[Exit, ...]:
    """The situation's own, then the map's, and now and then the close of the chapter: three at the most."""
    progress, place = Progress(run.state), here.place
    own = [replace(each, needs=(*each.needs, *_cast_alive(each.to))) for each in site.exits]
    if here.behind:
        on, back = ("Sail on to", "Hail a ship going back to") if here.at_sea else ("Go on to", "Turn back to")
        return (
            *own,
            Exit(f"in:{place.id}", f"{on} {place.name}"),
            Exit(f"in:{here.behind.id}", f"{back} {here.behind.name}"),
        )
    if not own and progress.arrivals - progress.mark(marks.ENDING_OFFERED_AT) >= SCENES_A_CHAPTER:
        run.play(progress.marking(marks.ENDING_OFFERED_AT.to(progress.arrivals)))
        ending = _one_by_luck(progress, tuple(OPEN_ROAD.endings))
        own = [Exit(ending, filled(_WORDS["endings"][ending]["do"], {"town": place.name}))]
    ways = [Exit(f"to:{key}", label) for key, label in {**place.roads, **place.sailings}.items()]
    ways = [*ways, Exit(f"in:{place.id}", f"See more of {place.name}")][:3]
    if own and len(ways) > 2:
        del ways[progress.luck("way not offered", len(ways))]
    return (
        *(each for each in own if each.to not in OPEN_ROAD.endings),
        *ways,
        *(each for each in own if each.to in OPEN_ROAD.endings),
    )


def _cast_alive(sequel: str) -> list[Need]:
    """A story does not go on without the people whom it needs."""
    return [
        Need("dead", part, negated=True)
        for part, calling in templates()[sequel]["cast"].items()
        if calling == "again"
    ]
