import re
from dataclasses import replace
from itertools import pairwise

import pytest

from benchmarks.survey import Survey
from sixes.adventure import marks
from sixes.adventure.open_road import OPEN_ROAD, company
from sixes.adventure.open_road.atlas import Position, atlas, position
from sixes.adventure.open_road.road import MEMORY
from sixes.adventure.open_road.templates import filled, found_in, scene, templates
from sixes.adventure.progress import Progress
from sixes.cast import make_npc, ready_made
from sixes.gm.arrival import arrive, beginning
from sixes.gm.director import next_move
from sixes.gm.offers import offers
from sixes.play.run import Run
from sixes.play.starts import solo_opening
from sixes_engine import State
from sixes_engine.commands import Correct

HARDEST = 4
PCS = {each.character.name: each.character for each in ready_made()}


def on_the_road(name="Kaea", seed=1, rivals=0):
    return Run(State()).play(*solo_opening(OPEN_ROAD, [PCS[name]], rivals, seed))


def walk(run, scenes):
    """Take an exit from each scene, whatever is going on in it. Yields each exit and the scene that it led to."""
    for _ in range(scenes):
        progress = Progress(run.state)
        ways = [each for each in progress.site.exits if ":" in each.to]
        way = ways[progress.luck("test", len(ways))]
        arrive(run, way.to)
        yield way, Progress(run.state).site


@pytest.mark.parametrize("key", templates())
def test_every_template_fills_and_can_be_met_without_dice(key):
    parts = templates()[key]["cast"]
    cast = {part: replace(make_npc("hai", "guard", 1, name=f"the {part}"), pronouns="they") for part in parts}
    site = scene(key, cast, {"town": "Utan", "sum": "2 gold", "what": "to write", "dead": "Osk"})
    assert "$" not in marks.MADE_SITE.to(site).text
    assert not re.search(r"(^|\. )the ", site.text)
    assert any(person.knows for person in site.cast.values())
    for matter in site.matters[:1]:
        assert any(way.kind is None for way in matter.ways)
        assert len({way.attribute for way in matter.ways if way.attribute}) >= 2
    for words in (words for matter in site.matters for words in (matter.want, matter.risk)):
        assert words.startswith("to ") and not re.search(r"\byour?\b", words)


def test_a_name_that_looks_like_a_slot_stays_text():
    assert filled("$a meets $b.", {"a": "$b", "b": "the cook"}) == "$b meets the cook."


def test_there_are_enough_situations_for_one_always_to_be_fresh():
    assert len(found_in("town", "port", "road", "sea")) >= 40
    assert len([key for key in found_in("town", "road") if "rare" not in templates()[key]]) > MEMORY


def test_every_way_runs_in_both_directions_and_names_its_end():
    for place in atlas().values():
        for kind in ("roads", "sailings"):
            for other, label in getattr(place, kind).items():
                assert place.id in getattr(atlas()[other], kind)
                assert atlas()[other].name in label


def test_a_long_walk_hangs_together_and_leaves_nothing_behind(monkeypatch):
    monkeypatch.setattr(company, "FULL_COMPANY", 20)
    run, met, sizes = on_the_road(), [], []
    for way, site in walk(run, 200):
        assert site.place.endswith(atlas()[way.to.partition(":")[2]].name)
        assert 2 <= len(site.exits) <= 3
        assert site.id not in met[-MEMORY:]
        met.append(site.id)
        sizes.append((len(run.state.marks), len(run.state.characters)))
    assert sizes[-1][0] <= sizes[99][0] + 8 and sizes[-1][1] <= sizes[99][1] + 6
    assert not run.state.facts


def test_the_same_seed_makes_the_same_road_for_anyone():
    weak, strong = ([site for _, site in walk(on_the_road(name), 12)] for name in ("Kaea", "Raiklin"))
    assert weak == strong
    assert weak != [site for _, site in walk(on_the_road(seed=2), 12)]


def test_difficulty_rises_with_distance_to_a_ceiling():
    grades = [Position(atlas()["makea"], None, travelled).grade for travelled in (0, 15, 30, 5000)]
    assert grades == [2, 3, HARDEST, HARDEST]
    sheets = [company.engage(on_the_road(), "juggler", "hai", grade).full for grade in range(HARDEST + 1)]
    assert all(easier["guile"] < harder["guile"] for easier, harder in pairwise(sheets))


def test_a_chapter_can_be_closed_and_the_road_taken_up_where_it_was_left():
    run = on_the_road()
    ending = next(way.to for _, site in walk(run, 40) for way in site.exits if way.to in OPEN_ROAD.endings)
    place = position(run.state).place
    arrive(run, ending)
    assert Progress(run.state).ending == ending
    run.play(*beginning(run.state, OPEN_ROAD))
    assert position(run.state).place == place and offers(run.state)


def test_a_captive_is_taken_to_a_cell_and_can_sign_out_of_it():
    run = on_the_road()
    run.play(Correct("kaea", status="captive"))
    run.play(*next_move(run.state)[1])
    assert Progress(run.state).site.obstacles
    assert not [offer for offer in offers(run.state) if offer.group == "exit"]
    run.play(
        *next(
            offer for offer in offers(run.state) if offer.label in ("Sign for a ransom", "Give your word")
        ).commands
    )
    assert next_move(run.state) is None
    assert [offer for offer in offers(run.state) if offer.group == "exit"]


@pytest.mark.parametrize("name", ["Kaea", "Oily Jansen"])
def test_the_road_is_a_fair_game(name):
    survey = Survey()
    for seed in range(8):
        survey.play(OPEN_ROAD, PCS[name], seed)
    assert 0.5 <= survey.wins / survey.contests <= 0.85
    assert max(survey.attributes.values()) <= 0.6 * survey.attributes.total()
    assert not survey.barred


def test_a_rivals_challenges_are_some_scenes_apart():
    run = Run(State()).play(*solo_opening(OPEN_ROAD, [ready_made()[0].character], 2, seed=1))
    met = [place for place, (_, site) in enumerate(walk(run, 60)) if "rival" in site.cast]
    assert len(met) >= 4
    assert min(later - earlier for earlier, later in pairwise(met)) >= 3
