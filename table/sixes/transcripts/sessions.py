"""A campaign as dated play sessions, each with its Glory winner. They are worked out, and never stored."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from sixes.play.game import Game
from sixes.play.history import History
from sixes.play.library import LONGEST_TITLE
from sixes.play.records import IN_THE_STORY, Move, Note
from sixes.story.wording import spelled
from sixes_engine import State
from sixes_engine.refusal import Refused, check_length
from sixes_engine.words import listed

GAP = timedelta(hours=6)


@dataclass(frozen=True)
class Session:
    """`moves` follow the move `after`. A session that has only just been started has none.

    `mark` is the note that starts or names it. `early` numbers the notes written in it before its first move.
    """

    number: int
    began: datetime
    after: int
    moves: Sequence[int]
    mark: Note | None = None
    early: frozenset[int] = frozenset()

    @property
    def end(self) -> int:
        return self.moves[-1] if self.moves else self.after

    @property
    def name(self) -> str:
        return " ".join(self.mark.text.split()) if self.mark else ""

    @property
    def title(self) -> str:
        return f"Session {self.number}: {self.name}" if self.name else f"Session {self.number}"

    @property
    def date(self) -> str:
        """As it was where the game was played."""
        return spelled(self.began)


def sessions(game: Game) -> list[Session]:
    """The sessions of the branch that play is on."""
    history, line = game.history, game.history.line(game.info.head)
    # Replaying the game notes every move's landmarks, which spares parsing each move a second time below.
    history.state(line[-1])
    written: dict[int, list[Note]] = {}
    for note in sorted(history.notes.values(), key=lambda note: note.number):
        if not note.removed and note.kind in (*IN_THE_STORY, "session"):
            written.setdefault(note.move, []).append(note)
    marks = {note.move: note for notes in written.values() for note in notes if note.kind == "session"}
    moves = [line[0]]
    found = [Session(1, history.moves[line[0]].at, 0, moves, marks.get(0))]
    last = history.moves[line[0]]
    for number, following in zip(line, [*line[1:], None], strict=True):
        # Mending a name the next morning is not play, and starts no session.
        last = last if history.landmarks(number).only_describes else history.moves[number]
        coming = history.moves[following] if following else None
        mark = marks.get(number)
        if coming and _opens_a_log(history, coming):
            if number == line[0] and not mark and not history.landmarks(number).scenes:  # Only the set-up is there.
                found[0] = replace(found[0], began=coming.at)
            else:
                since = frozenset(n.number for n in written.get(number, ()) if mark and n.number >= mark.number)
                found.append(Session(len(found) + 1, coming.at, number, moves := [], mark, since))
        elif mark or (coming and _parted(last, coming) and not history.landmarks(coming.number).only_describes):
            early = [note for note in written.get(number, ()) if _is_early(note, last, coming, mark)]
            times = [each.at for each in (*early, mark, coming) if each]
            # A session that was started ahead of time is dated by when it was played.
            began, moves = min(at for at in times if not coming or coming.at - at < GAP), []
            found.append(Session(len(found) + 1, began, number, moves, mark, frozenset(n.number for n in early)))
        moves += [following] if following else []
    return found


def _opens_a_log(history: History, move: Move) -> bool:
    """A real table's log is a session of its own, and its moves are dated when it was played."""
    following = history.moves.get(move.number + 1)
    return move.kind != "logged" and following is not None and following.kind == "logged"


def _parted(last: Move, coming: Move) -> bool:
    return coming.kind != "logged" if last.kind == "logged" else coming.at - last.at >= GAP


def _is_early(note: Note, last: Move, coming: Move | None, mark: Note | None) -> bool:
    """Whether a note between two sessions opens the later one, rather than looking back on the earlier."""
    if mark and (note.at, note.number) >= (mark.at, mark.number):
        return True
    return coming is not None and note.at - last.at >= GAP > coming.at - note.at


def session_numbered(found: Sequence[Session], number: int) -> Session:
    if not 1 <= number <= len(found):
        known = "only session 1" if len(found) == 1 else f"sessions 1 to {len(found)}"
        raise Refused(f"There is no session {number}. This game has {known}.")
    return found[number - 1]


def start_session(game: Game, name: str = "") -> None:
    """Begin a new session now. One in which nothing but the set-up has been played is only named."""
    game.refresh()
    last = sessions(game)[-1]
    if last.moves and game.history.depth[game.info.head] > 1:
        game.note(_tidy(name), "session")
    else:
        name_session(game, last, name or last.name)


def name_session(game: Game, session: Session, name: str) -> None:
    mark = session.mark or Note(session.after, "session", "", session.began)
    game.put_note(replace(mark, text=_tidy(name)))


def _tidy(name: str) -> str:
    check_length("A session's name", name, longest=LONGEST_TITLE)
    return " ".join(name.split())


def glory_gains(history: History, moves: Sequence[int]) -> Iterator[Counter[str]]:
    """The Glory gained in each move that has any. Spending it takes none back, but a GM's correction can."""
    for number in moves:
        gains = Counter[str]()
        for change in history.landmarks(number).glory:
            if change.glory > 0 or change.why == "correction":
                gains[change.who] += change.glory
        if gains:
            yield gains


def glory_gained(history: History, session: Session, state: State) -> dict[str, int]:
    """By name, for each PC who gained any, the most first."""
    total = Counter[str]()
    for gains in glory_gains(history, session.moves):
        total.update(gains)
    people = ((state.characters.get(who), glory) for who, glory in total.most_common())
    return {each.name: glory for each, glory in people if glory > 0 and each and each.is_pc}


def winner_words(gained: dict[str, int]) -> str:
    if not gained:
        return "No player gained any Glory."
    best = max(gained.values())
    winners = [name for name, glory in gained.items() if glory == best]
    others = listed(f"{name} {glory}" for name, glory in gained.items() if glory < best)
    won = (
        f"takes the session with {best} Glory"
        if len(winners) == 1
        else f"share the session, with {best} Glory each"
    )
    return f"{listed(winners)} {won}{f', ahead of {others}' if others else ''}."
