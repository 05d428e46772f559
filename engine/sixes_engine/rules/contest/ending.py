"""The end of a contest: Glory, the stakes, what each kind leaves behind, and the questions that follow."""

from collections.abc import Sequence
from dataclasses import replace

from sixes_engine.attributes import Attribute
from sixes_engine.events import Changed, Ended
from sixes_engine.game.contest import MOST_IN_GROUP, SIDES, Contest, Ending, Party, SideName, Terms, other
from sixes_engine.game.pauses import CaptivePick, ObjectPick, Pause, RetaliatePick
from sixes_engine.game.state import State
from sixes_engine.rules.captivity.assassination import after_attempt, after_getaway
from sixes_engine.rules.captivity.fates import bear_grudge, set_free, take_captive
from sixes_engine.rules.captivity.obstacles import after_escape
from sixes_engine.rules.contest.pools import in_drive
from sixes_engine.rules.draft import Draft
from sixes_engine.rules.ledger.handing_over import hand_over
from sixes_engine.rules.table.seating import pass_turn_after
from sixes_engine.rules.war.forces import after_clash


def glory_for(state: State, winner: str, losers: Sequence[str], attribute: Attribute | None) -> int:
    """What one winner gains for a contest that ended in `attribute`, or for a battle if that is None."""
    awards, character = state.tables.glory, state.characters[winner]
    if attribute is None:
        return awards.battle if character.is_pc else 0
    own, theirs = character.drive == attribute, in_drive(state, losers, attribute)
    return ((awards.neither, awards.winner), (awards.loser, awards.both))[theirs][own]


def took_part(contest: Contest, side: SideName) -> tuple[str, ...]:
    """Those of the party who stood in its pool; all of it, where no pool of people was drawn up."""
    members = contest.terms.party(side).members
    return tuple(who for who in members if who in contest.engaged) or members


def _whole_party(contest: Contest, side: SideName) -> tuple[str, ...]:
    """Those who took part, then those who stood behind a leader or in reserve."""
    return tuple(dict.fromkeys(took_part(contest, side) + contest.terms.party(side).members))


def finish(draft: Draft, winner: SideName | None, how: Ending) -> None:
    """End the contest, whose losses are already on the sheets."""
    contest, before = draft.contest, draft.state
    terms = contest.terms
    if terms.kind == "assassination":
        after_attempt(draft, how)
    winners = _still_there(draft, took_part(contest, winner)) if winner else ()
    losers = took_part(contest, other(winner)) if winner else ()
    # Glory goes to those who stood in the pool, but the whole party shares in the stakes and the fate.
    victors = _still_there(draft, _whole_party(contest, winner)) if winner else ()
    beaten = _whole_party(contest, other(winner)) if winner else ()
    if winner:
        if contest.throws and not terms.friendly:
            for who in winners:
                if glory := glory_for(draft.state, who, contest.side(other(winner)).ids, contest.attribute):
                    draft.emit(Changed(who, "glory", glory=glory))
        if victors or terms.party(winner).thing:
            hand_over(draft, terms.stake(winner).effects, beaten, victors, "stakes")
        between_people(draft, winner, victors, beaten, fought=bool(contest.throws))
    if terms.kind == "escape":
        after_escape(draft, winner)
    pauses = after_clash(draft, winner, how) if terms.by.thing else []
    if terms.getaway and winner:
        after_getaway(draft, victors, beaten)
    for who in contest.engaged:
        draft.set_condition(who, "boon_spent", replace(draft[who].condition, boon=0))

    named = {side: _named(contest, side, winners if side == winner else losers) for side in SIDES}
    draft.emit(Ended(winner, how, named[winner] if winner else (), named[other(winner)] if winner else ()))
    for who in beaten:
        captivity = draft[who].condition.captivity
        if captivity and captivity.captor and before.characters[who].status == "free":
            pauses.append(CaptivePick((captivity.captor,), who))
    if terms.then:
        joins = terms.joins if winner == "against" else None
        pauses.append(ObjectPick((), terms.against.members[0], terms.then, joins))
    elif winner:
        pauses.extend(_retaliation(draft, contest, winner, losers))
    for pause in pauses:
        draft.pause(pause)
    if not terms.then:
        pass_turn_after(draft, terms)


def _named(contest: Contest, side: SideName, people: tuple[str, ...]) -> tuple[str, ...]:
    thing = contest.terms.party(side).thing
    return (thing,) if thing and contest.kind != "combat" else people


def _still_there(draft: Draft, members: Sequence[str]) -> tuple[str, ...]:
    return tuple(who for who in members if draft[who].status != "dead" and who not in draft.contest.fled)


def between_people(
    draft: Draft, winner: SideName, winners: Sequence[str], losers: Sequence[str], fought: bool
) -> None:
    """Captures, grudges, and what comes of a captive's meeting with the guard."""
    contest = draft.contest
    if not winners or not losers or contest.kind in ("battle", "bombardment"):
        return
    for who in _still_there(draft, losers):
        captivity = draft[who].condition.captivity
        if contest.terms.kind == "capture" and winner == "by" and not captivity:
            take_captive(draft, who, winners[0])
        elif captivity and captivity.loose:
            take_captive(draft, who, captivity.captor)
    for who in winners:
        captivity = draft[who].condition.captivity
        draft.set_condition(who, "unwatched", replace(draft[who].condition, watched=False))
        if captivity and captivity.loose:
            set_free(draft, who)
    survivor = next((who for who in losers if draft[who].status != "dead"), None)
    came_to_blows = contest.kind == "combat" or (contest.heated and contest.attribute == "power")
    if survivor and came_to_blows and fought and not contest.terms.friendly:
        cause = "beaten in combat" if contest.kind == "combat" else "beaten in a brawl"
        place = draft.state.scene.place
        bear_grudge(draft, survivor, winners[0], f"{cause} ({place})" if place else cause)


def _retaliation(draft: Draft, contest: Contest, winner: SideName, losers: Sequence[str]) -> list[Pause]:
    terms = contest.terms
    if terms.friendly or terms.kind not in ("conflict", "combat", "capture", "assassination"):
        return []

    def able(members: Sequence[str]) -> tuple[str, ...]:
        return tuple(who for who in members if draft[who].status == "free" and who not in contest.fled)

    cost = draft.state.tables.numbers.retaliation_cost
    avengers = tuple(who for who in able(losers) if draft[who].glory >= cost)[:MOST_IN_GROUP]
    victors = able(terms.party(winner).members)
    if not avengers or not victors:
        return []
    leader = terms.party(winner).leader
    if leader not in victors:
        leader = victors[0] if len(victors) > MOST_IN_GROUP else None
    rematch = Terms("conflict", Party(avengers), Party(victors, leader), temper=terms.temper, retaliation=True)
    rematch = replace(rematch, allowed=terms.rematch_in, rematch_in=terms.rematch_in, key=terms.key)
    return [RetaliatePick(avengers, rematch)]
