"""Every mark that the solo GM keeps. Their names and the forms of their values are part of the stored format."""

import json
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal, NamedTuple, get_args

from sixes.adventure.mark_types import RUN_NAME, Declared, Family, Form, Slot, run_prefix
from sixes.adventure.schema import Adventure, Site
from sixes.storage.codec import adapter
from sixes_engine import State
from sixes_engine.commands import Mark
from sixes_engine.game.contest import SideName

# What keys and values stand for. `Who` is a character's id in the game, and `Part` a person's in the adventure.
Who = str
Part = str
SceneId = str
MatterId = str
FactId = str
Act = int
Day = int
Arrival = int

ThreadKind = Literal["creditor", "collector", "debtor", "promised", "promiser", "score", "grudge", "secret", "kin"]
# What a model can invent only so much of in a day.
Ration = Literal["purses", "spoils", "trifles"]
# What a won plan can bring, besides things.
Lasting = Literal["partner", "shelter", "riddance", "helpless"]
Rotation = Literal["cell", "familiar"] | ThreadKind | tuple[Literal["sights", "spots", "manners"], str]


@dataclass(frozen=True)
class Failed:
    """A loss that can be made good on a later day."""

    day: int


Result = Literal["won", "lost"] | Failed


class Tally(NamedTuple):
    day: int = 0
    used: int = 0


@dataclass(frozen=True)
class Addressed:
    who: str
    arrival: int


@dataclass(frozen=True)
class Plan:
    """What the player `who` is contesting in their own words, with a person `against` them or with none.

    Winning gives them the `thing` on each line of it, costs them any `swap` and `price`, and holds them to their
    `pledge`. It also wins any `far_matter`, whose own keeper has no part in it. Only their own company knows
    what an `unseen` one was for.
    """

    who: str
    against: str
    goal: str
    setback: str
    settles_a_matter: bool = False
    brings: Lasting | None = None
    risks_a_grudge: bool = False
    thing: str = ""
    swap: str = ""
    far_matter: str = ""
    pledge: str = ""
    price: int = 0
    unseen: bool = False

    @property
    def things(self) -> list[str]:
        return self.thing.splitlines()


def _number(text: str) -> int | None:
    return int(text) if text.isdecimal() else None


def _one_of(words: Any) -> Form[Any]:
    return Form(lambda text: text if text in get_args(words) else None, lambda word: word or "")


def _result(text: str) -> Result | None:
    match text:
        case "won" | "lost":
            return text
    return Failed(int(text)) if text.isdecimal() else None


def _addressed(text: str) -> Addressed | None:
    who, _, arrival = text.partition(" ")
    return Addressed(who, int(arrival)) if arrival.isdecimal() else None


def _packed(value: Adventure | Site | Plan | None) -> str:
    return adapter(type(value)).dump_json(value, exclude_defaults=True).decode() if value else ""


@lru_cache(maxsize=16)
def _unpacked(shape: type, text: str) -> Any:
    return adapter(shape).validate_json(text)


_TEXT = Form[str](str, str)
_FLAG = Form[bool](bool, lambda on: "1" if on else "")
_COUNT = Form[int](lambda text: _number(text) or 0, str)
_NUMBER = Form[int | None](_number, lambda number: "" if number is None else str(number))
_WORDS = Form[list[str]](str.split, " ".join)
_ITEMS = Form[list[str]](lambda text: json.loads(text or "[]"), json.dumps)
# A place with no name is kept as a space, since empty text would clear the mark.
_PLACE = Form[str](str.strip, lambda place: place or " ")
_RESULT = Form[Result | None](
    _result, lambda result: str(result.day) if isinstance(result, Failed) else result or ""
)
_ADDRESSED = Form[Addressed | None](_addressed, lambda last: f"{last.who} {last.arrival}" if last else "")
_TALLY = Form[Tally](lambda text: Tally(*map(int, text.split()[:2])), lambda tally: f"{tally.day} {tally.used}")
_ADVENTURE = Form[Adventure](lambda text: _unpacked(Adventure, text), _packed)
_SITE = Form[Site | None](lambda text: _unpacked(Site, text) if text else None, _packed)
_PLAN = Form[Plan | None](lambda text: _unpacked(Plan, text) if text else None, _packed)

ADVENTURE = Slot("adventure", _ADVENTURE, "campaign")
RUN = Slot(RUN_NAME, _COUNT, "campaign")
# By adventure and part, so that an adventure played again has the same people in it.
PLAYED_BY = Family[tuple[str, Part], Who]("person", _TEXT, "campaign")
FOIL = Family[Act, Who]("foil", _TEXT, "campaign")  # Whom the rivals meet off-stage.
TIMES_RANSOMED = Family[Who, int]("ransomed", _COUNT, "campaign")
# It outlasts the adventure, so that nobody is a second source of Glory in the next.
CONTESTED = Family[Who, bool]("played", _FLAG, "campaign")
COMPANY_GRADE = Family[Who, int]("company", _COUNT, "campaign")
RAISED_MONEY = Family[Who, bool]("raised", _FLAG, "campaign")
THREAD_ORIGIN = Family[FactId, str]("origin", _PLACE, "campaign")
FACTS_READ = Slot("ledger:read", _COUNT, "campaign")  # How much of the ledger has been searched for threads.
TURNS_TAKEN = Family[Rotation, int]("turn", _COUNT, "campaign")
ROAD_FROM = Slot("road:from", _TEXT, "campaign")  # Where on the map the last adventure ended.
ROAD_PLACE = Slot("road:place", _TEXT, "campaign")
ROAD_BEHIND = Slot("road:behind", _TEXT, "campaign")
ROAD_TRAVELLED = Slot("road:travelled", _COUNT, "campaign")
LATELY_MET = Slot("road:met", _WORDS, "campaign")
RARE_NOT_BEFORE = Family[SceneId, int | None]("road:rare", _NUMBER, "campaign")
PLACES_MADE = Slot("made:count", _COUNT, "campaign")
MADE_PLACE = Family[SceneId, Site | None]("made:place", _SITE, "campaign")
PLACES_OFF = Family[str, list[SceneId]]("made:off", _WORDS, "campaign")  # By the scene or town that they lie off.
RESIDENTS = Family[str, list[Who]]("made:residents", _WORDS, "campaign")  # Who was invented in each place.
MOVED_TO = Family[Who, str]("made:moved", _TEXT, "campaign")  # Where a resident has gone to stay instead.
SHELTER = Family[str, bool]("shelter", _FLAG, "campaign")  # Where a safe bed has been won.
PARTNERSHIPS = Slot[list[FactId]]("partnerships", _WORDS, "campaign")
TYPED_TURNS = Slot("typed:count", _COUNT, "campaign")  # How many lines a model has ruled on.
LAST_TYPED = Slot("typed:last", _TEXT, "campaign")
ANSWERED = Slot("typed:answered", _FLAG, "campaign")  # Whether the model has words of its own for that line.
BARE = Slot("typed:bare", _FLAG, "campaign")  # Whether only the adventure's own passages answer it.
LAST_CALLER_AT = Slot("caller:at", _COUNT, "campaign")  # The typed turn on which someone last came back.
MEDDLED_IN = Family[FactId, bool]("meddled", _FLAG, "campaign")
CAME_ABOUT = Family[FactId, bool]("caller:about", _FLAG, "campaign")
RATIONED = Family[Ration, Tally]("ration", _TALLY, "campaign")

ARRIVALS = Slot("arrivals", _COUNT, "adventure")
RESTS = Slot("rests", _COUNT, "adventure")
ERRANDS = Slot("errands", _COUNT, "adventure")
BRUSH_OFFS = Slot("brushed", _COUNT, "adventure")
EARLIER_FACTS = Slot("ledger", _COUNT, "adventure")  # The length of the ledger when the adventure began.
CHALLENGED_AT = Slot[Arrival]("challenged", _COUNT, "adventure")
ENDING_OFFERED_AT = Slot[Arrival]("offered", _COUNT, "adventure")
# One name serves both: a count in an authored adventure, and an arrival on the open road.
THREADS_RECALLED = RECALLED_AT = Slot("recalled", _COUNT, "adventure")
RECALLED_KIND = Slot[ThreadKind | None]("recalled:kind", _one_of(ThreadKind), "adventure")
FOLLOWERS = Slot[list[Who]]("followers", _WORDS, "adventure")
MOURNED = Family[Who, bool]("mourned", _FLAG, "adventure")

AT = Slot[SceneId]("at", _TEXT, "scene")
MADE_SITE = Slot("site", _SITE, "scene")  # The present scene, if it is not as it was written.
LEFT_SITE = Slot("left", _SITE, "scene")  # The scene of the open road that waits while play is in a made place.
PLAN = Slot("plan", _PLAN, "scene")
PLAN_WON = Slot("plan:won", _PLAN, "scene")  # Until its things have changed hands.
GIVEN = Family[Who, list[str]]("given", _ITEMS, "campaign")  # What a player has handed them, and may have back.
WARY_ON = Family[Who, Day | None](
    "wary", _NUMBER, "scene"
)  # They have beaten a player, or a rival has warned them.
HELPLESS_ON = Family[Who, Day | None]("helpless", _NUMBER, "scene")  # Asleep or tied up, by a plan.
ROBBED_ON = Family[Who, Day | None]("robbed", _NUMBER, "scene")
OUTWORN_ON = Family[str, Day | None]("outworn", _NUMBER, "scene")  # By the id of an offer that no longer fits.
GOING_TO = Slot("go", _TEXT, "scene")
ENDED = Slot("ended", _TEXT, "scene")
SEEN = Family[SceneId, bool]("seen", _FLAG, "scene")
UPSET = Family[SceneId, bool]("upset", _FLAG, "scene")  # A plan has been won there that its text knows nothing of.
WAGERED = Family[SceneId, bool]("wager", _FLAG, "scene")
FLAG = Family[str, bool]("has", _FLAG, "scene")
RESULT = Family[MatterId, Result | None]("matter", _RESULT, "scene")
DOING = Slot[MatterId]("doing", _TEXT, "scene")
PLAYERS_SIDE = Slot[SideName | None]("side", _one_of(SideName), "scene")
OUR_FORCE = Family[MatterId, str]("ours", _TEXT, "scene")
THEIR_FORCE = Family[MatterId, str]("theirs", _TEXT, "scene")
OBSTACLE = Family[MatterId, str]("obstacle", _TEXT, "scene")
FLED_AT = Family[Part, Arrival | None]("fled", _NUMBER, "scene")
HEARD = Family[tuple[Part, int], bool]("heard", _FLAG, "scene")  # By the topic's place among what they know.
LOOKED = Family[SceneId, bool]("heard:look", _FLAG, "scene")
LAST_ADDRESSED = Slot("addressed", _ADDRESSED, "scene")
ASKED_ON = Family[FactId, Day | None]("asked", _NUMBER, "scene")
TRIED_ON = Family[tuple[Who, Who], Day | None]("tried", _NUMBER, "scene")  # By player and opponent.
FACED = Family[Who, bool]("met", _FLAG, "scene")
IMPOUNDED = Family[Who, list[str]]("kit", _ITEMS, "scene")
CAPTOR = Family[Who, Who]("captor", _TEXT, "scene")

DECLARED = tuple(each for each in list(globals().values()) if isinstance(each, Declared))


def leaving_scene(state: State) -> Mark:
    """The command that drops this run's marks, but for those that last the adventure."""
    lasting = [each for each in DECLARED if each.lasts == "adventure"]
    return Mark({name: "" for name in _of_this_run(state) if not any(each.owns(state, name) for each in lasting)})


def next_run(state: State, adventure: Adventure) -> Mark:
    """The command that begins an adventure, and drops every mark of the last."""
    changes = ADVENTURE.to(adventure), RUN.to(RUN.read(state) + 1)
    return Mark(dict.fromkeys(_of_this_run(state), "") | {each.name(state): each.text for each in changes})


def _of_this_run(state: State) -> list[str]:
    prefix = RUN.is_set(state) and run_prefix(state)
    return [name for name in state.marks if name.startswith(prefix)] if prefix else []
