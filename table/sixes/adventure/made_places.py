"""Places that were invented in play, and the ways to and from them.

Each lies off a scene of the adventure or a town of the open road, and leads back only there, so it is never a way
round anything that the adventure has shut.
"""

from dataclasses import replace

from sixes.adventure import marks
from sixes.adventure.open_road.atlas import position
from sixes.adventure.progress import Progress
from sixes.adventure.schema import Adventure, Exit, Site
from sixes_engine.commands import Mark

# No scene of an adventure has a name that starts so.
_SIGN = "+"
_BACK_TO_THE_ROAD = f"{_SIGN}back"
AS_IT_WAS_LEFT = "You come back, and find the place much as you left it."


def is_made(key: str) -> bool:
    return key.startswith(_SIGN)


def whereabouts(progress: Progress, site: Site) -> str:
    """The key under which those who live in a scene are kept."""
    if is_made(site.id):
        return site.id
    return progress.contest_key(site.id) if progress.adventure.endless else f"{progress.adventure.id}:{site.id}"


def residents(progress: Progress, site: Site) -> list[str]:
    """Those who were invented in a scene or have stayed on there, and have not since moved."""
    key = whereabouts(progress, site)
    return [who for who in progress.mark(marks.RESIDENTS[key]) if progress.mark(marks.MOVED_TO[who]) in ("", key)]


def moved_away(progress: Progress, site: Site) -> list[str]:
    """Those of a scene's own people who have been left elsewhere, and have no matter in it to come back for."""
    needed = {part for each in site.matters if progress.is_open(each) for part in (*each.against, *each.allies)}
    people = (progress.who(part) for part in site.people if part not in needed and not site.obstacles)
    return [who for who in people if progress.mark(marks.MOVED_TO[who]) not in ("", whereabouts(progress, site))]


def settling(progress: Progress, who: str, moved: bool = False, site: Site | None = None) -> Mark:
    """The command that makes someone a resident of this `site`, or else of the present scene."""
    key = whereabouts(progress, site or progress.site)
    living_here = marks.RESIDENTS[key].to([*dict.fromkeys((*progress.mark(marks.RESIDENTS[key]), who))])
    return progress.marking(living_here, marks.MOVED_TO[who].to(key if moved else ""))


def home_scene(progress: Progress) -> str:
    """The scene of an authored adventure that play is in, or is just off."""
    site = progress.site
    return site.id if site.id in progress.adventure.scenes else site.exits[0].to


def _anchor(progress: Progress, scene_id: str = "") -> str:
    if not progress.adventure.endless:
        return f"{progress.adventure.id}:{scene_id or home_scene(progress)}"
    here = position(progress.state)
    return f"road:{here.place.id}" if here and not here.behind else progress.contest_key("road")


def near(progress: Progress, scene_id: str = "") -> list[Site]:
    """The made places off here, or off that scene, but for the one that play is in.

    One that stood in for a public scene gives way to it, while that is open.
    """
    keys = progress.mark(marks.PLACES_OFF[_anchor(progress, scene_id)])
    sites = (site for key in keys if key != progress.site.id and (site := progress.mark(marks.MADE_PLACE[key])))
    return [each for each in sites if not _stands_for_an_open_scene(progress, each)]


def _stands_for_an_open_scene(progress: Progress, site: Site) -> bool:
    written = [each.id for each in progress.adventure.scenes.values() if each.public and each.place == site.place]
    return bool(written) and written[0] in routes(progress)


def making(progress: Progress, place: str, text: str) -> tuple[str, Mark]:
    """The key of a new place off here, and the command that keeps it."""
    number, off = progress.mark(marks.PLACES_MADE) + 1, marks.PLACES_OFF[_anchor(progress)]
    key, back = f"{_SIGN}{number}", _BACK_TO_THE_ROAD if progress.adventure.endless else home_scene(progress)
    site = Site(key, place, text, act=progress.site.act, exits=(Exit(back, ""),))
    changes = marks.PLACES_MADE.to(number), marks.MADE_PLACE[key].to(site), off.to([*progress.mark(off), key])
    return key, progress.marking(*changes)


def left_behind(progress: Progress) -> list[Site]:
    """Every made place of an authored adventure, wherever it lies."""
    scenes = () if progress.adventure.endless else progress.adventure.scenes
    return [site for at in scenes for site in near(progress, at)]


def moving(progress: Progress, site: Site) -> Mark:
    """The command that makes a place lie off here instead, so that it still joins no two scenes."""
    was, now = (marks.PLACES_OFF[_anchor(progress, at)] for at in (site.exits[0].to, home_scene(progress)))
    return progress.marking(
        marks.MADE_PLACE[site.id].to(replace(site, exits=(Exit(home_scene(progress), ""),))),
        was.to([key for key in progress.mark(was) if key != site.id]),
        now.to([*progress.mark(now), site.id]),
    )


def entering(progress: Progress, key: str) -> tuple[Site, Mark]:
    """The scene that a made key leads to, and the command that notes what is left behind."""
    left = progress.mark(marks.LEFT_SITE) if is_made(progress.site.id) else progress.site
    going = marks.GOING_TO.cleared()
    if key == _BACK_TO_THE_ROAD:
        assert left is not None
        return replace(left, text=AS_IT_WAS_LEFT), progress.marking(going, marks.LEFT_SITE.cleared())
    site = progress.mark(marks.MADE_PLACE[key])
    assert site is not None
    back = site.exits[0].to
    road = left if back == _BACK_TO_THE_ROAD else None
    site = replace(site, exits=(Exit(back, f"Go back: {(road or progress.adventure.scenes[back]).place}"),))
    return site, progress.marking(going, marks.LEFT_SITE.to(road))


def written_routes(progress: Progress, start: str = "") -> dict[str, str]:
    """Each authored scene that open exits lead to, with where a journey there would first have to stop.

    That is the scene itself, unless the way passes through one that is new or has trouble in it. It is from the
    scene `start`, or else from here.
    """
    scenes = progress.adventure.scenes
    if progress.adventure.endless:
        return {}
    waiting = [start := start or home_scene(progress)]
    stops = {start: start}
    for at in waiting:
        passable = stops[at] == at and (at == start or _is_passable(progress, scenes[at]))
        for to in (each.to for each in scenes[at].exits if progress.meets(each.needs)):
            if to in scenes and to not in stops and not scenes[to].obstacles:
                stops[to] = to if passable else stops[at]
                waiting.append(to)
    return stops


def _is_passable(progress: Progress, site: Site) -> bool:
    troubled = any(each.trouble and progress.is_open(each) for each in site.matters)
    return progress.mark(marks.SEEN[site.id]) and not troubled


def _off_the_road(adventure: Adventure, stops: dict[str, str]) -> list[Site]:
    """The scenes that a player may make straight for, while the first scene is among the `stops`."""
    return [each for each in adventure.scenes.values() if each.early and adventure.start in stops]


def open_early(progress: Progress) -> list[Site]:
    """The scenes that a player may make for, though no exit leads to them yet."""
    stops = written_routes(progress)
    return [each for each in _off_the_road(progress.adventure, stops) if each.id not in stops]


def routes(progress: Progress) -> dict[str, str]:
    """The written ones, and a straight way to each scene that can be come to early, and on from there."""
    stops = written_routes(progress)
    early = _off_the_road(progress.adventure, stops)
    for site in (each for each in early if _is_passable(progress, each)):
        stops = written_routes(progress, site.id) | stops
    return stops | {each.id: each.id for each in early}


def shut(progress: Progress) -> list[Site]:
    """The authored scenes that no open way leads to, but for those whose place anyone can walk to."""
    stops, scenes = routes(progress), () if progress.adventure.endless else progress.adventure.scenes.values()
    return [each for each in scenes if each.id not in stops and not each.public]


def within_reach(progress: Progress) -> list[Site]:
    """Every place that has been seen and can be gone to at once, the nearest first."""
    seen = [to for to, stop in routes(progress).items() if to == stop and progress.mark(marks.SEEN[to])]
    found = [site for at in seen for site in (progress.adventure.scenes[at], *near(progress, at))]
    return [site for site in found or near(progress) if site.id != progress.site.id]
