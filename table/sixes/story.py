"""A branch of a game as a reader meets it: scenes, contests, small moments and notes, in order."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from sixes.history import History
from sixes.records import Move, Note, Ref, Take, TakeLine
from sixes_engine import State, apply
from sixes_engine import events as e
from sixes_engine.game.state import Scene
from sixes_engine.words import capital
from sixes_narrator import plain
from sixes_narrator.record import ContestRecord, Step
from sixes_narrator.screen import behind_screen


@dataclass
class Opening:
    """A new scene. It has a `take` only if a model made it up."""

    ref: Ref
    scene: Scene
    take: Take | None = None


@dataclass
class Moment:
    """A small event: its line, if it has one, and the engine's plain `facts` about it.

    `reason` is an NPC's own words for a choice. `steps` are the event and those that came of it.
    """

    ref: Ref
    steps: list[Step]
    take: Take | None = None
    reason: str = ""

    @property
    def step(self) -> Step:
        return self.steps[0]

    @property
    def facts(self) -> list[str]:
        return plain.account(self.steps)

    @property
    def text(self) -> str:
        if self.take:
            return "\n\n".join(line.text for line in self.take.lines)
        return self.step.event.text if isinstance(self.step.event, e.Said) else ""


@dataclass
class Bout:
    """A contest, finished or not.

    `moments` holds its searches, threats, choices and reactions by their place in `record.steps`. A finished
    bout's `ref` is its last event, and `take` is its telling. An `offstage` one is told by its verdict alone.
    """

    ref: Ref
    record: ContestRecord
    moments: dict[int, Moment]
    take: Take | None = None
    offstage: bool = False
    veiled: bool = False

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


def passages(
    history: History,
    numbers: Sequence[int],
    *,
    secrets: bool = False,
    veiled: bool = False,
    head: int | None = None,
) -> Iterator[Passage]:
    """The story of these consecutive moves, with everyone under their name at `head`, or after the last.

    It reaches back for the start of a contest that is under way at the first. `secrets` adds the GM's secret
    notes, and `veiled` leaves out whatever would show the players an NPC's sheet.
    """
    numbers = list(numbers)
    if not numbers:
        return
    while history.state(parent := history.moves[numbers[0]].parent).contest:
        numbers.insert(0, parent)
    notes: dict[int, list[Note]] = {}
    for note in history.notes.values():
        if not note.removed and note.kind != "session" and (secrets or note.kind != "secret"):
            notes.setdefault(note.move, []).append(note)
    reader = _Reader(history, history.state(parent), history.state(head or numbers[-1]), veiled)
    for number in numbers:
        yield from reader.read(history.moves[number])
        yield from (Aside(Ref(number, -note.number), note) for note in notes.get(number, ()))
    if reader.steps:
        yield Bout(reader.ref, ContestRecord(tuple(reader.steps)), reader.inside, veiled=veiled)


def present_scene(history: History, head: int) -> Opening:
    """The opening of the scene that play is in after `head`, however long ago it was set."""
    scene, number = history.state(head).scene, head
    while number and '"scene_set"' not in history.moves[number].events:
        number = history.moves[number].parent
    places = (
        at for at, event in enumerate(history.events(number) if number else ()) if isinstance(event, e.SceneSet)
    )
    return Opening(Ref(0, 0), scene, next(filter(None, (history.chosen(Ref(number, at)) for at in places)), None))


def told_so_far(history: History, head: int) -> list[Take]:
    """What a model has told of the contest that is under way after `head`."""
    if history.state(head).contest is None:
        return []
    return [each for each in passages(history, [head]) if isinstance(each, Bout)][-1].stretches


def renamed(take: Take, names: Mapping[str, str]) -> Take:
    """The take with each person's old name swapped for their present one."""
    swaps = {old: names.get(who, old) for who, old in take.names.items()}
    if all(old == new for old, new in swaps.items()):
        return take
    swaps = {capital(old): capital(new) for old, new in swaps.items()} | swaps
    # Unchanged names are matched too, so that renaming Ann leaves Ann Marie alone.
    pattern = "|".join(rf"(?<!\w){re.escape(old)}(?!\w)" for old in sorted(swaps, key=len, reverse=True))
    lines = (replace(line, text=re.sub(pattern, lambda found: swaps[found[0]], line.text)) for line in take.lines)
    return replace(take, lines=tuple(lines), names={who: names.get(who, old) for who, old in take.names.items()})


def names_of(state: State) -> dict[str, str]:
    return {who: character.name for who, character in state.characters.items()}


class _Reader:
    def __init__(self, history: History, first: State, last: State, veiled: bool) -> None:
        self.history = history
        self.veiled = veiled
        self.names = names_of(last)
        people = {who: replace(each, name=self.names[who]) for who, each in first.characters.items()}
        self.state = replace(first, characters=people)
        self.ref = Ref(0, 0)
        self.steps: list[Step] = []
        self.inside: dict[int, Moment] = {}

    def read(self, move: Move) -> list[Passage]:
        found: list[Passage] = []
        for place, event in enumerate(self.history.events(move.number)):
            if isinstance(event, e.SheetSet):
                event = replace(event, character=replace(event.character, name=self.names[event.character.id]))
            self.ref, step = Ref(move.number, place), Step(self.state, event, apply(self.state, event))
            self.state = step.after
            if self.steps or isinstance(event, e.Opened):
                found += self._in_contest(step, move)
            elif self.veiled and behind_screen(step):
                continue
            elif isinstance(event, e.SceneSet):
                found += [Opening(self.ref, event.scene, self._take())] if event.why == "set" else []
            elif move.kind != "offstage" or isinstance(event, e.Said):
                self._between_contests(step, found)
        return found

    def _take(self) -> Take | None:
        take = self.history.chosen(self.ref) if self.ref in self.history.takes else None
        return renamed(take, self.names) if take else None

    def _moment(self, step: Step) -> Moment | None:
        """A moment, if this event starts one."""
        event, take = step.event, self._take()
        reason = event.reason if isinstance(event, e.Chose) else ""
        return (
            Moment(self.ref, [step], take, reason)
            if take or reason or isinstance(event, e.Rolled | e.Said)
            else None
        )

    def _in_contest(self, step: Step, move: Move) -> list[Passage]:
        self.steps.append(step)
        if not isinstance(step.event, e.Ended):
            if moment := self._moment(step):
                self.inside[len(self.steps) - 1] = moment
            return []
        record = ContestRecord(tuple(self.steps))
        bout = Bout(self.ref, record, self.inside, self._take(), move.kind == "offstage", self.veiled)
        self.steps, self.inside = [], {}
        return [bout]

    def _between_contests(self, step: Step, found: list[Passage]) -> None:
        if moment := self._moment(step):
            found.append(moment)
        elif plain.sentence(step):
            if found and isinstance(last := found[-1], Moment):
                last.steps.append(step)
            else:
                found.append(Moment(self.ref, [step]))


def headline(bout: Bout) -> str:
    """Who met whom, in a few words."""
    state, terms = bout.record.after, bout.record.terms
    by, against = (
        plain.named(state, party.thing) if party.thing and terms.kind != "combat" else state.names(party.members)
        for party in (terms.by, terms.against)
    )
    return f"{capital(by)} against {against}"


def summary(bout: Bout) -> str:
    """A finished contest in a sentence or two, as a recap gives it."""
    record, terms = bout.record, bout.record.terms
    assert record.ended is not None
    won = terms.stake(record.ended.winner).words if record.ended.winner else ""
    stakes = f" ({words})" if (words := (won or terms.stakes.summary).strip().rstrip(".")) else ""
    return " ".join(
        [f"{headline(bout)}{stakes}.", plain.verdict(record), *plain.outcomes(record, lasting=True, veiled=True)]
    )


def recap(history: History, head: int, most: int = 6) -> list[str]:
    """The latest things of note on the way to `head`, oldest first."""
    lines = []
    for passage in passages(history, history.line(head, 4 * most)):
        if isinstance(passage, Opening) and passage.scene.place:
            lines.append(f"Scene: {plain.stop(passage.scene.place)}")
        elif isinstance(passage, Moment) and isinstance(passage.step.event, e.Said):
            credit = f" (Told by {passage.take.narrator}.)" if passage.take and passage.take.by_model else ""
            lines += [passage.text + credit] if passage.step.event.kind == "narration" else []
        elif isinstance(passage, Bout) and passage.record.ended and not passage.offstage:
            lines.append(summary(passage))
    return lines[-most:]
