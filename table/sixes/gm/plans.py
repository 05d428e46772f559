"""What follows a contest that was played for the player's own stakes, beyond what the engine hands over."""

from dataclasses import replace

from sixes.adventure import marks
from sixes.adventure.made_places import whereabouts
from sixes.adventure.progress import Progress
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


def following(progress: Progress, who: str) -> Mark:
    """The command by which someone goes about with the player."""
    return progress.marking(marks.FOLLOWERS.to([*dict.fromkeys((*progress.mark(marks.FOLLOWERS), who))]))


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
    run.play(told(plan.who, words, plan.against or None, WON_KEY))
    if not plan.settles_a_matter:
        run.play(progress.marking(marks.UPSET[progress.site.id].to(True)))
    if plan.thing or plan.swap or plan.far_matter:
        run.play(progress.marking(marks.PLAN_WON.to(plan)))
    if plan.against and state.characters[plan.against].status == "captive" and marks.TYPED_TURNS.read(state):
        run.play(following(progress, plan.against))
    if plan.brings == "shelter":
        run.play(progress.marking(marks.SHELTER[whereabouts(progress, progress.site)].to(True)))
    elif plan.brings == "partner" and state.characters[plan.against].status == "free":
        entry = list(run.play(Record(Fact("", "partner", plan.against, plan.who))).state.facts)[-1]
        run.play(progress.marking(marks.PARTNERSHIPS.to([*progress.mark(marks.PARTNERSHIPS), entry])))


def exchange(progress: Progress, plan: marks.Plan) -> list[Command]:
    """The things that a won plan moves. It is a move of its own, since a retaliation may come first."""
    people, commands = progress.state.characters, list[Command]()
    if plan.swap in people[plan.who].gear:
        taker = plan.against if plan.against and people[plan.against].status != "dead" else None
        commands.append(Give(plan.who, taker, (Effect("item", plan.swap),)))
    if people[plan.who].status != "dead":
        commands += [Give(None, plan.who, (Effect("item", each),)) for each in plan.things]
    for matter in (each for each in far_matters(progress) if each.id == plan.far_matter and progress.players):
        prize = replace(matter.win, effects=()) if plan.things and progress.adventure.is_drawn else matter.win
        commands += won_from_afar(progress, replace(matter, win=prize))
    return [*commands, progress.marking(marks.PLAN_WON.cleared())]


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
