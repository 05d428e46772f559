"""Dice drawn as dice, and points as bars."""

from collections import Counter

from sixes.drawing.markup import Html, tag
from sixes_engine.dice import Dice, Sixes


def _die(face: int) -> Html:
    return Html(f'<i class="die d{face}"></i>')


def dice(thrown: Dice, sixes: Sixes = ()) -> Html:
    """Each hit is boxed, a made six with all of its dice together; the rest follow, like with like."""
    rest = Counter(thrown) - Counter(face for six in sixes for face in six)
    words = " ".join(["+".join(map(str, six)) for six in sixes] + [str(face) for face in rest.elements()])
    hits = (tag("b", "six made" if len(six) > 1 else "six", *map(_die, six)) for six in sixes)
    loose = map(_die, sorted(rest.elements(), reverse=True) if len(thrown) > 2 else thrown)
    return tag("span", "dice", *hits, *loose, role="img", aria_label=words, title=words)


def bar(now: int, full: int, classes: str = "") -> Html:
    filled = tag("i", "", style=f"width:{100 * min(now, full) // max(full, 1)}%")
    return tag("span", f"bar {classes}".strip(), filled, aria_hidden="true")
