"""How far an adventure has got. It is all kept in the game's marks, so it is saved and undone with the rest."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar, assert_never

from sixes.adventure import marks
from sixes.adventure.mark_types import Change, Slot, run_prefix
from sixes.adventure.schema import Adventure, Matter, Need, Person, Site
from sixes_engine import Refused, State
from sixes_engine.commands import Mark
from sixes_engine.dice import seeded_number
from sixes_engine.game.characters import Character
from sixes_engine.game.stakes import Effect
from sixes_engine.words import folded

V = TypeVar("V")

# Before a character's id, it names the part of someone who has none in this adventure.
WALK_ON = "@"


def is_solo(state: State) -> bool:
    return marks.ADVENTURE.is_set(state)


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
        return self.mark(marks.ADVENTURE)

    @cached_property
    def site(self) -> Site:
        """The present scene: as it was written, or as it has been made or added to."""
        return self.mark(marks.MADE_SITE) or self.adventure.scenes[self.mark(marks.AT)]

    @property
    def arrivals(self) -> int:
        """How many times this run has come into a scene."""
        return self.mark(marks.ARRIVALS)

    @property
    def ending(self) -> str:
        """The id of the ending that has been reached, if any."""
        return self.mark(marks.ENDED)

    def mark(self, slot: Slot[V]) -> V:
        return slot.read(self.state)

    def marking(self, *changes: Change) -> Mark:
        return Mark({change.name(self.state): change.text for change in changes})

    def counting(self, slot: Slot[int]) -> Mark:
        """The command that adds one to a mark."""
        return self.marking(slot.to(self.mark(slot) + 1))

    def flagging(self, flags: Iterable[str]) -> Mark:
        return self.marking(*(marks.FLAG[flag].to(True) for flag in flags))

    def run_key(self, name: str) -> str:
        """A key for a fact or a contest, which means nothing in a later run."""
        return run_prefix(self.state) + name

    def contest_key(self, name: str) -> str:
        """What a contest is over. On the open road, a situation that is met again is another matter."""
        return self.run_key(f"{name}:{self.arrivals}" if self.adventure.endless else name)

    def luck(self, label: str, sides: int) -> int:
        """A number below `sides` that is fixed for this point in this game, so that undo cannot fish for it."""
        return seeded_number(self.state.seed, self.mark(marks.RUN), self.arrivals, self.state.day, label) % sides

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
        if person_id.startswith(WALK_ON):
            return Person(known=person_id.removeprefix(WALK_ON))
        return self.site.cast.get(person_id) or self.adventure.people[person_id]

    def who(self, person_id: str) -> str:
        """A person's id in the game, or nothing if they have not been met."""
        known = self.person(person_id).known if person_id in self.site.cast or person_id[:1] == WALK_ON else ""
        return known or self.mark(marks.PLAYED_BY[self.adventure.id, person_id])

    def part_of(self, who: str) -> str:
        """The part that a character plays, in this scene or elsewhere in the adventure, or else as a walk-on."""
        parts = (*self.site.cast, *self.adventure.people)
        return next((part for part in parts if self.who(part) == who), WALK_ON + who)

    @cached_property
    def partners(self) -> tuple[str, ...]:
        """Those who go about with the players, and pool their points with them. A captive has none to hand."""
        if not self.players or self.actor.status != "free":
            return ()
        entries = filter(None, map(self.state.facts.get, self.mark(marks.PARTNERSHIPS)))
        people = (self.state.characters[each.who or ""] for each in entries if each.status == "open")
        return tuple(dict.fromkeys(each.id for each in people if each.status == "free"))

    @cached_property
    def company(self) -> tuple[str, ...]:
        """The partners, any captive who is taken along, and those who tag along until they bear a grudge."""
        free = bool(self.players) and self.actor.status == "free"
        followers = (self.state.characters[who] for who in self.mark(marks.FOLLOWERS) if free)
        along = (
            each.id
            for each in followers
            if each.status == "captive" or (each.status == "free" and not self.bears_grudge(each.id))
        )
        return tuple(dict.fromkeys((*self.partners, *along)))

    def is_helpless(self, who: str) -> bool:
        """Whether a plan has left them asleep or tied up, since the last rest."""
        return self.mark(marks.HELPLESS_ON[who]) == self.state.day

    def bears_grudge(self, who: str, whom: str = "") -> bool:
        """Against `whom`, or else against the player whose turn it is."""
        held = ("grudge", who, whom or self.actor.id, "open")
        return any((fact.kind, fact.who, fact.whom, fact.status) == held for fact in self.state.facts.values())

    def free_ids(self, person_ids: Iterable[str]) -> tuple[str, ...]:
        """The game's ids of those of these people who are free and alive."""
        ids = filter(None, map(self.who, person_ids))
        return tuple(who for who in ids if self.state.characters[who].status == "free")

    def words(self, text: str) -> str:
        """Authored text, with each person under the name that they have in this game."""
        for written, name in self._renamed:
            text = name.join(re.split(rf"\b{re.escape(written)}\b", text))
        return text

    @cached_property
    def _renamed(self) -> list[tuple[str, str]]:
        found = []
        for person_id, person in self.adventure.people.items():
            who = self.mark(marks.PLAYED_BY[self.adventure.id, person_id])
            if who and person.sheet and (name := self.state.name(who)) != person.sheet.name:
                found.append((person.sheet.name, name))
        return found

    def result(self, matter_id: str) -> marks.Result | None:
        return self.mark(marks.RESULT[matter_id])

    def is_open(self, matter: Matter) -> bool:
        """Whether its needs are met, and it is neither won nor lost for good."""
        match result := self.result(matter.id):
            case "won" | "lost":
                return False
            case marks.Failed() | None:
                return self.meets(matter.needs)
        assert_never(result)

    @cached_property
    def open_matters(self) -> tuple[Matter, ...]:
        """What is unsettled here."""
        pending = list(filter(self.is_open, self.site.matters))
        pending = [m for m in pending if not m.thread or self.state.facts[m.thread].status == "open"]
        if not any(each.status == "captive" for each in self.players):
            pending = [m for m in pending if Effect("freedom") not in m.win.effects]
        return tuple(pending)

    @cached_property
    def matters(self) -> tuple[Matter, ...]:
        """What can be taken up now. While there is trouble, nothing else can."""
        return tuple(matter for matter in self.open_matters if matter.trouble)[:1] or self.open_matters

    @property
    def in_trouble(self) -> bool:
        return any(matter.trouble for matter in self.matters)

    def meets(self, needs: Iterable[Need]) -> bool:
        return all(self._holds(need) != need.negated for need in needs)

    def _holds(self, need: Need) -> bool:
        match need.test:
            case "has":
                key, mine = self.run_key(need.name), {each.id for each in self.players}
                facts = (fact for fact in self.state.facts.values() if fact.key == key and fact.status != "closed")
                return self.mark(marks.FLAG[need.name]) or any({fact.who, fact.whom} & mine for fact in facts)
            case "item":
                return any(folded(item) == folded(need.name) for each in self.players for item in each.gear)
            case "gold":
                return any(each.purse >= need.weights for each in self.players)
            case "won":
                return self.result(need.name) == "won"
            case "lost":
                return self.result(need.name) not in (None, "won")
            case "done":
                return self.result(need.name) is not None
            case "dead":
                return bool(who := self.who(need.name)) and self.state.characters[who].status == "dead"
            case "hunted":
                return any(each.condition.hunted for each in self.players)
