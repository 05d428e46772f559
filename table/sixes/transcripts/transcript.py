"""What a readable export holds: some sessions of the branch that play is on, as one viewer may see them."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass

from sixes.play.game import Game
from sixes.play.records import Note
from sixes.story.blocks import Block, ContestBlock, CreditBlock, MomentBlock, NoteBlock, RecapBlock, SessionBlock
from sixes.story.layout import lay_out
from sixes.story.passages import Aside, Bout, Moment, Passage, passages
from sixes.story.recaps import lay_out_recap
from sixes.story.view import View
from sixes.story.wording import curly
from sixes.transcripts.formats import Detail
from sixes.transcripts.retellings import retellings
from sixes.transcripts.sessions import Session, glory_gained, glory_gains, session_numbered, sessions, winner_words
from sixes_engine import State
from sixes_engine.game.characters import Character
from sixes_engine.game.contest import SIDES
from sixes_engine.view import PLAYERS, Viewer, event_for


@dataclass(frozen=True)
class Transcript:
    """It holds to the head of its `view`, however the game moves on while it is being read."""

    game: Game
    view: View
    campaign: Sequence[Session]
    chosen: Sequence[Session]
    detail: Detail = "dice"
    talk: bool = True

    @classmethod
    def of(
        cls, game: Game, viewer: Viewer, detail: Detail = "dice", session: int | None = None, talk: bool = True
    ) -> "Transcript":
        found = sessions(game)
        chosen = found if session is None else [session_numbered(found, session)]
        return cls(game, View(game.history, found[-1].end, viewer), found, chosen, detail, talk)

    @property
    def state(self) -> State:
        return self.view.state

    @property
    def is_whole(self) -> bool:
        return len(self.chosen) == len(self.campaign)

    @property
    def title(self) -> str:
        return self.game.info.title if self.is_whole else f"{self.game.info.title}, session {self.chosen[0].number}"

    @property
    def dates(self) -> str:
        """An imported log may be older than the sessions before it."""
        by_date = sorted(self.chosen, key=lambda each: each.began)
        first, last = by_date[0].date, by_date[-1].date
        return (
            first
            if len(self.chosen) == 1
            else f"{len(self.chosen)} sessions, {first}" + f" to {last}" * (first != last)
        )

    def heading(self, session: Session) -> SessionBlock:
        winner = winner_words(glory_gained(self.game.history, session, self.state))
        return SessionBlock(session.number, session.title, f"{session.date}. {winner}")

    def blocks(self) -> Iterator[Block]:
        """All that a format draws of the story, in order."""
        chapter = None
        for entry in self.entries():
            if isinstance(entry, Session):
                yield self.heading(entry)
                yield from self._previously(entry)
                takes = retellings(self.view, entry, "chapter") if self.detail == "chapters" else []
                yield from (MomentBlock("prose", curly(shown.text), "", _credit(shown)) for shown in takes[:1])
                # An edit is a later note, but knows no more than the take that it mends.
                alike = (each for each in takes if each.move == takes[0].move)
                chapter = min(alike, key=lambda each: each.number, default=None)
            elif chapter is None or not self._is_told_by(chapter, entry):
                yield self.block(entry)
            elif people := people_in(self.block(entry)):
                # It draws as nothing, and keeps them in the cast.
                yield RecapBlock("", people=people)

    def _previously(self, session: Session) -> list[Block]:
        takes = retellings(self.view, self.campaign[session.number - 2], "previously") if session.number > 1 else []
        return [NoteBlock("previously", "Previously", curly(takes[0].text)), _credit(takes[0])] if takes else []

    def _is_told_by(self, chapter: Note, passage: Passage) -> bool:
        """A chapter stands for what the players had seen when it was made, and for nothing later or secret."""
        if passage.ref.move > chapter.move:
            return False
        match passage:
            case Aside(note=note):
                return note.kind != "secret" and note.number < chapter.number
            case Bout(record=record):
                return record.ended is not None
            case Moment(steps=steps) if self.view.viewer.gm:
                return all(event_for(step.event, step.after, PLAYERS) == step.event for step in steps)
        return True

    def block(self, passage: Passage) -> Block:
        if self.detail == "recap":
            return lay_out_recap(passage)
        return lay_out(passage, with_dice=self.detail == "dice", points=True)

    def cast(self, seen: Container[str]) -> list[Character]:
        """The PCs, and the NPCs whose ids are in `seen`, as they stood at the end of the last session."""
        then = self.view.state_after(self.chosen[-1].end)
        return [*then.standings, *(each for each in then.characters.values() if each.id in seen and not each.is_pc)]

    def glory_race(self) -> list[tuple[str, list[int]]]:
        """Each PC's name, and their running total of Glory gained, win by win. The leader is first."""
        total, series = Counter[str](), {pc.id: [0] for pc in self.state.standings}
        for gains in glory_gains(self.game.history, [move for each in self.chosen for move in each.moves]):
            if gains.keys() & series.keys():
                total.update(gains)
                for who, values in series.items():
                    values.append(max(total[who], 0))
        return [(self.state.name(who), series[who]) for who in sorted(series, key=lambda who: -series[who][-1])]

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
            if isinstance(item, Aside) and item.note.kind == "talk" and not self.talk:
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


def people_in(block: Block) -> Sequence[str]:
    """The ids of those who contend, speak or act in it."""
    if isinstance(block, ContestBlock | RecapBlock):
        return block.people
    return [block.who] if isinstance(block, MomentBlock) and block.who else []


def _credit(retelling: Note) -> CreditBlock:
    return CreditBlock(retelling.author and f"Told by {retelling.author}")
