"""The solo GM's own moves: whatever should happen next without a player's say."""

from sixes.adventure import marks
from sixes.adventure.progress import Progress, is_solo
from sixes.gm import plans
from sixes.gm.arrival import arrive, confine
from sixes.gm.matters import conclusion
from sixes.gm.rivals import rival_turn
from sixes.play.game import Plan
from sixes.play.run import Run
from sixes_engine import State
from sixes_engine.commands import Command, Give, PayRansom, Say
from sixes_engine.dice import seeded_number
from sixes_engine.game.characters import Character
from sixes_engine.game.stakes import Effect

_EPITAPHS = (
    "Here lies {name}, who got as far as {place}, and would like it known that this was further than expected.",
    "{name} is buried near {place}, under a stone that gets the spelling nearly right.",
    "They still speak of {name} at {place}, chiefly as a reason for going round another way.",
)


def next_move(state: State) -> Plan | None:
    """The director's next move, or None when it is for someone else to act."""
    if not is_solo(state) or state.contest:
        return None
    progress = Progress(state)
    if progress.mark(marks.DOING) and not any(pause.topic in ("wreck", "breach") for pause in state.pauses):
        return "auto", conclusion(progress)
    if plan := progress.mark(marks.PLAN):
        return "auto", plans.conclusion(progress, plan)
    if state.pauses or progress.ending:
        return None
    if plan := progress.mark(marks.PLAN_WON):
        return "auto", plans.exchange(progress, plan)
    for pc in map(state.character, state.seats):
        if pc.status == "dead" and not pc.rival and not progress.mark(marks.MOURNED[pc.id]):
            return "auto", [Say(epitaph(state, pc)), progress.marking(marks.MOURNED[pc.id].to(True))]
    if not progress.players:
        return None
    if state.turn and state.characters[state.turn].rival:
        return "offstage", rival_turn(progress, state.characters[state.turn])
    commands = _ransoms(progress) or _travel(progress)
    return ("auto", commands) if commands else None


def epitaph(state: State, pc: Character) -> str:
    words = _EPITAPHS[seeded_number(state.seed, pc.id) % len(_EPITAPHS)]
    place = state.scene.place.replace("The ", "the ", 1).replace("A ", "a ", 1)
    return f"{words.format(name=pc.name, place=place)} Glory at the last: {pc.glory}."


def _ransoms(progress: Progress) -> list[Command]:
    """An NPC for whom a player asks a ransom signs for it, and goes free in their debt, but only once."""
    commands: list[Command] = []
    for each in map(progress.state.character, progress.state.scene.present):
        if each in progress.players or not (each.condition.captivity and each.condition.captivity.ransom):
            continue
        if progress.mark(marks.TIMES_RANSOMED[each.id]):
            turned_out = Say(f"Nobody will stand a second ransom for {each.name}, who has to be let go.")
            commands += [turned_out, Give(None, each.id, (Effect("freedom"),))]
        else:
            commands.append(PayRansom(each.id))
        commands.append(progress.counting(marks.TIMES_RANSOMED[each.id]))
    return commands


def _travel(progress: Progress) -> list[Command]:
    """A captive is taken to a cell; anyone else goes where the last deed or exit led."""
    adventure, target, run = progress.adventure, progress.mark(marks.GOING_TO), Run(progress.state)
    to_cell = target in adventure.scenes and bool(adventure.scenes[target].obstacles)
    if target not in adventure.endings and any(each.status == "captive" for each in progress.players):
        if progress.site.obstacles:
            confine(run)
        else:
            arrive(run, target if to_cell else adventure.cell)
    elif to_cell:
        run.play(progress.marking(marks.GOING_TO.cleared()))  # The captor has let them go after all.
    elif target:
        arrive(run, target)
    return run.commands
