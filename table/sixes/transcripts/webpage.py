"""A transcript as one HTML file, which runs no script, fetches nothing and hides nothing when printed."""

from collections import Counter
from importlib.resources import files

from sixes.drawing.cards import card
from sixes.drawing.charts import COLOURS, line_chart
from sixes.drawing.dice import dice
from sixes.drawing.markup import Html, join, stylesheet, tag
from sixes.drawing.passages import passage
from sixes.story.passages import Bout, Opening, Passage
from sixes.transcripts.printable import printable
from sixes.transcripts.sessions import Session, glory_gains
from sixes.transcripts.transcript import Transcript, recap_line
from sixes_engine.dice import sixes_in

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
_EMBLEM = (6, 6, 4, 3, 2, 1)


def webpage(transcript: Transcript) -> str:
    story: list[Html] = []
    seen: set[str] = set()
    winners = {session.number: transcript.winner(session) for session in transcript.chosen}
    for entry in transcript.entries():
        if isinstance(entry, Session):
            story.append(session_heading(entry, winners[entry.number]))
        else:
            story.append(_passage(transcript, entry))
            seen.update(_people_in(entry))
    emblem = dice(_EMBLEM, sixes_in(_EMBLEM, making=True))
    title = tag("header", "cover", emblem, tag("h1", "", transcript.title), tag("p", "dates", transcript.dates))
    contents = (
        tag("li", "", tag("a", "", each.title, href=f"#session-{each.number}"), _dated(each, winners[each.number]))
        for each in transcript.chosen
    )
    body = join(
        title,
        tag("nav", "", tag("ol", "", *contents)) if len(transcript.chosen) > 1 else None,
        _glory(transcript),
        _cast(transcript, seen),
        *story,
        tag("footer", "colophon", "The Maiden Saga, as played with Sixes."),
    )
    styles = stylesheet() + files("sixes.transcripts").joinpath("webpage.css").read_text(encoding="utf-8")
    return printable(
        '<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"{tag('title', '', transcript.title)}\n<style>{styles}</style></head>\n"
        f"<body>{tag('main', 'sixes', body)}</body></html>\n"
    )


def _dated(session: Session, winner: str) -> Html:
    return tag("p", "facts", f"{session.date}. {winner}")


def session_heading(session: Session, winner: str) -> Html:
    heading = tag("h2", "", session.title)
    return tag("header", "session", heading, _dated(session, winner), id=f"session-{session.number}")


def _passage(transcript: Transcript, item: Passage) -> Html:
    if transcript.detail != "recap":
        # What is folded away is lost on paper. Only markup can hold this, since text is escaped.
        drawn = passage(item, transcript.detail == "dice", points=True)
        return Html(drawn.replace('<details class="run">', '<details class="run" open>'))
    if isinstance(item, Opening):
        return tag("h3", "recap-scene", item.scene.place)
    return tag("p", "recap", line) if (line := recap_line(item)) else join()


def _people_in(item: Passage) -> tuple[str, ...]:
    if isinstance(item, Bout) and not item.offstage:
        return item.record.terms.by.members + item.record.terms.against.members
    return ()


def _cast(transcript: Transcript, seen: set[str]) -> Html | None:
    """The PCs, and the NPCs who took part in a contest, as they stood at the end of the last session."""
    last = transcript.chosen[-1]
    then = transcript.view.state_after(last.moves[-1] if last.moves else last.after)
    people = [*then.standings, *(each for each in then.characters.values() if each.id in seen and not each.is_pc)]
    sheets, faces = ([card(each) for each in people if each.has_sheet == shown] for shown in (True, False))
    groups = (tag("div", "cards", *cards) for cards in (sheets, faces) if cards)
    return tag("section", "cast", tag("h2", "part", "The cast"), *groups) if people else None


def _glory(transcript: Transcript) -> Html | None:
    state, total = transcript.state, Counter[str]()
    series = {pc.id: [0] for pc in state.standings}
    for gains in glory_gains(transcript.game.history, [move for each in transcript.chosen for move in each.moves]):
        if gains.keys() & series.keys():
            total.update(gains)
            for who, values in series.items():
                values.append(max(total[who], 0))
    best = max(map(max, series.values()), default=0)
    if not best:
        return None
    top, ranked = best + best % 2, sorted(series, key=lambda who: -series[who][-1])
    shown = [who for who in ranked if any(series[who])][: len(COLOURS)]
    # Players are often level, so the lines are drawn a line's width apart, or one would hide another.
    nudges = [((len(shown) - 1) / 2 - place) * top / 50 for place in range(len(shown))]
    lines = {
        f"{state.name(who)} {series[who][-1]}": [value + nudge for value in series[who]]
        for who, nudge in zip(shown, nudges, strict=True)
    }
    chart = line_chart(lines, top, ["0", str(top // 2), str(top)], "win by win")
    return tag("section", "race", tag("h2", "part", "Glory gained"), chart)
