"""Reading what an older release stored. Each step takes plain JSON from one format to the next.

Nothing on disk is rewritten. A step never adds or drops an event, since takes know events by their place.
"""

from collections.abc import Callable
from typing import Any, Protocol, get_args

from sixes_engine.reasons import Arming

Json = dict[str, Any]

# What the all-purpose fields of a pause in format 1 are now called, by topic.
_PAUSE_FIELDS = {
    "about": {
        "threat": "attribute", "object": "meddler", "captive": "captive", "find": "finder", "promise": "fact",
        "wreck": "captor", "breach": "fortress",
    },
    "count": {"oracle": "shift", "draw": "other_side_next", "gift": "hits"},
}  # fmt: skip


class Upgrade(Protocol):
    """It is given one game's moves in order, and may remember the earlier ones."""

    def upgrade(self, commands: list[Json], events: list[Json]) -> None: ...


class _From1:
    """Format 1 drew every throw from the seed in order, and did not mark what followed from a contract."""

    def __init__(self) -> None:
        self._secret: set[tuple[object, ...]] = set()

    def upgrade(self, commands: list[Json], events: list[Json]) -> None:
        for command in commands:
            if command["type"] == "throw" and command.get("dice") is None:
                command["in_order"] = True
        cause: Json = {}
        for place, event in enumerate(events):
            last: Json = events[place - 1] if place else {"type": ""}
            match event["type"], last["type"]:
                case "scene_set", "sheet_set" if last["why"] == "joined":
                    events[place] = {"type": "entered", "who": last["character"]["id"]}
                case "seated", "entered" if events[place - 2]["character"]["role"] == "pc":
                    events[place] = {"type": "took_seat", "who": last["who"]}
                case "paused", "said" if event["pause"]["topic"] == "oracle":
                    event["pause"]["question"] = last["text"]
                case "fact_set", _:
                    self._mark(event["fact"], event["why"], cause)
                    cause = event["fact"] if event["why"] in ("fee", "kept", "broken") else {}
                case "changed", _ if event["why"] in ("fee", "debt"):
                    if cause.get("secret") or cause.get("kind") == "contract":
                        event["secret"] = cause["id"]
                case "force_set", _ if _is_unknown_arming(event["why"]):
                    # From Python any way of arming could be stored, and it was told as a threat.
                    event["why"] = "armed_by_threat"
                case _:
                    cause = {}
            _name_fields(event)
        for command in commands:
            if command["type"] == "record":
                self._mark(command["fact"], "", {})

    def _mark(self, fact: Json, why: str, cause: Json) -> None:
        """An id may be used again on another branch, so an entry is known by its parties too."""
        identity = fact["id"], fact["kind"], fact.get("who"), fact.get("whom")
        if (fact["kind"], why) == ("debt", "fee") or (why == "grudge" and cause.get("secret")):
            self._secret.add(identity)
        elif why in ("noted", "grudge", "stakes", "gift", "ransom"):
            return
        if identity in self._secret:
            fact["secret"] = True


def _is_unknown_arming(why: str) -> bool:
    return why.startswith("armed_by_") and why not in get_args(Arming)


def _name_fields(event: Json) -> None:
    if event["type"] == "chose":
        about = event.pop("about", "")
        if event["topic"] == "promise":
            event["fact"] = about
    elif event["type"] == "paused":
        pause = event["pause"]
        pause.setdefault("who", [])
        for old, names in _PAUSE_FIELDS.items():
            if value := pause.pop(old, None):
                pause[names[pause["topic"]]] = bool(value) if pause["topic"] == "draw" else value
        if pause["topic"] == "threat":
            del pause["side"]


_STEPS: dict[int, Callable[[], Upgrade]] = {1: _From1}
FORMAT = max(_STEPS) + 1


class Upgrader:
    """Brings one game's moves up to `FORMAT`. Takes, notes and calls have so far only gained optional keys."""

    def __init__(self) -> None:
        self._steps = {number: step() for number, step in _STEPS.items()}

    def move(self, format: int, commands: list[Json], events: list[Json]) -> None:
        """Changes the lists in place. Raises `ValueError` if they are not of that format."""
        try:
            for number in range(format, FORMAT):
                self._steps[number].upgrade(commands, events)
        except (LookupError, TypeError, AttributeError) as error:
            raise ValueError(f"not a move of format {format}") from error
