import pytest
import yaml

from sixes_engine import Refused
from sixes_engine import commands as c
from sixes_engine.tables.book import BOOK
from sixes_engine.tables.house import tables_with
from tests.support.engine import Game, npc, pc


def laid(text):
    return tables_with(yaml.safe_load(text))


def test_one_value_changes_and_the_rest_stays():
    tables, book = laid("gear: {lance: {bonus: {aeg: 9}}}").model_dump(), BOOK.model_dump()
    assert book["gear"]["lance"]["bonus"]["aeg"] == 3
    book["gear"]["lance"]["bonus"]["aeg"] = 9
    assert tables == book


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("Numbers: {Dash Cost: '2', give-in-cost: 0.0}", "numbers: {dash_cost: 2, give_in_cost: 0}"),
        (
            "gear: {Boat  Hook: {Kind: Weapon, bonus: {Aeg: 3}}}",
            "gear: {boat hook: {kind: weapon, bonus: {aeg: 3}}}",
        ),
        ("ships: {Makean Man-o’-War: {points: 9}}", "ships: {makean man-o'-war: {points: 9}}"),
        ("armaments: {cannon: {makers: Aeg}}", "armaments: {cannon: {makers: [aeg]}}"),
        ("gear:\n  # sword: {bonus: 1}\nglory: {both: 9}", "glory: {both: 9}"),
    ],
)
def test_a_file_as_people_type_it_gives_the_same_tables(typed, clean):
    assert laid(typed) == laid(clean) != BOOK


def test_a_new_thing_may_have_any_name():
    assert laid("gear: {bonus: {kind: weapon, bonus: 2}}").gear["bonus"].bonus_for("hai") == 2


@pytest.mark.parametrize(
    ("text", "saying"),
    [
        ("gaer: {}", "gaer: there is no such entry. Did you mean gear"),
        ("numbers: {heeling: 2}", "numbers > heeling: .* Did you mean healing"),
        ("gear: {swrod: {bonus: 3}}", "gear > swrod: a new entry needs its kind.* Did you mean sword"),
        ("gear: {sword: {bonus: {troll: 3}}}", "gear > sword > bonus > troll: there is no such entry"),
        ("gear: {sword: {bonus: {aeg: -1}}}", "gear > sword > bonus > aeg: .* not -1"),
        ("gear: {sword: {kind: wepon}}", "gear > sword > kind: .* not 'wepon'"),
        ("gear: {pike: 3}", r"gear > pike: this takes named values \(bonus, kind\)"),
        ("gear: {pike: {kind: weapon, bonus: {}}}", "gear > pike > bonus: give a number"),
        ("gear: {Sword: {bonus: 1}, sword: {bonus: 2}}", "gear > sword: this is given twice"),
        ("gear: {'': {kind: weapon, bonus: 1}}", "gear: a name takes 1 to 80"),
        ("numbers: {healing: yes}", "numbers > healing: this takes a number"),
        ("obstacles: {moat: {resistance: yes}}", "obstacles > moat > resistance: this takes a number"),
        ("numbers: {healing: 1.5}", "numbers > healing: .* not 1.5"),
        ("numbers: {healing: {aeg: 2}}", "numbers > healing: this takes one value"),
        ("groups: {two: 0}", "groups > two: .* not 0"),
        ("peoples: {hai: {drive: dexterity}}", "peoples > hai > drive: Use one of"),
        ("ships: {raft: {people: troll, complement: 1, points: 1}}", "ships > raft: troll is not a people"),
        ("ships: {hai castle: {people: hai, complement: 1, points: 1}}", "ships > hai castle: a fortress has"),
        ("[gear]", "top level: this takes named values"),
    ],
)
def test_a_wrong_entry_is_refused_by_name(text, saying):
    with pytest.raises(Refused, match=f"House rules, {saying}"):
        laid(text)


def test_house_rules_are_played_and_a_new_set_replaces_the_old():
    game = Game(pc("Ann"), pc("Cy"), npc("Bo"), house={"groups": {"two": 100}, "glory": {"neither": 7}})
    assert game.argue("ann cy", "bo").pools == (10, 5)
    game.refuses(c.SetHouseRules({}), "Throws", "comes first")
    assert game.win("by").glory("ann") == [10]
    game.choose("let_go").refuses(c.SetHouseRules({"luck": 1}), "", "luck: there is no such entry")
    assert game.do(c.SetHouseRules({})).state.tables == BOOK
