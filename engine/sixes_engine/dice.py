"""Reading a throw: its sixes, its sets of like dice, and where seeded dice come from."""

import re
from collections import Counter
from collections.abc import Collection
from functools import cache
from hashlib import blake2b
from itertools import combinations, combinations_with_replacement
from math import factorial, prod

from sixes_engine.refusal import Refused

Dice = tuple[int, ...]
Sixes = tuple[Dice, ...]

THROW = 6
ALL_THROWS = 6**THROW
WOUNDS_FOR_SET = {2: 1, 3: 2, 4: 3, 5: 4, 6: 6}


def sixes_in(dice: Dice, making: bool) -> Sixes:
    """The hits in a throw: each 6 alone and, when `making`, as many groups that sum to six as can be had."""
    natural: Sixes = ((6,),) * dice.count(6)
    if not making:
        return natural
    return natural + _made(tuple(sorted((die for die in dice if die < 6), reverse=True)))


@cache
def _made(dice: Dice) -> Sixes:
    best: Sixes = ()
    for size in range(2, len(dice) + 1):
        for group in combinations(dice, size):
            if sum(group) == 6:
                found = (group, *_made(tuple((Counter(dice) - Counter(group)).elements())))
                best = max(best, found, key=len)
    return best


def of_a_kind(dice: Dice) -> int:
    return max(map(dice.count, dice))


def wounds_in(dice: Dice) -> int:
    return sum(WOUNDS_FOR_SET.get(dice.count(face), 0) for face in set(dice))


@cache
def every_throw() -> tuple[tuple[Dice, int], ...]:
    """Each distinct throw, with the number of the 46,656 ordered throws that show it."""
    return tuple(
        (dice, factorial(THROW) // prod(factorial(dice.count(face)) for face in set(dice)))
        for dice in combinations_with_replacement(range(1, 7), THROW)
    )


def seeded_number(seed: int, *labels: object) -> int:
    """A well-mixed 128-bit number that depends on nothing but its arguments, on any Python."""
    return int.from_bytes(blake2b(":".join(map(str, (seed, *labels))).encode(), digest_size=16).digest())


def weighted_place(number: int, weights: Collection[float]) -> int:
    """The place among `weights` on which a seeded number falls, each as likely as its weight."""
    mark = number % 10**9 / 10**9 * sum(weights)
    return next((place for place, weight in enumerate(weights) if (mark := mark - weight) < 0), 0)


def seeded_dice(seed: int, name: int | str, count: int = THROW) -> Dice:
    """The game's throw of this name or number."""
    number = seeded_number(seed, name)
    return tuple(number // 6**place % 6 + 1 for place in range(count))


def check_dice(dice: Dice, count: int) -> None:
    if wrong := [die for die in dice if not 1 <= die <= 6]:
        raise Refused(f"A die shows 1 to 6, not {wrong[0]}.", "Throws")
    if len(dice) != count:
        raise Refused(f"This throw takes {count} dice, not {len(dice)}.", "Throws")


def read_throws(text: str, count: int = THROW) -> list[Dice]:
    """The throws in typed text, such as `664321`, `6 6 4 3 2 1` or `664321, 554211`.

    Faces may be run together or spaced, but a run may not straddle two throws: in `66432 5542111` a die
    has gone astray, and no guess is made as to which.
    """
    if stray := re.search(r"[^0-9\s,;/|.-]", text):
        raise Refused(f"Dice are typed as digits, like 664321; {stray[0]!r} is not one.", "Throws")
    throws: list[Dice] = []
    for part in re.split(r"[;/|\n]", text):
        hand: Dice = ()
        for run in re.findall(r"[0-9]+", part):
            faces = tuple(map(int, run))
            if hand and len(hand) + len(faces) > count:
                check_dice(hand, count)
            hand += faces
            if len(hand) >= count:
                check_dice(hand, count)
                throws.append(hand)
                hand = ()
        if hand:
            check_dice(hand, count)
    if not throws:
        raise Refused(f"Type {count} dice, each from 1 to 6.", "Throws")
    return throws
