"""Goals that come to a prize of the adventure's own, which only its own matter can give."""

from sixes.adventure import made_places
from sixes.adventure.progress import Progress
from sixes.adventure.schema import Matter
from sixes.gm.english import subjects_in
from sixes.gm.with_model.limits import all_sites, prizes_of
from sixes_engine.game.stakes import Effect

_GETTING = subjects_in("get obtain gain secure win")


def _holding(matter: Matter, goal: str) -> list[Effect]:
    """Its prizes whose names hold all that the goal is after."""
    wanted = subjects_in(goal) - _GETTING
    return [each for each in prizes_of(matter) if wanted and wanted <= subjects_in(each.text)]


def is_prize_of(matter: Matter, goal: str) -> bool:
    """The goal has to name the prize itself: "a quittance" is "a stamped quittance", and "the stamp" is not."""
    names = (each.key or each.text.rpartition(" ")[2] for each in _holding(matter, goal))
    return any(subjects_in(name) & subjects_in(goal) for name in names)


def grantable(progress: Progress, matter: Matter, goal: str) -> str:
    """A goal that is no more than another matter's prize cannot be won with this one, and gives way to its want."""
    anothers = any(_holding(each, goal) for site in all_sites(progress) for each in site.matters)
    return progress.words(matter.want) if anothers and not _holding(matter, goal) else goal


def had_elsewhere(progress: Progress, goal: str) -> str:
    """Why the goal cannot be won with no matter at stake, and where to try if the way is open. Empty if it can."""
    scenes = progress.adventure.scenes.values()
    giving = [(site, each) for site in scenes for each in site.matters if is_prize_of(each, goal)]
    if not giving or any(progress.result(matter.id) == "won" for _, matter in giving):
        return ""
    stops = made_places.routes(progress)
    place = next((site.place for site, _ in giving if site.id in stops and site.id != progress.site.id), "")
    return "Only someone else can give you that." + f" Try this place: {progress.words(place)}." * bool(place)
