"""Scenes that a GM has prepared. They are on no branch, and in nobody's view until they are brought on."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import takewhile

from sixes.cast import PEOPLES, make_npc
from sixes.play.game import Game
from sixes.play.history import History
from sixes.play.quarrels import events_back
from sixes.play.records import Note, PreparedScene, Ref
from sixes.play.run import Run
from sixes.prep.asides import without_asides
from sixes.story.view import View
from sixes_engine import Refused, State
from sixes_engine.commands import Command, Join, SetScene
from sixes_engine.dice import seeded_number
from sixes_engine.events import Said, SceneSet
from sixes_engine.game.characters import Character
from sixes_engine.game.state import Scene
from sixes_engine.refusal import LONGEST_NAME, check_length
from sixes_engine.words import folded
from sixes_narrator.storyteller.subjects import is_beast

_KEY = "prepared:"
# The people of someone who is given a calling and no more.
_USUAL_PEOPLE = "hai"


def prepared(view: View, removed: bool = False) -> list[Note]:
    """In the order in which they were written, with everyone under their present name. Each has a `scene`."""
    return [view.renamed(each) for each in view.history.notes.values() if each.scene and each.removed == removed]


def on_now(view: View) -> Note | None:
    """The one that play is in, if it is in one."""
    notes = (each for each in view.history.notes.values() if each.scene and not each.removed)
    return next((view.renamed(each) for each in notes if view.state.scene.key == f"{_KEY}{each.number}"), None)


def after(view: View, note: Note) -> list[Note]:
    """Where its adventure leads from here; or, for one of the GM's own scenes, the next of those."""
    assert note.scene is not None
    kin = [each for each in prepared(view) if each.scene and each.scene.source == note.scene.source]
    if note.scene.source:
        return [each for place in note.scene.leads_to for each in kin if each.text == place and each != note]
    return [each for each in kin if each.number > note.number][:1]


def keep(game: Game, scenes: Iterable[PreparedScene], author: str = "") -> None:
    """All or none of them. Raises `Refused` for one that could not be brought on."""
    game.refresh()
    game.put_notes(
        [_checked(game, Note(game.info.head, "prepared", "", game.now(), author=author), e) for e in scenes]
    )


def rewrite(game: Game, number: int, scene: PreparedScene) -> None:
    game.refresh()
    game.put_note(_checked(game, replace(game.history.notes[number], worded_at=game.info.head), scene))


def _checked(game: Game, note: Note, scene: PreparedScene) -> Note:
    if not scene.place.strip():
        raise Refused("A scene needs a place.")
    check_length("A stake, a secret or a handout", *scene.stakes, *scene.secrets, *(e.text for e in scene.handouts))
    check_length("A handout's title", *(without_asides(e.title) for e in scene.handouts), longest=LONGEST_NAME)
    note = replace(note, text=scene.place, scene=scene)
    if not (game.state.contest or game.state.pauses):
        bringing_on(game.state, note)
    return note


def bringing_on(state: State, note: Note) -> list[Command]:
    """The players come along. So do its people, unless they have died meanwhile, or left the game."""
    assert note.scene is not None
    scene, run = note.scene, Run(state)
    wanted = {folded(name) for name in scene.people}
    run.play(*(Join(each) for each in scene.cast if folded(each.name) in wanted and not named(state, each.name)))
    people = filter(None, (named(run.state, name) for name in scene.people))
    present = (each.id for each in (*map(run.state.character, run.state.seats), *people) if each.status != "dead")
    key = f"{_KEY}{note.number}"
    return run.play(
        SetScene(Scene(scene.place, scene.text, scene.setting, tuple(dict.fromkeys(present)), key))
    ).commands


def credit(game: Game, note: Note) -> None:
    """Mark the scene that has just been brought on as a model's, if it drafted it."""
    moves = (each for each in reversed(game.history.line(game.info.head, 3)) if game.history.landmarks(each).scenes)
    if note.author and note.scene and note.scene.text and (move := next(moves, None)):
        game.credit(Ref(move, max(game.history.landmarks(move).scenes)), note.scene.text, note.author)


def named(state: State, name: str) -> Character | None:
    return next((each for each in state.characters.values() if folded(each.name) == folded(name)), None)


def made_up(line: str) -> Character:
    """From words such as "Brann, dwarf smith". The same words give the same sheet."""
    name, _, rest = (part.strip() for part in line.partition(","))
    first, _, calling = rest.partition(" ")
    people = "beast" if is_beast(rest) else _USUAL_PEOPLE
    people, calling = (folded(first), calling) if folded(first) in PEOPLES else (people, rest)
    check_length("A name", name, longest=LONGEST_NAME)
    return make_npc(people, calling, seeded_number(0, folded(name)), name=name)


def told_here(history: History, head: int) -> Sequence[str]:
    """What has been put in the story since the scene was set."""
    since = takewhile(
        lambda each: not (isinstance(each, SceneSet) and each.why == "set"), events_back(history, head)
    )
    return [each.text for each in since if isinstance(each, Said)]
