"""What a bombardment leads to: boarding, swimming for it, and the fight in the breach."""

from dataclasses import replace

from sixes_engine.commands import Board, PlaceObstacle
from sixes_engine.events import Engaged, ForceSet
from sixes_engine.game.contest import Party, Terms, other
from sixes_engine.game.pauses import BreachPick, WreckPick
from sixes_engine.game.stakes import Stake, Stakes
from sixes_engine.game.state import State
from sixes_engine.refusal import Refused
from sixes_engine.requests import Option
from sixes_engine.rules.captivity.fates import take_captive
from sixes_engine.rules.captivity.obstacles import SEA, place_obstacle
from sixes_engine.rules.contest.checking_terms import check_terms
from sixes_engine.rules.contest.ending import finish
from sixes_engine.rules.contest.opening import open_contest
from sixes_engine.rules.draft import Draft
from sixes_engine.words import capital

RULE = "Bombardment"


def board(draft: Draft, command: Board) -> None:
    if draft.state.contest is None or draft.contest.kind != "bombardment":
        raise Refused("Only a bombardment can be broken off to board.", RULE)
    terms = draft.contest.terms
    boarders, defenders = terms.party(command.side), terms.party(other(command.side))
    if not boarders.members or not defenders.members:
        raise Refused("Boarding is combat, so each side needs a named character aboard.", RULE)
    stakes = Stakes(terms.stake(command.side), terms.stake(other(command.side)), terms.stakes.summary)
    boarding = Terms("combat", boarders, defenders, stakes, friendly=terms.friendly, sequel=True)
    check_terms(draft.state, boarding)
    draft.emit(Engaged("board", "bombardment", None, draft.contest.by, draft.contest.against, command.side))
    finish(draft, None, "boarded")
    open_contest(draft, boarding)


def wreck_options(state: State, pause: WreckPick) -> tuple[str, list[Option]]:
    return f"The ship is going down under {state.names(pause.who)}.", [
        Option("swim", "Swim for it"),
        Option("surrender", "Be picked up as a prisoner"),
    ]


def wreck_chosen(draft: Draft, pause: WreckPick, option: str) -> None:
    if option == "surrender":
        take_captive(draft, pause.who[0], pause.captor)
        return
    sea = place_obstacle(draft, PlaceObstacle(SEA))
    stakes = Stakes(Stake("to reach the shore"), Stake("all that the swimmer carries"))
    open_contest(draft, Terms("escape", Party(pause.who), Party(thing=sea), stakes, sequel=True))


def breach_options(state: State, pause: BreachPick) -> tuple[str, list[Option]]:
    fortress = state.force(pause.fortress)
    return f"{capital(fortress.name)}: the walls are breached, and {fortress.size:,} defenders are left.", [
        Option("surrender", "Surrender the fortress"),
        Option("fight_on", "Fight on in the breach"),
    ]


def breach_chosen(draft: Draft, pause: BreachPick, option: str) -> None:
    if option == "surrender":
        draft.emit(ForceSet(replace(draft.state.force(pause.fortress), fate="taken"), "surrendered"))
        return
    by, against = (
        replace(party, members=tuple(who for who in party.members if draft[who].status == "free"))
        for party in (pause.terms.by, pause.terms.against)
    )
    stakes = Stakes(Stake("to take the fortress"), Stake("to hold the breach"))
    open_contest(draft, Terms("battle", by, against, stakes, sequel=True))
