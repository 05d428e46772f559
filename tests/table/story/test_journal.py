from dataclasses import replace

import pytest

from sixes.adventure import marks
from sixes.adventure.loading import shipped
from sixes.adventure.progress import Progress
from sixes.play.library import Library
from sixes.play.starts import start_adventure
from sixes.story import journal
from sixes_engine.commands import Correct, Join, Mark, Record, Say, SetScene
from sixes_engine.game.stakes import Fact
from sixes_engine.game.state import Scene
from sixes_engine.view import PLAYERS
from tests.support.engine import npc
from tests.support.games import argument, dock_game, ready


@pytest.fixture
def library():
    library = Library(saved=False)
    yield library
    library.close()


@pytest.fixture
def game(library):
    return dock_game(library)


def test_threads_are_what_is_open_and_known_to_the_players(game):
    debt = Fact("", "debt", "ann", "bo", weights=10)
    secret = Fact("", "secret", "ann", text="Bo cannot swim")
    facts = debt, replace(debt, status="kept"), secret, replace(secret, who="bo"), Fact("", "lore", text="Rain")
    game.play(*map(Record, facts))
    found = {kind: [fact.id for fact in each] for kind, each in journal.threads(game.view(PLAYERS).state).items()}
    assert found == {"debt": ["fact-1"], "secret": ["fact-3"]}
    assert [fact.who for fact in journal.ledger(game.state, "SWIM")] == ["bo", "ann"]


def test_a_death_that_the_gm_takes_back_is_struck_out(game):
    game.play(Correct("bo", status="dead"))
    assert [fact.who for fact in journal.deaths(game.state)] == ["bo"]
    game.play(Correct("bo", status="free"))
    assert journal.deaths(game.state) == []


def test_a_rivals_foil_is_never_met(game):
    game.play(Join(npc("Cy")), Join(npc("Di")), Mark({"foil:someone": "cy"}))
    assert [each.name for each in journal.met(game.view(PLAYERS))] == ["Di", "Bo"]


def test_places_are_those_of_this_branch_each_as_last_seen(game):
    for place, description in [("The inn", "Full."), ("The moor", ""), ("the INN", "Empty."), ("The moon", "")]:
        game.play(SetScene(Scene(place, description)))
    game.undo()
    found = [(scene.place, scene.description) for scene in journal.places(game.history, game.info.head)]
    assert found == [("the INN", "Empty."), ("The moor", ""), ("The dock at Port Ergan", "")]


def test_branches_say_what_last_happened_and_where_they_part(game):
    game.play(argument())
    game.undo()
    game.play(Say("Ann waits."))
    game.play(Say("Ann leaves."))
    here, there = journal.branches(game.history, game.info.head)
    assert (here.last, here.ahead, here.behind) == ("Ann leaves.", 0, 0)
    assert there.last.startswith("Ann against Bo") and (there.ahead, there.behind) == (1, 2)


def test_the_players_recap_is_one_entry_that_can_be_withdrawn(game):
    for words in ("We sank.", "We swam."):
        game.play(*journal.recapping(game.state, words))
    assert [fact.text for fact in game.state.facts.values()] == ["We swam."]
    assert journal.recapping(game.state, " We swam. ") == []
    game.play(*journal.recapping(game.state, ""))
    assert journal.own_recap(game.state) is None


def test_a_quest_lists_only_the_matters_met_and_counts_the_time_down(library, game):
    assert journal.quest(game.state) is None
    adventure = next(iter(shipped().values()))
    solo = start_adventure(library, adventure, [ready("Oily Jansen")], 0)
    progress, quest = Progress(solo.state), journal.quest(solo.state)
    assert {place for _, place in quest.matters} == {solo.state.scene.place}
    assert f"time for {adventure.rests} more rest" in quest.time
    solo.play(progress.marking(marks.RESULT[progress.matters[0].id].to("won"), marks.RESTS.to(adventure.rests)))
    later = journal.quest(solo.state)
    assert quest.matters[0] not in later.matters and "no time to rest" in later.time
