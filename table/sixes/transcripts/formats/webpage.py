"""A transcript as one HTML file, which runs no script, fetches nothing and hides nothing when printed."""

from importlib.resources import files

from sixes.drawing.cards import card
from sixes.drawing.charts import COLOURS, line_chart
from sixes.drawing.dice import dice
from sixes.drawing.markup import Html, join, stylesheet, tag
from sixes.story.blocks import SessionBlock
from sixes.transcripts.formats.html import draw
from sixes.transcripts.printable import printable
from sixes.transcripts.transcript import Transcript, people_in
from sixes_engine.dice import sixes_in
from sixes_engine.game.characters import Character

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
_EMBLEM = (6, 6, 4, 3, 2, 1)


def write(transcript: Transcript) -> str:
    story: list[Html] = []
    contents: list[Html] = []
    seen: set[str] = set()
    for block in transcript.blocks():
        # What is folded away is lost on paper. Only markup can hold this, since text is escaped.
        story.append(Html(draw(block).replace('<details class="run">', '<details class="run" open>')))
        if isinstance(block, SessionBlock):
            link = tag("a", "", block.title, href=f"#session-{block.number}")
            contents.append(tag("li", "", link, tag("p", "facts", block.dateline)))
        seen.update(people_in(block))
    emblem = dice(_EMBLEM, sixes_in(_EMBLEM, making=True))
    title = tag("header", "cover", emblem, tag("h1", "", transcript.title), tag("p", "dates", transcript.dates))
    body = join(
        title,
        tag("nav", "", tag("ol", "", *contents)) if len(contents) > 1 else None,
        _glory(transcript.glory_race()),
        _cast(transcript.cast(seen)),
        *story,
        tag("footer", "colophon", "The Maiden Saga, as played with Sixes."),
    )
    styles = stylesheet() + files(__package__).joinpath("webpage.css").read_text(encoding="utf-8")
    return printable(
        '<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"{tag('title', '', transcript.title)}\n<style>{styles}</style></head>\n"
        f"<body>{tag('main', 'sixes', body)}</body></html>\n"
    )


def _cast(people: list[Character]) -> Html | None:
    sheets, faces = ([card(each) for each in people if each.has_sheet == shown] for shown in (True, False))
    groups = (tag("div", "cards", *cards) for cards in (sheets, faces) if cards)
    return tag("section", "cast", tag("h2", "part", "The cast"), *groups) if people else None


def _glory(race: list[tuple[str, list[int]]]) -> Html | None:
    if not (best := max((max(totals) for _, totals in race), default=0)):
        return None
    top, shown = best + best % 2, [(name, totals) for name, totals in race if any(totals)][: len(COLOURS)]
    # Players are often level, so the lines are drawn a line's width apart, or one would hide another.
    nudges = [((len(shown) - 1) / 2 - place) * top / 50 for place in range(len(shown))]
    lines = {
        f"{name} {totals[-1]}": [total + nudge for total in totals]
        for (name, totals), nudge in zip(shown, nudges, strict=True)
    }
    chart = line_chart(lines, top, ["0", str(top // 2), str(top)], "win by win")
    return tag("section", "race", tag("h2", "part", "Glory gained"), chart)
