"""The computer in the player's seat, playing as a sensible person would. It is used to balance and to soak."""

from collections.abc import Iterator, Sequence

from sixes.adventure import marks
from sixes.adventure.progress import Progress
from sixes.gm.director import next_move
from sixes.gm.npc_choices import by_policy, npc_pick
from sixes.gm.offer import Offer
from sixes.gm.offers import offers
from sixes.play.game import Plan
from sixes.play.run import LIKELY_TO_KILL, Run, players_on
from sixes_engine import State, request
from sixes_engine.commands import CashIn, Choose, Command, Throw
from sixes_engine.dice import seeded_number, weighted_place
from sixes_engine.game.contest import other
from sixes_engine.odds import forecast_after
from sixes_engine.requests import LET_GO, Pick, Roll
from sixes_engine.rules.contest.cashing_in import cash_in_room
from sixes_engine.rules.contest.flight import peril, withdrawals

# A sensible player takes any fair chance, and will not risk death for it.
_FAIR_CHANCE = 0.4
_DEADLY = 0.15


def autoplay(state: State, moves: int) -> Iterator[tuple[Plan, Run]]:
    """Play on for at most this many of the player's moves, or to an ending or death. Yields every move."""
    made = 0
    while True:
        plan = next_move(state)
        if plan is None and (pick := npc_pick(state)):
            plan = "auto", [by_policy(state, pick)]
        if plan is None:
            if made == moves or not (commands := sensible_move(state, made)):
                return
            plan, made = ("play", commands), made + 1
        assert plan is not None
        run = Run(state).play(*plan[1]).throw_on()
        state = run.state
        yield (plan[0], run.commands), run


def sensible_move(state: State, turn: int) -> Sequence[Command]:
    """What the player does next, or nothing if the adventure is over for them."""
    asked = request(state)
    if isinstance(asked, Pick):
        if asked.topic == "retaliate":
            return [_retaliation(state, asked)]
        return [Choose(by_policy(state, asked).option)]
    if isinstance(asked, Roll) and state.contest:
        ways_out = withdrawals(state, players_on(state, other(state.contest.next)))
        return ways_out[:1] if ways_out and (peril(state) >= LIKELY_TO_KILL or state.contest.throws) else [Throw()]
    progress, choices = Progress(state), offers(state)
    if not choices:
        return []
    if lesson := _cash_in(progress):
        return [lesson]
    weights = [_appeal(progress, offer) for offer in choices]
    return choices[weighted_place(seeded_number(state.seed, "autoplay", turn), weights)].commands


def _retaliation(state: State, asked: Pick) -> Choose:
    """The first result stands, so a rematch is only worth it for the Glory, and not every time."""
    who = asked.who[0]
    gains = {
        each.id: odds.glory.get(who, 0)
        for each in asked.options[1:]
        if (odds := forecast_after(state, Choose(each.id)))
    }
    best = max(gains, key=gains.__getitem__)
    return Choose(best if gains[best] > 0.5 and seeded_number(state.seed, state.rolls) % 3 == 0 else LET_GO)


def _cash_in(progress: Progress) -> CashIn | None:
    """Put a Glory into an attribute that has just been used and is still weak."""
    actor, room = progress.actor, cash_in_room(progress.state, progress.actor.id)
    worth = progress.state.tables.numbers.points_per_glory
    weak = [each for each in list(room)[4:] if room[each] >= worth and 5 <= actor.full[each] < 10]
    return CashIn(actor.id, {weak[0]: worth}) if weak and actor.glory > 0 else None


def _appeal(progress: Progress, offer: Offer) -> float:
    state, actor = progress.state, progress.actor
    match offer.group:
        case "deed" if offer.side and (odds := offer.odds(state)):
            chance = odds.win[offer.side]
            if odds.death[offer.side] > _DEADLY:
                return 0.0
            # Wearing an obstacle down is worth a poor chance, since what it loses stays lost.
            wears = offer.terms is not None and offer.terms.kind == "escape"
            return 30 * chance**2 if chance >= _FAIR_CHANCE else 1.0 * wears + 0.05 * chance
        case "deed":
            return 0.4 if offer.kind == "give_way" else 2.0
        case "exit":
            return 1.0 if offer.kind == "ending" else 0.5 if progress.mark(marks.SEEN[offer.target]) else 2.0
        case "rest":
            spent = 1 - sum(actor.points.values()) / sum(actor.full.values())
            return 0.004 if offer.kind == "last_rest" else 0.02 + 25 * spent**2
        case "buy":
            return 0.3
    return 4.0
