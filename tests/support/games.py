"""Stored games and finished contests for tests."""

from sixes.cast import ready_made
from sixes.imports.parties.party import preview_party
from sixes.play.run import Run
from sixes.storage.codec import adapter
from sixes.story.layout import lay_out
from sixes.story.passages import Bout, latest
from sixes.transcripts.formats import html
from sixes_engine import State, request
from sixes_engine.commands import Begin, Choose, Command, Join, SetScene, Throw
from sixes_engine.events import Ended, Opened
from sixes_engine.game.state import Scene
from sixes_engine.requests import Pick
from sixes_engine.view import PLAYERS_WITHOUT_GM
from sixes_narrator.brief.record import ContestRecord, steps_of
from tests.support.engine import npc, pc, start

DOCK = SetScene(Scene("The dock at Port Ergan"))


def ready(name):
    return next(each.character for each in ready_made() if each.character.name == name)


def read_party(*file):
    return preview_party(*file).characters


def load_commands(text):
    return adapter(tuple[Command, ...]).validate_json(text)


def dock_game(library, seed=1, **bo):
    """Ann, a PC, and Bo, a Makean NPC with no Glory to retaliate with unless he is given some."""
    cast = pc("Ann", drive="guile", guile=12), npc("Bo", "makean", **{"glory": 0, **bo})
    return library.start("The dock", [("play", [Begin(seed), DOCK, *map(Join, cast)])])


def argument(attribute="guile", **terms):
    return start("conflict", "ann", "bo", attribute=attribute, temper=False, **terms)


def story(game, viewer=PLAYERS_WITHOUT_GM):
    return list(latest(game.view(viewer)))


def drawn(passage, **options):
    return html.draw(lay_out(passage, **options))


def bouts(game):
    return [each for each in story(game) if isinstance(each, Bout)]


def texts(take):
    return [line.text for line in take.lines]


def played_out(run):
    """Throw to the end of whatever is under way, taking the quiet option at every choice."""
    while run.state.contest or run.state.pauses:
        asked = request(run.state)
        run.play(Choose(asked.options[0].id) if isinstance(asked, Pick) else Throw())
    return run


def contest(*commands, cast, seed=1):
    """The record of one contest, played out with the game's dice."""
    state = Run(State()).play(Begin(seed), DOCK, *map(Join, cast)).state
    return records_of(state, played_out(Run(state).play(*commands)).events)[0]


def records_of(state, events):
    """Every contest that opens and ends within `events`, played from `state`."""
    steps, records, opened = steps_of(state, events), [], None
    for place, step in enumerate(steps):
        if isinstance(step.event, Opened):
            opened = place
        elif isinstance(step.event, Ended) and opened is not None:
            records.append(ContestRecord(tuple(steps[opened : place + 1])))
    return records
