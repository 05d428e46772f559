"""A typed line's steps, worked out on the rules as one move that is yet to be made."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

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
from sixes.gm.with_model.step import Cue, Step
from sixes.gm.with_model.steps import Answer, AskOracle, Narrate, Talk
from sixes.gm.with_model.written_passages import has_any, is_in_doubt
from sixes.play.run import Run
from sixes_engine import Refused, State
from sixes_engine.commands import Command, Consult, Say
from sixes_engine.words import folded
from sixes_prompts.directions import direction

# How many words of substance a line needs, beyond an offer's own, to be worth an answer.
_MORE_THAN_AN_OFFER = 3


@dataclass(frozen=True)
class Turn:
    """If it has `costs`, it waits for a yes. The `cue` is told once it is played, and then the `rest` are taken.

    One that is `cut_short` stops where the model could not have known what is open, so it must rule again.
    `look_up` are its own words for something earlier that the line brings up. One that is `in_doubt` ends on a
    written scene that the model has to check. If its line is `said`, that is in the story already.
    """

    typed: str
    author: str
    steps: tuple[Step, ...]
    commands: tuple[Command, ...]
    costs: tuple[Offer, ...] = ()
    cue: Cue | None = None
    rest: tuple[Step, ...] = ()
    cut_short: bool = False
    look_up: str = ""
    in_doubt: bool = False
    said: bool = False
    has_passages: bool = False

    @property
    def requests(self) -> int:
        """What it takes to tell, as a move of the player's. A whole line's telling checks its passages too."""
        return bool(self.cue) + (self.has_passages and (self.said or not self.cue))

    @property
    def is_only_words(self) -> bool:
        return not self.costs and all(isinstance(each, Talk | Narrate | Answer | AskOracle) for each in self.steps)

    @property
    def offer(self) -> Offer:
        """All of it, as one thing to say yes to."""
        if not self.costs:
            return Offer("other", "Go on with the rest of it", self.commands)
        *earlier, last = self.costs
        details = filter(None, [last.detail, *(f"{each.label}: {each.detail}" for each in earlier if each.detail)])
        label = ", and then ".join(each.label for each in self.costs)
        in_turn = "; then ".join(each.detail for each in self.costs if each.detail)
        return replace(
            last, label=label, commands=self.commands, detail="; ".join(details) if last.side else in_turn
        )


def work_out(state: State, typed: str, author: str, steps: Sequence[Step], said: bool = False) -> Turn:
    """As many steps as one telling can cover. With `said`, the line is in the story already. Raises `Refused`."""
    before = Progress(state)
    run, costs, cue, waiting = Run(state), list[Offer](), None, list(steps)
    ends_in_doubt = False
    while waiting and not (run.commands and _is_busy(run.state)):
        progress = Progress(run.state)
        if progress.ending != before.ending or (cue and not _can_wait(cue, waiting[0], progress)):
            break
        if isinstance(waiting[0], DropIt):
            return _cut_short(state, typed, author, steps, run.play(*waiting[0].commands(run.state)), costs)
        arrived, trial = run.state.scene.key != state.scene.key, Run(run.state)
        if arrived and progress.site.people and not said and any(each.do == "contest" for each in waiting):
            return _cut_short(state, typed, author, steps, run, costs)
        if waiting[0].do == "contest" and run.state.scene != state.scene and not costs:
            break  # The player sees where they are, and whom they face, before being asked to say yes.
        if waiting[0].is_a_walk and waiting[1:]:
            trial.play(no_challenge(progress))
        try:
            done = waiting[0].model_copy(update={"arrived": arrived}).take(trial)
        except Refused as refusal:
            if (
                said
                and isinstance(refusal, Declined)
                and isinstance(waiting[0], HandOver)
                and waiting[1:]
                and not cue
            ):
                run.play(Say(refusal.reason, unwitnessed=True))
                waiting = waiting[1:]
                continue
            # What can be done comes first, and then the reason why the rest is not.
            unforeseen = arrived and isinstance(waiting[0], TakeOffer)
            if (cue or run.commands) and (isinstance(refusal, Declined) or unforeseen):
                break
            raise
        in_doubt = is_in_doubt(progress, Progress(trial.state))
        if cue and cue.speaker and in_doubt:
            break  # The scene has to be checked, in place of a telling.
        if cue and cue.besides and not cue.speaker and _is_busy(trial.state):
            break  # A small deed would go untold.
        if cue and not _can_follow(cue, done.cue, done.cost, bool(costs)):
            break
        run.play(*trial.commands)
        waiting = [] if done.thwarted else waiting[1:]
        costs += [done.cost] if done.cost else []
        cue = cue.then(done.cue) if cue and done.cue else cue or done.cue
        if ends_in_doubt := in_doubt and not _is_narrated(waiting):
            break
    if run.commands and _is_busy(run.state):  # A contest's own telling covers what led up to it.
        cue = None
    elif cue and not (cue.speaker or cue.unwitnessed or costs or waiting or before.ending):
        cue = replace(cue, tasks=(*cue.tasks, *call_on_the_player(run)))
    bare = bool(run.commands) and not (cue or waiting or said or run.state.contest or run.state.pauses)
    has_passages = has_any(state, run.events)
    if bare and not has_passages:
        cue, bare = _more_than_an_offer(typed, costs, run), False
    if cue and not cue.heard and (later := "; then ".join(each.means for each in waiting if each.means)):
        cue = replace(cue, news=(*cue.news, direction("told.later", deeds=later)))
    opening = [] if said else _opening(before, typed, steps, run.commands, cue, bare)
    if said and run.state.contest:  # The contest's teller looks for the plan just before it.
        opening = [Say(typed, before.actor.id, "action")]
    turn = Turn(typed, author, tuple(steps), (*opening, *run.commands), tuple(costs), cue, tuple(waiting))
    return replace(turn, in_doubt=ends_in_doubt, said=said, has_passages=has_passages)


def _is_narrated(steps: Sequence[Step]) -> bool:
    """Whether there are some, and nobody's own answer is among them. A narrator can check a scene as well."""
    spoken = any(isinstance(each, Talk | Pay | HandOver) for each in steps)
    return any(each.do == "contest" for each in steps) or (bool(steps) and not spoken)


def _more_than_an_offer(typed: str, costs: Sequence[Offer], run: Run) -> Cue | None:
    """A rest, a purchase or a walk back has only stock words, which are no answer to anything else in the line."""
    done = ", and then ".join(each.label for each in costs) or run.state.scene.place
    stock = all(each.kind in ("rest", "buy") for each in costs) and not Progress(run.state).ending
    more = len(subjects_in(typed) - subjects_in(done)) >= _MORE_THAN_AN_OFFER
    return Cue((direction("told.offer", offer=done),)) if stock and more else None


def _is_busy(state: State) -> bool:
    return bool(state.contest or state.pauses or next_move(state))


def _cut_short(state: State, typed: str, author: str, steps: Sequence[Step], run: Run, costs: list[Offer]) -> Turn:
    opening = _opening(Progress(state), typed, steps, [], None)
    return Turn(typed, author, tuple(steps), (*opening, *run.commands), tuple(costs), cut_short=True)


def _can_wait(owed: Cue, step: Step, progress: Progress) -> bool:
    """Whether a telling can be left until after this step. A small deed can be told at the end of a walk."""
    small = owed.besides and not (owed.speaker or owed.news)
    if small and step.do == "contest":  # It is not even tried, since the deed may change what is open.
        return False
    return not step.moves_on(progress) or (small and step.is_a_walk)


def _can_follow(owed: Cue, cue: Cue | None, cost: Offer | None, handed: bool) -> bool:
    """Whether a step can come before the telling that is `owed`. Thanks for a gift can give way to a contest."""
    if owed.answer or (cue and cue.answer):
        return False
    if cue and (owed.heard or cue.heard) and (owed.unwitnessed or cue.unwitnessed):
        return False
    if not owed.speaker:
        return True
    if cue is None:
        return handed and cost is not None
    return cue.speaker == owed.speaker or (not cue.speaker and (handed or cost is None))


def _is_private(steps: Sequence[Step]) -> bool:
    """Whether the line as a whole is more than those who are here would see and hear."""
    hidden = any(isinstance(each, Narrate) and each.unseen for each in steps)
    in_parts = any(isinstance(each, Talk) and each.heard for each in steps)
    return hidden or in_parts or any(each.is_a_walk for each in steps[:1])


def _opening(
    progress: Progress,
    typed: str,
    steps: Sequence[Step],
    commands: list[Command],
    cue: Cue | None,
    bare: bool = False,
) -> list[Command]:
    counted = marks.TYPED_TURNS.to(progress.mark(marks.TYPED_TURNS) + 1)
    unwitnessed = bool(cue and cue.unwitnessed) or _is_private(steps)
    answer = marks.ANSWERED.to(cue is not None), marks.BARE.to(bare)
    noted = progress.marking(counted, marks.LAST_TYPED.to(typed), *answer)
    # The engine puts a question to the oracle in the story itself.
    asked = any(isinstance(each, Consult) and folded(each.question) == folded(typed) for each in commands)
    return [noted] if asked else [Say(typed, progress.actor.id, "action", unwitnessed), noted]
