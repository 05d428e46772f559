"""One contest as it happened: each of its events, with the state that it left."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from sixes_engine import State, apply
from sixes_engine.events import Ended, Engaged, Event, Recorded, Said, Threw
from sixes_engine.game.contest import Contest, SideName, Terms
from sixes_engine.view import Viewer, event_for, state_for


@dataclass(frozen=True)
class Step:
    before: State
    event: Event
    after: State

    def seen_by(self, viewer: Viewer) -> "Step | None":
        event = event_for(self.event, self.after, viewer)
        return Step(state_for(self.before, viewer), event, state_for(self.after, viewer)) if event else None


@dataclass(frozen=True)
class ThrowRecord:
    """A throw, with the contest on either side of it."""

    threw: Threw
    before: Contest
    after: Contest


@dataclass(frozen=True)
class ContestRecord:
    """`steps` run from the contest's opening to its end, or as far as it has got."""

    steps: tuple[Step, ...]

    @property
    def before(self) -> State:
        return self.steps[0].before

    @property
    def after(self) -> State:
        return self.steps[-1].after

    @property
    def ended(self) -> Ended | None:
        last = self.steps[-1].event
        return last.as_ended if isinstance(last, Recorded) else last if isinstance(last, Ended) else None

    @property
    def recorded(self) -> Recorded | None:
        """Its result, if that is all that is known of it."""
        last = self.steps[-1].event
        return last if isinstance(last, Recorded) else None

    @property
    def contest(self) -> Contest:
        """The contest as it last stood."""
        contest = self.after.contest or self.steps[-1].before.contest
        assert contest is not None
        return contest

    @property
    def terms(self) -> Terms:
        return self.contest.terms

    def seen_by(self, viewer: Viewer) -> "ContestRecord":
        return ContestRecord(tuple(filter(None, (step.seen_by(viewer) for step in self.steps))))

    def side_of(self, who: str) -> SideName:
        return "by" if who in (*self.terms.by.members, self.terms.by.thing) else "against"

    @cached_property
    def throws(self) -> tuple[ThrowRecord, ...]:
        return tuple(
            ThrowRecord(step.event, step.before.contest, step.after.contest)
            for step in self.steps
            if isinstance(step.event, Threw) and step.before.contest and step.after.contest
        )

    @cached_property
    def spoken(self) -> dict[int, Said]:
        """The turns that players spoke themselves, each by the place of the throw that was made on it."""
        thrown = [a.event for a, b in pairwise(self.steps) if isinstance(b.event, Threw)]
        return {
            at: said
            for at, (said, throw) in enumerate(zip(thrown, self.throws, strict=True))
            if isinstance(said, Said)
            and said.kind == "speech"
            and said.who in self.terms.party(throw.threw.side).members
        }

    @property
    def start(self) -> Engaged | None:
        """The pools with which it began, unless it ended before any were drawn up."""
        return next((step.event for step in self.steps if isinstance(step.event, Engaged)), None)


def steps_of(state: State, events: Iterable[Event]) -> list[Step]:
    steps = []
    for event in events:
        steps.append(Step(state, event, state := apply(state, event)))
    return steps
