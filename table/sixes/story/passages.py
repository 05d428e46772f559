"""A branch of a game as a reader meets it: scenes, contests, small moments and notes, in order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sixes.play.history import History
from sixes.play.records import Move, Note, Ref, Take, TakeLine
from sixes.story.view import View
from sixes_engine import events as e
from sixes_engine.game.state import Scene
from sixes_engine.view import PLAYERS
from sixes_narrator.brief import sentences
from sixes_narrator.brief.record import ContestRecord, Step


@dataclass
class Opening:
    """A new scene. It has a `take` only if a model made it up or mended it."""

    ref: Ref
    scene: Scene
    take: Take | None = None

    @property
    def description(self) -> str:
        return "\n\n".join(line.text for line in self.take.lines) if self.take else self.scene.description


@dataclass
class Moment:
    """A small event: its line, if it has one, and the engine's plain `facts` about it.

    `steps` are the event and those that came of it.
    """

    ref: Ref
    steps: list[Step]
    take: Take | None = None

    @property
    def step(self) -> Step:
        return self.steps[0]

    @property
    def facts(self) -> list[str]:
        return sentences.account(self.steps)

    @property
    def speaker(self) -> str:
        """The name that its words are shown under, if they need one."""
        said = self.step.event
        if not (isinstance(said, e.Said) and said.speaker):
            return ""
        return self.step.after.name(said.who) if said.who else said.speaker

    @property
    def text(self) -> str:
        if self.take:
            return "\n\n".join(line.text for line in self.take.lines)
        return self.step.event.text if isinstance(self.step.event, e.Said) else ""


@dataclass
class Bout:
    """A contest, finished or not.

    `moments` holds its searches, threats, choices and reactions by their place in `record.steps`. A finished
    bout's `ref` is its last event, and `take` is its telling. An `offstage` one is told by its verdict alone,
    and one that was recorded without dice has no telling.
    """

    ref: Ref
    record: ContestRecord
    moments: dict[int, Moment]
    take: Take | None = None
    offstage: bool = False

    @property
    def people(self) -> tuple[str, ...]:
        return self.record.terms.by.members + self.record.terms.against.members

    @property
    def sheets_open(self) -> bool:
        """Whether the viewer may read the sheet of everyone in it."""
        return all(self.record.after.characters[who].has_sheet for who in self.people)

    @property
    def stretches(self) -> list[Take]:
        """What a model has told as it happened: the takes that run on from the first throw with no gap."""
        found: list[Take] = []
        following = None
        for moment in reversed(self.moments.values()):
            throws = [at for line in moment.take.lines for at in line.throws] if moment.take else []
            if moment.take and throws and following in (None, throws[-1] + 1):
                found, following = [moment.take, *found], throws[0]
        return found if following == 0 else []

    @property
    def told(self) -> tuple[TakeLine, ...]:
        return tuple(line for take in self.stretches for line in take.lines)

    def moments_by_throw(self) -> dict[int, list[Moment]]:
        """The moments that outlast the contest, by the place of the throw that they follow: -1 is before any.

        A reaction to one throw is dropped, since the telling covers it. Words and rulings never are, unless
        they are a line of the telling.
        """
        found: dict[int, list[Moment]] = {}
        at, last = -1, len(self.record.throws) - 1
        lines = self.take.lines if self.take else self.told
        in_lines = {line.throws[-1] for line in lines if line.throws and line.author == "player"}
        for place, step in enumerate(self.record.steps):
            event, moment = step.event, self.moments.get(place)
            ruled = isinstance(event, e.Said) or (
                isinstance(event, e.Chose) and (event.reason or event.decider == "gm")
            )
            if isinstance(event, e.Threw):
                at += 1
            elif at + 1 in in_lines and event is self.record.spoken.get(at + 1):
                continue
            elif moment and (at < 0 or ruled or (at == last and moment.take)):
                found.setdefault(at, []).append(moment)
        return found


@dataclass
class Aside:
    """Something written at the table."""

    ref: Ref
    note: Note


Passage = Opening | Moment | Bout | Aside


def passages(view: View, numbers: Sequence[int]) -> Iterator[Passage]:
    """The story of these consecutive moves. It reaches back for the start of a contest under way at the first."""
    history, numbers = view.history, list(numbers)
    if not numbers:
        return
    while history.state(parent := history.moves[numbers[0]].parent).contest:
        numbers.insert(0, parent)
    reader = _Reader(view)
    for move, steps in view.steps(numbers):
        yield from reader.read(move, steps)
        yield from (Aside(Ref(move.number, -note.number), note) for note in view.notes(move.number))
    if reader.steps:
        yield Bout(reader.ref, ContestRecord(tuple(reader.steps)), reader.inside)


def latest(view: View, moves: int | None = None) -> Iterator[Passage]:
    """The story of the view's last few moves, or of all of them."""
    return passages(view, view.line(moves))


def present_scene(view: View) -> Opening:
    """The opening of the scene that play is in, however long ago it was set."""
    history, number = view.history, view.head
    while number:
        if begun := [at for at, each in history.landmarks(number).scenes.items() if each.why == "set"]:
            return Opening(Ref(0, 0), view.state.scene, view.take(Ref(number, begun[-1])))
        number = history.moves[number].parent
    return Opening(Ref(0, 0), view.state.scene)


def told_so_far(history: History, head: int) -> list[Take]:
    """What a model has told of the contest that is under way after `head`."""
    if history.state(head).contest is None:
        return []
    return [each for each in latest(View(history, head, PLAYERS), 1) if isinstance(each, Bout)][-1].stretches


class _Reader:
    def __init__(self, view: View) -> None:
        self.view = view
        self.ref = Ref(0, 0)
        self.steps: list[Step] = []
        self.inside: dict[int, Moment] = {}

    def read(self, move: Move, steps: list[tuple[Ref, Step]]) -> list[Passage]:
        found: list[Passage] = []
        for self.ref, step in steps:
            event = step.event
            if self.steps or isinstance(event, e.Opened):
                found += self._in_contest(step, move)
            elif isinstance(event, e.SceneSet):
                found += [Opening(self.ref, event.scene, self.view.take(self.ref))] if event.why == "set" else []
            elif move.kind != "offstage" or isinstance(event, e.Said):
                self._between_contests(step, found)
        return found

    def _moment(self, step: Step) -> Moment | None:
        """A moment, if this event starts one."""
        event, take = step.event, self.view.take(self.ref)
        worded = isinstance(event, e.Said) or (isinstance(event, e.Chose) and event.reason)
        return Moment(self.ref, [step], take) if take or worded or isinstance(event, e.Rolled) else None

    def _in_contest(self, step: Step, move: Move) -> list[Passage]:
        self.steps.append(step)
        if not isinstance(step.event, e.Ended | e.Recorded):
            if moment := self._moment(step):
                self.inside[len(self.steps) - 1] = moment
            return []
        record = ContestRecord(tuple(self.steps))
        bout = Bout(self.ref, record, self.inside, self.view.take(self.ref), move.kind == "offstage")
        self.steps, self.inside = [], {}
        return [bout]

    def _between_contests(self, step: Step, found: list[Passage]) -> None:
        if moment := self._moment(step):
            found.append(moment)
        elif sentences.sentence(step):
            if found and isinstance(last := found[-1], Moment):
                last.steps.append(step)
            else:
                found.append(Moment(self.ref, [step]))
