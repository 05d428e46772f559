"""Leaving a fight: a PC's choice, an NPC's nerve, and the danger that should make a player think."""

from dataclasses import replace
from typing import Literal

from sixes_engine.arithmetic import apportion, rounded
from sixes_engine.attributes import Attribute
from sixes_engine.commands import Withdraw
from sixes_engine.dice import ALL_THROWS, every_throw, of_a_kind, wounds_in
from sixes_engine.events import Left
from sixes_engine.game.contest import SIDES, Contest, SideName, other
from sixes_engine.game.state import State
from sixes_engine.refusal import Refused
from sixes_engine.rules.contest.losses import charge, share_constitution, wound
from sixes_engine.rules.contest.pools import in_drive, protected
from sixes_engine.rules.draft import Draft


def _may_run(contest: Contest, name: SideName) -> bool:
    """In a capture, a side may run only straight after its own throw of three or more of a kind."""
    if contest.kind == "combat":
        return True
    return contest.next != name and bool(contest.last_dice) and of_a_kind(contest.last_dice) >= 3


def runners(state: State, name: SideName) -> tuple[str, ...]:
    """The NPCs on this side whose nerve has gone."""
    assert state.contest is not None
    contest, side = state.contest, state.contest.side(name)
    lost = side.start_constitution - side.constitution
    if not lost or not _may_run(contest, name):
        return ()
    nerve: Attribute = "pride" if contest.kind == "combat" else "guile"
    members = [state.characters[who] for who in side.ids]
    return tuple(member.id for member in members if not member.is_pc and lost >= member.full[nerve])


def check_withdrawal(state: State, command: Withdraw) -> SideName:
    """The side that these PCs may leave."""
    contest = state.contest
    if contest is None or not contest.wounding or state.pause:
        raise Refused("One can flee or yield only between the throws of a combat or a capture.", "Flight")
    who = set(command.who)
    name = next((side for side in SIDES if who and who <= set(contest.side(side).ids)), None)
    if name is None or len(who) < len(command.who):
        raise Refused("Those who leave must be fighting, and on one side.", "Flight")
    if not all(state.characters[each].is_pc for each in who):
        raise Refused("An NPC leaves a fight only when their nerve goes.", "Flight")
    if command.how == "fled" and not _may_run(contest, name):
        raise Refused("One can run from a capture only on one's own throw of three of a kind.", "Capture")
    just_resisted = (
        contest.terms.threaten and contest.kind == "capture" and name == "against" and not contest.throws
    )
    if command.how == "yielded" and just_resisted:
        raise Refused("A quarry who has defied a threat must face the first throw before yielding.", "Capture")
    return name


def withdrawals(state: State, who: tuple[str, ...]) -> list[Withdraw]:
    """The ways in which these PCs may leave the fight just now."""
    legal = []
    for command in (Withdraw(who, "fled"), Withdraw(who, "yielded")):
        try:
            check_withdrawal(state, command)
        except Refused:
            continue
        legal.append(command)
    return legal


def leave(draft: Draft, name: SideName, who: tuple[str, ...], how: Literal["fled", "yielded"]) -> None:
    """Those who leave take their share of both pools, by what they brought."""
    side = draft.contest.side(name)
    going = tuple(share for share in side.members if share.who in who)
    staying = tuple(share for share in side.members if share.who not in who)
    if how == "yielded" or not staying:
        draft.emit(Left(name, who, how, replace(side, quit=how)))
        return
    brought = [sum(share.points for share in shares) for shares in (going, staying)]
    points = rounded(side.points * brought[0], sum(brought) or 1)
    hurt = apportion(side.hurt, brought)[0]
    health = [sum(share.constitution for share in shares) for shares in (going, staying)]
    pcs_going, pcs_staying = (sum(draft[share.who].is_pc for share in shares) for shares in (going, staying))
    constitution = rounded(side.constitution * health[0], sum(health))
    # A PC keeps at least 1 while there is any, and one who runs has the first claim on it.
    constitution = min(max(min(constitution, side.constitution - pcs_staying), pcs_going), side.constitution)
    ids = [share.who for share in staying]
    rest = replace(
        side,
        members=staying,
        points=side.points - points,
        constitution=side.constitution - constitution,
        hurt=side.hurt - hurt,
        makes_sixes=in_drive(draft.state, ids, draft.contest.attribute),
        protected=protected(draft.state, ids),
    )
    draft.emit(Left(name, who, how, rest))
    charge(draft, name, going, hurt)
    wound(draft, name, going, share_constitution(draft.state, going, constitution))


def peril(state: State) -> float:
    """The chance that the next throw leaves too little Constitution for every PC on the other side to live."""
    contest = state.contest
    if contest is None or contest.kind != "combat" or state.pause:
        return 0.0
    target = contest.side(other(contest.next))
    pcs = sum(state.characters[who].is_pc for who in target.ids)
    spare = target.constitution - pcs
    fatal = sum(ways for dice, ways in every_throw() if max(wounds_in(dice) - target.protected, 0) > spare)
    return fatal / ALL_THROWS if pcs else 0.0
