"""The events of one command, gathered while the rules work through it."""

from dataclasses import replace

from sixes_engine.events import Changed, ConditionSet, Entered, Event, FactSet, Paused
from sixes_engine.game.characters import Character, Condition
from sixes_engine.game.contest import Contest
from sixes_engine.game.pauses import Pause
from sixes_engine.game.stakes import Fact
from sixes_engine.game.state import State
from sixes_engine.reasons import ConditionReason, FactReason, GloryCost
from sixes_engine.reducer import apply
from sixes_engine.refusal import Refused
from sixes_engine.view import on_show


class Draft:
    """Each event is applied as it is emitted, so a rule always sees the state that the last one left.

    A refusal throws the whole draft away, which is why a refused command changes nothing.
    """

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[Event] = []

    def emit(self, event: Event) -> None:
        """Whoever is off stage is brought on by the first event that the players would see them in."""
        for who in on_show(event):
            if self.state.characters[who].offstage:
                self.emit(Entered(who))
        self.state = apply(self.state, event)
        self.events.append(event)

    @property
    def contest(self) -> Contest:
        if self.state.contest is None:
            raise Refused("No contest is under way.")
        return self.state.contest

    def __getitem__(self, who: str) -> Character:
        return self.state.character(who)

    def living(self, who: str, rule: str) -> Character:
        if self[who].condition.dead:
            raise Refused(f"{self[who].name} is dead.", rule)
        return self[who]

    def free(self, who: str, rule: str) -> Character:
        if self.living(who, rule).status == "captive":
            raise Refused(f"{self[who].name} is a captive.", rule)
        return self[who]

    def pause(self, pause: Pause) -> None:
        self.emit(Paused(pause))

    def set_condition(self, who: str, why: ConditionReason, condition: Condition) -> None:
        if condition != self[who].condition:
            self.emit(ConditionSet(who, why, condition))

    def pay_glory(self, who: str, why: GloryCost, cost: int) -> None:
        """Take `cost` Glory, or as much of it as they have."""
        if paid := min(cost, self[who].glory):
            self.emit(Changed(who, why, glory=-paid))

    def record(self, fact: Fact, why: FactReason) -> None:
        self.emit(FactSet(fact if fact.id else replace(fact, id=f"fact-{len(self.state.facts) + 1}"), why))
