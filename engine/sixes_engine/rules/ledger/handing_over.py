"""Typed effects: what changes hands when stakes are won or a gift is made."""

from collections import Counter
from collections.abc import Sequence

from sixes_engine.commands import Give
from sixes_engine.events import Changed
from sixes_engine.game.stakes import Effect, Fact
from sixes_engine.game.state import State
from sixes_engine.reasons import Handover
from sixes_engine.refusal import LONGEST_NAME, MOST_EFFECTS, MOST_WEIGHTS, Refused, check_length, check_range
from sixes_engine.rules.captivity.fates import pay, set_free, take_captive
from sixes_engine.rules.draft import Draft
from sixes_engine.words import folded, money

RULE = "Stakes"


def check_effects(state: State, effects: Sequence[Effect], givers: Sequence[str]) -> None:
    check_range("The number of things at stake", len(effects), 0, MOST_EFFECTS)
    carried = Counter(folded(item) for who in givers for item in state.character(who).gear)
    for effect in effects:
        check_length("A stake", effect.text)
        if effect.kind == "gold":
            check_range("Money at stake, in weights,", effect.weights, 1, MOST_WEIGHTS)
        elif effect.kind not in ("freedom", "captive") and not effect.text.strip():
            raise Refused(f"Say what the {effect.kind} is.", RULE)
        if effect.kind == "item":
            check_length("An item's name", effect.text, longest=LONGEST_NAME)
            carried[folded(effect.text)] -= 1
            if givers and carried[folded(effect.text)] < 0:
                raise Refused(f"There is no {effect.text} to be had from {state.names(givers)}.", RULE)


def hand_over(
    draft: Draft, effects: Sequence[Effect], givers: Sequence[str], takers: Sequence[str], why: Handover
) -> None:
    """Apply the effects. The first taker holds what cannot be shared, and the dead promise and tell nothing."""
    taker = takers[0] if takers else None
    giver = next((who for who in givers if draft[who].status != "dead"), None)
    for effect in effects:
        match effect.kind:
            case "gold":
                pay(draft, givers, taker, effect.weights, why)
            case "item":
                _move_item(draft, effect.text, givers, taker, why)
            case "passage":
                for who in takers:
                    draft.record(Fact("", "passage", who, giver, effect.text, key=effect.key), why)
            case "secret" if giver or not givers:
                for who in takers:
                    draft.record(Fact("", "secret", who, giver, effect.text, key=effect.key), why)
            case "promise" if giver:
                draft.record(Fact("", "promise", giver, taker, effect.text, key=effect.key), why)
            case "freedom":
                for who in takers:
                    set_free(draft, who)
            case "captive":
                fled = draft.state.contest.fled if draft.state.contest else ()
                for who in givers:
                    if draft[who].status == "free" and who not in fled:
                        take_captive(draft, who, taker if taker and draft[taker].status == "free" else None)


def _move_item(draft: Draft, name: str, givers: Sequence[str], taker: str | None, why: Handover) -> None:
    held = [(who, item) for who in givers for item in draft[who].gear if folded(item) == folded(name)]
    if held:
        draft.emit(Changed(held[0][0], why, lost=(held[0][1],)))
    if taker and (held or not givers):
        draft.emit(Changed(taker, why, gained=(held[0][1] if held else name,)))


def give(draft: Draft, command: Give) -> None:
    givers = [command.giver] if command.giver else []
    takers = [draft.living(command.taker, RULE).id] if command.taker else []
    if givers == takers:
        raise Refused("A gift needs a giver and a taker who are not the same.", RULE)
    check_effects(draft.state, command.effects, givers)
    if any(effect.kind in ("promise", "captive") for effect in command.effects) and not givers:
        raise Refused("Say who makes the promise, or gives themselves up.", RULE)
    if givers and any(effect.kind in ("promise", "secret", "captive") for effect in command.effects):
        draft.living(givers[0], RULE)
    cost = sum(effect.weights for effect in command.effects if effect.kind == "gold")
    if command.giver and cost > draft[command.giver].purse:
        giver = draft[command.giver]
        raise Refused(f"{giver.name} has {money(giver.purse)}, and cannot pay {money(cost)}.", RULE)
    hand_over(draft, command.effects, givers, takers, "gift")
