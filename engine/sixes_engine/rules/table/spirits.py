"""A witch's call on the spirits."""

from dataclasses import replace

from sixes_engine.attributes import ADDITIONAL
from sixes_engine.commands import CallSpirits
from sixes_engine.dice import Dice, sixes_in
from sixes_engine.events import Rolled
from sixes_engine.game.pauses import GiftPick, PlainRoll
from sixes_engine.game.stakes import Fact
from sixes_engine.game.state import State
from sixes_engine.refusal import Refused
from sixes_engine.requests import Option
from sixes_engine.rules.draft import Draft

RULE = "Magic"
STRENGTH = "strength"
HINT = "hint:"


def call_spirits(draft: Draft, command: CallSpirits) -> None:
    witch = draft.living(command.who, RULE)
    if "magic" not in witch.specialisms:
        raise Refused(f"{witch.name} has no Magic.", RULE)
    if witch.condition.called:
        raise Refused(f"{witch.name} must rest before calling on the spirits again.", RULE)
    draft.set_condition(witch.id, "called", replace(witch.condition, called=True))
    draft.pause(PlainRoll("spirits", (witch.id,)))


def spirits(draft: Draft, pause: PlainRoll, dice: Dice, typed: bool) -> None:
    sixes = sixes_in(dice, making=True)
    draft.emit(Rolled("spirits", pause.who, dice, typed, sixes, len(sixes)))
    if sixes:
        draft.pause(GiftPick(pause.who, len(sixes)))


def gift_options(state: State, pause: GiftPick) -> tuple[str, list[Option]]:
    points = pause.hits * state.tables.numbers.spirit_points_per_hit
    options = [Option(STRENGTH, f"Take {points} bonus points into the next contest")]
    if pause.hits >= 2:
        others = [
            who for who in state.scene.present if who not in pause.who and state.characters[who].status != "dead"
        ]
        options += [Option(HINT + who, f"Hear something true about {state.name(who)}") for who in others]
    return f"The spirits answer {state.names(pause.who)}.", options


def gift_chosen(draft: Draft, pause: GiftPick, option: str) -> None:
    (who,) = pause.who
    if option == STRENGTH:
        boon = max(pause.hits * draft.state.tables.numbers.spirit_points_per_hit, draft[who].condition.boon)
        draft.set_condition(who, "boon", replace(draft[who].condition, boon=boon))
        return
    subject = draft[option.removeprefix(HINT)]
    weakest, strongest = (pick(ADDITIONAL, key=subject.points.__getitem__) for pick in (min, max))
    text = (
        f"weakest in {weakest.title()} ({subject.points[weakest]}) "
        f"and strongest in {strongest.title()} ({subject.points[strongest]})"
    )
    draft.record(Fact("", "hint", who, subject.id, text), "hint")
