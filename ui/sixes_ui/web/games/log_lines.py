"""A log's lines, a few at a time, to be marked as story, table talk or secret."""

from collections import Counter

import streamlit as st

from sixes.drawing.markup import tag
from sixes.imports.logs.log import LineKind, Log
from sixes_engine.words import folded
from sixes_ui.widgets.choosing import choose
from sixes_ui.widgets.paging import window
from sixes_ui.widgets.tab_memory import digest, kept, next_round, round_of
from sixes_ui.widgets.text import heading, show, small

_KINDS: dict[LineKind, str] = {"story": "Story", "talk": "Table talk", "secret": "Secret"}
_SHOWN = 20
_LONGEST_SHOWN = 4_000


class Lines:
    def __init__(self, log: Log, name: str) -> None:
        self._log, self._name = log, name
        self._marks, self._on_show = f"{name}-marks", f"{name}-on-show"

    def _key(self, place: int) -> str:
        return f"{self._name}-line-{place}-{round_of(self._marks)}"

    def kinds(self) -> dict[int, LineKind]:
        """By the line's place. Those on show are read afresh, as a click can arrive together with the next."""
        keys = {place: self._key(place) for place in st.session_state.get(self._on_show, ())}
        fresh = {place: st.session_state[key] for place, key in keys.items() if key in st.session_state}
        kinds: dict[int, LineKind] = kept().get(self._marks, {}) | fresh
        kept()[self._marks] = kinds
        return kinds

    def _mark_all(self, places: list[int], kind: LineKind) -> None:
        kept()[self._marks] = self.kinds() | dict.fromkeys(places, kind)
        next_round(self._marks)

    def draw(self) -> None:
        lines, marked = self._log.lines, self.kinds()
        kinds = [marked.get(place, line.kind) for place, line in enumerate(lines)]
        counts = Counter(kinds)
        heading("Lines", " · ".join(f"{label}: {counts[kind]:,}" for kind, label in _KINDS.items()))
        with st.container(horizontal=True):
            words = st.text_input("Find words", key=f"{self._name}-find", max_chars=200, icon=":material/search:")
            speakers = {each: each for each in self._log.speakers}
            speaker = choose("Said by", speakers, f"{self._name}-by", optional=True, placeholder="Anyone")
        wanted = folded(words)
        places = [
            place
            for place, line in enumerate(lines)
            if speaker in (None, line.speaker) and (not wanted or wanted in folded(line.labelled))
        ]
        with st.container(horizontal=True, vertical_alignment="center"):
            if wanted or speaker:
                small(f"Found: {len(places):,}.")
                for kind, label in _KINDS.items():
                    key = f"{self._name}-all-{kind}"
                    st.button(f"Mark all as {label.lower()}", key, on_click=self._mark_all, args=(places, kind))
        with window(places, _SHOWN, f"{self._name}-page-{digest(wanted, speaker)}") as shown:
            st.session_state[self._on_show] = shown
            for place in shown:
                self._line(place, kinds[place])

    def _line(self, place: int, kind: LineKind) -> None:
        speaker, text, _ = self._log.lines[place]
        text = text if len(text) <= _LONGEST_SHOWN else f"{text[:_LONGEST_SHOWN]}… (all of it is kept)"
        with st.container(gap=None):
            show(tag("p", "", f"{place + 1}. ", tag("b", "", f"{speaker}: ") if speaker else None, text))
            st.radio(
                f"Line {place + 1}", list(_KINDS), list(_KINDS).index(kind), _KINDS.__getitem__, self._key(place),
                horizontal=True, label_visibility="collapsed",
            )  # fmt: skip
