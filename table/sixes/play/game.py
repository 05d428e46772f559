"""A game in play. Every change is saved, in one transaction, before it can be seen."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import chain
from threading import RLock

from sixes.adventure.progress import check_marks
from sixes.errors import Stale
from sixes.play.history import History
from sixes.play.quarrels import events_back
from sixes.play.records import GameInfo, Move, MoveKind, Note, NoteKind, Ref, Take
from sixes.play.run import Run
from sixes.play.standing import standing
from sixes.play.takes import first_takes, moment_take, repertoire_of, steps_so_far
from sixes.storage.codec import checked, dump_commands, dump_events, read_back
from sixes.storage.store import Store, Writer
from sixes.story.passages import told_so_far
from sixes.story.view import View
from sixes_engine import Refused, State, request
from sixes_engine.commands import Command
from sixes_engine.events import Ended, Event
from sixes_engine.refusal import check_length
from sixes_engine.requests import Request
from sixes_engine.view import Viewer
from sixes_narrator.brief.record import steps_of
from sixes_narrator.brief.shapes import Line
from sixes_narrator.llm.calls import Call

LONGEST_NOTE = 20_000
_LONGEST_CHAPTER = 500_000

# A move that is yet to be made: its kind and its commands.
Plan = tuple[MoveKind, Sequence[Command]]


def write_moves(
    writer: Writer, history: History, plans: Iterable[Plan], head: int, now: datetime, short: bool = False
) -> list[Move]:
    """Play the plans on from `head`, and write each new move with the storyteller's telling of it."""
    state, earlier = history.state(head), steps_so_far(history, head)
    repertoire, heard = repertoire_of(history, state), told_so_far(history, head)
    moves: list[Move] = []
    number, start, made = len(history.moves), head, list[Event]()

    def back() -> Iterator[Event]:
        return chain(reversed(made), events_back(history, start))

    for kind, commands in plans:
        run = Run(state).play(*checked(commands))
        check_marks(run.state)
        repertoire.seed = run.state.seed  # A new game has none until its first move.
        texts = dump_commands(run.commands), dump_events(run.events)
        old = (history.moves[child] for child in history.children.get(head, ()))
        move = next((each for each in old if (each.commands, each.events) == texts), None)
        told = steps_of(state, run.events)
        if move is None:
            move = read_back(Move(number := number + 1, head, now, kind, *texts))
            writer.add_moves([move])
            if kind != "offstage":
                for take in first_takes(earlier, heard, told, number, repertoire, short, back):
                    writer.put(replace(take, picked=1))
        made += run.events if kind != "offstage" else ()
        moves.append(move)
        heard = [] if any(isinstance(event, Ended) for event in run.events) else heard
        head, state, earlier = move.number, run.state, earlier + told if run.state.contest else []
    writer.set_standing(standing(state))
    return moves


def write_notes(writer: Writer, notes: Iterable[Note], head: int) -> None:
    """One that names no move is written after `head`."""
    for note in notes:
        writer.put(read_back(replace(note, move=note.move or head)))


class Game:
    """One game's view of the store. It may be shared by threads, and other processes may play it too.

    A method that takes a `revision` raises `Stale`, and does nothing, if the game has moved since then.
    """

    info: GameInfo

    def __init__(self, store: Store, game_id: str, clock: Callable[[], datetime]) -> None:
        self.id = game_id
        self.history = History()
        self.short_tellings = False
        self._store = store
        self._clock = clock
        self._lock = RLock()
        self._stamp = -1
        self.refresh()

    def refresh(self) -> None:
        """Catch up with whatever has been saved, by anyone."""
        with self._lock:
            if news := self._store.news(self.id, len(self.history.moves), self._stamp):
                self.history.add(news.moves, news.takes, news.notes)
                self.info, self._stamp = news.info, news.info.stamp

    @property
    def state(self) -> State:
        return self.history.state(self.info.head)

    @property
    def request(self) -> Request:
        return request(self.state)

    def now(self) -> datetime:
        return self._clock()

    def view(self, viewer: Viewer) -> View:
        """What the GM, the players or one character may see of the branch that play is on."""
        return View(self.history, self.info.head, viewer)

    def play(self, *commands: Command, at_once: bool = True, revision: int | None = None) -> Move:
        """Make one move of these commands, or raise `Refused`. `at_once` throws on to the next decision."""
        with self._lock:
            self._expect(revision)
            run = Run(self.state).play(*checked(commands))
            return self.commit([("play", (run.resolve() if at_once else run).commands)], self.info.revision)[0]

    def commit(
        self,
        plans: Iterable[Plan],
        revision: int | None = None,
        after: int | None = None,
        notes: Iterable[Note] = (),
    ) -> list[Move]:
        """Make several moves, all or none, from the head or from the move `after`, and save any `notes` with them.

        A move that was made here before, and undone, is taken up again with its tellings, not made twice.
        """
        with self._lock:
            self._expect(revision)
            with self._store.write(self.id, self.info.revision) as writer:
                parent, now = self.info.head if after is None else after, self._clock()
                moves = write_moves(writer, self.history, plans, parent, now, self.short_tellings)
                head = moves[-1].number
                writer.set_head(head, self._tip_from(head), now)
                write_notes(writer, notes, head)
            self.refresh()
            return moves

    def _expect(self, revision: int | None) -> None:
        self.refresh()
        if revision not in (None, self.info.revision):
            raise Stale

    @property
    def undone_to(self) -> int | None:
        """Where undo would go: before the last move that a person made. The game's set-up is not undone."""
        number, moves = self.info.head, self.history.moves
        while number and moves[number].kind != "play":
            number = moves[number].parent
        return moves[number].parent or None if number else None

    @property
    def redone_to(self) -> int | None:
        ahead = self._ahead_of(self.info.head)
        for number, following in zip(ahead, [*ahead[1:], None], strict=False):
            if following is None or self.history.moves[following].kind == "play":
                return number
        return None

    def undo(self, revision: int | None = None) -> None:
        with self._lock:
            self._expect(revision)
            if self.undone_to is None:
                raise Refused("There is nothing to undo.")
            self._move_head(self.undone_to, self.info.tip)

    def redo(self, revision: int | None = None) -> None:
        with self._lock:
            self._expect(revision)
            if self.redone_to is None:
                raise Refused("There is nothing to redo.")
            self._move_head(self.redone_to, self.info.tip)

    def go_to(self, number: int, revision: int | None = None) -> None:
        """Take up play after any move, on any branch. Nothing is deleted."""
        with self._lock:
            self._expect(revision)
            if number not in self.history.moves:
                raise Refused(f"This game has no move {number}.")
            self._move_head(number, self._tip_from(number))

    def _tip_from(self, head: int) -> int:
        """Redo keeps its way forward for as long as play stays on the same branch."""
        return self.info.tip if head in self.history.moves and self._ahead_of(head) else head

    def _ahead_of(self, head: int) -> list[int]:
        """The moves from `head` to the tip. An NPC's choice that was overruled is not counted as a turning off."""
        history, tip = self.history, self.info.tip
        while True:
            line = history.line(tip, max(history.depth[tip] - history.depth[head] + 1, 0))
            if line[:1] == [head]:
                return line[1:]
            if history.moves[head].kind == "play":
                return []
            head = history.moves[head].parent

    def _move_head(self, head: int, tip: int) -> None:
        with self._store.write(self.id, self.info.revision) as writer:
            writer.set_head(head, tip, self._clock())
            writer.set_standing(standing(self.history.state(head)))
        self.refresh()

    def show(self, take: Take, in_place_of: Take | None = None) -> None:
        """Save a take, new or old, as the one to show.

        A take written `in_place_of` another is kept but not shown if somebody has chosen differently since,
        so a model's late reply never covers a player's edit.
        """
        check_length("A line", *(line.text for line in take.lines), longest=LONGEST_NOTE)
        take = read_back(take)
        while True:
            self.refresh()
            stamp = self.info.stamp
            wanted = in_place_of is None or in_place_of == self.history.chosen(take.ref)
            try:
                with self._store.write(self.id, stamp=stamp) as writer:
                    top = max((each.picked for each in self.history.takes.get(take.ref, {}).values()), default=0)
                    writer.put(replace(take, picked=top + 1 if wanted else 0))
            except Stale:
                continue
            self.refresh()
            return

    def credit(self, ref: Ref, text: str, model: str) -> None:
        """Mark the words of an event as a model's."""
        self.show(moment_take(ref, Line(text, "model"), self.state, model))

    def note(self, text: str, kind: NoteKind = "note") -> Note:
        """Write after the present move: a note, table talk, a GM's secret, or the start of a session."""
        self.refresh()
        return self.put_note(Note(self.info.head, kind, text, self._clock()))

    def put_note(self, note: Note) -> Note:
        return self.put_notes([note])[0]

    def put_notes(self, notes: Iterable[Note]) -> list[Note]:
        """Save all of them, new or changed, or none."""
        notes = [read_back(each) for each in notes]
        for note in notes:
            if note.kind != "session" and not note.text.strip():
                raise Refused("The note is empty.")
            check_length("A note", note.text, longest=_LONGEST_CHAPTER if note.kind == "chapter" else LONGEST_NOTE)
        with self._store.write(self.id) as writer:
            saved = [writer.put(replace(each, text=each.text.strip())) for each in notes]
        self.refresh()
        return saved

    def log_calls(self, ref: Ref, calls: Sequence[Call]) -> None:
        if calls:
            with self._store.write(self.id) as writer:
                writer.add_calls(ref, calls)

    def calls(self, ref: Ref | None = None) -> list[tuple[Ref, Call]]:
        """The requests made to a model for one event, or for the whole game."""
        return self._store.calls(self.id, ref)

    def prompted(self) -> list[Ref]:
        """The events about which a model has been asked, on any branch, the latest first."""
        return self._store.prompted(self.id)

    def tokens(self) -> int:
        return self._store.tokens(self.id)
