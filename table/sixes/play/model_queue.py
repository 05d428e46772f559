"""All the work that is asked of a model, done one request at a time, since a local server can serve no more."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Event, Lock, Thread
from typing import Any, Generic, TypeVar

from sixes.errors import StorageError
from sixes.play.game import Game
from sixes.play.records import Ref, TakeLine
from sixes_engine import Refused
from sixes_narrator.llm import Model, ModelFailure, Stopped

T = TypeVar("T")

_log = logging.getLogger(__name__)


@dataclass(eq=False)
class Job(Generic[T]):
    """One piece of work. When it is `done` it has a `result`, or a `problem` in a sentence, or was stopped.

    Somebody is waiting on an `urgent` job, so it goes between two requests of any other. Its requests are kept
    with the `game`, under `ref`, and `instead` says what the table does without it. `lines` are those written
    so far, and `progress` says how far a long job has got.
    It is stopped once it is no longer `wanted`. Unless it is stopped, `then` follows it, even a failure.
    """

    model: Model
    work: Callable[["Job[T]"], T]
    game: Game | None = None
    ref: Ref | None = None
    instead: str = ""
    urgent: bool = False
    wanted: Callable[["Job[T]"], bool] = lambda job: True
    then: Callable[["Job[T]"], None] = lambda job: None
    lines: tuple[TakeLine, ...] = ()
    result: T | None = None
    problem: str = ""
    progress: str = ""
    started: bool = False
    since: float = field(default_factory=time.monotonic)
    done: Event = field(default_factory=Event)

    def stop(self) -> None:
        self.model.stopped.set()


class ModelQueue:
    """`notices` holds, by game, why the model's last piece of work for it came to nothing."""

    def __init__(self) -> None:
        self.notices: dict[str, str] = {}
        self._jobs: list[Job[Any]] = []
        self._lock = Lock()
        self._idle = Event()
        self._idle.set()

    def add(self, *jobs: Job[Any]) -> None:
        with self._lock:
            self._jobs += jobs
            if jobs and self._idle.is_set():
                self._idle.clear()
                Thread(target=self._work, name="sixes-model", daemon=True).start()

    def wait(self) -> None:
        self._idle.wait()

    def jobs(self, game: Game) -> list[Job[Any]]:
        """This game's unfinished jobs, oldest first."""
        with self._lock:
            mine = [job for job in self._jobs if job.game and job.game.id == game.id]
        return [job for job in mine if not job.model.stopped.is_set()]

    def stop(self, game: Game, only_unwanted: bool = False) -> None:
        for job in self.jobs(game):
            if not (only_unwanted and job.wanted(job)):
                job.stop()

    def stop_all(self) -> None:
        with self._lock:
            for job in self._jobs:
                job.stop()

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._jobs:
                    self._idle.set()
                    return
                job = max(self._jobs, key=lambda each: each.urgent)
            self._run(job)

    def _urgent_first(self) -> None:
        while job := next((each for each in list(self._jobs) if each.urgent), None):
            self._run(job)

    def _run(self, job: Job[Any]) -> None:
        job.started = True
        if not job.urgent:
            job.model.between = self._urgent_first
        try:
            try:
                job.result = job.work(job)
            finally:
                if job.game and job.ref:
                    job.game.log_calls(job.ref, job.model.calls)
                if not job.model.stopped.is_set():
                    job.then(job)
        except Stopped:
            pass
        except (ModelFailure, Refused, StorageError) as error:
            job.problem = str(error)
        except Exception as error:
            # Only the type is logged: the text of an error from a provider's library may hold a key.
            _log.error("A model's work failed with %s.", type(error).__name__)
            job.problem = "Something went wrong with the model's work."
        if job.game and job.problem:
            self.notices[job.game.id] = f"{job.problem} {job.instead}".strip()
        job.done.set()
        with self._lock:
            self._jobs.remove(job)
