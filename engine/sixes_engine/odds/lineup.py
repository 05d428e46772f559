"""The sides as the rules would draw them up later in a contest, and what a win would be worth to them."""

from sixes_engine.attributes import Attribute
from sixes_engine.game.contest import SIDES, Contest, Kind, Side, SideName, Terms
from sixes_engine.game.state import State
from sixes_engine.odds.outcomes import BRAWL, Chances
from sixes_engine.rules.contest.ending import glory_for, took_part
from sixes_engine.rules.contest.pools import can_restart, draw_up


class Lineup:
    """Remembers what it draws up, so it serves only while the sheets stay as they are in `state`.

    No attribute is played twice in a contest, and no wave comes on twice in one attribute, so the losses
    still to be taken never change the pools that follow.
    """

    def __init__(self, state: State, terms: Terms) -> None:
        self.state = state
        self.terms = terms
        self.restarts: dict[tuple[Attribute, SideName, frozenset[str]], Chances] = {}
        self._sides: dict[tuple[Kind, Attribute | None, SideName, tuple[str, ...] | None], Side] = {}
        self._playable: dict[Attribute, bool] = {}

    def serves(self, state: State, terms: Terms) -> bool:
        mine = self.state
        same_sheets = (state.characters, state.obstacles, state.forces) == (
            mine.characters,
            mine.obstacles,
            mine.forces,
        )
        return same_sheets and (terms, state.house) == (self.terms, mine.house)

    def fresh(
        self,
        kind: Kind,
        attribute: Attribute | None,
        first: SideName,
        heated: bool = False,
        engaged: tuple[str, ...] = (),
    ) -> Contest:
        """The contest as it would stand before the first throw in this attribute."""
        by, against = (self._side(kind, attribute, name, None) for name in SIDES)
        engaged += by.ids + against.ids
        return Contest(self.terms, kind, attribute, by, against, first, heated=heated, engaged=engaged)

    def waves(self, contest: Contest, name: SideName) -> list[Side]:
        """The side as it stands, then each wave of its reserves."""
        waves = [contest.side(name)]
        while waves[-1].reserves:
            waves.append(self._side(contest.kind, contest.attribute, name, waves[-1].reserves))
        return waves

    def playable(self, attribute: Attribute) -> bool:
        """Whether a conflict can restart in this attribute."""
        if attribute not in self._playable:
            self._playable[attribute] = can_restart(self.state, self.terms, attribute)
        return self._playable[attribute]

    def victory(self, contest: Contest, winner: SideName, losers: tuple[str, ...]) -> Chances:
        """A certain win over a last pool of `losers`, with Glory for all who took part and are still there."""
        chances: Chances = {("win", winner): 1.0}
        if contest.heated and contest.attribute == "power":
            chances[BRAWL] = 1.0
        for who in took_part(contest, winner):
            if self.state.characters[who].status != "dead" and who not in contest.fled:
                chances["glory", who] = self.award(contest, who, losers)
        return chances

    def award(self, contest: Contest, who: str, losers: tuple[str, ...]) -> int:
        return 0 if self.terms.friendly else glory_for(self.state, who, losers, contest.attribute)

    def _side(
        self, kind: Kind, attribute: Attribute | None, name: SideName, members: tuple[str, ...] | None
    ) -> Side:
        key = (kind, attribute, name, members)
        if key not in self._sides:
            self._sides[key] = draw_up(self.state, self.terms, kind, attribute, name, members)
        return self._sides[key]
