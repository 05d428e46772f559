"""Whole-number rounding and sharing. Floats would make 45 x 0.7 come to 31."""

from collections.abc import Sequence


def rounded(numerator: int, denominator: int) -> int:
    """The nearest whole number to the fraction, halves up."""
    return (2 * numerator + denominator) // (2 * denominator)


def apportion(total: int, weights: Sequence[int]) -> list[int]:
    """Share `total` in proportion to `weights` by largest remainder, ties to the first listed."""
    whole = sum(weights)
    if not whole:
        return [0] * len(weights)
    shares = [total * weight // whole for weight in weights]
    by_remainder = sorted(range(len(weights)), key=lambda place: -(total * weights[place] % whole))
    for place in by_remainder[: total - sum(shares)]:
        shares[place] += 1
    return shares
