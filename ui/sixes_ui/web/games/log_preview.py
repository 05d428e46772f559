"""A log before it is saved: where it goes, its date, and who its speakers are."""

from datetime import date

import streamlit as st

from sixes.imports.logs.log import Log
from sixes.play.game import Game
from sixes.play.library import LONGEST_TITLE
from sixes.transcripts import logs
from sixes_engine import Refused, State
from sixes_ui.session import host
from sixes_ui.web.games.log_lines import Lines
from sixes_ui.widgets.choosing import choose, chosen, names
from sixes_ui.widgets.paging import window
from sixes_ui.widgets.tab_memory import next_round, remembered, round_of
from sixes_ui.widgets.text import heading, literal, notice

_NEW = ":new"
_SPEAKERS_SHOWN = 12
_DAYS = date(1970, 1, 1), date(2999, 12, 31)


class Preview:
    """What is chosen is kept under the log's own digest, so the same file finds it again after a reload."""

    def __init__(self, log: Log, game: Game | None) -> None:
        self.log, self._first_offer = log, game.id if game else _NEW
        self._name = f"log-{log.digest}-{round_of('log')}"
        self._into_key = self._key(f"into-{self._first_offer}")
        self._day_key = self._key(f"day-{log.dating.days}")
        self._lines = Lines(log, self._name)

    def _key(self, part: str) -> str:
        return f"{self._name}-{part}"

    def _speaker_key(self, game: Game | None, place: int) -> str:
        return self._key(f"speaker-{place}-{game.id if game else _NEW}")

    def draw(self) -> None:
        log, library = self.log, host().library
        heading(log.title, f"{log.form}. Lines: {len(log.lines):,}. Nothing is saved until you import it.")
        copies = logs.copies(library, log)
        with st.container():
            for remark in filter(None, [*log.remarks, *copies.values()]):
                notice(remark, "hint")
        games = {_NEW: "A new game", **{info.id: info.title for info in library.games()}}
        with st.container(horizontal=True):
            into = choose("Add it to", games, self._into_key, self._first_offer)
            self._date()
        with st.container():
            if into == _NEW:
                st.text_input("Its title", max_chars=LONGEST_TITLE, key=remembered(self._key("title"), log.title))
            elif into in copies:
                st.checkbox("Add it a second time", key=self._key(f"again-{into}"))
            undated = "" if log.dating.days else "The log gives no date, so today's is offered."
            for remark in filter(None, [log.dating.doubt, log.dating.remark, undated]):
                notice(remark, "hint")
        with st.container():
            self._speakers(library.open(into) if into and into != _NEW else None)
        self._lines.draw()

    def _date(self) -> None:
        dating = self.log.dating
        day = None if dating.doubt else next(iter(dating.days), host().library.clock().date())
        key = remembered(self._day_key, day)
        st.date_input("Played on", None, *_DAYS, key=key, format="YYYY-MM-DD", width=200)

    def _speakers(self, game: Game | None) -> None:
        if not self.log.speakers:
            return
        state = game.state if game else State()
        hint = "" if game else "To match them to characters, add the log to a game that has some."
        heading("Speakers", hint)
        options = {logs.AS_WRITTEN: "As written", logs.NARRATOR: "The narrator", **names(state, state.characters)}
        speakers = enumerate(logs.matches(self.log, state).items())
        with window(speakers, _SPEAKERS_SHOWN, self._key("speakers")) as shown, st.container(horizontal=True):
            for place, (speaker, match) in shown:
                label = literal(f"{speaker} ({self.log.speakers[speaker]:,})")
                choose(label, options, self._speaker_key(game, place), match, width=200)

    def save(self) -> tuple[Game, str]:
        """From a callback. Gives the game, and what to say."""
        log, library = self.log, host().library
        if (into := chosen(self._into_key)) is None:
            raise Refused("Pick the game to add it to.")
        if (day := chosen(self._day_key)) is None:
            raise Refused(f"{log.dating.doubt} Give the day on which it was played.".strip())
        game = None if into == _NEW else library.open(into)
        picked = ((speaker, chosen(self._speaker_key(game, place))) for place, speaker in enumerate(log.speakers))
        speakers = {speaker: who for speaker, who in picked if who}
        title, again = chosen(self._key("title"), ""), chosen(self._key(f"again-{into}"), False)
        game = logs.import_log(library, log, game, logs.Choices(speakers, self._lines.kinds(), day, title, again))
        next_round("log")
        return game, logs.report(game, log)
