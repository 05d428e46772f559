import json
import re
from pathlib import Path

import pytest

from sixes.actions import ACTIONS
from sixes.imports.house_rules import read_house_rules
from sixes.imports.parties.sheets import CURRENT, KEYS
from sixes.imports.scripts import play_script
from sixes.imports.scripts.steps import keys_of
from sixes_engine.attributes import ATTRIBUTES
from tests.support.games import read_party

DOCS = Path(__file__).parents[4] / "docs"
SCRIPTS, CHARACTERS = ((DOCS / name).read_text("utf-8") for name in ("scripts.md", "characters.md"))


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


FIRST, *OTHERS = blocks(SCRIPTS, "yaml")


def test_the_first_script_gives_the_result_shown():
    (shown,) = map(json.loads, blocks(SCRIPTS, "json"))
    result = play_script(FIRST.encode(), "quay.yaml").result
    sefa, expected = result["characters"]["Sefa"], shown["characters"]["Sefa"]
    assert result["results"] == shown["results"]
    assert expected.pop("points").items() <= sefa["points"].items()
    assert expected.items() <= sefa.items()


@pytest.mark.parametrize(
    "steps", [block for block in OTHERS if block.startswith("- ")], ids=lambda steps: steps[:20]
)
def test_each_list_of_steps_plays(steps):
    script = FIRST.partition("steps:")[0] + "steps:\n" + steps
    assert len(play_script(script.encode(), "quay.yaml").moves) == 1 + steps.count("do:")


def test_the_house_rules_are_read():
    (rules,) = (block for block in OTHERS if not block.startswith("- "))
    assert read_house_rules(rules.encode(), "house.yaml")["gear"]["cutlass"] == {"kind": "weapon", "bonus": 6}


def test_the_parties_are_read():
    parties = [
        read_party(b.encode(), f"party.{kind}") for kind in ("csv", "yaml") for b in blocks(CHARACTERS, kind)
    ]
    assert [{each.name: each.full["wisdom"] for each in party} for party in parties] == [
        {"Irqual": 6, "Talithea": 5},
        {"Irqual": 6, "Oily Jansen": 10},
        {"Raiklin": 36},
    ]


def test_every_step_and_key_is_documented():
    in_scripts = {*ACTIONS, *(key for do in ACTIONS for key in keys_of(do))}
    assert [word for word in in_scripts if not re.search(f"`{word}[`:]", SCRIPTS)] == []
    assert [key for key in {*KEYS} - {*ATTRIBUTES, *CURRENT.values()} if f"`{key}`" not in CHARACTERS] == []
