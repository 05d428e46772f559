"""What follows a contest that was played for the player's own stakes, beyond what the engine hands over."""

from dataclasses import replace

from sixes.actions.scenes import Leave
from sixes.adventure import marks
from sixes.adventure.made_places import whereabouts
from sixes.adventure.progress import Progress
from sixes.adventure.schema import Matter
from sixes.gm.english import subjects_in
from sixes.gm.matters import far_matters, won_from_afar
from sixes.play.run import Run
from sixes_engine import State
from sixes_engine.commands import Command, Give, Mark, Record, Say
from sixes_engine.game.stakes import Effect, Fact
from sixes_narrator.brief.sentences import TOLD_KEY, WON_KEY, fact_sentence, stop

WON, LOST = "You have what you wanted.", "It goes against you, and you must think of something else."


def told(who: str, text: str, whom: str | None = None, key: str = TOLD_KEY) -> Record:
    """An entry that keeps what the story has told a player. Of everyone else, only `whom` is reminded of it."""
    return Record(Fact("", "lore", who, whom, text, key=key, secret=True))


def word_given(state: State, whom: str, words: str) -> str:
    """For a thread. It is not a promise in the ledger, since a model's words may not bind the player."""
    return f"{state.name(whom)} has your word ({words.rstrip('.')})"


def following(progress: Progress, who: str) -> Mark:
    """The command by which someone goes about with the player."""
    return progress.marking(marks.FOLLOWERS.to([*dict.fromkeys((*progress.mark(marks.FOLLOWERS), who))]))


def no_longer_following(progress: Progress, who: str) -> Command:
    return progress.marking(marks.FOLLOWERS.to([each for each in progress.mark(marks.FOLLOWERS) if each != who]))


def tied_down(progress: Progress, who: str, in_company: bool = False) -> str:
    """Why they cannot leave where they are, if they cannot. A quiet matter can be had of them `in_company` too."""
    if progress.state.characters[who].is_pc:
        return f"{progress.state.name(who)} has a name of their own to make, and goes about it alone"
    away = () if who in progress.state.scene.present else progress.adventure.scenes.values()
    matters = (*progress.open_matters, *(each for site in away for each in site.matters if progress.is_open(each)))
    needed = (part for each in matters if each.trouble or not in_company for part in (*each.against, *each.allies))
    guard = progress.site.people[:1] if progress.site.obstacles else ()
    tied = who in progress.free_ids((*needed, *guard))
    return f"{progress.state.name(who)} has business in hand, and cannot go anywhere yet" * tied


def conclusion(progress: Progress, plan: marks.Plan) -> list[Command]:
    """Winning makes the goal a fact, and losing the setback."""
    state = progress.state
    assert state.last is not None
    run, won = Run(state).play(progress.marking(marks.PLAN.cleared())), state.last.winner == "by"
    if state.characters[plan.who].status == "dead":
        return run.commands
    if not plan.settles_a_matter:
        run.play(Say(WON if won else LOST))
    if won:
        _win(run, plan)
    elif not plan.settles_a_matter:
        _lose(run, plan)
    return run.commands


def _win(run: Run, plan: marks.Plan) -> None:
    progress, state = Progress(run.state), run.state
    words = f"{state.name(plan.who)} won this, at {state.scene.place}: {stop(plan.goal)}"
    run.play(told(plan.who, words, None if plan.unseen else plan.against or None, WON_KEY))
    if not plan.settles_a_matter:
        run.play(progress.marking(marks.UPSET[progress.site.id].to(True)))
    if plan.pledge:
        run.play(Record(Fact("", "thread", plan.who, plan.against, word_given(state, plan.against, plan.pledge))))
    if plan.thing or plan.swap or plan.price or plan.far_matter or plan.brings == "riddance":
        run.play(progress.marking(marks.PLAN_WON.to(plan)))
    if plan.against and state.characters[plan.against].status == "captive" and marks.TYPED_TURNS.read(state):
        run.play(following(progress, plan.against))
    if plan.brings == "shelter":
        run.play(progress.marking(marks.SHELTER[whereabouts(progress, progress.site)].to(True)))
    elif plan.brings == "helpless":
        run.play(progress.marking(marks.HELPLESS_ON[plan.against].to(state.day)))
    elif plan.brings == "partner" and state.characters[plan.against].status == "free":
        entry = list(run.play(Record(Fact("", "partner", plan.against, plan.who))).state.facts)[-1]
        run.play(progress.marking(marks.PARTNERSHIPS.to([*progress.mark(marks.PARTNERSHIPS), entry])))


def exchange(progress: Progress, plan: marks.Plan) -> list[Command]:
    """The things and people that a won plan moves. It is a move of its own, since a retaliation may come first."""
    people, commands = progress.state.characters, list[Command]()
    taker = plan.against if plan.against and people[plan.against].status != "dead" else None
    if plan.swap in people[plan.who].gear:
        commands.append(Give(plan.who, taker, (Effect("item", plan.swap),)))
    if price := min(plan.price, people[plan.who].purse):
        commands.append(Give(plan.who, taker, (Effect("gold", weights=price),)))
    if people[plan.who].status != "dead":
        commands += [Give(None, plan.who, (Effect("item", each),)) for each in plan.things]
    for matter in (each for each in far_matters(progress) if each.id == plan.far_matter and progress.players):
        prize = matter.win
        if progress.adventure.is_drawn and (plan.things or not _is_what_was_won(progress, matter, plan)):
            prize = replace(prize, effects=())
        commands += won_from_afar(progress, replace(matter, win=prize))
    if plan.brings == "riddance" and _can_go(progress, plan.against):
        commands += Leave.of(by=plan.against).commands(progress.state)
    return [*commands, progress.marking(marks.PLAN_WON.cleared())]


def _is_what_was_won(progress: Progress, matter: Matter, plan: marks.Plan) -> bool:
    """Whether a plan of the player's own can have got the matter's written prize.

    Unless it was won from its keeper, the player must have spoken of it, and it must not be named for the keeper,
    as "Pell's oath" is.
    """
    if plan.against in progress.free_ids(matter.against):
        return True
    sheets = (progress.person(part).sheet for part in matter.against)
    names = subjects_in(" ".join(each.name for each in sheets if each))
    things = [subjects_in(each.text) for each in matter.win.effects if each.text]
    said = subjects_in(f"{plan.goal} {progress.mark(marks.LAST_TYPED)}")
    return all(each & said and not each & names for each in things)


def _can_go(progress: Progress, who: str) -> bool:
    here = who in progress.state.scene.present and progress.state.characters[who].status == "free"
    return here and who not in progress.company and not tied_down(progress, who)


def _lose(run: Run, plan: marks.Plan) -> None:
    progress, state = Progress(run.state), run.state
    words = f"{state.name(plan.who)} failed in this, at {state.scene.place}: {stop(plan.goal)}"
    run.play(told(plan.who, f"{words} What came of it: {stop(plan.setback)}", plan.against or None))
    if plan.against and state.characters[plan.against].status != "dead":
        run.play(progress.marking(marks.WARY_ON[plan.against].to(state.day)))
        if plan.risks_a_grudge:
            run.play(*grudge(run.state, plan.against, plan.who, f"a quarrel ({state.scene.place})"))


def grudge(state: State, who: str, whom: str, cause: str) -> list[Command]:
    """It is told as well as recorded, since it will come back. Nobody bears one person two."""
    if Progress(state).bears_grudge(who, whom):
        return []
    return [Record(fact := Fact("", "grudge", who, whom, cause)), Say(fact_sentence(state, fact))]
