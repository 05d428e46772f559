"""Typed turns in solo play, with a model or without: the one way in for the page, the terminal and programs."""

from contextlib import suppress
from dataclasses import replace

from sixes.adventure import marks
from sixes.adventure.made_places import is_made
from sixes.adventure.progress import Progress
from sixes.errors import Stale
from sixes.gm.choices import choices, question
from sixes.gm.director import next_move
from sixes.gm.keyless.hearing import Heard
from sixes.gm.keyless_turns import KeylessTurns
from sixes.gm.rulings import Shown, in_brief, of_a_campaign
from sixes.gm.with_model import campaigns
from sixes.gm.with_model.ruling import OnShow, rule
from sixes.gm.with_model.step import as_meant
from sixes.gm.with_model.steps import Meet, NewCampaign
from sixes.gm.with_model.summaries import sum_up
from sixes.gm.with_model.telling import tell
from sixes.gm.with_model.the_rest import Next, PutOff, next_for
from sixes.gm.with_model.turn import Turn
from sixes.gm.with_model.work import Work
from sixes.gm.with_model.working_out import work_out
from sixes.gm.with_model.written_passages import show_mended
from sixes.play.game import Game
from sixes.play.host import Host
from sixes.play.model_queue import Job
from sixes.play.records import Move, Ref
from sixes.story import journal
from sixes.story.view import View
from sixes_engine import Refused, State
from sixes_engine.commands import Command, Say
from sixes_engine.events import Said, SceneSet
from sixes_engine.view import PLAYERS_WITHOUT_GM
from sixes_narrator.llm import Model, ModelFailure, Stopped
from sixes_narrator.llm.quirks import quirks_of
from sixes_prompts.directions import direction

# For each thing that the player types, a yes among them, unless it leads to a contest.
_MOST_REQUESTS = 2


def _is_held_up(state: State) -> bool:
    """Whether an answer or the computer's move has to come first."""
    return bool(question(state) or next_move(state))


class Turns(KeylessTurns):
    """One game's. Nothing here waits for a model: its work goes on in the host's queue, and `Host.wait` waits.

    A line is first `reading`, and then, once it is played, `telling`.
    """

    def __init__(self, host: Host, game: Game) -> None:
        super().__init__(host, game)
        self.reading: Work | None = None
        self.telling: Work | None = None
        self._summing: Job[None] | None = None
        self._former: int | None = None
        self._held: Turn | None = None
        self._told: Turn | None = None
        self._put_off: PutOff | None = None
        self._requests_left = 0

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
        if (put_off := self._put_off) and not _is_held_up(self.game.state):
            self._put_off = None
            match put_off.still_wanted(self.game.history, self.game.info.head):
                case Turn() as turn:
                    self._take_the_rest(turn, ask=True)
                case str(why):
                    self._show(Shown(put_off.turn.typed, why))
        return super().shown

    @property
    def unanswered(self) -> str:
        """If the model was stopped over the latest line, a sentence that says so."""
        work = self.reading if self.reading and not self.reading.finished else self.telling
        if work is None or not work.missed:
            return ""
        return f"{work.job.model.settings.model} was stopped before it had answered “{work.typed}”."

    def without_the_model(self, text: str, trusted: bool = True) -> None:
        if self.reading:
            self.reading.finished = True
            self.reading.job.stop()
        super().without_the_model(text, trusted)

    def accept(self, shown: Shown, place: int = 0) -> Move:
        move = super().accept(shown, place)
        if isinstance(turn := shown.reading, Turn):
            ruled_now = not (turn.costs or turn.said)
            self._requests_left = _MOST_REQUESTS - ruled_now - turn.requests
            self._credit(move.number, turn.author)
            self._follow(turn)
        return move

    def retry(self) -> None:
        """Put the latest typed line to the model again, or else have the latest contest told again."""
        game = self.game
        game.refresh()
        if (shown := self.shown) and self.has_model and not self._is_begun(shown):
            self._consult(shown.typed, afresh=not isinstance(shown.reading, Heard))
        elif self.unanswered and self.reading and not self.reading.finished:
            self._consult(self.reading.typed)
        elif game.undone_to and self.has_model and (line := self._typed_since(game.undone_to)):
            former = game.info.head
            game.undo()
            self._consult(line, afresh=True, former=former)
        elif (
            self._told
            and self.telling
            and not self.telling.finished
            and self.telling.revision == game.info.revision
        ):
            self.telling.job.stop()
            self._follow(self._told)  # It is the rest of an earlier line, which stands.
        else:
            self.host.retell_latest(game)

    def _is_begun(self, shown: Shown) -> bool:
        """Whether it is about what is left of the latest line, some of which has been played."""
        is_the_rest = shown.reading.said if isinstance(shown.reading, Turn) else shown.reading is None
        return is_the_rest and self._typed_since(self.game.undone_to or 0) == shown.typed

    def _typed_since(self, move: int) -> str:
        then, now = self.game.history.state(move), self.game.state
        return marks.LAST_TYPED.read(now) if marks.TYPED_TURNS.read(then) != marks.TYPED_TURNS.read(now) else ""

    def _rule_on(self, text: str) -> None:
        (self._consult if self.has_model else self.without_the_model)(text)

    def _consult(self, text: str, afresh: bool = False, former: int | None = None, begun: bool = False) -> None:
        """If a retry comes to nothing, play goes back to the `former` head."""
        for job in filter(None, (self.reading.job if self.reading else None, self._summing)):
            job.stop()
        self.host.queue.notices.pop(self.game.id, None)
        waiting = None if afresh else self.shown
        on_show = None
        if waiting and waiting.offers and isinstance(waiting.reading, Turn) and not waiting.reading.said:
            on_show = OnShow(waiting.typed, in_brief(self.game.state, waiting))
        self._shown, self._former, self._put_off = None, former, None

        def do(work: Work, view: View) -> None:
            try:
                if not choices(self.game.state) or not Progress(self.game.state).players:
                    self._check_free()
                outcome = self._ruled(work.job.model, view, text, afresh, begun, on_show)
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
                self._held = None
                self.put(self._in_view_of(waiting, outcome) if waiting else outcome)
            else:
                self._show(outcome)

        instead = "The turn stays as it was." if former else "What you typed was read without it."
        self.reading = Work(self.host, self.game, text, do, instead)
        self.host.queue.add(self.reading.job)

    def _in_view_of(self, waiting: Shown, turn: Turn) -> Turn:
        """A question may be about the ruling that was `waiting` for a yes, and any other line passes it over.

        The story notes that, unless it was a contest, which nobody could suppose had happened.
        """
        if not isinstance(earlier := waiting.reading, Turn):
            return turn
        if turn.cue and turn.cue.answer:
            self._held = earlier
            about = direction("told.on_show", words=in_brief(self.game.state, waiting))
            return replace(turn, cue=replace(turn.cue, news=(*turn.cue.news, about)))
        amended = turn.typed.startswith(earlier.typed)
        if amended or earlier.offer.terms:
            return turn
        undone = as_meant(earlier.steps) or earlier.offer.label
        return turn.after(Say(f"Not done, for want of a yes: {undone}.", unwitnessed=True))

    def _ruled(
        self, model: Model, view: View, text: str, afresh: bool, begun: bool, on_show: OnShow | None
    ) -> Turn | Shown:
        turn = rule(model, view, text, self.together, afresh, begun, on_show)
        if not isinstance(turn.steps[0], NewCampaign):
            return turn
        progress = Progress(view.history.state(view.head))
        adventure = campaigns.draw_up(model, text, progress.actor, view.head, journal.gone_before(view))
        return of_a_campaign(progress.state, text, adventure)

    def _follow(self, turn: Turn) -> None:
        """Have the model answer a turn that has been played, and then take any steps that waited for that."""
        if turn.cut_short:
            self._consult(turn.typed, begun=True)
            return
        if turn.cue is None:
            self._go_on(turn)
            return
        cue, self._told = turn.cue, turn
        self.host.queue.notices.pop(self.game.id, None)

        def do(work: Work, view: View) -> None:
            try:
                told = tell(work.job.model, view, turn.typed, cue, look_up=turn.look_up)
            except Stopped:
                raise
            except ModelFailure:
                self._go_back()
                raise
            move = self.game.commit([("auto", told.commands)], work.revision)[0]
            work.finished = True
            for place, event in enumerate(self.game.history.events(move.number)):
                if isinstance(event, Said) and event.text in told.passages:
                    work.job.ref = Ref(move.number, place)
                    self.game.credit(work.job.ref, event.text, turn.author)
            show_mended(self.game, told.mended, turn.author)
            self._go_on(turn)

        self.telling = Work(
            self.host, self.game, turn.typed, do, "Click Retry to ask again.", self.game.info.revision
        )
        self.host.queue.add(self.telling.job)

    def _go_on(self, turn: Turn) -> None:
        self._former, state = None, self.game.state
        self._summing = self.host.ask(self._sum_up, game=self.game, instead="The story is not summed up yet.")
        if held := self._held:  # A question to the game master leaves the ruling that it was about on show.
            self._held = None
            self.put(work_out(state, held.typed, held.author, held.steps), unplayed=True)
        if turn.rest and (turn.offer.terms or _is_held_up(state)):
            self._put_off = PutOff(self.game.undone_to or 0, turn)
            self.host.ask(lambda job: self._go_on_unasked(job, turn.typed), game=self.game)
        elif turn.rest:
            self._take_the_rest(turn)

    def _go_on_unasked(self, job: Job[None], typed: str) -> None:
        """Once a contest has been told, what is left of its line needs no yes if it costs nothing."""
        shown = None if job.model.stopped.is_set() else self.shown
        rest = shown.reading if shown and shown.typed == typed else None
        if isinstance(rest, Turn) and rest.said and not rest.costs:
            self.dismiss()
            self._requests_left = _MOST_REQUESTS
            with suppress(Stale):
                self._deal_with(rest, next_for(rest, False, True))

    def _play_on(self, rest: Turn) -> None:
        """As a part of the player's last move, so that it is undone with that."""
        self._requests_left -= 1
        if rest.commands:
            self._add_to_the_move(rest.commands, rest.author)
        self._follow(rest)

    def _add_to_the_move(self, commands: tuple[Command, ...], author: str) -> None:
        self._credit(self.host.go_on(self.game, commands, self.at_once)[0].number, author)

    def _take_the_rest(self, turn: Turn, ask: bool = False) -> None:
        """With `ask`, it is put to the player even if it could be played at once."""
        try:
            self._check_free()
            rest = work_out(self.game.state, turn.typed, turn.author, turn.rest, said=True)
        except Refused as refusal:
            self._show(Shown(turn.typed, f"The rest of that was not done: {refusal.reason}"))
            return
        self._deal_with(rest, "ask" if ask else next_for(rest, bool(turn.cue), self._requests_left > 0))

    def _deal_with(self, rest: Turn, how: Next) -> None:
        match how:
            case "ask":
                self.put(rest, unplayed=True)
            case "tell":
                self._play_on(rest)
            case "check":
                self._requests_left -= 1
                unanswered = Progress(self.game.state).marking(
                    marks.ANSWERED.to(False), marks.BARE.to(not rest.rest)
                )
                self._play_untold(rest.after(unanswered))
            case "play":
                self._play_untold(rest)

    def _play_untold(self, rest: Turn) -> None:
        if rest.commands:
            found = (Say(each.found) for each in rest.steps if isinstance(each, Meet))
            self._add_to_the_move((*rest.commands, *found), rest.author)
            if rest.cut_short:
                self._follow(rest)
            elif rest.rest:
                self._take_the_rest(rest, ask=True)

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
            scene = event.scene if isinstance(event, SceneSet) and event.why == "set" else None
            made = marks.MADE_PLACE[scene.key].read(self.game.state) if scene and is_made(scene.key) else None
            if scene and made and scene.description == made.text:
                self.game.credit(Ref(move, place), scene.description, author)
