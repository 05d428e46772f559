import pytest

from sixes.imports.house_rules import read_house_rules
from sixes.imports.problems import FileProblem


def test_rules_are_read_the_same_however_they_are_typed():
    typed = """
Gear:
  Body-Hook: {Bonus: {AEG: 07}}
  Boar Spear: {Kind: Weapon, Bonus: "6"}
Armaments:
  Cannon:
    Makers: Aeg, Mund
Ships:
Numbers: {Retaliation Cost: 2.0}
Options: {Temper: Off}
Peoples: {Hai: {Homeland: No}}
"""
    assert read_house_rules(typed.replace("\n", "\r\n").encode(), "house.yaml") == {
        "gear": {"body hook": {"bonus": {"aeg": 7}}, "boar spear": {"kind": "weapon", "bonus": 6}},
        "armaments": {"cannon": {"makers": ["aeg", "mund"]}},
        "numbers": {"retaliation_cost": 2},
        "options": {"temper": False},
        "peoples": {"hai": {"homeland": "No"}},
    }
    assert read_house_rules(b"{}", "house.yaml") == {}


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("numbers:\n  healing: 1\n  dash_cots: 2", 3, "Did you mean dash_cost?"),
        ("gear:\n  axe: {bonus: 1}\n  swrod:\n    bonus: 3", 3, "Did you mean sword?"),
        ("obstacles:\n  Garden Wall:\n    resistance: 0", 3, "garden wall > resistance"),
        ("numbers:\n  healing: yes", 2, "takes a number"),
        ("numbers:\n  healing: 1.5", 2, "whole number"),
        ("numbers:\n  healing:", 2, "has no value"),
        ("- gear", 1, "keys with values"),
        ("# nothing", 1, "no rules in it"),
    ],
)
def test_a_wrong_entry_is_refused_by_line_and_name(text, line, words):
    with pytest.raises(FileProblem) as raised:
        read_house_rules(text.encode(), "house.yaml")
    assert str(raised.value).startswith(f"house.yaml, line {line}: ")
    assert words in str(raised.value)
