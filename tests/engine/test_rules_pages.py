"""The pages that teach the rules say what the engine does."""

import ast
import re
from collections import Counter
from pathlib import Path

import pytest
import yaml

import sixes_engine
from sixes_engine import Refused
from sixes_engine import commands as c
from sixes_engine.attributes import ADDITIONAL
from sixes_engine.dice import WOUNDS_FOR_SET, every_throw, sixes_in
from sixes_engine.tables import shape
from sixes_engine.tables.book import BOOK, PEOPLES
from sixes_engine.tables.house import tables_with
from tests.support.engine import Game, npc, pc, wounds

DOCS = Path(__file__).parents[2] / "docs"
RULES = (DOCS / "rules.md").read_text(encoding="utf-8")
HOUSE = (DOCS / "house-rules.md").read_text(encoding="utf-8")


def table(page, corner):
    """The rows of the table whose first cell is `corner`, header first and without the marks."""
    (block,) = re.findall(rf"^\| {corner}(?: \*\*\[house\]\*\*)? \|.*(?:\n\|.*)+", page, re.MULTILINE)
    header, _, *rows = block.replace("**[house]**", "").splitlines()
    return [[cell.strip() for cell in line.strip("|").split("|")] for line in (header, *rows)]


def rule_names():
    """Every capitalised string in the engine that is given as a rule, or kept under the name of one."""
    found = set()
    for path in Path(sixes_engine.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            places = []
            if isinstance(node, ast.Call) and re.search(r"(Refused|\.living|\.free)$", ast.unparse(node.func)):
                places = node.args[1:] + [keyword.value for keyword in node.keywords]
            elif isinstance(node, ast.Call) and ast.unparse(node.func) in ("_rule", "_Rule"):
                places = node.args[:1]
            elif isinstance(node, ast.Assign) and re.match(r"\(?(rule|RULE)\b", ast.unparse(node.targets[0])):
                places = [node.value]
            words = [each.value for place in places for each in ast.walk(place) if isinstance(each, ast.Constant)]
            found |= {word for word in words if isinstance(word, str) and word[:1].isupper()}
    return found


def test_every_rule_that_a_refusal_names_is_a_heading():
    names = rule_names()
    assert {"Cashing in", "Flight", "Rest", "Characters", "Losing your cool"} <= names
    assert names <= set(re.findall(r"^#+ (.+)$", RULES, re.MULTILINE))


def bonuses(row):
    return [row.bonus[people] for people in PEOPLES]


def hit_counts(making):
    counts = Counter()
    for dice, ways in every_throw():
        counts[len(sixes_in(dice, making))] += ways
    return [f"{counts[hits]:,}" for hits in range(7)]


def resistance(row):
    inside = f", or {row.inside} from inside" if row.inside else ""
    craft = " plus the Craft in its makers' people's row" * row.plus_makers_craft
    return f"{row.resistance}{inside}{' for each body height' * row.per_height}{craft}"


USED_IN = {"restraint": "power", "elixir": "craft"}
# For each table, by its first cell: the rest of its header, and its rows.
TABLES = {
    "People": (
        ["homeland", "drive", *ADDITIONAL],
        [[name, row.homeland, row.drive, *map(row.points.get, ADDITIONAL)] for name, row in BOOK.peoples.items()],
    ),
    "Specialism": (
        ["people", "cost", "effect"],
        [
            [name, row.people, row.cost, f"{row.attribute} × {row.multiplier}" if row.attribute else "see magic"]
            for name, row in BOOK.specialisms.items()
        ],
    ),
    "Hits, in all 46,656 throws": (range(7), [["plain", *hit_counts(False)], ["making sixes", *hit_counts(True)]]),
    "It is the Primary Drive of": (
        ["neither", "the winner", "both", "the loser"],
        [["glory", BOOK.glory.neither, BOOK.glory.winner, BOOK.glory.both, BOOK.glory.loser]],
    ),
    "Members": (range(2, 6), [["share of the sum", *(f"{percent}%" for _, percent in BOOK.groups)]]),
    "Like dice": (WOUNDS_FOR_SET, [["wounds", *WOUNDS_FOR_SET.values()]]),
    "Arms": (
        ["kind", *PEOPLES],
        [[name, row.kind, *bonuses(row)] for name, row in BOOK.gear.items() if row.kind not in USED_IN],
    ),
    "Item": (
        ["used in", *PEOPLES],
        [[name, USED_IN[row.kind], *bonuses(row)] for name, row in BOOK.gear.items() if row.kind in USED_IN],
    ),
    "Obstacle": (["resistance"], [[name, resistance(row)] for name, row in BOOK.obstacles.items()]),
    "Armament": (PEOPLES, [[name, *bonuses(row)] for name, row in BOOK.armaments.items()]),
    "Soldier": (PEOPLES, [["combat points", *(BOOK.peoples[people].soldier for people in PEOPLES)]]),
    "Ship": (["complement", "points"], [[name, row.complement, row.points] for name, row in BOOK.ships.items()]),
    "Fortress": (
        ["complement", "points"],
        [[name, row.complement, row.points] for name, row in BOOK.fortresses.items()],
    ),
}


def lowered(rows):
    return [[str(cell).lower() for cell in row] for row in rows]


@pytest.mark.parametrize("corner", TABLES)
def test_the_tables_agree_with_the_engines(corner):
    header, rows = TABLES[corner]
    assert lowered(table(RULES, corner)) == lowered([[corner, *header], *rows])


def test_the_single_numbers_agree_with_the_engines():
    assert {name.strip("`"): int(value) for name, value, _ in table(RULES, "Name")[1:]} == dict(BOOK.numbers)


def test_the_example_house_rules_are_played():
    (example,) = re.findall(r"```yaml\n(.*?)```", HOUSE, re.DOTALL)
    ann, bo = pc("Ann", "aeg", gear=["lance"]), npc("Bo", "hai", gear=["boathook", "shield"], pride=9)
    game = Game(ann, bo, house=yaml.safe_load(example)).start("combat", "ann", "bo")
    assert (game.pools, game.throw(wounds(4)).constitutions) == ((16, 15), (5, 2))
    assert game.do(c.Withdraw(("ann",)), c.Rest()).points("constitution", "bo") == [4]
    game.do(c.PlaceObstacle("moat"), c.Muster(vessel="ythan river barge"))
    game.do(c.Muster(vessel="oretean armed merchantman"))
    assert game.state.obstacles["moat"].left == 18
    assert [(force.size, force.points) for force in game.state.forces.values()] == [(20, 40), (30, 60)]


@pytest.mark.parametrize(("entry", "message"), table(HOUSE, "Entry")[1:])
def test_the_quoted_refusals_are_the_real_ones(entry, message):
    with pytest.raises(Refused) as caught:
        tables_with(yaml.safe_load(entry.strip("`")))
    assert str(caught.value) == message


def test_every_field_of_a_house_rules_file_is_described():
    rows = [each for each in vars(shape).values() if isinstance(each, type) and issubclass(each, shape.Row)]
    fields = {name for row in rows if row is not shape.Numbers for name in row.model_fields}
    assert {"gear", "per_height"} <= fields <= set(re.findall(r"`(\w+)`", HOUSE))
