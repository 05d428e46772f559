"""A throw in a contest, and what follows from it: a fall, a rout, a lost temper or the next throw."""

from dataclasses import replace
from typing import Literal

from sixes_engine.attributes import NEGOTIATION, Attribute
from sixes_engine.commands import CorrectPool, Withdraw
from sixes_engine.dice import Dice, of_a_kind, sixes_in, wounds_in
from sixes_engine.events import Engaged, Heated, Rolled, Threw
from sixes_engine.game.contest import SIDES, Ending, Kind, SideName, other
from sixes_engine.game.pauses import DrawPick, PlainRoll
from sixes_engine.game.state import State
from sixes_engine.refusal import Refused, check_range
from sixes_engine.requests import Option
from sixes_engine.rules.contest.ending import finish
from sixes_engine.rules.contest.flight import check_withdrawal, leave, runners
from sixes_engine.rules.contest.losses import settle, tied_for_life
from sixes_engine.rules.contest.pools import best_item, can_restart, draw_up
from sixes_engine.rules.draft import Draft


def throw(draft: Draft, dice: Dice, typed: bool) -> None:
    contest = draft.contest
    thrower = contest.next
    target = contest.side(other(thrower))
    sixes = sixes_in(dice, contest.side(thrower).makes_sixes)
    damage = min(len(sixes) * contest.terms.per_six, target.points)
    wounds = min(max(wounds_in(dice) - target.protected, 0), target.constitution)
    draft.emit(Threw(thrower, dice, typed, sixes, damage, wounds))
    if judge(draft):
        return
    if contest.wounding:
        _rout(draft, other(thrower) if contest.kind == "combat" else thrower)
    elif contest.kind == "conflict":
        _tempers(draft, thrower, of_a_kind(dice))
    elif contest.kind == "assassination" and thrower == "against" and of_a_kind(dice) >= 4:
        _end(draft, None, "escaped")


def downfall(state: State, name: SideName) -> Ending | None:
    """How this side has lost, if it has. Death is checked before points."""
    assert state.contest is not None
    contest, side = state.contest, state.contest.side(name)
    if side.quit:
        return side.quit
    if contest.kind == "capture":
        guile = sum(state.characters[who].full["guile"] for who in side.ids)
        overcome = name == "against" and side.start_constitution - side.constitution > guile
        if overcome or not side.points or not side.constitution:
            return "captured" if name == "against" else "beaten"
    if contest.kind == "combat" and not side.constitution:
        return "dead"
    if side.points:
        return None
    if contest.kind == "assassination" and name == "against":
        return "dead"
    if contest.kind == "bombardment":
        endings: dict[str, Ending] = {"ship": "sunk", "fortress": "breached", "army": "beaten"}
        return endings[state.force(contest.terms.party(name).thing).kind]
    return "beaten"


def judge(draft: Draft) -> bool:
    """Deal with a side that has fallen, and say whether one had."""
    for name in SIDES:
        if how := downfall(draft.state, name):
            _fall(draft, name, how)
            return True
    return False


def _fall(draft: Draft, name: SideName, how: Ending) -> None:
    contest = draft.contest
    reserves = () if how == "yielded" else contest.side(name).reserves
    if tied := [who for side in ([name] if reserves else SIDES) for who in tied_for_life(draft.state, side)]:
        for who in tied:
            draft.pause(PlainRoll("lots", (who,)))
    elif reserves:
        settle(draft, name)
        wave = draw_up(draft.state, contest.terms, contest.kind, contest.attribute, name, reserves)
        by, against = (wave if side == name else contest.side(side) for side in SIDES)
        draft.emit(Engaged("wave", contest.kind, contest.attribute, by, against, name, wave.ids[0]))
        judge(draft)
    else:
        _end(draft, other(name), how)


def _end(draft: Draft, winner: SideName | None, how: Ending) -> None:
    for side in SIDES:
        settle(draft, side)
    finish(draft, winner, how)


def lots(draft: Draft, pause: PlainRoll, dice: Dice, typed: bool) -> None:
    draft.emit(Rolled("lots", pause.who, dice, typed, result=sum(dice)))
    if draft.state.pause is None:
        judge(draft)


def _rout(draft: Draft, name: SideName) -> None:
    while running := runners(draft.state, name):
        leave(draft, name, running, "fled")
        if judge(draft):
            return


def withdraw(draft: Draft, command: Withdraw) -> None:
    name = check_withdrawal(draft.state, command)
    leave(draft, name, command.who, command.how)
    if not judge(draft):
        _rout(draft, name)


def correct_pool(draft: Draft, command: CorrectPool) -> None:
    contest = draft.contest
    if contest.pauses:
        raise Refused("A pool can be corrected only between throws.")
    old = contest.side(command.side)
    constitution = old.constitution if command.constitution is None else command.constitution
    check_range("The pool", command.points, 0, old.start)
    check_range("The side's Constitution", constitution, 0, sum(share.constitution for share in old.members))
    hurt = max(old.hurt + old.points - command.points, 0)
    new = replace(old, points=command.points, constitution=constitution, hurt=hurt)
    by, against = (new if side == command.side else contest.side(side) for side in SIDES)
    draft.emit(Engaged("correction", contest.kind, contest.attribute, by, against, contest.next))
    judge(draft)


def proudest(state: State, members: tuple[str, ...]) -> str:
    return max(members, key=lambda who: state.characters[who].full["pride"])


def _tempers(draft: Draft, thrower: SideName, alike: int) -> None:
    contest = draft.contest
    if not (contest.terms.temper and draft.state.tables.options.temper) or contest.attribute == "power":
        return
    who = proudest(draft.state, contest.side(thrower).ids)
    if contest.heated:
        if alike >= 3:
            _restart(draft, "brawl", "power", thrower, who)
    elif alike >= 4 and contest.attribute in NEGOTIATION:
        draft.emit(Heated(thrower, who))
        if drive := draft[who].drive:
            _restart(draft, "temper", drive, thrower, who)


def _restart(
    draft: Draft, why: Literal["temper", "brawl"], attribute: Attribute, thrower: SideName, who: str
) -> None:
    contest = draft.contest
    if attribute == contest.attribute or not can_restart(draft.state, contest.terms, attribute):
        return
    for side in SIDES:
        settle(draft, side)
    _redraw(draft, why, "conflict", attribute, other(thrower), who)
    if attribute == "power":
        _offer_weapons(draft, thrower, other(thrower))


def _redraw(
    draft: Draft,
    why: Literal["temper", "brawl", "draw"],
    kind: Kind,
    attribute: Attribute,
    first: SideName,
    who: str,
) -> None:
    by, against = (draw_up(draft.state, draft.contest.terms, kind, attribute, side) for side in SIDES)
    draft.emit(Engaged(why, kind, attribute, by, against, first, who))


def _armed(state: State, name: SideName) -> tuple[str, ...]:
    assert state.contest is not None
    members = state.contest.side(name).ids
    return tuple(who for who in members if best_item(state.tables, state.characters[who], "combat", "power")[0])


def _offer_weapons(draft: Draft, *sides: SideName) -> None:
    """Ask the first of `sides` that is armed."""
    for side in sides:
        if armed := _armed(draft.state, side):
            draft.pause(DrawPick(armed, side, other_side_next=side != sides[-1]))
            return


def draw_options(state: State, pause: DrawPick) -> tuple[str, list[Option]]:
    return f"It has come to blows. Will {state.names(pause.who)} draw a weapon?", [
        Option("fists", "Keep it to fists"),
        Option("draw", "Draw a weapon, and make it deadly"),
    ]


def weapons_answered(draft: Draft, pause: DrawPick, option: str) -> None:
    if option == "draw":
        _redraw(draft, "draw", "combat", "power", pause.side, pause.who[0])
    elif pause.other_side_next:
        _offer_weapons(draft, other(pause.side))
