"""The plain sentence for a change to one character's numbers, gear or condition, or nothing if it goes untold."""

from typing import assert_never

from sixes_engine.events import Changed, ConditionSet
from sixes_engine.game.characters import Character
from sixes_engine.words import capital, listed, money


def change_sentence(character: Character, change: Changed) -> str:
    name, purpose = capital(character.name), ""
    match change.why:
        case "cash_in":
            amounts = listed(f"{attribute.title()} {by:+d}" for attribute, by in change.full.items())
            return f"{name} cashes in {-change.glory} Glory: {amounts}."
        case "wounds":
            left = character.points["constitution"]
            return f"{name} is wounded, and has {left} Constitution left." if left else ""
        case "correction":
            return _correction(character, change)
        case "retaliation":
            purpose = " to retaliate"
        case "dash":
            purpose = " for a dash"
        case "back_down":
            purpose = " for backing down"
        case "give_in":
            purpose = " for giving in"
        case (
            "loss" | "rest" | "split" | "glory" | "stakes" | "gift" | "ransom" | "fee" | "debt" | "capture"
            | "search" | "found" | "release" | "wreck"
        ):  # fmt: skip
            pass
        case _:
            assert_never(change.why)
    parts = _gains_and_losses(change, "pays" if change.glory < 0 else "parts with")
    return f"{name} {listed(parts)}{purpose}." if parts else ""


def is_story_change(change: Changed) -> bool:
    """Whether it can be told as something that was won, lost or handed over."""
    match change.why:
        case "wounds" | "correction":
            return False
        case (
            "loss" | "rest" | "split" | "glory" | "cash_in" | "retaliation" | "dash" | "back_down" | "give_in"
            | "stakes" | "gift" | "ransom" | "fee" | "debt" | "capture" | "search" | "found" | "release" | "wreck"
        ):  # fmt: skip
            return True
    assert_never(change.why)


def _gains_and_losses(change: Changed, loses: str) -> list[str]:
    gains = [*([f"{change.glory} Glory"] if change.glory > 0 else []), *change.gained]
    gains += [money(change.purse)] if change.purse > 0 else []
    losses = [*([f"{-change.glory} Glory"] if change.glory < 0 else []), *change.lost]
    losses += [money(-change.purse)] if change.purse < 0 else []
    return [f"{verb} {listed(things)}" for verb, things in (("gains", gains), (loses, losses)) if things]


def _correction(character: Character, change: Changed) -> str:
    sheets = ("full", change.full, character.full), ("current", change.points, character.points)
    parts = _gains_and_losses(change, "parts with") + [
        f"has {word} {each.title()} {now[each]} (was {now[each] - by})"
        for word, changes, now in sheets
        for each, by in changes.items()
    ]
    return f"By the GM's correction, {character.name} {listed(parts)}."


def condition_sentence(character: Character, event: ConditionSet) -> str:
    name, held = capital(character.name), event.condition.captivity
    match event.why:
        case "died":
            return f"{name} dies."
        case "captured":
            return f"{name} is taken captive."
        case "ransom":
            return f"A ransom of {money(held.ransom)} is asked for {character.name}." if held else ""
        case "freed":
            return f"{name} is free."
        case "ransomed":
            return f"{name} is ransomed, and goes free."
        case "loose":
            return f"{name} is loose, with only the guard left to face."
        case "watched":
            return f"{name} must deal with the guard before trying again."
        case "hunted":
            return f"{name} is hunted, and has yet to get away."
        case "got_away":
            return f"{name} gets clean away."
        case "boon":
            return f"{name} will have {event.condition.boon} bonus points in the next contest."
        case "correction":
            return f"The GM rules that {character.name} is {character.status}."
        case "hold" | "recovered" | "dressed" | "unwatched" | "called" | "boon_spent" | "rest":
            return ""
    assert_never(event.why)
