"""Every kind of step: the keys that it may hold, and what plays it."""

from collections.abc import Callable
from dataclasses import dataclass

from sixes.imports.nodes import Fields
from sixes.imports.scripts import captivity, contests, interludes, warfare
from sixes.imports.scripts.stage import Stage
from sixes.imports.scripts.stakes import EFFECTS


@dataclass(frozen=True, slots=True)
class Kind:
    """One that `waits` may come between a contest and its retaliation."""

    play: Callable[[Stage, Fields], None]
    keys: tuple[str, ...]
    waits: bool = False


_THROWN = ("by", "stakes", "dice", "correct_pool")
_CONTEST = (*_THROWN, "says", "friendly")
_PERSONAL = (*_CONTEST, "against", "attribute", "bonus", "fate")
_EXITS = ("flee", "yield")
_CROWDED = (*_PERSONAL, *_EXITS, "leader", "meddler", "joins", "argue", "roll_off", "temper", "draw", "getaway")
_OBSTACLE = ("obstacle", *captivity.MAKE, "holds")
_ESCAPE = (*_CONTEST, *_OBSTACLE, "attribute", "bonus", "search", "find", "back_down", "getaway")
_CLASH = (*_CONTEST, "against", "fate")

STEPS = {
    "conflict": Kind(contests.contest("conflict"), (*_CROWDED, "allowed")),
    "retaliate": Kind(contests.retaliate, (*_THROWN, *_EXITS, "against", "attribute", "draw", "fate")),
    "split": Kind(contests.split, ("attribute", "points"), waits=True),
    "cash_in": Kind(contests.cash_in, ("by", "points"), waits=True),
    "combat": Kind(contests.contest("combat"), _CROWDED),
    "capture": Kind(contests.contest("capture"), (*_CROWDED, "allowed", "threaten", "answer")),
    "fate": Kind(captivity.fate, ("captive", "fate")),
    "ransom": Kind(captivity.ransom, ("captive", "by", "gold")),
    "obstacle": Kind(captivity.obstacle, _OBSTACLE),
    "escape": Kind(captivity.escape, _ESCAPE),
    "dash": Kind(captivity.dash, ("by", "dice", "way", "find")),
    "contract": Kind(captivity.contract, ("by", "against", "fee", "patron")),
    "assassinate": Kind(contests.contest("assassination"), _PERSONAL),
    "getaway": Kind(captivity.getaway, ("by",)),
    "execute": Kind(captivity.execute, ("captive",)),
    "muster": Kind(
        warfare.muster, ("name", "vessel", "people", "size", "soldier", "points", "with", *warfare.TRAIN)
    ),
    "arm": Kind(warfare.arm, ("by", *warfare.TRAIN)),
    "battle": Kind(warfare.clash("battle"), _CLASH),
    "bombard": Kind(
        warfare.clash("bombardment"), (*_CLASH, *_EXITS, "per_six", "board", "wreck", "swim", "breach")
    ),
    "board": Kind(warfare.clash("combat"), (*_CLASH, *_EXITS, "bonus")),
    "rest": Kind(interludes.rest(night=True), ("by",)),
    "lull": Kind(interludes.rest(night=False), ("by",)),
    "scene": Kind(interludes.scene, ("place", "description", "setting", "present")),
    "join": Kind(interludes.join, ("characters",)),
    "give": Kind(interludes.give, ("by", "to", *EFFECTS)),
    "record": Kind(interludes.record, ("kind", "by", "to", "text", "gold", "secret")),
    "call_in": Kind(interludes.call_in, ("by", "against", "about", "reply")),
    "spirits": Kind(interludes.spirits, ("by", "dice", "hint")),
    "correct": Kind(interludes.correct, ("who", *interludes.CORRECTIONS), waits=True),
    "seat": Kind(interludes.seat, ("order", "turn")),
    "pass": Kind(interludes.pass_turn, ()),
}
