from itertools import product
from statistics import mean

import pytest

from sixes.cast import CALLINGS, PEOPLES, make_npc, ready_made
from sixes.cast.names import fresh_name, plain_names
from sixes.cast.stock import callings, folks
from sixes_engine.attributes import ADDITIONAL, ATTRIBUTES
from sixes_engine.game.state import State
from sixes_engine.refusal import Refused
from sixes_engine.rules.table.gm_commands import check_sheet
from sixes_engine.tables import book
from sixes_engine.words import folded


def crowd(level):
    return [make_npc(people, calling, 1, level=level) for people, calling in product(book.PEOPLES, CALLINGS)]


def test_the_menus_match_the_data():
    assert set(PEOPLES) == set(folks())
    assert {*CALLINGS, ""} == set(callings())


def test_the_data_names_only_real_gear_and_attributes():
    for work in callings().values():
        assert {item for options in work.gear for item in options} <= {*book.BOOK.gear, "arms", "restraint"}
        assert {*work.good, work.poor, work.basic} <= {*ATTRIBUTES, None}
    for folk in folks().values():
        assert {*folk.arms, *folk.restraint} <= set(book.BOOK.gear)


@pytest.mark.parametrize("people", PEOPLES)
def test_the_engine_accepts_every_sheet(people):
    for seed, (calling, level) in enumerate(product([*CALLINGS, ""], range(4))):
        npc = make_npc(people, calling, seed, level=level)
        check_sheet(State(), npc)
        assert npc.role == "npc" and npc.voice.wants and len(set(npc.voice.ploys)) == 2


def test_the_seed_decides():
    assert make_npc("hai", "thief", 4) == make_npc(" Hai", "thief ", 4) != make_npc("hai", "thief", 5)


def test_levels_run_from_a_nobody_to_a_great_power():
    assert {npc.full[attribute] for npc in crowd(0) for attribute in ADDITIONAL} == set(range(3, 10))
    totals = [mean(sum(npc.full.values()) for npc in crowd(level)) for level in range(4)]
    assert totals[0] < 70 and 85 < totals[1] < 100 and 125 < totals[2] < 150 and totals[3] > 190
    assert totals[1] < mean(sum(each.character.full.values()) for each in ready_made())


@pytest.mark.parametrize("people", book.PEOPLES)
def test_a_calling_shapes_the_sheet_and_the_people_gives_the_drive(people):
    guard, scholar = make_npc(people, "Palace Guard", 1), make_npc(people, "scholar of tides", 1)
    assert guard.full["power"] > scholar.full["power"] and guard.full["wisdom"] < scholar.full["wisdom"]
    assert guard.drive == book.BOOK.peoples[people].drive


def test_a_typed_calling_and_name_are_kept():
    npc = make_npc("mund", "Eel-Wrangler", 1, name="Old  Hesk")
    assert (npc.calling, npc.name, npc.id) == ("Eel-Wrangler", "Old Hesk", "old-hesk")


def test_an_aeg_is_always_armed_and_a_beast_owns_nothing():
    assert all({"axe", "sword", "greatsword"} & set(make_npc("aeg", each, 2, level=0).gear) for each in CALLINGS)
    beast = make_npc("beast", "guard", 1)
    assert (beast.gear, beast.purse, beast.drive) == ((), 0, None)


@pytest.mark.parametrize("people", PEOPLES)
def test_each_people_has_hundreds_of_names(people):
    assert len(plain_names(folks()[people], "they")) >= 200


def test_a_taken_name_is_never_given_even_when_all_are():
    first = make_npc("aeg", "guard", 1)
    assert make_npc("aeg", "guard", 1, taken={folded(first.name)}).name != first.name
    folk = folks()["troll"]
    plain = plain_names(folk, "he")
    taken = {folded(f"{name} {byname}") for name, byname in product(plain, ["", *folk.bynames])}
    assert folded(fresh_name(folk, "he", 7, taken, grand=False)) not in taken


def test_a_wrong_people_or_level_is_refused_by_name():
    with pytest.raises(Refused, match="Did you mean makean"):
        make_npc("Makea", "guard", 1)
    with pytest.raises(Refused, match="level must be from 0 to 3"):
        make_npc("hai", "guard", 1, level=4)
