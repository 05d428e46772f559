"""A model's tellings, written in the background as notes on moves that are already saved."""

import logging
import time
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from threading import Event, Lock, Thread

from sixes.errors import StorageError
from sixes.game import Game
from sixes.records import Move, Ref, Take, TakeLine
from sixes.story import names_of, recap, renamed
from sixes.takes import (
    STORYTELLER,
    brief_for_retelling,
    moment_take,
    record_ending,
    repertoire_of,
    steps_to,
    take_of,
)  # fmt: skip
from sixes_engine import Refused
from sixes_engine.events import Ended, Said
from sixes_narrator import model, storyteller
from sixes_narrator.brief import Line
from sixes_narrator.model import Settings

PATIENCE_SECONDS = 3.0

_log = logging.getLogger(__name__)

# Whatever has the parameters and the result of `tell_with_model`.
Teller = Callable[[Game, Take, Settings, Path, str, Callable[[Take], None], Callable[[], bool]], str]


@dataclass
class Job:
    """A telling that is waiting or under way. `take` holds the lines that have passed the check so far."""

    game: Game
    draft: Take
    settings: Settings
    direction: str
    take: Take
    teller: Teller
    stopped: Event = field(default_factory=Event)
    since: float = field(default_factory=time.monotonic)

    def so_far(self, patience: float) -> Take:
        """The storyteller's lines stand in while a model is slow to begin, or is only adding to them."""
        written, draft = self.take.lines, self.draft.lines
        adding = all(old.text in new.text for old, new in zip(draft, written, strict=False))
        if adding and time.monotonic() - self.since >= patience:
            return replace(self.take, lines=written + draft[len(written) :])
        return self.take


class Desk:
    """One worker tells one contest or answer at a time, since a local server can serve no more.

    The storyteller's take is saved with the move, so a refresh, a crash or a failing model loses nothing.
    """

    def __init__(self, home: Path) -> None:
        self.home = home
        self.notices: dict[str, str] = {}
        self._jobs: deque[Job] = deque()
        self._lock = Lock()
        self._idle = Event()
        self._idle.set()
        self._held_until = 0.0
        self._released = Event()
        self.telling = False

    def hold(self, seconds: float) -> None:
        """Start no telling until `release`, or for this long, so that an NPC's choice can have the model first."""
        self._released.clear()
        self._held_until = time.monotonic() + seconds

    def release(self) -> None:
        self._released.set()

    @property
    def busy(self) -> bool:
        return not self._idle.is_set()

    def wait(self) -> None:
        self._idle.wait()

    def writing(self, game: Game, patience: float = PATIENCE_SECONDS) -> dict[Ref, Take]:
        """The tellings of this game that a model has yet to finish, as far as they have got."""
        with self._lock:
            return {
                job.draft.ref: job.so_far(patience)
                for job in self._jobs
                if job.game.id == game.id and not job.stopped.is_set()
            }

    def narrate(self, game: Game, moves: Iterable[Move], settings: Settings) -> None:
        """Have the model tell each contest that these moves ended, unless somebody already has."""
        for ref in contests_ended(game, moves) if settings.ready else ():
            if len(game.history.takes[ref]) == 1 and ref not in self.writing(game):
                self.submit(game, game.history.takes[ref][min(game.history.takes[ref])], settings)

    def submit(
        self, game: Game, draft: Take, settings: Settings, direction: str = "", teller: Teller | None = None
    ) -> None:
        """Queue a take in place of `draft`, which is a contest's unless another `teller` is given."""
        blank = Take(draft.ref, settings.model, ())
        with self._lock:
            self._jobs.append(Job(game, draft, settings, direction, blank, teller or tell_with_model))
            self.notices.pop(game.id, None)
            if not self.busy:
                self._idle.clear()
                Thread(target=self._work, name="sixes-narrator", daemon=True).start()

    def stop(self, game: Game) -> None:
        """Leave this game's unfinished tellings to the storyteller."""
        with self._lock:
            for job in self._jobs:
                if job.game.id == game.id:
                    job.stopped.set()

    def _work(self) -> None:
        while True:
            job = self._jobs[0]
            self._released.wait(max(self._held_until - time.monotonic(), 0))
            self.telling = True
            try:
                if not job.stopped.is_set():
                    self._tell(job)
            except StorageError as error:
                self.notices[job.game.id] = str(error)
            except Exception as error:
                # Only the type is logged: the text of an error from a provider's library may hold a key.
                _log.error("A telling failed with %s.", type(error).__name__)
                self.notices[job.game.id] = "The model's telling went wrong, so the storyteller's stands."
            self.telling = False
            with self._lock:
                self._jobs.popleft()
                if not self._jobs:
                    self._idle.set()
                    return

    def _tell(self, job: Job) -> None:
        def show(take: Take) -> None:
            job.take = take

        notice = job.teller(job.game, job.draft, job.settings, self.home, job.direction, show, job.stopped.is_set)
        if notice and not job.stopped.is_set():
            self.notices[job.game.id] = notice


def contests_ended(game: Game, moves: Iterable[Move]) -> list[Ref]:
    return [
        Ref(move.number, place)
        for move in moves
        if move.kind != "offstage"
        for place, event in enumerate(game.history.events(move.number))
        if isinstance(event, Ended)
    ]


def tell_with_model(
    game: Game,
    draft: Take,
    settings: Settings,
    home: Path,
    direction: str = "",
    on_take: Callable[[Take], None] = lambda take: None,
    cancelled: Callable[[], bool] = lambda: False,
) -> str:
    """Add the model's take of a contest in place of `draft`. Returns a sentence on why there is none, if so."""
    history, ref = game.history, draft.ref
    steps = steps_to(history, ref)
    record, lately = record_ending(steps), recap(history, history.moves[ref.move].parent)
    for said in (step.event for step in steps):
        if isinstance(said, Said) and said.kind == "action" and said.who:
            lately.append(f"The approach that {record.after.name(said.who)} takes: {said.text}")
    brief = brief_for_retelling(record, draft, lately, short=len(draft.lines) <= 5)
    lines = [Line(line.text, line.author, line.sources) for line in draft.lines]
    if len(lines) != len(brief.beats):
        lines = list(storyteller.tell(brief, repertoire_of(history, record.after)))
    telling = model.tell(
        brief, lines, settings, home, direction=direction, cancelled=cancelled,
        on_lines=lambda so_far: on_take(take_of(ref, brief, so_far, settings.model, record.after)),
    )  # fmt: skip
    game.log_calls(ref, telling.calls)
    if telling.lines is not None and not cancelled():
        take = take_of(ref, brief, telling.lines, telling.narrator, record.after)
        game.show(replace(take, direction=direction), in_place_of=draft)
    return telling.notice


def retell(game: Game, ref: Ref, short: bool = False) -> Take:
    """Show a fresh take by the storyteller. The dice, and any line that a player wrote, stay as they are."""
    history = game.history
    steps, repertoire = steps_to(history, ref), repertoire_of(history, game.state)
    last = steps[-1]
    if isinstance(last.event, Ended):
        brief = brief_for_retelling(record_ending(steps), history.chosen(ref), (), short)
        take = take_of(ref, brief, storyteller.tell(brief, repertoire), STORYTELLER, last.after)
    elif line := storyteller.moment_line(last, repertoire):
        take = moment_take(ref, line, last.after)
    else:
        raise Refused("The storyteller has no other way to tell this. You can still edit it.")
    game.show(take)
    return history.chosen(ref) or take


def edit(game: Game, ref: Ref, texts: list[str]) -> None:
    """Show a take with these words for its lines. A line that is changed becomes the player's own."""
    shown = game.history.chosen(ref) or Take(ref, "the players", (TakeLine("", "player"),))
    shown = renamed(shown, names := names_of(game.state))
    lines = tuple(
        line if text.strip() == line.text else replace(line, text=text.strip(), author="player", sources=())
        for line, text in zip(shown.lines, texts, strict=True)
    )
    if lines != shown.lines:
        mentioned = {who: name for who, name in names.items() if any(name in line.text for line in lines)}
        game.show(Take(ref, shown.narrator, lines, {**shown.names, **mentioned}))
