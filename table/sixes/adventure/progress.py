"""How far an adventure has got. It is all kept in the game's marks, so it is saved and undone with the rest."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from sixes.adventure.schema import Adventure, Matter, Need, Person, Site
from sixes.storage.codec import adapter
from sixes_engine import Refused, State
from sixes_engine.commands import Mark
from sixes_engine.dice import seeded_number
from sixes_engine.game.characters import Character
from sixes_engine.game.stakes import Effect
from sixes_engine.words import folded

ADVENTURE = "adventure"
RUN = "run"


def packed(value: Adventure | Site) -> str:
    return adapter(type(value)).dump_json(value, exclude_defaults=True).decode()


@lru_cache(maxsize=16)
def _unpacked(shape: type, text: str) -> Any:
    return adapter(shape).validate_json(text)


def is_solo(state: State) -> bool:
    return ADVENTURE in state.marks


def check_marks(state: State) -> None:
    """Refuse a state that claims to be in an adventure, in which the solo GM could not find its place."""
    try:
        if is_solo(state):
            _ = Progress(state).adventure, Progress(state).site
    except (KeyError, ValueError):
        raise Refused("These marks are the solo GM's, and it could not read them.") from None


@dataclass(frozen=True)
class Progress:
    """A reading of one state of a solo game. Each adventure of a campaign is a `run`, with marks of its own."""

    state: State

    @cached_property
    def adventure(self) -> Adventure:
        adventure: Adventure = _unpacked(Adventure, self.state.marks[ADVENTURE])
        return adventure

    @cached_property
    def site(self) -> Site:
        """The present scene: as it was written, or as it has been made or added to."""
        made = self.mark("site")
        site: Site = _unpacked(Site, made) if made else self.adventure.scenes[self.mark("at")]
        return site

    def key(self, name: str) -> str:
        return f"{self.state.marks[RUN]}:{name}"

    def mark(self, name: str) -> str:
        return self.state.marks.get(self.key(name), "")

    def marking(self, marks: Mapping[str, object]) -> Mark:
        """The command that sets these marks of this run. An empty value clears one."""
        return Mark({self.key(name): str(value) for name, value in marks.items()})

    def flagging(self, flags: Iterable[str]) -> Mark:
        return self.marking({f"has:{flag}": 1 for flag in flags})

    def contest_key(self, name: str) -> str:
        """What a contest is over. On the open road, a situation that is met again is another matter."""
        return self.key(f"{name}:{self.mark('arrivals')}" if self.adventure.endless else name)

    def count(self, name: str) -> int:
        return int(self.mark(name) or 0)

    def luck(self, label: str, sides: int) -> int:
        """A number below `sides` that is fixed for this point in this game, so that undo cannot fish for it."""
        return (
            seeded_number(self.state.seed, self.state.marks[RUN], self.mark("arrivals"), self.state.day, label)
            % sides
        )

    @cached_property
    def players(self) -> tuple[Character, ...]:
        """The living PCs whom people play, in seating order."""
        seated = (self.state.characters[who] for who in self.state.seats)
        return tuple(each for each in seated if not each.rival and each.status != "dead")

    @property
    def actor(self) -> Character:
        """The player whose turn it is."""
        return next((each for each in self.players if each.id == self.state.turn), self.players[0])

    def person(self, person_id: str) -> Person:
        return self.site.cast.get(person_id) or self.adventure.people[person_id]

    def person_mark(self, person_id: str) -> str:
        """Who plays a part outlasts the run, so an adventure played again has the same people in it."""
        return f"person:{self.adventure.id}:{person_id}"

    def who(self, person_id: str) -> str:
        """A person's id in the game, or nothing if they have not been met."""
        known = self.site.cast[person_id].known if person_id in self.site.cast else ""
        return known or self.state.marks.get(self.person_mark(person_id), "")

    def standing(self, person_ids: Iterable[str]) -> tuple[str, ...]:
        """The game's ids of those of these people who are free and alive."""
        ids = filter(None, map(self.who, person_ids))
        return tuple(who for who in ids if self.state.characters[who].status == "free")

    def words(self, text: str) -> str:
        """Authored text, with each person under the name that they have in this game."""
        for person_id, person in self.adventure.people.items():
            who = self.state.marks.get(self.person_mark(person_id))
            if who and person.sheet and (name := self.state.name(who)) != person.sheet.name:
                text = name.join(re.split(rf"\b{re.escape(person.sheet.name)}\b", text))
        return text

    def result(self, matter_id: str) -> str:
        """`won`, `lost`, the day of a failure that can be made good, or nothing."""
        return self.mark(f"matter:{matter_id}")

    @cached_property
    def matters(self) -> tuple[Matter, ...]:
        """What can be taken up here. While there is trouble, nothing else can."""
        pending = [m for m in self.site.matters if self.result(m.id) not in ("won", "lost") and self.meets(m.needs)]
        pending = [m for m in pending if not m.thread or self.state.facts[m.thread].status == "open"]
        if not any(each.status == "captive" for each in self.players):
            pending = [m for m in pending if Effect("freedom") not in m.win.effects]
        return tuple([matter for matter in pending if matter.trouble][:1] or pending)

    @property
    def in_trouble(self) -> bool:
        return any(matter.trouble for matter in self.matters)

    def meets(self, needs: Iterable[Need]) -> bool:
        return all(self._holds(need) != need.negated for need in needs)

    def _holds(self, need: Need) -> bool:
        match need.test:
            case "has":
                key, mine = self.key(need.name), {each.id for each in self.players}
                facts = (fact for fact in self.state.facts.values() if fact.key == key and fact.status != "closed")
                return bool(self.mark(f"has:{need.name}")) or any({fact.who, fact.whom} & mine for fact in facts)
            case "item":
                return any(folded(item) == folded(need.name) for each in self.players for item in each.gear)
            case "gold":
                return any(each.purse >= need.weights for each in self.players)
            case "won":
                return self.result(need.name) == "won"
            case "lost":
                return self.result(need.name) not in ("", "won")
            case "done":
                return bool(self.result(need.name))
            case "dead":
                return bool(who := self.who(need.name)) and self.state.characters[who].status == "dead"
            case "hunted":
                return any(each.condition.hunted for each in self.players)
