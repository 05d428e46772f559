"""A game as one viewer may see it. Every page of the story, export, search and prompt is made from this."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from sixes.play.history import History
from sixes.play.records import Move, Note, Ref, Take
from sixes.story.renaming import Rename, renamer, reworded, scene_reworded
from sixes_engine import State, apply
from sixes_engine import events as e
from sixes_engine.game.characters import Character
from sixes_engine.view import Filtered, Viewer, event_for, state_for
from sixes_engine.words import fresh_id
from sixes_narrator.brief.record import Step

_WORDED = (e.Said, e.SceneSet, e.Opened, e.FactSet, e.Chose)


class View:
    """The branch that ends at the move `head`, with everyone under the name that they have there."""

    def __init__(self, history: History, head: int, viewer: Viewer) -> None:
        self.history, self.head, self.viewer = history, head, viewer
        self._now = history.state(head)
        self._renamers: dict[tuple[tuple[str, str], ...], Rename] = {}

    @cached_property
    def state(self) -> State:
        return state_for(self._now, self.viewer)

    def state_after(self, number: int) -> State:
        return self._seen(self.history.state(number))

    def line(self, most: int | None = None) -> list[int]:
        return self.history.line(self.head, most)

    def steps(self, numbers: list[int]) -> Iterator[tuple[Move, list[tuple[Ref, Step]]]]:
        """Each of these consecutive moves, with those of its events that the viewer may know of."""
        whole = self.history.state(self.history.moves[numbers[0]].parent)
        before = self._seen(whole)
        for number in numbers:
            steps = []
            for place, event in enumerate(self.history.events(number)):
                whole = apply(whole, event)
                if shown := event_for(event, whole, self.viewer):
                    if isinstance(shown, _WORDED) and (rename := self._renamer(self._former_names(whole))):
                        shown = reworded(shown, rename)
                    steps.append((Ref(number, place), Step(before, shown, before := self._seen(whole))))
            yield self.history.moves[number], steps

    def take(self, ref: Ref) -> Take | None:
        """The telling on show, of an event that `steps` has given."""
        take = self.history.chosen(ref) if ref in self.history.takes else None
        if take is None or not (rename := self._renamer(take.names)):
            return take
        return replace(reworded(take, rename), names={who: self._now.name(who) for who in take.names})

    def notes(self, move: int) -> list[Note]:
        """What was written after a move. A session's name is not among it."""
        return [self.renamed(note) for note in self._notes.get(move, ())]

    @cached_property
    def _notes(self) -> dict[int, list[Note]]:
        found: dict[int, list[Note]] = {}
        shown = ("note", "talk", "secret") if self.viewer.gm else ("note", "talk")
        for note in self.history.notes.values():
            if note.kind in shown and not note.removed:
                seen = replace(note, earlier=()) if note.secret_at and not self.viewer.gm else note
                found.setdefault(note.move, []).append(seen)
        return found

    def renamed(self, note: Note) -> Note:
        """The note with everyone under their present name."""
        if not (self._now.index.renamed or note.worded_at):
            return note
        then = self.history.state(note.worded_at or note.move)
        # A prepared scene's own people may have joined since it was written.
        cast = {fresh_id(each.id or each.name, ()): each.name for each in note.scene.cast} if note.scene else {}
        joined = {who: name for who, name in cast.items() if who not in then.characters}
        if not (rename := self._renamer(joined | self._former_names(then))):
            return note
        scene = note.scene and scene_reworded(note.scene, rename)
        return replace(note, text=rename(note.text), scene=scene, worded_at=self.head)

    def _seen(self, whole: State) -> State:
        state = state_for(whole, self.viewer)
        if not (rename := self._renamer(self._former_names(whole))):
            return state
        contest = state.contest and replace(state.contest, terms=reworded(state.contest.terms, rename))
        people = Filtered(state.characters, self._named)
        return replace(state, characters=people, staging=reworded(state.staging, rename), contest=contest)

    def _named(self, character: Character) -> Character:
        name = self._now.name(character.id)
        return character if name == character.name else replace(character, name=name)

    def _former_names(self, then: State) -> dict[str, str]:
        changed: Iterable[str] = (*self._now.index.renamed, *then.index.renamed)
        return {who: then.characters[who].name for who in changed if who in then.characters}

    def _renamer(self, former: Mapping[str, str]) -> Rename | None:
        people = self._now.characters
        swaps = tuple(
            (old, people[who].name) for who, old in former.items() if who in people and people[who].name != old
        )
        if swaps and swaps not in self._renamers:
            self._renamers[swaps] = renamer(dict(swaps), (each.name for each in people.values()))
        return self._renamers.get(swaps)
