"""Small line charts, as self-contained images."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from html import escape

from sixes.drawing.markup import Html, tag

COLOURS = ("#1f5c63", "#9b3b24", "#a67c1a", "#55478f", "#3f6b2a", "#8a3568", "#4a4a4a")
_WIDTH, _HEIGHT, _LEFT, _RIGHT, _TOP, _BOTTOM = 600, 150, 44, 10, 10, 26
_MOST_POINTS = 400


def line_chart(series: Mapping[str, Sequence[float]], top: float, ticks: Sequence[str], across: str) -> Html:
    """Lines from 0 to `top`, with `ticks` spread up the side and `across` naming the other axis."""

    def y(value: float) -> float:
        return round(_HEIGHT - _BOTTOM - value / (top or 1) * (_HEIGHT - _TOP - _BOTTOM), 1)

    parts = []
    for place, label in enumerate(ticks):
        level = y(top * place / (len(ticks) - 1))
        parts.append(f'<path d="M{_LEFT} {level}H{_WIDTH - _RIGHT}" stroke="#d9cbae"/>')
        parts.append(f'<text x="{_LEFT - 6}" y="{level + 4}" text-anchor="end">{escape(label)}</text>')
    parts.append(f'<text x="{_WIDTH - _RIGHT}" y="{_HEIGHT - 6}" text-anchor="end">{escape(across)}</text>')
    keys = []
    for place, (name, values) in enumerate(series.items()):
        colour, last = COLOURS[place % len(COLOURS)], max(len(values) - 1, 1)
        shown = sorted({*range(0, len(values), len(values) // _MOST_POINTS + 1), len(values) - 1}) if values else []
        points = " ".join(f"{_LEFT + (_WIDTH - _LEFT - _RIGHT) * at / last:.1f},{y(values[at])}" for at in shown)
        parts.append(f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2.5"/>')
        keys.append(tag("span", "key", tag("i", "", style=f"background:{colour}"), name))
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}" stroke-linejoin="round" '
        f'font-family="Georgia,serif" font-size="13" fill="#6b5d49">{"".join(parts)}</svg>'
    )
    image = tag(
        "img", "", src=f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}", alt=", ".join(series)
    )
    return tag("figure", "chart", image, tag("figcaption", "", *keys))
