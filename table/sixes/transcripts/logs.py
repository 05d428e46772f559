"""Keeping a real table's log as a session of a game: all of it, or none.

It is a move that marks the log as brought in, and then `logged` moves of a few lines each. So Undo passes over
them together, `sessions.py` sees where they start and end, and a page of moves is never a long one.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time

from sixes.adventure.progress import is_solo
from sixes.imports.logs.log import Line, LineKind, Log
from sixes.play.game import Game, Plan, write_moves
from sixes.play.history import History
from sixes.play.library import LONGEST_TITLE, Library, new_id, new_seed, tidy_title, unused_title
from sixes.play.records import Note
from sixes.storage.store import Writer
from sixes.transcripts.archive import MOST_MOVES
from sixes.transcripts.sessions import sessions
from sixes_engine import Refused, State
from sixes_engine.commands import Begin, Mark, Say
from sixes_engine.refusal import LONGEST_TEXT
from sixes_engine.words import folded

# What a speaker can be, besides a character's id, which never has a colon.
AS_WRITTEN, NARRATOR = ":written", ":narrator"
_LINES_TO_A_MOVE = 4


@dataclass(frozen=True)
class Choices:
    """What the user has changed: who `speakers` are, and the `kinds` of lines, by their place in the log.

    `again` allows a log that the game already has.
    """

    speakers: Mapping[str, str] = field(default_factory=dict)
    kinds: Mapping[int, LineKind] = field(default_factory=dict)
    day: date | None = None
    title: str = ""
    again: bool = False


@dataclass
class _Stretch:
    """One move's words, and the lines that are notes after it."""

    said: list[Say] = field(default_factory=list)
    noted: list[Line] = field(default_factory=list)


def matches(log: Log, state: State) -> dict[str, str]:
    """Each speaker as the character of that name, if there is one."""
    return {speaker: state.index.named.get(folded(speaker), AS_WRITTEN) for speaker in log.speakers}


def session_holding(game: Game, log: Log) -> int | None:
    """The number of the session that this log already is, on the branch in play."""
    if not (move := game.state.marks.get(_mark(log), "")).isdecimal():
        return None
    return next((each.number for each in sessions(game) if int(move) in each.moves), None)


def copies(library: Library, log: Log) -> dict[str, str]:
    """For each game that has this log, by its id, a sentence that says so."""
    games = map(library.open, library.store.games_mentioning(_mark(log)))
    return {
        game.id: f"This log is already session {number} of “{game.info.title}”."
        for game in games
        if (number := session_holding(game, log))
    }


def import_log(library: Library, log: Log, into: Game | None = None, choices: Choices | None = None) -> Game:
    """Add the log to the end of a game, or make a new table of it. Raises `Refused`, and saves nothing."""
    choices, now = choices or Choices(), library.clock()
    began = _began(log, choices.day, now)
    if into is None:
        game_id = new_id()
        title = unused_title(tidy_title(choices.title.strip() or log.title[:LONGEST_TITLE]), library)
        stretches = _stretches(log, choices, State())
        with library.store.create(game_id, title, now) as writer:
            history = History()
            history.add(write_moves(writer, history, [("play", [Begin(new_seed())])], 0, began), (), ())
            _write(writer, history, 1, log, stretches, began, now)
        return library.open(game_id)
    into.refresh()
    info = into.info
    state = into.history.state(info.head)
    if state.contest:
        raise Refused("A contest is under way, and the log would be told as part of it. Finish or undo it first.")
    if not choices.again and (number := session_holding(into, log)):
        raise Refused(f"This log is already session {number} of “{info.title}”, and was not added again.")
    stretches = _stretches(log, choices, state)
    with library.store.write(into.id, info.revision) as writer:
        _write(writer, into.history, info.head, log, stretches, began, now)
    into.refresh()
    return into


def report(game: Game, log: Log) -> str:
    """What to say once it is in."""
    session, count = sessions(game)[-1], len(log.lines)
    lines = "one line" if count == 1 else f"{count:,} lines"
    return f"Imported {lines} as session {session.number} of “{game.info.title}”, dated {session.date}."


def _mark(log: Log) -> str:
    return f"log:{log.digest}"


def _began(log: Log, day: date | None, now: datetime) -> datetime:
    if day is None and log.dating.doubt:
        raise Refused(f"{log.dating.doubt} Give the day on which it was played.")
    day = day or next(iter(log.dating.days), now.date())
    return now if day == now.date() else datetime.combine(day, time(12), now.tzinfo)


def _stretches(log: Log, choices: Choices, state: State) -> list[_Stretch]:
    people, stretches = matches(log, state) | dict(choices.speakers), [_Stretch()]
    # Those in an adventure's present scene were not at the table, and must not be told that they heard it.
    unheard = is_solo(state)
    for place, line in enumerate(log.lines):
        kind, person = choices.kinds.get(place, line.kind), people.get(line.speaker, NARRATOR)
        who = None if person in (AS_WRITTEN, NARRATOR) else state.character(person).id
        for text in _pieces(line.text):
            last = stretches[-1]
            if len(last.said) + len(last.noted) == _LINES_TO_A_MOVE or (kind == "story" and last.noted):
                stretches.append(last := _Stretch())
            if kind != "story":
                last.noted.append(Line(state.name(who) if who else line.speaker, text, kind))
            elif person == NARRATOR:
                last.said.append(Say(text, unwitnessed=unheard))
            else:
                last.said.append(Say(text, who, "speech", unheard, line.speaker))
    return stretches


def _pieces(text: str) -> Iterator[str]:
    """A long message is parted between paragraphs or sentences if it can be, or else between words."""
    start = 0
    while len(text) - start > LONGEST_TEXT:
        most = start + LONGEST_TEXT
        breaks = [text.rfind(gap, start + LONGEST_TEXT // 2, most) for gap in ("\n\n", "\n", ". ")]
        end = next((at + 1 for at in (*breaks, text.rfind(" ", start, most)) if at > start), most)
        if piece := text[start:end].strip():
            yield piece
        start = end
    yield text[start:].strip()


def _write(
    writer: Writer, history: History, head: int, log: Log, stretches: list[_Stretch], began: datetime, now: datetime
) -> None:
    if len(history.moves) + len(stretches) >= MOST_MOVES:
        raise Refused(f"The game would have over {MOST_MOVES:,} moves, which is more than an export can restore.")
    # Naming its own move keeps it from being taken for an undone import, which had other notes or another date.
    opening: Plan = "play", [Mark({_mark(log): str(len(history.moves) + 1)})]
    plans: list[Plan] = [opening, *(("logged", each.said) for each in stretches)]
    moves, number = write_moves(writer, history, plans, head, began), 0
    for move, stretch in zip(moves[1:], stretches, strict=True):
        for line in stretch.noted:
            note = Note(move.number, "talk" if line.kind == "talk" else "secret", line.labelled, began)
            number = writer.put(replace(note, number=number and number + 1)).number
    writer.set_head(moves[-1].number, moves[-1].number, now)
