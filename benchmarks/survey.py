"""Measuring an adventure by playing it: who wins how often, with what, and where games end."""

from collections import Counter
from dataclasses import dataclass, field

from sixes.adventure.progress import Progress
from sixes.adventure.schema import Adventure
from sixes.gm.autoplay import autoplay
from sixes.gm.offers import offers
from sixes.play.run import Run
from sixes.play.starts import solo_opening
from sixes_engine import State
from sixes_engine.events import Ended, Engaged
from sixes_engine.game.characters import Character

FAIR_ROUTE = 0.4
MOST_MOVES = 300


@dataclass
class Survey:
    """`endings` counts "death" and "stuck" too. `barred` counts arrivals at a scene with no fair way on."""

    games: int = 0
    moves: int = 0
    contests: int = 0
    wins: int = 0
    glory: int = 0
    led: int = 0
    arguments: int = 0
    brawls: int = 0
    attributes: Counter[str] = field(default_factory=Counter)
    kinds: Counter[str] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    scenes: Counter[str] = field(default_factory=Counter)
    barred: Counter[str] = field(default_factory=Counter)

    def play(self, adventure: Adventure, pc: Character, seed: int, rivals: int = 2) -> State:
        state = Run(State()).play(*solo_opening(adventure, [pc], rivals, seed)).state
        self._arrived(state)
        playing = False
        for (kind, _), run in autoplay(state, MOST_MOVES):
            self.moves += kind == "play"
            for event in run.events:
                if isinstance(event, Engaged) and event.why == "start" and kind != "offstage":
                    playing = True
                    self.kinds[event.kind] += 1
                    self.attributes[event.attribute or event.kind] += 1
                    self.arguments += event.kind == "conflict" and event.attribute != "power"
                elif isinstance(event, Engaged) and playing:
                    self.brawls += event.why == "brawl" or (event.why, event.attribute) == ("temper", "power")
                elif isinstance(event, Ended) and playing:
                    playing, forces = False, run.state.forces
                    self.contests += 1
                    self.wins += any(
                        who == pc.id or (who in forces and pc.id in forces[who].members) for who in event.winners
                    )
            if Progress(run.state).arrivals != Progress(state).arrivals:
                self._arrived(run.state)
            state = run.state
        progress = Progress(state)
        self.games += 1
        self.glory += state.characters[pc.id].glory
        self.led += state.characters[pc.id].glory == state.standings[0].glory
        self.endings[progress.ending or ("stuck" if progress.players else "death")] += 1
        return state

    def _arrived(self, state: State) -> None:
        """A scene is fair if a deed or exit in it needs no dice, or has at least a 40% chance."""
        scene = Progress(state).site.id
        self.scenes[scene] += 1
        routes = [offer for offer in offers(state) if offer.group in ("deed", "exit")]
        if not any(offer.side is None for offer in routes) and not any(
            offer.side and (odds := offer.odds(state)) and odds.win[offer.side] >= FAIR_ROUTE for offer in routes
        ):
            self.barred[scene] += 1
