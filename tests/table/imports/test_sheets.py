import json

import pytest

from sixes.imports.problems import FileProblem
from sixes_engine.attributes import ATTRIBUTES, BASIC
from sixes_engine.tables.book import BOOK
from sixes_engine.tables.house import tables_with
from tests.support.games import read_party

NO_NUMBERS = dict.fromkeys(ATTRIBUTES)


def read(tables=BOOK, **keys):
    sheet = {"name": "Ana", "people": "Hai", **dict.fromkeys(ATTRIBUTES, 7), **keys}
    return read_party(json.dumps(sheet).encode(), "party.yaml", tables)[0]


def problem(**keys):
    with pytest.raises(FileProblem) as raised:
        read(**keys)
    return str(raised.value)


def test_what_is_left_out_follows_the_rules():
    ana = read()
    assert (ana.role, ana.drive, ana.glory, ana.purse, ana.status) == ("pc", "allure", 3, 700, "free")
    assert ana.points == ana.full


@pytest.mark.parametrize(
    ("typed", "people"),
    [("Makea", "makean"), (" VENDJOME ", "vendjomois"), ("Aprinians", "aprinian"), ("Dwarves", "dwarf")],
)
def test_a_people_goes_by_its_homeland_or_plural(typed, people):
    assert read(people=typed).people == people


def test_only_an_npc_may_be_of_an_unknown_people_and_never_of_a_misspelt_one():
    assert read(people="Wolf", role="NPC").people == "wolf"
    assert "no people" in problem(people="Wolf")
    assert "Did you mean Makean?" in problem(people="Makaen", role="npc")
    assert "Did you mean Aeg?" in problem(people="Aeg raider", role="npc")


@pytest.mark.parametrize(
    ("typed", "weights"),
    [("0", 0), ("2.5", 250), ("2,05", 205), ("3 Gold", 300), ("1,200 gold 2 silver and 1 weight", 120_021)],
)
def test_money(typed, weights):
    assert read(gold=typed).purse == weights


@pytest.mark.parametrize(
    ("typed", "gear"),
    [
        ("Great Sword; a net, ARMOR", ("greatsword", "net", "armour")),
        ("cross-bow\nbodyhook\nbola", ("crossbow", "body hook", "bolas")),
        ('Rope, bowl, bonnet, "salt, coarse"', ("Rope", "bowl", "bonnet", "salt, coarse")),
        (["toy sword (item)"], ("toy sword",)),
        ("none", ()),
        ("sword and shield", ("sword", "shield")),
        ("Sword & Shield; axe+net + body hook", ("sword", "shield", "axe", "net", "body hook")),
        ("a sword, a shield and a bow", ("sword", "shield", "bow")),
        ("a sword, a shield, and a rope", ("sword", "shield", "a rope")),
        ("bow and 20 arrows", ("bow", "20 arrows")),
        ("mortar and pestle, R&D notes", ("mortar and pestle", "R&D notes")),
        ("flint and steel and a dagger and pen & ink", ("flint and steel", "dagger", "pen & ink")),
        (["sword and shield", "sword and shield badge (item)"], ("sword", "shield", "sword and shield badge")),
    ],
)
def test_gear(typed, gear):
    assert read(gear=typed).gear == gear


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("swrod", "sword"),
        ("longbow", "bow"),
        ("rusty sword", "sword"),
        ("2 daggers", "dagger"),
        ("old crosbow", "crossbow"),
        ("bwo", "bow"),
        ("sword and sheild", "shield"),
        ("sword +1", "sword"),
        ("black and white shield", "shield"),
        ("soporific", "aprinian soporific"),
    ],
)
def test_a_near_miss_of_gear_is_refused(typed, meant):
    assert f"Did you mean {meant}?" in problem(gear=typed)


def test_house_gear_is_known():
    tables = tables_with({"gear": {"long sword": {"kind": "weapon", "bonus": 7}}})
    assert read(tables, gear="Longsword").gear == ("long sword",)


def test_house_gear_with_and_in_its_name_stays_whole():
    tables = tables_with({"gear": {"net and trident": {"kind": "weapon", "bonus": 4}}})
    assert read(tables, gear="Net & trident").gear == ("net and trident",)
    assert read(tables, gear="axe and net and trident and net").gear == ("axe", "net and trident", "net")


def test_a_budget_builds_the_books_oily_jansen():
    personal = dict(zip(ATTRIBUTES, [8, 7, 8, 5, 5, 4, 2, 8, 7, 10, 1, 10], strict=True))
    jansen = read(**NO_NUMBERS, people="Stranger", drive="Guile", specialisms="Alchemy, Patter", personal=personal)
    assert (jansen.full["craft"], jansen.full["guile"], jansen.drive, jansen.glory) == (24, 20, "guile", 3)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"power": "7/12"}, "whole number"),
        ({"power": "7.5"}, "whole number"),
        ({"power": "6+7"}, "whole number"),
        ({"power": -1}, "from 0 to 9999"),
        ({"power": None}, '"power" is missing'),
        ({"constitution": 0}, "at least 1"),
        ({"gold": "1,200"}, "takes money"),
        ({"gold": "1.200"}, "takes money"),
        ({"drive": "dexterity"}, "no drive"),
        ({"specialisms": "alchemi"}, "Did you mean alchemy?"),
        ({"current": {"power": 8}}, "current Power must be from 0 to 7"),
        ({"status": "dead", "current": {"constitution": 3}}, "dead"),
        ({"gear": ["rope"] * 101}, "at most 100 items"),
        ({"personal": {"power": 1}}, "not both"),
        ({**NO_NUMBERS, "personal": dict.fromkeys(ATTRIBUTES, 5)}, "still to spend: 4. (Rule: Characters.)"),
        (
            {**NO_NUMBERS, "personal": dict.fromkeys(BASIC, 1), "bought": "magic", "drive": "power"},
            "Only a Stranger",
        ),
    ],
)
def test_a_doubtful_value_is_refused(keys, words):
    line = problem(**keys)
    assert line.startswith("party.yaml, line 1, Ana: ")
    assert words in line
