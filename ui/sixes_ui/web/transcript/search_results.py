"""What a search of the transcript found, and the paragraph that was picked from it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import streamlit as st

from sixes.drawing.markup import Html, tag
from sixes.play.records import Ref
from sixes.story.passages import Bout, Moment, Passage
from sixes.story.wording import counted, curly
from sixes.transcripts.search import Found
from sixes_ui.session import Frame
from sixes_ui.web.table.retelling import lines_of
from sixes_ui.widgets.choosing import offer
from sixes_ui.widgets.tab_memory import digest, kept
from sixes_ui.widgets.text import choice_label, notice, small

_MOST_FOUND = 30
_LONGEST_FOUND = 300


@dataclass(frozen=True)
class SearchHit:
    """A paragraph's passage and words. If it is a line of a telling, `place` finds it even once it is changed."""

    ref: Ref
    text: str
    place: int | None

    @property
    def note(self) -> int | None:
        """The number of the note that it is."""
        return -self.ref.event if self.ref.event < 0 else None

    def lines(self, item: Passage) -> list[int]:
        """Its place among the lines of this passage, if it has one."""
        if self.place is None or not isinstance(item, Bout | Moment) or item.ref != self.ref:
            return []
        return [self.place] if self.place < len(lines_of(item)) > 1 else []

    def marked(self, item: Passage, drawn: Html) -> Html:
        if item.ref != self.ref:
            return drawn
        words = lines_of(item)[places[0]] if isinstance(item, Bout) and (places := self.lines(item)) else self.text
        return tag("div", "found", drawn, data_words=words, data_passage=digest(self))


def results(found: Sequence[Found], turn_to: Callable[[Found], None]) -> None:
    if not found:
        notice("Nothing in this campaign has all of those words.", "hint")
        return
    more = f" These are the latest {_MOST_FOUND}; add a word to narrow it." if len(found) > _MOST_FOUND else ""
    small(f"Found in {counted(len(found), 'place')}.{more} Pick one to turn to it.")
    with st.container(key="choices-found"):
        for place, each in enumerate(found[-_MOST_FOUND:]):
            text = each.text if len(each.text) <= _LONGEST_FOUND else f"{each.text[:_LONGEST_FOUND]}…"
            label = choice_label(text, " · ".join(filter(None, [each.session.title, each.where])))
            offer(label, f"found-{place}", width="stretch", on_click=turn_to, args=(each,))


def keep_hit(frame: Frame, ref: Ref, text: str) -> SearchHit:
    take = frame.view.take(ref)
    places = (place for place, line in enumerate(take.lines if take else ()) if curly(line.text) == curly(text))
    kept()[frame.key("hit")] = hit = SearchHit(ref, text, next(places, None))
    return hit


def last_hit(frame: Frame) -> SearchHit | None:
    return kept().get(frame.key("hit"))


def forget_hit(frame: Frame) -> None:
    kept().pop(frame.key("hit"), None)
