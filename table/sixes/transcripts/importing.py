"""Restoring a game from its JSON export: as a new game, whole, and only once it is known to open."""

from collections.abc import Iterator
from contextlib import contextmanager

from sixes.adventure.progress import check_marks, is_solo
from sixes.drawing.cards import card, standings
from sixes.gm.director import next_move
from sixes.gm.offers import offers
from sixes.play.game import Game
from sixes.play.history import History
from sixes.play.library import Library, new_id, tidy_title, unused_title
from sixes.play.records import Ref, Take
from sixes.play.standing import standing
from sixes.story.layout import lay_out
from sixes.story.passages import passages
from sixes.story.view import View
from sixes.transcripts.archive import Archive, damaged
from sixes.transcripts.forks import Forks
from sixes.transcripts.printable import printable
from sixes_engine import Refused, State, apply, request
from sixes_engine import events as e
from sixes_engine.dice import THROW, check_dice
from sixes_engine.view import GM


def import_game(library: Library, archive: Archive, name: str) -> Game:
    """Raises `FileProblem`, and saves nothing, if any branch cannot be opened and read.

    The rules are not replayed, since a game outlives changes to them: that is for `verify`.
    """
    history = History()
    history.add((move.stored() for move in archive.moves), archive.takes, archive.notes)
    with _blamed(name, "title"):
        title = unused_title(tidy_title(printable(archive.title)), library)
    _check_moves(archive, name)
    _check_story(history, name)
    with _blamed(name, f"move {archive.head}"):
        _try_out(history.state(archive.head))
    game_id = new_id()
    with library.store.create(game_id, title, archive.created) as writer:
        writer.add_moves(history.moves.values())
        for take in archive.takes:
            writer.put(take)
        for note in archive.notes:
            writer.put(note)
        for logged in archive.calls:
            writer.add_calls(logged.ref, [logged.call])
        writer.set_head(archive.head, archive.tip, archive.updated)
        writer.set_standing(standing(history.state(archive.head)))
    return library.open(game_id)


@contextmanager
def _blamed(name: str, place: str) -> Iterator[None]:
    """The engine trusts its own events, so one that has been altered can fail in any way at all."""
    try:
        yield
    except Refused as refusal:
        raise damaged(name, place, refusal.reason.rstrip(".")) from None
    except Exception:
        raise damaged(name, place, "it does not fit the rest of the game") from None


def _check_moves(archive: Archive, name: str) -> None:
    """Every state on every branch, since undo can reach any of them."""
    told: dict[Ref, list[Take]] = {}
    for take in archive.takes:
        told.setdefault(take.ref, []).append(take)
    states = Forks(archive)
    for move in archive.moves:
        state = states.before(move)
        with _blamed(name, f"move {move.number}"):
            for place, event in enumerate(move.events):
                _check_takes(state, event, told.get(Ref(move.number, place), []))
                state = apply(before := state, event)
                _check_event(before, event, state)
            request(state)
            check_marks(state)
        states.keep(move, state)


def _check_takes(before: State, event: e.Event, takes: list[Take]) -> None:
    """Those not on show as well, since a click can choose them."""
    throws = before.contest.throws if before.contest else 0
    if isinstance(event, e.Ended) and any(
        not 0 <= at < throws for take in takes for line in take.lines for at in line.throws
    ):
        raise Refused("a line stands for a throw that was never made")


def _check_event(before: State, event: e.Event, after: State) -> None:
    match event:
        case e.Threw(dice=dice):
            check_dice(dice, THROW)
        case e.Rolled(dice=dice):
            check_dice(dice, len(dice))
        case e.SceneSet(scene):
            list(map(after.character, scene.present))
        case e.Seated(seats, turn):
            list(map(after.character, (*seats, *filter(None, [turn]))))
        case e.TookSeat(who):
            after.character(who)
        case e.SheetSet(character):
            card(character)
        case e.Changed(who):
            points, full = after.characters[who].points, after.characters[who].full
            if after.characters[who].glory < 0 or any(not 0 <= points[each] <= full[each] for each in event.points):
                raise Refused(f"{after.name(who)}'s points or Glory are out of range")
        case e.Opened() if before.contest:
            raise Refused("a contest opens inside another")


def _check_story(history: History, name: str) -> None:
    """Read each branch from where it parts from those already read."""
    read: set[int] = {0}
    for leaf in history.leaves():
        branch, number = [], leaf
        while number not in read:
            branch.append(number)
            number = history.moves[number].parent
        read.update(branch)
        with _blamed(name, f"moves {branch[-1]} to {leaf}"):
            for passage in passages(View(history, leaf, GM), branch[::-1]):
                lay_out(passage, points=True)


def _try_out(state: State) -> None:
    """What the table works out as soon as the game is opened."""
    standings(state)
    for each in state.characters.values():
        card(each, state)
    if is_solo(state) and next_move(state) is None and not (state.contest or state.pauses):
        offers(state)
