"""Characters, dice and a small table for testing the rules with values worked out by hand."""

from dataclasses import replace

import pytest

from sixes_engine import Refused, State, apply_all, play, request
from sixes_engine import commands as c
from sixes_engine.attributes import ATTRIBUTES
from sixes_engine.creation import as_written
from sixes_engine.events import Ended
from sixes_engine.game.contest import Party, Terms
from sixes_engine.game.stakes import Stake, Stakes

# One natural six and no two dice alike, so no wound.
GRAZE = "654321"


def hits(count):
    """A throw of exactly `count` hits, whether or not sixes are made."""
    return ("6" * count + "545454")[:6]


def wounds(count):
    """A throw with no natural six that deals `count` wounds."""
    return {1: "554321", 2: "554421", 3: "554433", 4: "555444", 6: "555555"}[count]


def pc(name, people="stranger", *, drive=None, gear=(), glory=3, purse=500, magic=False, role="pc", **points):
    """A character with 5 in every attribute not given and, unless of a people, no drive."""
    assert set(points) <= set(ATTRIBUTES)
    sheet = as_written(name, role, people, dict.fromkeys(ATTRIBUTES, 5) | points, drive, ("magic",) * magic)
    return replace(sheet, gear=tuple(gear), glory=glory, purse=purse)


def npc(name, people="stranger", **rest):
    return pc(name, people, role="npc", **rest)


def party(side):
    """A Party from ids with spaces between them."""
    return side if isinstance(side, Party) else Party(tuple(side.split()))


def start(kind, by, against, **terms):
    return c.Start(Terms(kind, party(by), party(against), **terms))


def staking(*effects, against=()):
    return Stakes(Stake("to have their way", effects), Stake("to refuse", tuple(against)))


class Game:
    """A game under test. A character's id is their name in lower case."""

    def __init__(self, *characters, seed=1, house=None):
        self.state, self.events = State(), []
        self.do(c.Begin(seed), *([c.SetHouseRules(house)] if house else []), *map(c.Join, characters))

    def do(self, *commands):
        for command in commands:
            after, events = play(self.state, command)
            assert apply_all(self.state, events) == after
            self.state = after
            self.events += events
        return self

    def refuses(self, command, rule, saying):
        with pytest.raises(Refused, match=saying) as caught:
            play(self.state, command)
        assert caught.value.rule == rule
        return self

    def start(self, kind, by, against, **terms):
        return self.do(start(kind, by, against, **terms))

    def argue(self, by, against, attribute="guile", **terms):
        """Start a conflict in which nobody loses their cool."""
        return self.start("conflict", by, against, attribute=attribute, temper=False, **terms)

    def throw(self, *throws):
        return self.do(*(c.Throw(tuple(map(int, dice))) for dice in throws))

    def choose(self, option, **rest):
        return self.do(c.Choose(option, **rest))

    def win(self, side):
        """Let `side` win a contest without wounds, untouched."""
        ended = len(self.all(Ended))
        while len(self.all(Ended)) == ended:
            self.throw(hits(6 if self.asked.side == side else 0))
        return self

    def capture(self, captor, quarry):
        """The quarry gives in to a threat, at the usual cost of 1 Glory, and is held."""
        return (
            self.start("capture", captor, quarry, attribute="power", threaten=True).choose("give_in").choose("hold")
        )

    def __getitem__(self, who):
        return self.state.characters[who]

    def points(self, attribute, who):
        return [self[each].points[attribute] for each in who.split()]

    def glory(self, who):
        return [self[each].glory for each in who.split()]

    def status(self, who):
        return [self[each].status for each in who.split()]

    def facts(self, kind):
        return [fact for fact in self.state.facts.values() if fact.kind == kind]

    def all(self, event_type):
        return [event for event in self.events if isinstance(event, event_type)]

    @property
    def asked(self):
        return request(self.state)

    @property
    def options(self):
        return [option.id for option in self.asked.options]

    @property
    def contest(self):
        return self.state.contest

    @property
    def pools(self):
        return self.contest.by.points, self.contest.against.points

    @property
    def constitutions(self):
        return self.contest.by.constitution, self.contest.against.constitution

    @property
    def outcome(self):
        """Who won the last contest, and how."""
        ended = self.all(Ended)[-1]
        return ended.winner, ended.how
