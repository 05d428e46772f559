"""Running a game: a person's move, then whatever the computer does in answer, then the telling of it all."""

import time
from collections.abc import Callable
from dataclasses import replace

from sixes.errors import Stale
from sixes.game import Game
from sixes.library import Library
from sixes.narration import Desk, retell
from sixes.npcs import by_model, by_policy, is_for_model, npc_pick, overrule
from sixes.pace import Run
from sixes.records import Move, Ref
from sixes.solo.director import next_move
from sixes_engine import State
from sixes_engine.commands import Choose, Command
from sixes_engine.requests import Pick
from sixes_narrator.model import Call, Settings, SettingsError, load_settings

_SLOW_MODEL_REST_SECONDS = 600

Chooser = Callable[[State, Pick], tuple[Choose, list[Call]] | None]


class Host:
    """One for each process. It is safe to share between threads."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.desk = Desk(library.home)
        self.settings_problem = ""
        self._too_slow: dict[tuple[str, str], float] = {}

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
        """Make a move and all that follows from it, without waiting for any model.

        With `consult` and a model, play stops at an NPC's choice, for `consult_model` to take up.
        """
        return self._answer(
            game, lambda: [game.play(*commands, at_once=at_once, revision=revision)], at_once, consult
        )

    def overrule(
        self, game: Game, move: Move, option: str, revision: int | None = None, at_once: bool = True
    ) -> list[Move]:
        return self._answer(game, lambda: overrule(game, move, option, revision, at_once), at_once, consult=False)

    def carry_on(self, game: Game, at_once: bool = True, consult: bool = True) -> list[Move]:
        """Make any move that the computer owes, as after a restart."""
        return self._answer(game, list, at_once, consult)

    def consult_model(self, game: Game, at_once: bool = True) -> list[Move]:
        """Put the waiting NPC choices to the model, which has `decision_seconds` for all of them together."""
        settings = self.settings()
        deadline = time.monotonic() + settings.decision_seconds

        def ask(state: State, pick: Pick) -> tuple[Choose, list[Call]]:
            left = deadline - time.monotonic()
            if left <= 0 or not self.may_consult(settings) or not is_for_model(state, pick):
                return by_policy(state, pick), []
            choice, calls = by_model(state, pick, replace(settings, decision_seconds=left), self.library.home)
            if not calls and time.monotonic() >= deadline - 0.1:
                self.rest_model(settings)
            return choice, calls

        try:
            moves = self._computer_moves(game, at_once, ask)
        finally:
            self.desk.release()
        self.desk.narrate(game, moves, settings)
        return moves

    def retell(self, game: Game, ref: Ref, direction: str = "", use_model: bool = True) -> None:
        """Tell a passage again. Without a model, the one direction that can be followed is "shorter"."""
        settings, asked = self.settings(), direction.casefold()
        short = "short" in asked or "brief" in asked or (settings.length == "short" and "long" not in asked)
        draft = retell(game, ref, short)
        if use_model and settings.ready and any(line.speaker for line in draft.lines):
            self.desk.submit(game, draft, settings, direction)

    def _answer(self, game: Game, first: Callable[[], list[Move]], at_once: bool, consult: bool) -> list[Move]:
        settings = self.settings()
        game.short_tellings = settings.length == "short"

        def at_hand(state: State, pick: Pick) -> tuple[Choose, list[Call]] | None:
            for_model = consult and self.may_consult(settings) and is_for_model(state, pick)
            return None if for_model else (by_policy(state, pick), [])

        moves = first() + self._computer_moves(game, at_once, at_hand)
        if moves and npc_pick(game.state) and not settings.is_openai:
            self.desk.hold(settings.decision_seconds + 2)
        self.desk.narrate(game, moves, settings)
        return moves

    def rest_model(self, settings: Settings) -> None:
        self._too_slow[settings.base_url, settings.model] = time.monotonic() + _SLOW_MODEL_REST_SECONDS

    def may_consult(self, settings: Settings) -> bool:
        """A local server takes one request at a time, and one that missed the last deadline is given a rest."""
        rested = time.monotonic() >= self._too_slow.get((settings.base_url, settings.model), 0)
        return settings.ready and rested and (settings.is_openai or not self.desk.telling)

    def _computer_moves(self, game: Game, at_once: bool, choose: Chooser) -> list[Move]:
        """Move until it is a person's turn, or until `choose` leaves an NPC's choice for later."""
        moves: list[Move] = []
        while True:
            info, history = game.info, game.history
            state = history.state(info.head)
            plan, pick, calls = next_move(state), npc_pick(state), list[Call]()
            if plan is None and pick is None:
                return moves
            made = [child for child in history.children.get(info.head, ()) if history.moves[child].kind != "play"]
            if not made and plan is None and pick:
                if (answer := choose(state, pick)) is None:
                    return moves
                plan, calls = ("auto", [answer[0]]), answer[1]
            try:
                if made:  # A choice that was made here before stands, and is never asked again.
                    game.go_to(made[-1], info.revision)
                elif plan:
                    run = Run(state).play(*plan[1])
                    moves += game.commit([(plan[0], (run.throw_on() if at_once else run).commands)], info.revision)
                    game.log_calls(Ref(moves[-1].number, 0), calls)
            except Stale:
                game.refresh()  # Another window has made this move, or another; go on from there.
