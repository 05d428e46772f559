"""Working out on the rules how much of a typed line makes one move."""

from collections.abc import Sequence
from dataclasses import replace

from sixes.adventure import marks
from sixes.adventure.progress import Progress
from sixes.gm.director import next_move
from sixes.gm.english import subjects_in
from sixes.gm.offer import Offer
from sixes.gm.rivals import no_challenge
from sixes.gm.with_model.callers import call_on_the_player
from sixes.gm.with_model.dealing import HandOver, Pay
from sixes.gm.with_model.going import DropIt, TakeOffer
from sixes.gm.with_model.limits import Declined
from sixes.gm.with_model.step import Cue, Done, Step, as_meant
from sixes.gm.with_model.steps import Talk
from sixes.gm.with_model.turn import Turn
from sixes.gm.with_model.written_passages import has_any, is_in_doubt
from sixes.play.run import Run
from sixes_engine import Refused, State
from sixes_engine.commands import Command, Consult, Say
from sixes_engine.words import folded
from sixes_prompts.directions import direction

# How many words of substance a line needs, beyond an offer's own, to be worth an answer.
_MORE_THAN_AN_OFFER = 2


def work_out(state: State, typed: str, author: str, steps: Sequence[Step], said: bool = False) -> Turn:
    """As many steps as one telling can cover. With `said`, the line is in the story already. Raises `Refused`."""
    before, taken = Progress(state), _Taken(state, steps, said)
    while taken.waiting and taken.one_more():
        pass
    run, cue, waiting = taken.run, taken.cue, tuple(taken.waiting)
    turn = Turn(typed, author, tuple(steps), (), tuple(taken.costs))
    if taken.cut_short:
        unanswered = before.marking(marks.ANSWERED.to(False), marks.BARE.to(False))
        opening: list[Command] = [unanswered] if said else _opening(before, turn, [])
        return replace(turn, commands=(*opening, *run.commands), cut_short=True, said=said)
    if run.commands and _is_busy(run.state):  # A contest's own telling covers what led up to it.
        cue = None
    elif cue and not (cue.speaker or cue.unwitnessed or turn.costs or waiting or said or before.ending):
        # The rest of a line may have no request left to tell it, and a caller would come in unannounced.
        cue = replace(cue, tasks=(*cue.tasks, *call_on_the_player(run)))
    bare = bool(run.commands) and not (cue or waiting or said or run.state.contest or run.state.pauses)
    has_passages = has_any(state, run.events)
    if bare and not has_passages:
        cue, bare = _more_than_an_offer(typed, turn.costs, state, run), False
    if cue and not cue.heard and (later := as_meant(waiting)):
        cue = replace(cue, news=(*cue.news, direction("told.later", deeds=later)))
    turn = replace(turn, cue=cue, rest=waiting, in_doubt=taken.in_doubt, said=said, has_passages=has_passages)
    opening = [] if said else _opening(before, turn, run.commands, bare)
    if said and run.state.contest:  # The contest's teller looks for the plan just before it.
        opening = [Say(typed, before.actor.id, "action")]
    return replace(turn, commands=(*opening, *run.commands))


class _Taken:
    """The steps that have been played on the `run` so far, and those that are still `waiting`."""

    def __init__(self, state: State, steps: Sequence[Step], said: bool) -> None:
        self._start, self._said = state, said
        self.run, self.waiting, self.costs = Run(state), list(steps), list[Offer]()
        self.cue: Cue | None = None
        self.cut_short = self.in_doubt = False

    def one_more(self) -> bool:
        """Take the next step if it belongs in this move, and say whether to go on."""
        run, step, progress = self.run, self.waiting[0], Progress(self.run.state)
        if (run.commands and _is_busy(run.state)) or progress.ending != Progress(self._start).ending:
            return False
        if self.cue and not _can_wait(self.cue, step, progress):
            return False
        arrived = run.state.scene.key != self._start.scene.key
        if isinstance(step, DropIt) or any(each.was_ruled_blind(progress) for each in self.waiting):
            run.play(*(step.commands(run.state) if isinstance(step, DropIt) else ()))
            self.cut_short = True
            return False
        if step.do == "contest" and run.state.scene != self._start.scene and not self.costs:
            return False  # The player sees where they are, and whom they face, before being asked to say yes.
        trial = Run(run.state).play(*([no_challenge(progress)] if step.is_a_walk and self.waiting[1:] else []))
        try:
            done = step.model_copy(update={"arrived": arrived}).take(trial)
        except Refused as refusal:
            return self._go_round(step, refusal, arrived)
        return self._keep(trial, done)

    def _go_round(self, step: Step, refusal: Refused, arrived: bool) -> bool:
        """What can be done comes first, and then the reason why the rest is not. Otherwise it is raised."""
        declined = isinstance(refusal, Declined)
        if declined and isinstance(step, HandOver | Pay) and self.waiting[1:] and not self.cue:
            self.run.play(Say(refusal.reason, unwitnessed=True))
            del self.waiting[0]
            return True
        if (self.cue or self.run.commands) and (declined or (arrived and isinstance(step, TakeOffer))):
            return False
        raise refusal

    def _keep(self, trial: Run, done: Done) -> bool:
        cue, in_doubt = self.cue, is_in_doubt(Progress(self.run.state), Progress(trial.state))
        if cue and cue.speaker and in_doubt:
            return False  # The scene has to be checked, and a person's answer cannot do that.
        if cue and cue.besides and not cue.speaker and _is_busy(trial.state):
            return False  # A small deed would go untold.
        if cue and not _can_follow(cue, done.cue, done.cost, bool(self.costs)):
            return False
        self.run.play(*trial.commands)
        self.waiting = [] if done.thwarted else self.waiting[1:]
        self.costs += [done.cost] if done.cost else []
        self.cue = cue.then(done.cue) if cue and done.cue else cue or done.cue
        self.in_doubt = in_doubt and not _is_narrated(self.waiting)
        self.cut_short = done.cuts_short and not self._said
        return not (self.in_doubt or self.cut_short)


def _is_narrated(steps: Sequence[Step]) -> bool:
    """Whether there are some, and nobody's own answer is among them. A narrator can check a scene as well."""
    spoken = any(isinstance(each, Talk | Pay | HandOver) for each in steps)
    return any(each.do == "contest" for each in steps) or (bool(steps) and not spoken)


def _more_than_an_offer(typed: str, costs: Sequence[Offer], start: State, run: Run) -> Cue | None:
    """A rest, a purchase or a walk back has only stock words, which are no answer to anything else in the line."""
    walk = f"Go back to {run.state.scene.place}" * (run.state.scene.key != start.scene.key)
    done = ", and then ".join(each.label for each in costs) or walk
    stock = all(each.kind in ("rest", "buy") for each in costs) and not Progress(run.state).ending
    more = len(subjects_in(typed) - subjects_in(done)) >= _MORE_THAN_AN_OFFER
    return Cue((direction("told.offer", offer=done),)) if done and stock and more else None


def _is_busy(state: State) -> bool:
    return bool(state.contest or state.pauses or next_move(state))


def _can_wait(owed: Cue, step: Step, progress: Progress) -> bool:
    """Whether a telling can be left until after this step. A small deed can be told at the end of a walk."""
    small = bool(owed.besides) and not (owed.speaker or owed.news)
    if small and step.do == "contest":  # It is not even tried, since the deed may change what is open.
        return False
    return not step.moves_on(progress) or (small and step.is_a_walk)


def _can_follow(owed: Cue, cue: Cue | None, cost: Offer | None, handed: bool) -> bool:
    """Whether a step can come before the telling that is `owed`. Thanks for a gift can give way to a contest."""
    if owed.answer or (cue and cue.answer):
        return False
    if cue and any(one.is_hidden_from_all and other.speaker for one, other in ((owed, cue), (cue, owed))):
        return False
    if not owed.speaker:
        return True
    if cue is None:
        return handed and cost is not None
    return cue.speaker == owed.speaker or (not cue.speaker and (handed or cost is None))


def _is_private(steps: Sequence[Step]) -> bool:
    """Whether the line as a whole is more than those who are here would see and hear."""
    return any(each.is_hidden for each in steps) or any(each.is_a_walk for each in steps[:1])


def _opening(progress: Progress, turn: Turn, commands: list[Command], bare: bool = False) -> list[Command]:
    typed, cue = turn.typed, turn.cue
    counted = marks.TYPED_TURNS.to(progress.mark(marks.TYPED_TURNS) + 1)
    unwitnessed = bool(cue and cue.unwitnessed) or _is_private(turn.steps)
    answer = marks.ANSWERED.to(turn.is_answered), marks.BARE.to(bare)
    noted = progress.marking(counted, marks.LAST_TYPED.to(typed), *answer)
    # The engine puts a question to the oracle in the story itself.
    asked = any(isinstance(each, Consult) and folded(each.question) == folded(typed) for each in commands)
    return [noted] if asked else [Say(typed, progress.actor.id, "action", unwitnessed), noted]
