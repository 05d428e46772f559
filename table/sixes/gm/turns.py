"""Typed turns in solo play, with a model or without: the one way in for the page, the terminal and programs."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from sixes.adventure import marks
from sixes.adventure.made_places import is_made
from sixes.adventure.progress import Progress, is_solo
from sixes.errors import Stale
from sixes.gm.choices import choices, question
from sixes.gm.director import next_move
from sixes.gm.rulings import Reading, Shown, of_a_campaign, ruling_on
from sixes.gm.typed_actions import Heard, hear
from sixes.gm.with_model import campaigns
from sixes.gm.with_model.going import Go
from sixes.gm.with_model.ruling import rule
from sixes.gm.with_model.steps import NewCampaign
from sixes.gm.with_model.summaries import sum_up
from sixes.gm.with_model.telling import arriving, tell
from sixes.gm.with_model.turn import Turn, work_out
from sixes.play.game import Game
from sixes.play.host import Host
from sixes.play.model_queue import Job
from sixes.play.records import Ref
from sixes.story import journal
from sixes.story.view import View
from sixes_engine import Refused
from sixes_engine.events import Ended, Said, SceneSet
from sixes_engine.refusal import check_length
from sixes_engine.view import PLAYERS_WITHOUT_GM
from sixes_engine.words import folded
from sixes_narrator.llm import Model, ModelFailure, Stopped
from sixes_narrator.llm.quirks import quirks_of

LONGEST_LINE = 1000


@dataclass(eq=False)
class Work:
    """A model's work on a typed line. Once it has a `revision`, it is wanted while the game stays there."""

    typed: str
    revision: int | None = None
    job: Job[Any] = field(init=False)
    finished: bool = False
    missed_at: int | None = None

    @property
    def under_way(self) -> bool:
        return not (self.job.done.is_set() or self.job.model.stopped.is_set())

    @property
    def words(self) -> str:
        """What has come of a telling so far."""
        return arriving(self.job.model)


class Turns:
    """One game's. Nothing here waits for a model: its work goes on in the host's queue, and `Host.wait` waits.

    `together` pools the players' points, and `at_once` resolves a contest without stopping at each throw.
    """

    def __init__(self, host: Host, game: Game) -> None:
        self.host, self.game = host, game
        self.together, self.at_once = False, True
        self.reading: Work | None = None
        self.telling: Work | None = None
        self._shown: tuple[int, Shown] | None = None
        self._summing: Job[None] | None = None
        self._former: int | None = None
        self._held: Turn | None = None
        self._if_won: tuple[int | None, Turn] | None = None

    @property
    def why_keyless(self) -> str:
        """If a model is set up and failed its test for this, a sentence that says so."""
        settings = self.host.settings()
        quirks = quirks_of(settings, self.host.library.home)
        failed = settings.ready and (quirks.cannot_rule or quirks.failed)
        return (
            f"{settings.model} failed its test in Settings, so what you type is read without it." if failed else ""
        )

    @property
    def has_model(self) -> bool:
        return self.host.settings().ready and not self.why_keyless

    @property
    def shown(self) -> Shown | None:
        """The ruling that is waiting. One that was made before the game last moved is dropped."""
        if self._if_won and not (question(self.game.state) or next_move(self.game.state)):
            self._after_the_dice(*self._if_won)
        revision, shown = self._shown or (None, None)
        return shown if revision == self.game.info.revision else None

    def say(self, typed: str) -> None:
        """A yes takes the ruling on show, and an offer's own label takes it. Anything else is ruled on."""
        if not (text := " ".join(typed.split())):
            raise Refused("Type what you do or say first.")
        check_length("What you type", text, longest=LONGEST_LINE)
        self.game.refresh()
        state, shown, said = self.game.state, self.shown, folded(text).rstrip(".!")
        if not is_solo(state):
            raise Refused("This game is not an adventure, so it has no game master to talk to.")
        if shown and shown.offers and said == "yes":
            self.accept(shown)
        elif offer := next(
            (e for e in choices(state, self.together) if folded(e.label).rstrip(".!") == said), None
        ):
            self.host.play(self.game, *offer.commands, at_once=self.at_once)
        elif self.has_model:
            self._check_free()
            self._consult(text)
        else:
            self.without_the_model(text)

    def without_the_model(self, text: str, trusted: bool = True) -> None:
        """The keyless reader's ruling. Unless it is `trusted`, even what it is sure of is shown first."""
        if self.reading:
            self.reading.finished = True
            self.reading.job.stop()
        self._check_free()
        if Progress(self.game.state).ending:
            raise Refused("The adventure is over. Pick what comes next.")
        heard = hear(self.game.state, text)
        self.put(heard if trusted else replace(heard, intent=replace(heard.intent, sure=False)))

    def put(self, reading: Reading, unplayed: bool = False) -> None:
        """Play this reading of a line if it costs nothing, and otherwise show its ruling."""
        shown = ruling_on(self.game.state, reading, self.together)
        self._shown = self.game.info.revision, shown
        if shown.at_once and not unplayed:
            self.accept(shown)

    def accept(self, shown: Shown, place: int = 0) -> None:
        """Take one of a ruling's offers. Raises `Stale` if that is no longer the ruling on show."""
        revision, waiting = self._shown or (None, None)
        if waiting is not shown:
            raise Stale
        offer = shown.offers[place]
        move = self.host.play(self.game, *offer.commands, revision=revision, at_once=self.at_once)[0]
        if isinstance(turn := shown.reading, Turn):
            self._credit(move.number, turn.author)
            self._follow(turn)

    def dismiss(self) -> None:
        self._shown = None

    @property
    def unanswered(self) -> str:
        """If the model was stopped over the latest line, by a click or by a move, a sentence that says so."""
        work = self.reading if self.reading and not self.reading.finished else self.telling
        if work is None or work.finished or not work.job.model.stopped.is_set():
            return ""
        turn = self.game.undone_to or 0
        work.missed_at = turn if work.missed_at is None else work.missed_at
        name = work.job.model.settings.model
        return f"{name} was stopped before it had answered “{work.typed}”." if work.missed_at == turn else ""

    def retry(self) -> None:
        """Put the latest typed line to the model again, or else have the latest contest told again."""
        game = self.game
        game.refresh()
        if (shown := self.shown) and self.has_model:
            self._consult(shown.typed, afresh=not isinstance(shown.reading, Heard))
        elif self.unanswered and self.reading and not self.reading.finished:
            self._consult(self.reading.typed)
        elif game.undone_to and self.has_model and (line := self._typed_since(game.undone_to)):
            former = game.info.head
            game.undo()
            self._consult(line, afresh=True, former=former)
        else:
            self.host.retell_latest(game)

    def _typed_since(self, move: int) -> str:
        then, now = self.game.history.state(move), self.game.state
        return marks.LAST_TYPED.read(now) if marks.TYPED_TURNS.read(then) != marks.TYPED_TURNS.read(now) else ""

    def _check_free(self) -> None:
        if waiting := question(self.game.state):
            raise Refused(f"This has to be settled first. {waiting}")
        if not Progress(self.game.state).players:
            raise Refused("Nobody is left alive to do that. Undo, or carry on as someone new.")

    def _queue(self, work: Work, do: Callable[[View], None], instead: str) -> None:
        """A line typed during the last one's answer waits for that, and starts from where it leaves the game."""

        def start(job: Job[None]) -> None:
            self.game.refresh()
            info = self.game.info
            if work.revision not in (None, info.revision):
                job.stop()
                return
            work.revision, job.ref = info.revision, Ref(info.head, 0)
            try:
                do(View(self.game.history, info.head, PLAYERS_WITHOUT_GM))
            except Stale:
                job.stop()

        def wanted(job: Job[None]) -> bool:
            return work.finished or work.revision in (None, self.game.info.revision)

        model = Model(self.host.settings(), self.host.library.home)
        work.job = Job(model, start, self.game, instead=instead, urgent=True, wanted=wanted)

    def _consult(self, text: str, afresh: bool = False, former: int | None = None, arrived: bool = False) -> None:
        """If a retry comes to nothing, play goes back to the `former` head."""
        for job in filter(None, (self.reading.job if self.reading else None, self._summing)):
            job.stop()
        self.host.queue.notices.pop(self.game.id, None)
        waiting = self.shown.reading if self.shown and not afresh else None
        self._shown, self._former, work = None, former, Work(text)

        def do(view: View) -> None:
            try:
                self._check_free()
                outcome = self._ruled(work.job.model, view, text, afresh, arrived)
            except Refused as refusal:
                outcome = Shown(text, refusal.reason)
            except Stopped:
                raise
            except ModelFailure:
                with suppress(Refused):
                    self._go_back() if former else self.without_the_model(text, trusted=False)
                raise
            if self.game.info.revision != work.revision:
                raise Stale
            work.finished = True
            self._former = former if isinstance(outcome, Turn) and not outcome.costs else None
            if isinstance(outcome, Turn):
                asks = outcome.cue is not None and outcome.cue.answer
                self._held = waiting if asks and isinstance(waiting, Turn) else None
                self.put(outcome)
            else:
                self._shown = self.game.info.revision, outcome

        self._queue(work, do, "The turn stays as it was." if former else "What you typed was read without it.")
        self.reading = work
        self.host.queue.add(work.job)

    def _ruled(self, model: Model, view: View, text: str, afresh: bool, arrived: bool) -> Turn | Shown:
        progress = Progress(view.history.state(view.head))
        turn = None if progress.ending else rule(model, view, text, self.together, afresh, arrived)
        if turn and not any(isinstance(each, NewCampaign) for each in turn.steps):
            return turn
        adventure = campaigns.draw_up(model, text, progress.actor, view.head, journal.gone_before(view))
        return of_a_campaign(progress.state, text, adventure)

    def _follow(self, turn: Turn) -> None:
        """Have the model answer a turn that has been played, and then take any steps that waited for that."""
        if turn.cut_short:
            self._consult(turn.typed, arrived=True)
            return
        if turn.cue is None:
            self._go_on(turn)
            return
        work, cue = Work(turn.typed, self.game.info.revision), turn.cue

        def do(view: View) -> None:
            try:
                told = tell(work.job.model, view, turn.typed, cue)
            except Stopped:
                raise
            except ModelFailure:
                self._go_back()
                raise
            move = self.game.commit([("auto", told.commands)], work.revision)[0]
            work.finished = True
            place = next(at for at, e in enumerate(self.game.history.events(move.number)) if isinstance(e, Said))
            work.job.ref = Ref(move.number, place)
            self.game.credit(work.job.ref, told.text, turn.author)
            self._go_on(turn)

        self._queue(work, do, "Click Retry to ask again.")
        self.telling = work
        self.host.queue.add(work.job)

    def _go_on(self, turn: Turn) -> None:
        self._former, state = None, self.game.state
        self._summing = self.host.ask(self._sum_up, game=self.game, instead="The story is not summed up yet.")
        if held := self._held:  # A question to the game master leaves the ruling that it was about on show.
            self._held = None
            self.put(work_out(state, held.typed, held.author, held.steps), unplayed=True)
        if turn.rest and turn.offer.terms:
            self._if_won = self.game.undone_to, turn
        elif turn.rest:
            self._take_the_rest(turn)

    def _after_the_dice(self, made_at: int | None, turn: Turn) -> None:
        """A journey that hung on a contest is put to the player, if they won and have done nothing since."""
        self._if_won, history = None, self.game.history
        since = history.line(
            self.game.info.head, max(history.depth[self.game.info.head] - history.depth[made_at or 0], 0)
        )
        ended = next((e for move in since for e in history.events(move) if isinstance(e, Ended)), None)
        if made_at == self.game.undone_to and ended and ended.winner == turn.offer.side:
            self._take_the_rest(turn, ask=True)

    def _take_the_rest(self, turn: Turn, ask: bool = False) -> None:
        """It is put to the player, unless it is free and is only a journey or needs no telling."""
        try:
            self._check_free()
            rest = work_out(self.game.state, turn.typed, turn.author, turn.rest, said=True)
        except Refused as refusal:
            self._shown = (
                self.game.info.revision,
                Shown(turn.typed, f"The rest of that was not done: {refusal.reason}"),
            )
            return
        if ask or rest.costs or (rest.cue and not all(isinstance(each, Go) for each in rest.steps)):
            self.put(rest, unplayed=True)
        elif rest.commands:
            self._credit(self.host.go_on(self.game, rest.commands, self.at_once)[0].number, turn.author)

    def _sum_up(self, job: Job[None]) -> None:
        view = self.game.view(PLAYERS_WITHOUT_GM)
        try:
            sum_up(job.model, self.game, view)
        finally:
            self.game.log_calls(Ref(view.head, 0), job.model.calls)

    def _go_back(self) -> None:
        if self._former:
            self.game.go_to(self._former)

    def _credit(self, move: int, author: str) -> None:
        """The look of a made place is the model's."""
        for place, event in enumerate(self.game.history.events(move)):
            if isinstance(event, SceneSet) and event.why == "set" and is_made(event.scene.key):
                self.game.credit(Ref(move, place), event.scene.description, author)
