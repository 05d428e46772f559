"""From agreed terms to the first throw: meddlers, the roll-off, the choice of attribute and threats."""

from dataclasses import replace

from sixes_engine.attributes import ADDITIONAL, Attribute
from sixes_engine.commands import Start
from sixes_engine.dice import Dice
from sixes_engine.events import Engaged, Opened, Rolled
from sixes_engine.game.contest import MOST_IN_GROUP, SIDES, Kind, Party, SideName, Terms, other
from sixes_engine.game.pauses import AttributePick, ButtInPick, ObjectPick, PlainRoll, ThreatPick
from sixes_engine.game.stakes import Stake, Stakes
from sixes_engine.game.state import State
from sixes_engine.refusal import Refused
from sixes_engine.requests import BACK_DOWN, Option
from sixes_engine.rules.contest.checking_terms import check_terms
from sixes_engine.rules.contest.ending import finish
from sixes_engine.rules.contest.pools import choices, chooser, draw_up
from sixes_engine.rules.draft import Draft
from sixes_engine.rules.war.forces import with_crews


def start(draft: Draft, command: Start) -> None:
    terms = with_crews(draft.state, command.terms)
    if terms.retaliation or terms.then or terms.joins:
        raise Refused("A retaliation is chosen by the loser, when it is offered.", "Retaliation")
    if terms.sequel:
        raise Refused("A sequel is offered when a bombardment ends.", "Bombardment")
    check_terms(draft.state, terms)
    if terms.meddler:
        draft.pause(ButtInPick((terms.meddler,), replace(terms, meddler=None)))
    else:
        open_contest(draft, terms)


def open_contest(draft: Draft, terms: Terms) -> None:
    draft.emit(Opened(terms))
    if terms.kind == "combat":
        engage(draft, "combat", "power", "by")
    elif terms.kind in ("battle", "bombardment"):
        engage(draft, terms.kind, None, "by")
    elif terms.search:
        searched = draft.state.obstacle(terms.against.thing).searched
        for who in terms.by.members:
            if who not in searched:
                draft.pause(PlainRoll("search", (who,)))
        draft.pause(AttributePick(terms.by.members, "by"))
    elif side := chooser(draft.state, terms):
        _ask_attribute(draft, side)
    else:
        draft.pause(PlainRoll("roll_off", terms.by.members + terms.against.members))


def roll_off(draft: Draft, pause: PlainRoll, dice: Dice, typed: bool) -> None:
    draft.emit(Rolled("roll_off", pause.who, dice, typed))
    if dice[0] == dice[1]:
        draft.pause(pause)
    else:
        _ask_attribute(draft, "by" if dice[0] > dice[1] else "against")


def _ask_attribute(draft: Draft, side: SideName) -> None:
    terms = draft.contest.terms
    if terms.attribute in choices(draft.state, terms, side):
        _play_in(draft, side, terms.attribute)
    else:
        draft.pause(AttributePick(terms.party(side).members, side))


def attribute_options(state: State, pause: AttributePick) -> tuple[str, list[Option]]:
    assert state.contest is not None
    terms = state.contest.terms
    options = [Option(each, each.title()) for each in choices(state, terms, pause.side)]
    if terms.search:
        cost = state.tables.numbers.back_down_cost
        options.append(Option(BACK_DOWN, f"Back down, at a cost of {cost} Glory"))
    return f"Which attribute will {state.names(pause.who)} use?", options


def attribute_chosen(draft: Draft, pause: AttributePick, option: str) -> None:
    if option == BACK_DOWN:
        for who in pause.who:
            draft.pay_glory(who, "back_down", draft.state.tables.numbers.back_down_cost)
        finish(draft, None, "abandoned")
    elif option in ADDITIONAL:
        _play_in(draft, pause.side, option)
    else:
        finish(draft, other(pause.side), "conceded")


def _play_in(draft: Draft, side: SideName, attribute: Attribute) -> None:
    terms = draft.contest.terms
    if terms.threaten:
        draft.pause(ThreatPick(terms.against.members, attribute))
    else:
        engage(draft, terms.kind, attribute, "by" if terms.kind == "capture" else other(side))


def engage(draft: Draft, kind: Kind, attribute: Attribute | None, first: SideName) -> None:
    """Draw up both sides for the first throw. A side that starts with no points concedes."""
    by, against = (draw_up(draft.state, draft.contest.terms, kind, attribute, side) for side in SIDES)
    draft.emit(Engaged("start", kind, attribute, by, against, first))
    for side in (first, other(first)):
        if not draft.contest.side(side).points:
            finish(draft, other(side), "conceded")
            return


def threat_options(state: State, pause: ThreatPick) -> tuple[str, list[Option]]:
    assert state.contest is not None
    return (
        f"{state.party_name(state.contest.terms.by)} will have a prisoner. And {state.names(pause.who)}?",
        [
            Option("resist", "Resist the capture"),
            Option("give_in", f"Give in unhurt, at a cost of {state.tables.numbers.give_in_cost} Glory"),
            Option("fight", "Make it a fight to the death"),
        ],
    )


def threat_answered(draft: Draft, pause: ThreatPick, option: str) -> None:
    if option == "give_in":
        for who in pause.who:
            draft.pay_glory(who, "give_in", draft.state.tables.numbers.give_in_cost)
        finish(draft, "by", "yielded")
    elif option == "fight":
        engage(draft, "combat", "power", "against")
    else:
        engage(draft, "capture", pause.attribute, "by")


def butt_in_options(state: State, pause: ButtInPick) -> tuple[str, list[Option]]:
    return f"Does {state.names(pause.who)} butt in?", [
        Option("stay_out", "Stay out of it"),
        *(
            Option(side, f"Side with {state.party_name(pause.terms.party(side))}")
            for side in SIDES
            if len(pause.terms.party(side).members) < MOST_IN_GROUP
        ),
    ]


def butted_in(draft: Draft, pause: ButtInPick, option: str) -> None:
    if option in SIDES:
        draft.pause(ObjectPick(pause.terms.party(option).members, pause.who[0], pause.terms, option))
    else:
        resume(draft, pause.terms)


def objection_options(state: State, pause: ObjectPick) -> tuple[str, list[Option]]:
    if not pause.who:  # The argument with the meddler is over, and the contest that waited goes ahead.
        return "", [Option("accept" if pause.side else "", "Go on")]
    meddler = state.name(pause.meddler)
    return f"{meddler} means to join {state.names(pause.who)}, uninvited.", [
        Option("accept", f"Let {meddler} join"),
        Option("argue", f"Argue {meddler} out of it"),
    ]


def objected(draft: Draft, pause: ObjectPick, option: str) -> None:
    if pause.side is None:
        resume(draft, pause.terms)
        return
    if option == "accept":
        resume(draft, joined(pause.terms, pause.side, pause.meddler))
        return
    stakes = Stakes(Stake("to be left to manage alone"), Stake("to join in"))
    argument = Terms(
        "conflict", replace(pause.terms.party(pause.side), thing=None), Party((pause.meddler,)), stakes,
        friendly=pause.terms.friendly, temper=pause.terms.temper, then=pause.terms, joins=pause.side,
    )  # fmt: skip
    open_contest(draft, argument)


def joined(terms: Terms, side: SideName, who: str) -> Terms:
    party = replace(terms.party(side), members=(*terms.party(side).members, who))
    return replace(terms, by=party) if side == "by" else replace(terms, against=party)


def resume(draft: Draft, terms: Terms) -> None:
    """Open a contest that had to wait, unless what happened meanwhile has made it impossible."""
    for attempt in (terms, replace(terms, attribute=None)):
        try:
            check_terms(draft.state, attempt)
        except Refused:
            continue
        open_contest(draft, attempt)
        return
