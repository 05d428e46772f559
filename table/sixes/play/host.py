"""Running a game: a person's move, then whatever the computer does in answer, then the telling of it all."""

import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from threading import Lock, Thread
from typing import Any, TypeVar

from sixes.actions.replies import read_action
from sixes.errors import Stale, StorageError
from sixes.gm.director import next_move
from sixes.gm.npc_choices import by_policy, is_for_model, npc_pick, overrule
from sixes.gm.npc_policy import weigh
from sixes.gm.with_model.outcomes import outcomes_in, tell_outcome
from sixes.gm.with_model.written_passages import mend, written_in
from sixes.play.editing import retell
from sixes.play.game import Game, Plan
from sixes.play.library import Library
from sixes.play.model_queue import Job, ModelQueue
from sixes.play.narration import suits_a_model, tell_with_model, untold, wants_it_short
from sixes.play.prompt_context import just_said
from sixes.play.records import GameInfo, Move, Ref, Take, Writing
from sixes.play.run import Run
from sixes_engine import Refused
from sixes_engine.commands import Choose, Command
from sixes_engine.events import Ended, Threw
from sixes_engine.requests import Pick
from sixes_narrator.llm import Model, Settings, SettingsError, load_settings
from sixes_narrator.llm.decide import choose

T = TypeVar("T")

# How long a solo player is left with nothing to read before the storyteller's lines stand in for a model's.
PATIENCE_SECONDS = 10.0


class Host:
    """One for each process. It is safe to share between threads, and never waits for a model."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.queue = ModelQueue()
        self.settings_problem = ""
        self._consulted: dict[str, int] = {}
        self._catching_up: dict[str, tuple[int, Thread]] = {}
        self._lock = Lock()

    def settings(self) -> Settings:
        """With a damaged settings file, play goes on without a model, and `settings_problem` says why."""
        try:
            settings, self.settings_problem = load_settings(self.library.home), ""
        except SettingsError as error:
            settings, self.settings_problem = Settings(use_model=False), str(error)
        return settings

    def play(
        self,
        game: Game,
        *commands: Command,
        revision: int | None = None,
        at_once: bool = True,
        consult: bool = True,
    ) -> list[Move]:
        """Make a move and all that follows from it.

        With `consult` and a model, an NPC's choice is left to the model, and play goes on when it has answered.
        """
        self.queue.notices.pop(game.id, None)
        return self._answer(
            game, lambda: [game.play(*commands, at_once=at_once, revision=revision)], at_once, consult
        )

    def act(self, game: Game, do: str, **arguments: Any) -> list[Move]:
        """Take an action, by the keys of its step in a script: `act(game, "give", by="Ann", to="Bo", gold=2)`."""
        game.refresh()
        revision, state = game.info.revision, game.state
        return self.play(game, *read_action({"do": do, **arguments}, state).commands(state), revision=revision)

    def choose(self, game: Game, option: str) -> list[Move]:
        """Answer the game's `request` with one of its options, by id."""
        return self.play(game, Choose(option))

    def overrule(
        self, game: Game, move: Move, option: str, revision: int | None = None, at_once: bool = True
    ) -> list[Move]:
        return self._answer(game, lambda: overrule(game, move, option, revision, at_once), at_once, consult=False)

    def go_on(self, game: Game, commands: Sequence[Command], at_once: bool = True) -> list[Move]:
        """Make a move that is part of a person's last one, and is undone with it."""
        return self._answer(game, lambda: _commit(game, game.info, ("auto", commands), at_once), at_once, True)

    def carry_on(self, game: Game, at_once: bool = True, consult: bool = True) -> list[Move]:
        """Make any move that the computer owes, as after a restart."""
        return self._answer(game, list, at_once, consult)

    def catch_up(self, game: Game, at_once: bool = True, consult: bool = True) -> bool:
        """Start on any move that the computer owes, in the background. True while one is under way.

        Each revision is tried once. If that fails, the reason is among the queue's `notices`.
        """

        def work() -> None:
            try:
                self.carry_on(game, at_once, consult)
            except StorageError as error:
                self.queue.notices[game.id] = str(error)

        with self._lock:
            revision, state = game.info.revision, game.state
            tried, thread = self._catching_up.get(game.id, (None, None))
            busy = thread is not None and thread.is_alive()
            chosen_for = consult and self._is_choosing(game)
            if not (busy or chosen_for or tried == revision) and (next_move(state) or npc_pick(state)):
                self._catching_up[game.id] = revision, (thread := Thread(target=work, name="sixes-gm", daemon=True))
                thread.start()
                return True
            return busy

    def wait(self) -> None:
        """Return when the computer has caught up, and the model has finished all that it has been asked."""
        for _, thread in list(self._catching_up.values()):
            thread.join()
        self.queue.wait()

    def ask(self, work: Callable[[Job[T]], T], settings: Settings | None = None, **about: Any) -> Job[T]:
        """Queue some work for a model. `about` gives any other fields of its `Job`."""
        job = Job(Model(settings or self.settings(), self.library.home), work, **about)
        self.queue.add(job)
        return job

    def narrate(self, game: Game, moves: Iterable[Move]) -> None:
        """Have any model tell what these moves leave untold."""
        self.queue.add(*self._tellings(game, moves, self.settings()))

    def retell(self, game: Game, ref: Ref, direction: str = "", use_model: bool = True) -> None:
        """Tell a passage again. Without a model, the one direction that can be followed is "shorter"."""
        settings = self.settings()
        self.queue.notices.pop(game.id, None)
        for job in self.queue.jobs(game):
            if job.ref == ref and not job.urgent:
                job.stop()
        shown = game.history.chosen(ref)
        if shown and use_model and settings.ready and suits_a_model(game.history, ref):
            self.queue.add(self._telling(game, shown, settings, direction))
        elif use_model and settings.ready and ref in outcomes_in(game.history, [game.history.moves[ref.move]]):
            self.queue.add(self._outcome(game, ref, settings, direction))
        else:
            retell(game, ref, wants_it_short(direction, settings.length))

    def retell_latest(self, game: Game) -> None:
        """Tell again the contest of the latest turn."""
        history, head = game.history, game.info.head
        turn = history.line(head, history.depth[head] - history.depth[game.undone_to or head])
        moves = (number for number in turn if history.moves[number].kind != "offstage")
        ends = [Ref(n, at) for n in moves for at, event in enumerate(history.events(n)) if isinstance(event, Ended)]
        if not ends:
            raise Refused("That turn can only go one way. Undo it, to do something else.")
        self.retell(game, ends[0])

    def writing(self, game: Game, patience: float = PATIENCE_SECONDS) -> dict[Ref, Writing]:
        """The tellings of this game that a model has yet to finish, as far as they have got."""
        return {
            job.ref: Writing(job.model.settings.model, job.lines, time.monotonic() - job.since >= patience)
            for job in self.queue.jobs(game)
            if job.ref and not job.urgent
        }

    def _answer(self, game: Game, first: Callable[[], list[Move]], at_once: bool, consult: bool) -> list[Move]:
        settings = self.settings()
        game.short_tellings = settings.length == "short"
        moves = first() + self._computer_moves(game, at_once, consult and settings.ready)
        self.queue.stop(game, only_unwanted=True)
        jobs, info = self._tellings(game, moves, settings), game.info
        if (pick := npc_pick(game.history.state(info.head))) and not self._is_choosing(game):
            jobs.append(self._choosing(game, info, pick, settings, at_once))
        self.queue.add(*jobs)
        return moves

    def _computer_moves(self, game: Game, at_once: bool, consult: bool) -> list[Move]:
        """Move until it is a person's turn, or until an NPC's choice is left to the model."""
        moves: list[Move] = []
        while True:
            info, history = game.info, game.history
            state = history.state(info.head)
            plan, pick = next_move(state), npc_pick(state)
            if plan is None and pick is None:
                return moves
            made = [child for child in history.children.get(info.head, ()) if history.moves[child].kind != "play"]
            if not made and plan is None and pick:
                # A model whose answer could not be saved is not paid for the same answer again.
                spent = self._consulted.get(game.id) == info.revision and not self._is_choosing(game)
                if consult and is_for_model(state, pick) and not spent:
                    return moves
                plan = "auto", [by_policy(state, pick)]
            try:
                if made:  # A choice that was made here before stands, and is never asked again.
                    game.go_to(made[-1], info.revision)
                elif plan:
                    moves += _commit(game, info, plan, at_once)
            except Stale:
                game.refresh()  # Another window has made this move, or another; go on from there.

    def _is_choosing(self, game: Game) -> bool:
        asked = self._consulted.get(game.id) == game.info.revision
        return asked and any(job.urgent and job.wanted(job) for job in self.queue.jobs(game))

    def _choosing(self, game: Game, info: GameInfo, pick: Pick, settings: Settings, at_once: bool) -> Job[None]:
        state = game.history.state(info.head)

        def work(job: Job[None]) -> None:
            choice = by_policy(state, pick)

            def chosen() -> list[Move]:
                moves = _commit(game, info, ("auto", [choice]), at_once)
                job.ref = Ref(moves[0].number, 0)
                return moves

            try:
                recap = just_said(game.history, Ref(info.head, len(game.history.events(info.head))))
                choice = Choose(choose(job.model, state, pick, weigh(state, pick), recap), "model")
            finally:
                with suppress(Stale):
                    self._answer(game, chosen, at_once, consult=choice.decider == "model")

        self._consulted[game.id] = info.revision
        return Job(
            Model(settings, self.library.home), work, game, Ref(info.head, 0),
            f"Temperament decided for {state.names(pick.who)}.",
            urgent=True, wanted=lambda _: game.info.revision == info.revision,
        )  # fmt: skip

    def _tellings(self, game: Game, moves: Iterable[Move], settings: Settings) -> list[Job[None]]:
        moves, history = list(moves) if settings.ready else [], game.history
        jobs = [self._telling(game, each, settings) for each in untold(history, moves)]
        jobs += [
            self._outcome(game, ref, settings) for ref in outcomes_in(history, moves) if ref not in history.takes
        ]
        jobs += [self._mending(game, written, settings)] if (written := written_in(history, moves)) else []
        return [job for job in jobs if job.ref not in self.writing(game)]

    def _outcome(self, game: Game, ref: Ref, settings: Settings, direction: str = "") -> Job[None]:
        return Job(
            Model(settings, self.library.home), lambda job: tell_outcome(job.model, game, ref, direction),
            game, ref, "The plain result stands.", wanted=lambda _: bool(_from(game, ref)),
        )  # fmt: skip

    def _mending(self, game: Game, written: dict[Ref, str], settings: Settings) -> Job[None]:
        """It is not wanted once the player has played on from what was written."""
        turn, first = game.undone_to, min(written)
        return Job(
            Model(settings, self.library.home), lambda job: mend(job.model, game, written), game, first,
            "The adventure's own passage stands as it was written, and may not fit your story.",
            wanted=lambda _: game.undone_to == turn and bool(_from(game, first)),
        )  # fmt: skip

    def _telling(self, game: Game, draft: Take, settings: Settings, direction: str | None = None) -> Job[None]:
        history, ref = game.history, draft.ref

        def work(job: Job[None]) -> None:
            tell_with_model(job.model, game, draft, direction, lambda lines: setattr(job, "lines", lines))

        def wanted(job: Job[None]) -> bool:
            """Not once play has taken another branch, nor for throws that a later telling will cover."""
            if not (line := _from(game, ref)):
                return False
            waiting_throws = isinstance(history.events(ref.move)[ref.event], Threw) and not job.started
            later = (event for number in line[1:] for event in history.events(number))
            return not (waiting_throws and any(isinstance(event, Threw | Ended) for event in later))

        instead = "The storyteller's telling stands." if direction is None else "The telling stays as it was."
        return Job(Model(settings, self.library.home), work, game, ref, instead, wanted=wanted)


def _from(game: Game, ref: Ref) -> list[int]:
    """The moves from this one to the head, or none if play has left its branch."""
    history, head = game.history, game.info.head
    line = history.line(head, max(history.depth[head] - history.depth[ref.move] + 1, 0))
    return line if line[:1] == [ref.move] else []


def _commit(game: Game, at: GameInfo, plan: Plan, at_once: bool) -> list[Move]:
    run = Run(game.history.state(at.head)).play(*plan[1])
    return game.commit([(plan[0], (run.throw_on() if at_once else run).commands)], at.revision)
