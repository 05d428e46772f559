"""A small game for each kind of contest, stopped before the first throw or choice."""

from dataclasses import replace

from sixes_engine import State, play
from sixes_engine import commands as c
from sixes_engine.attributes import ATTRIBUTES
from sixes_engine.creation import as_written
from sixes_engine.game.characters import Condition
from sixes_engine.game.contest import Party, Terms

ARMOUR_HELPS = {"options": {"protection_stops_a_wound": True}}


def person(name, role, drive, gear=(), boon=0, **points):
    """Someone with 5 in everything that is not given."""
    sheet = as_written(name, role, "stranger", dict.fromkeys(ATTRIBUTES, 5) | points, drive)
    return replace(sheet, gear=gear, condition=Condition(boon=boon))


def pc(name, drive="wealth", **rest):
    return person(name, "pc", drive, **rest)


def npc(name, drive="greed", **rest):
    return person(name, "npc", drive, **rest)


def after(state, *commands):
    for command in commands:
        state, _ = play(state, command)
    return state


def thrown(state, *throws):
    return after(state, *(c.Throw(tuple(map(int, dice))) for dice in throws))


def game(*people, house=None):
    return after(State(), c.Begin(1), c.SetHouseRules(house or {}), *map(c.Join, people))


def party(people, led=False):
    ids = tuple(each.id for each in people)
    return Party(ids, ids[-1] if led else None)


def contest(kind, by, against, house=None, led=False, **terms):
    """With `led`, or more than five, a side's last member is its leader."""
    parties = party(by, len(by) > 5), party(against, led or len(against) > 5)
    return after(game(*by, *against, house=house), c.Start(Terms(kind, *parties, **terms)))


def escape(people, resistance, **terms):
    state = after(game(*people), c.PlaceObstacle("door", resistance=resistance))
    return after(state, c.Start(Terms("escape", party(people), Party(thing="door"), **terms)))


def clash(kind, by, against, **terms):
    """Each force is the fields of a `Muster`. Ann goes with the first, and Bo with the second."""
    musters = c.Muster("red", members=("ann",), **by), c.Muster("blue", members=("bo",), **against)
    state = after(game(pc("Ann"), pc("Bo")), *musters)
    return after(state, c.Start(Terms(kind, Party(thing="red"), Party(thing="blue"), **terms)))


def bombardment(by, against, vessel="hai galley", **terms):
    return clash(
        "bombardment", {"vessel": "mund galley", "points": by}, {"vessel": vessel, "points": against}, **terms
    )


def mob(count, name="Docker", **points):
    """NPCs who differ in strength, nerve and drive."""
    drives = ("power", "craft", "power", "greed", "pride")
    return [
        npc(
            f"{name} {place}",
            drives[place % 5],
            **{"power": 1 + place % 4, "craft": 4 - place % 3, "experience": 2, "constitution": 1 + place % 3}
            | {"pride": 2 + place * 3 % 7, "guile": 1 + place * 2 % 5}
            | points,
        )
        for place in range(count)
    ]


def band(*constitutions, **points):
    return [pc(f"Hero {place}", constitution=each, **points) for place, each in enumerate(constitutions)]


# fmt: off
EXACT = {
    "argument": lambda: contest(
        "conflict", [pc("Ann", "guile", guile=7, power=3)], [npc("Bo", "pride", guile=12)], attribute="guile"),
    "argument after a roll-off": lambda: contest(
        "conflict", [pc("Ann", "power", allure=8)], [pc("Bo", "craft", allure=7)], attribute="allure"),
    "argument that cannot come to blows": lambda: contest(
        "conflict", [pc("Ann", "wisdom", wisdom=12, power=0)], [npc("Bo", None, wisdom=6)], attribute="wisdom"),
    "argument without tempers": lambda: contest(
        "conflict", [pc("Ann")], [npc("Bo")], {"options": {"temper": False}}, attribute="pride"),
    "friendly": lambda: contest("conflict", [pc("Ann")], [npc("Bo")], attribute="allure", friendly=True),
    "groups with bonuses and house rules": lambda: contest(
        "conflict", [pc("Ann", "greed", boon=3), pc("Cy", "allure", pride=9)], mob(3, greed=6),
        {"groups": {"two": 100}, "glory": {"neither": 7}}, attribute="greed", bonus={"docker-1": 2}),
    "crowd with a leader": lambda: contest(
        "conflict", [pc("Ann", power=9, craft=8, guile=9)], mob(7, guile=8), attribute="guile"),
    "crowds in waves": lambda: contest("conflict", band(*[5] * 6, power=3), mob(11), attribute="power"),
    "heated crowd in Craft": lambda: thrown(contest(
        "conflict", [pc("Ann", "craft", power=9, craft=4)], mob(7, craft=1), attribute="guile"),
        "112233", "111123"),
    "waves with no points": lambda: contest(
        "conflict", [pc("Ann")], [*mob(5), npc("Cy", "power", power=0)], attribute="power"),
    "duel": lambda: contest(
        "combat", [pc("Ann", "power", constitution=7, gear=("sword",))],
        [npc("Bo", constitution=9, pride=7, power=2)]),
    "duel in armour": lambda: contest(
        "combat", [pc("Ann", gear=("armour",))], [pc("Bo", constitution=8)], ARMOUR_HELPS),
    "band against equals": lambda: contest("combat", band(3, 3, 2), mob(4, pride=7)),
    "capture": lambda: contest(
        "capture", [pc("Ann", "craft", constitution=6, gear=("goblin musk",))],
        [npc("Bo", constitution=9, guile=4)], attribute="craft", threaten=True),
    "capture between NPCs": lambda: contest(
        "capture", [npc("Ann", "power", constitution=9, guile=2)], [npc("Bo", constitution=9, guile=6, power=2)],
        attribute="power"),
    "escape": lambda: escape([pc("Ann", "craft", craft=2, dexterity=1, intelligence=1)], 9, attribute="craft"),
    "search": lambda: escape(
        [pc("Ann", intelligence=11, power=1, dexterity=1), pc("Cy", intelligence=1, power=1, dexterity=1)], 17,
        attribute="power", search=True),
    "assassination": lambda: contest(
        "assassination", [pc("Ann", "craft", guile=9)], [npc("Bo", constitution=9)], attribute="craft"),
    "battle": lambda: clash(
        "battle", {"people": "aeg", "size": 20, "soldier": 5}, {"people": "hai", "size": 40, "soldier": 6}),
    "bombardment": lambda: bombardment(50, 61, per_six=10),
}

SIMULATED = {
    "rout": lambda: contest("combat", band(2, 1, drive="power"), mob(5, constitution=4)[1:]),
    "rout with allies in armour": lambda: contest(
        "combat", [pc("Ann", gear=("armour",), constitution=1), npc("Cy", "power", pride=2)], mob(3), ARMOUR_HELPS),
    "rout that leaves the best fighter alone": lambda: contest(
        "combat", [pc("Ann", "power", gear=("armour",), constitution=9, power=9), *mob(5, pride=1)[3:]],
        [npc("Bo", constitution=14, pride=14)], ARMOUR_HELPS),
    "combat in waves": lambda: contest("combat", band(2, 2, 2, 2, 2, 1, 1), mob(12)),
    "capture of a gang": lambda: contest("capture", mob(3, "Guard"), mob(4), attribute="power"),
    "capture in waves": lambda: contest("capture", mob(7, "Guard"), mob(8), attribute="craft"),
}
# fmt: on

EVERY_KIND = EXACT | SIMULATED
