"""Taking what a pool lost off its members' sheets."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from sixes_engine.arithmetic import apportion
from sixes_engine.attributes import Attribute
from sixes_engine.commands import Split
from sixes_engine.events import Changed, Shared
from sixes_engine.game.contest import Loss, Share, SideName, other
from sixes_engine.game.state import State
from sixes_engine.reasons import ChangeReason
from sixes_engine.refusal import Refused
from sixes_engine.rules.captivity.fates import kill
from sixes_engine.rules.contest.pools import draws
from sixes_engine.rules.draft import Draft


def settle(draft: Draft, name: SideName) -> None:
    """Close a side's account: its points, then its wounds."""
    side = draft.contest.side(name)
    charge(draft, name, side.members, side.hurt)
    if draft.contest.wounding:
        wound(draft, name, side.members, share_constitution(draft.state, side.members, side.constitution))


def charge(draft: Draft, name: SideName, members: Sequence[Share], lost: int) -> None:
    """Take `lost` points off the members in proportion to what they have. Gear and bonuses lose nothing."""
    contest = draft.contest
    if not members or contest.attribute is None:
        return
    order = draws(contest.kind, contest.attribute, name)
    had = {share.who: tuple(draft[share.who].points[each] for each in order) for share in members}
    room = [sum(points) for points in had.values()]
    # Only the empty pool kills an assassin's target, and a bonus can make that pool outlast the sheet.
    most = sum(room) - (order == ("constitution",))
    shares = dict(zip(had, apportion(min(lost, most), room), strict=True))
    loss = Loss(order, had, shares)
    if len(members) > 1 and any(shares.values()):
        draft.emit(Shared(loss))
    _rewrite(draft, loss, dict.fromkeys(had, 0), "loss")


def _taken(loss: Loss, who: str, share: int) -> dict[Attribute, int]:
    taken = {}
    for attribute, had in zip(loss.draws, loss.had[who], strict=True):
        taken[attribute] = min(share, had)
        share -= taken[attribute]
    return taken


def _rewrite(draft: Draft, loss: Loss, before: Mapping[str, int], why: ChangeReason) -> None:
    for who, share in loss.shares.items():
        old, new = _taken(loss, who, before[who]), _taken(loss, who, share)
        points, full = draft[who].points, draft[who].full
        moved = {each: max(0, min(points[each] + old[each] - new[each], full[each])) for each in loss.draws}
        if change := {each: value - points[each] for each, value in moved.items() if value != points[each]}:
            draft.emit(Changed(who, why, points=change))


def split(draft: Draft, command: Split) -> None:
    for loss in draft.state.losses:
        if loss.draws[0] == command.attribute and command.shares and set(command.shares) <= set(loss.had):
            break
    else:
        raise Refused(f"That group has no loss in {command.attribute.title()} left to split.", "Groups")
    shares = {who: command.shares.get(who, 0) for who in loss.had}
    total = sum(loss.shares.values())
    if sum(shares.values()) != total:
        raise Refused(f"The shares must come to the {total} points lost, not {sum(shares.values())}.", "Groups")
    for who, share in shares.items():
        if not 0 <= share <= sum(loss.had[who]):
            raise Refused(f"{draft[who].name} can bear from 0 to {sum(loss.had[who])} of the loss.", "Groups")
    new = replace(loss, shares=shares)
    draft.emit(Shared(new))
    _rewrite(draft, new, loss.shares, "split")


def _claims(state: State, members: Sequence[Share]) -> dict[str, tuple[int, ...]]:
    """The PCs in the order in which they survive, each with the strength of their claim."""
    assert state.contest is not None
    claims = {
        share.who: (share.constitution, *state.contest.lots.get(share.who, ()))
        for share in members
        if state.characters[share.who].is_pc
    }
    return dict(sorted(claims.items(), key=lambda claim: claim[1], reverse=True))


def tied_for_life(state: State, name: SideName) -> list[str]:
    """The PCs who must throw, because the Constitution left will not go round and their claims are equal."""
    assert state.contest is not None
    side = state.contest.side(name)
    claims = _claims(state, side.members)
    strengths = list(claims.values())
    if state.contest.kind != "combat" or not 0 < side.constitution < len(claims):
        return []
    last_in, first_out = strengths[side.constitution - 1 : side.constitution + 1]
    return [who for who in side.ids if claims.get(who) == last_in] if last_in == first_out else []


def share_constitution(state: State, members: Sequence[Share], left: int) -> dict[str, int]:
    """What is left, in the original proportions, except that each PC keeps 1 while there is any."""
    pcs = list(_claims(state, members))
    if left < len(pcs):
        return {share.who: int(share.who in pcs[:left]) for share in members}
    amounts = apportion(left, [share.constitution for share in members])
    shares = {share.who: amount for share, amount in zip(members, amounts, strict=True)}
    for pc in pcs:
        if not shares[pc]:
            shares[max(shares, key=lambda who: shares[who] - (who in pcs))] -= 1
            shares[pc] = 1
    return shares


def wound(draft: Draft, name: SideName, members: Sequence[Share], left: Mapping[str, int]) -> None:
    """Bring each member's Constitution down to what is `left` to them. Nobody dies in a capture."""
    contest = draft.contest
    for share in members:
        now = draft[share.who].points["constitution"]
        after = min(max(left[share.who], contest.kind == "capture"), now)
        if not after:
            kill(draft, share.who, contest.side(other(name)).ids[0], "killed in combat")
        elif after < now:
            draft.emit(Changed(share.who, "wounds", points={"constitution": after - now}))
