"""Everything that the players have been shown on this branch, as entries that a prompt can quote or search."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from threading import Lock
from typing import assert_never

from sixes.gm.english import COMMON, words_of
from sixes.play.history import History
from sixes.play.records import Note, Ref, Take
from sixes.play.takes import STORYTELLER
from sixes.storage.word_index import Text, WordIndex
from sixes.story.passages import Aside, Bout, Moment, Opening, Passage, passages
from sixes.story.stealth import accomplices
from sixes.story.view import View
from sixes.story.wording import offstage_line
from sixes_engine import events as e
from sixes_engine.view import PLAYERS
from sixes_narrator.brief import sentences
from sixes_narrator.brief.stakes import award
from sixes_narrator.llm.calls import estimate_tokens

# An adventure's text and the storyteller's lines come round again, where what was made up in play is said once.
_STOCK_WEIGHT = 0.3
_MOST_DESCRIBED = 8


@dataclass(frozen=True, slots=True)
class Entry:
    """A paragraph. `witnesses` were there to see or hear it. One that `asks` is answered by the next.

    `company` describes who else was there for a line or its answer. One that is `stock` was not written in play.
    """

    move: int
    place: str
    text: str
    tokens: int
    witnesses: Sequence[str] = ()
    opens_a_scene: bool = False
    asks: bool = False
    company: str = ""
    stock: bool = False


class Memory:
    """It follows the game as it is asked, and reads again only from the first move that differs."""

    def __init__(self, history: History) -> None:
        self._history, self._index, self._lock = history, WordIndex(), Lock()
        self._entries: list[Entry] = []
        self._line: list[int] = []
        self._takes: dict[Ref, dict[int, Take]] = {}
        self._notes: dict[int, Note] = {}
        self._names: dict[str, str] = {}

    def entries(self, head: int) -> list[Entry]:
        """Oldest first."""
        with self._lock:
            return list(self._follow(head))

    def search(self, head: int, text: str, before: int) -> list[int]:
        """The places in `entries`, below `before`, of those that bear most on `text`."""
        with self._lock:
            self._follow(head)
            return self._index.best(dict.fromkeys(word for word in words_of(text) if word not in COMMON), before)

    def _follow(self, head: int) -> list[Entry]:
        history, line, state = self._history, self._history.line(head), self._history.state(head)
        takes, notes = dict(history.takes), history.notes
        names = {who: state.name(who) for who in state.index.renamed}
        reworded = {ref.move for ref, told in takes.items() if self._takes.get(ref) is not told}
        reworded |= {note.move for number, note in notes.items() if self._notes.get(number) != note}
        kept = 0
        for old, new in zip(self._line if names == self._names else (), line, strict=False):
            if old != new or new in reworded:
                break
            kept += 1
        while kept and history.state(line[kept - 1]).contest:  # A contest is read whole.
            kept -= 1
        # Along one branch, later moves have higher numbers.
        first = bisect_left(self._entries, line[kept - 1] + 1, key=lambda entry: entry.move) if kept else 0
        self._entries[first:] = _read(View(history, head, PLAYERS), line[kept:])
        self._index.replace_from(first, map(self._searchable, range(first, len(self._entries))))
        self._line, self._takes, self._notes, self._names = line, takes, notes, names
        return self._entries

    def _searchable(self, at: int) -> Text:
        """An answer is found by its question too, and by where it was given and who was there."""
        entry, earlier = self._entries[at], self._entries[max(at - 1, 0)]
        words = f"{earlier.text} {entry.text}" if earlier.asks and not entry.asks else entry.text
        return Text(words, f"{entry.place} {entry.company}", _STOCK_WEIGHT if entry.stock else 1)


@lru_cache(maxsize=2)
def memory_of(history: History) -> Memory:
    return Memory(history)


def window_start(entries: Sequence[Entry], tokens: int) -> int:
    """Where the latest entries that fit `tokens` begin.

    It moves by half of them at a time, so that for many turns a prompt only grows at its end, and can be cached.
    """
    starts, step = [0, *accumulate(each.tokens for each in entries)], max(tokens // 2, 1)
    return min(bisect_left(starts, -(-max(starts[-1] - tokens, 0) // step) * step), len(entries))


def summaries(view: View) -> list[Note]:
    """Those of this branch, oldest first."""
    line = set(view.line())
    found = (note for note in view.history.notes.values() if note.kind == "summary" and not note.removed)
    return sorted((view.renamed(note) for note in found if note.move in line), key=lambda note: note.move)


def _read(view: View, moves: list[int]) -> Iterator[Entry]:
    place = view.state_after(view.history.moves[moves[0]].parent).scene.place if moves else ""
    in_on_it = accomplices(view.history, moves)
    for passage in passages(view, moves):
        place = passage.scene.place if isinstance(passage, Opening) else place
        said = passage.step.event if isinstance(passage, Moment) else None
        asks = isinstance(said, e.Said) and said.kind == "action"
        present = passage.step.after.scene.present if isinstance(passage, Moment) else ()
        company = (each for each in map(view.state.character, present[:_MOST_DESCRIBED]) if not each.is_played)
        take = None if isinstance(passage, Aside) else passage.take
        about = " ".join(f"{each.name} {each.people} {each.calling}" for each in company)
        written = isinstance(passage, Aside) or view.history.moves[passage.ref.move].kind == "logged"
        stock = not written and (take is None or take.narrator == STORYTELLER)
        opens = isinstance(passage, Opening)
        for words, witnesses in _told(passage, in_on_it.get(passage.ref.move)):
            for text in filter(None, (" ".join(part.split()) for part in words.split("\n\n"))):
                yield Entry(
                    passage.ref.move, place, text, estimate_tokens(text) + 2, witnesses, opens, asks, about, stock
                )
                opens = False


def _told(passage: Passage, in_on_it: Sequence[str] | None) -> Iterator[tuple[str, Sequence[str]]]:
    """The engine's own sentences have no witnesses, since they may hold what was won in private.

    Of a plan by stealth, all but those who are `in_on_it` have only the contest's own lines.
    """
    match passage:
        case Opening(scene=scene):
            yield f"At {scene.place}. {passage.description}", scene.present
        case Moment(step=step):
            event, seen = step.event, step.after.scene.present
            if isinstance(event, e.Said):
                seen = seen if in_on_it is None else tuple(who for who in seen if who in in_on_it)
                hidden = event.unwitnessed or (event.kind == "action" and not event.who)
                in_the_know = (event.who,) if event.who else ()
                name = step.after.name(event.who) if event.who else event.speaker
                lead = f"{name}: " if name else ""
                # A paragraph may be quoted alone, and a named speaker's do not say whose they are.
                for words in passage.text.split("\n\n") if event.speaker else [passage.text]:
                    yield words.strip() and lead + words.removeprefix(lead), in_the_know if hidden else seen
            else:
                yield passage.text, seen if isinstance(event, e.Chose) and event.topic != "promise" else ()
            yield " ".join(passage.facts), ()
        case Bout(offstage=True):
            yield offstage_line(passage), ()
        case Bout(record=record):
            seen = (*record.before.scene.present, *passage.people)
            yield from ((line.text, seen) for line in (passage.take.lines if passage.take else passage.told))
            if record.ended:
                yield f"{sentences.verdict(record)} {award(record)}", seen if in_on_it is None else in_on_it
                yield " ".join(sentences.outcomes(record, lasting=True)), ()
        case Aside(note=note):
            yield f"The player's note: {note.text}" if note.kind == "note" else "", ()
        case _:
            assert_never(passage)
