"""What a readable export holds: some sessions of the branch that play is on, as one viewer may see them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from sixes.play.game import Game
from sixes.play.records import Note
from sixes.story.passages import Aside, Bout, Moment, Opening, Passage, passages, summary
from sixes.story.view import View
from sixes.transcripts.outline import Block, blocks_of
from sixes.transcripts.sessions import Session, glory_gained, session_numbered, sessions, winner_words
from sixes_engine import State
from sixes_engine.events import ConditionSet, FactSet
from sixes_engine.game.contest import SIDES
from sixes_engine.view import Viewer
from sixes_narrator.brief import sentences

Detail = Literal["story", "dice", "recap"]


@dataclass(frozen=True)
class Transcript:
    """It holds to the head of its `view`, however the game moves on while it is being read."""

    game: Game
    view: View
    campaign: Sequence[Session]
    chosen: Sequence[Session]
    detail: Detail = "dice"

    @classmethod
    def of(cls, game: Game, viewer: Viewer, detail: Detail = "dice", session: int | None = None) -> "Transcript":
        found = sessions(game)
        chosen = found if session is None else [session_numbered(found, session)]
        head = found[-1].moves[-1] if found[-1].moves else found[-1].after
        return cls(game, View(game.history, head, viewer), found, chosen, detail)

    @property
    def state(self) -> State:
        return self.view.state

    @property
    def title(self) -> str:
        whole = len(self.chosen) == len(self.campaign)
        return self.game.info.title if whole else f"{self.game.info.title}, session {self.chosen[0].number}"

    @property
    def dates(self) -> str:
        first, last = self.chosen[0].date, self.chosen[-1].date
        return (
            first
            if len(self.chosen) == 1
            else f"{len(self.chosen)} sessions, {first}" + f" to {last}" * (first != last)
        )

    def winner(self, session: Session) -> str:
        return winner_words(glory_gained(self.game.history, session, self.state))

    def entries(self) -> Iterator[Session | Passage]:
        """Each session, followed by its passages. They are made one by one, as a campaign's would fill memory."""
        waiting = list(reversed(self.chosen))
        for number, passage in self.passages([move for session in self.chosen for move in session.moves]):
            while waiting and waiting[-1].number <= number:
                yield waiting.pop()
            yield passage
        yield from reversed(waiting)

    def passages(self, moves: Sequence[int]) -> Iterator[tuple[int, Passage]]:
        """The passages of consecutive moves of the chosen sessions, each with the number of its session.

        A contest belongs where it ended, and a note where it was written.
        """
        first, wanted = self.chosen[0], {each.number for each in self.chosen}
        session_of = {move: session.number for session in self.campaign for move in session.moves}
        early = {note: session.number for session in self.campaign for note in session.early}
        own = set(moves)
        before = [first.after] if first.early and (not moves or moves[0] == first.moves[0]) else []
        for item in passages(self.view, [*before, *moves]):
            move, number = item.ref.move, session_of[item.ref.move]
            number = early.get(item.note.number, number) if isinstance(item, Aside) else number
            if number not in wanted or (move not in own and move not in before):
                continue
            if not isinstance(item, Bout):
                yield number, item
            elif item.record.ended or move == self.view.head:
                yield number, item
                yield from ((number, aside) for aside in self._unwon(item))

    def _unwon(self, bout: Bout) -> Iterator[Aside]:
        """The secrets that were at stake and are still untold, for a viewer who has their words."""
        winner, at = bout.record.ended and bout.record.ended.winner, self.game.history.moves[bout.ref.move].at
        for side in SIDES:
            for effect in bout.record.terms.stake(side).effects:
                if effect.kind == "secret" and effect.text and side != winner:
                    yield Aside(
                        bout.ref, Note(bout.ref.move, "secret", f"At stake, and not won: {effect.text}", at)
                    )

    def blocks(self, passage: Passage) -> list[Block]:
        if self.detail == "recap":
            return [Block("prose", text)] if (text := recap_line(passage)) else []
        return list(blocks_of(passage, self.detail == "dice"))


def recap_line(passage: Passage) -> str:
    """What a recap keeps: where play went, how each contest came out, what it changed, and the table's notes."""
    match passage:
        case Opening(scene=scene) if scene.place:
            return f"Scene: {sentences.stop(scene.place)}"
        case Bout(offstage=False) if passage.record.ended:
            return summary(passage)
        case Aside(note=note) if note.kind != "talk":
            return ("GM's secret: " if note.kind == "secret" else "Note: ") + note.text
        case Moment() if isinstance(passage.step.event, FactSet | ConditionSet):
            return " ".join(passage.facts)
    return ""
