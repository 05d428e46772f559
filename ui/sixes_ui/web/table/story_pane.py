"""The latest stretch of the story, as one block of HTML however long the game is."""

from functools import lru_cache

import streamlit as st

from sixes.drawing.charts import line_chart
from sixes.drawing.markup import Html, join, tag
from sixes.play.game import Game
from sixes.play.host import PATIENCE_SECONDS
from sixes.play.records import Ref, Writing
from sixes.play.takes import record_ending, steps_to
from sixes.story.layout import lay_out
from sixes.story.passages import Bout, Opening, Passage, passages, present_scene
from sixes.story.previously import previously
from sixes.story.view import View
from sixes.story.wording import curly, side_name
from sixes.transcripts.formats import html
from sixes_engine.events import Threw
from sixes_engine.odds import win_curve
from sixes_ui.session import Frame, host
from sixes_ui.web.table import say_anything
from sixes_ui.web.table.lessons import lessons_for
from sixes_ui.widgets.text import show

_MOVES_SHOWN = 20
_RECAP_AFTER_SECONDS = 3600


def draw(frame: Frame, view: View, playing: bool = True) -> list[Passage]:
    """Returns the passages that are on show. Those who are `playing`, and not only watching, get help too."""
    game, history = frame.game, frame.game.history
    numbers = history.line(frame.head, _MOVES_SHOWN)
    told = list(passages(view, numbers))
    writing = host().writing(game, 0 if frame.gm else PATIENCE_SECONDS)
    bouts = [each for each in told if isinstance(each, Bout) and not each.offstage]
    fresh = next((number for number in reversed(numbers) if history.moves[number].kind == "play"), numbers[0])
    old: list[Html] = []
    new: list[Html] = []
    for item in told:
        extra = _afterword(game, bouts[-1]) if playing and bouts and item is bouts[-1] else None
        block = lay_out(item, writing=_writing_of(item, writing))
        (new if item.ref.move >= fresh else old).append(html.draw(block, extra))
    if history.depth[numbers[0]] > 1:
        old.insert(0, tag("p", "facts", "The story before this is on the Transcript page."))
        if frame.state.scene.place and not any(isinstance(each, Opening) for each in told):
            old.insert(0, html.draw(lay_out(present_scene(view))))
    if not told:
        new.append(tag("p", "notice hint", "The story will appear here, as it is played."))
    # Those who only watch may have no way to scroll, so they are kept at the end.
    live = "yes" if frame.state.contest or not new or not playing or say_anything.under_way(frame) else ""
    latest = tag(
        "div", "fresh", _recap(frame) if playing else None, *new, data_move=f"{game.id}-{fresh}", data_live=live
    )
    with st.container(key="story"):
        show(*old, latest, tag("div", "read-on", tag("span", "", "Read on ↓"), aria_hidden="true"))
        say_anything.arriving(frame)
    return told


def _writing_of(item: Passage, writing: dict[Ref, Writing]) -> Writing | None:
    """A contest under way is told at its throws, and its decisions where they were made."""
    refs = (
        [each.ref for each in item.moments.values()]
        if isinstance(item, Bout) and not item.record.ended
        else [item.ref]
    )
    return next((writing[ref] for ref in refs if ref in writing), None)


def _recap(frame: Frame) -> Html | None:
    """Shown on coming back to a game after a while, until the next move."""
    away = host().library.clock() - frame.game.info.updated
    if away.total_seconds() < _RECAP_AFTER_SECONDS or not (told := previously(frame.game.history, frame.head)):
        return None
    return tag("aside", "note", tag("b", "", "Previously"), tag("p", "", curly(told)))


def _afterword(game: Game, bout: Bout) -> Html:
    chart = odds_chart(game, bout.ref) if bout.record.ended and len(bout.record.throws) > 1 else None
    swing = html.folded("How the odds swung", chart) if chart else None
    return join(swing, *(tag("p", "lesson", lesson) for lesson in lessons_for(game, bout)))


@lru_cache(maxsize=16)
def odds_chart(game: Game, ref: Ref) -> Html:
    """The chance of winning a finished contest, throw by throw."""
    record = record_ending(steps_to(game.history, ref))
    assert record.ended is not None
    before = [step.before for step in record.steps if isinstance(step.event, Threw)]

    chances = [*win_curve(before), float(record.ended.winner == "by")]
    name = f"Chance of winning: {side_name(record.after, record.contest, 'by')}"
    return line_chart({name: chances}, 1, ["0%", "50%", "100%"], f"{len(record.throws)} throws")
