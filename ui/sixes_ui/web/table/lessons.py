"""The rules, taught a little at a time as they first come up."""

import streamlit as st

from sixes.play.game import Game
from sixes.story.passages import Bout

_AT_A_TIME = 3
# These explain nothing that has just been seen, so they wait for a contest with little else to teach.
_CAN_WAIT = ("glory", "spent")

_LESSONS = {
    "throws": (
        "How it works: the sides take turns to throw six dice. Each 6 is a hit, and takes a point from the "
        "other side. The first to reach 0 loses."
    ),
    "made": (
        "Making sixes: in your Primary Drive (◆ on your card), other dice that add up to six are hits too. "
        "They are drawn boxed together."
    ),
    "heated": (
        "Losing your cool: four of a kind heats an argument, and moves it to the proudest speaker's drive. "
        "After that, three of a kind turns it into a brawl, in Power."
    ),
    "wounds": (
        "Wounds: with weapons or nets out, every set of like dice also takes Constitution: 1 for a pair, 2 "
        "for three, and so on. In combat, 0 is death."
    ),
    "retaliation": (
        "Retaliation: a loser may pay {numbers.retaliation_cost} Glory for a new conflict, in an attribute of "
        "their choice. The first result still stands."
    ),
    "glory": (
        "Glory is the score. A win earns {glory.neither}; {glory.winner} in your own drive, {glory.both} if it is "
        "theirs as well, and {glory.loser} for beating them in theirs."
    ),
    "spent": ("Points that you lose stay spent until you rest, so the same trick gets weaker each time."),
    "group": (
        "Groups pool their points, at a discount: {groups.two}% for two, and {groups.five}% for five. "
        "A weak ally can make it worse."
    ),
    "escape": (
        "Against an obstacle, your Dexterity and Intelligence are added to your points. It never recovers, and "
        "you do: what you cannot beat now can be worn down."
    ),
}


def lessons_for(game: Game, bout: Bout) -> list[str]:
    """The next rules that this contest shows, each of which is taught once to a visitor."""
    record, contest = bout.record, bout.record.contest
    shown = {
        "throws": bool(record.throws),
        "made": any(len(six) > 1 for cast in record.throws for six in cast.threw.sixes),
        "heated": contest.heated,
        "wounds": contest.wounding,
        "retaliation": record.terms.retaliation,
        "glory": bool(record.throws),
        "spent": bool(record.throws),
        "group": any(len(side.members) > 1 for side in (contest.by, contest.against)),
        "escape": contest.kind == "escape",
    }
    taught = st.session_state.setdefault("taught", {})
    if not record.ended or record.recorded or game.history.depth[bout.ref.move] > 150:
        return []
    here = game.id, bout.ref
    due = [topic for topic in _LESSONS if shown[topic] and taught.get(topic, here) == here]
    seen = [topic for topic in due if topic not in _CAN_WAIT][:_AT_A_TIME]
    due = seen + [topic for topic in due if topic in _CAN_WAIT][: max(_AT_A_TIME - 1 - len(seen), 0)]
    taught |= dict.fromkeys(due, here)
    tables = record.after.tables
    return [
        _LESSONS[topic].format(numbers=tables.numbers, glory=tables.glory, groups=tables.groups) for topic in due
    ]
