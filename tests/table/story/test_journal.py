from dataclasses import replace

import pytest

from sixes.adventure import marks
from sixes.adventure.loading import shipped
from sixes.adventure.progress import Progress
from sixes.gm.arrival import arrive
from sixes.play.library import Library
from sixes.play.run import Run
from sixes.play.starts import start_adventure
from sixes.story import journal
from sixes.story.branches import branches
from sixes.story.previously import previously
from sixes.story.quests import quest
from sixes_engine.commands import Correct, Give, Join, Mark, Record, Say, SetScene
from sixes_engine.game.stakes import Effect, Fact
from sixes_engine.game.state import Scene
from sixes_engine.view import PLAYERS
from tests.support.engine import npc
from tests.support.games import dock_game, ready
from tests.support.toll_bridge import Table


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


def test_a_branch_is_named_by_the_choice_at_which_it_parts_and_what_came_of_it(library):
    table = Table(library)
    table.say("Stand on your dignity")
    table.see_out()
    table.game.go_to(1)
    table.say("Pay up")
    here, there = branches(table.game.history, table.game.info.head)
    assert here.choice.startswith("Pay up") and (here.ahead, here.behind) == (0, 0)
    assert "The bar goes up." in here.result
    assert there.choice == "Stand on your dignity." and "prevails" in there.result and there.behind == 1


def test_previously_is_one_paragraph_with_every_capture_debt_and_ending(library):
    table = Table(library)
    assert previously(table.game.history, table.game.info.head) == ""
    for label in ("Go into the wood", "Give way", "Sign for a ransom"):
        table.say(label)
        table.see_out()
    table.game.commit([("play", [Say(f"Hour {number} goes by.")]) for number in range(200)])
    table.say("Rest", "Rest, and let time run out")
    assert previously(table.game.history, table.game.info.head) == (
        "At the dark wood, Oily Jansen was taken captive by Osk. At the toll house cellar, Oily Jansen ran up a "
        "debt of 3 gold to Osk, and was ransomed. “The toll bridge” came to the ending called “Nightfall”."
    )


def test_threads_with_the_dead_are_over_but_for_a_debt_owed_to_them(game):
    game.play(
        *(
            Record(Fact("", kind, *who, "x", 5))
            for kind in ("debt", "grudge")
            for who in (("ann", "bo"), ("bo", "ann"))
        )
    )
    game.play(Correct("bo", status="dead"))
    assert {kind: [e.who for e in facts] for kind, facts in journal.threads(game.state).items()} == {
        "debt": ["ann"]
    }


def test_at_the_tide_bell_the_journal_has_the_goal_the_seal_and_the_favour_and_nothing_out_of_reach(library):
    solo = start_adventure(library, "port-ergan", [ready("Oily Jansen")], 0)
    run, progress = Run(solo.state), Progress(solo.state)
    for scene in ("tavern", "market", "gate", "bell"):
        arrive(run, scene)
    won = (marks.RESULT[each].to("won") for each in ("claim", "tools", "seal", "ambush", "watch"))
    run.play(progress.marking(*won), progress.flagging(["dorrin_owes"]))
    stands = quest(run.play(Give(None, "oily-jansen", (Effect("item", "Harbour Seal"),))).state)
    assert "quittance" in stands.goal and "forty" in stands.goal
    assert (stands.holds, stands.owed) == (("The Harbour Seal.",), ("Dorrin owes you one lock.",))
    assert stands.matters == (("To have a quittance signed and stamped.", "The square of the Tide Bell"),)


def test_the_players_recap_is_one_entry_that_can_be_withdrawn(game):
    for words in ("We sank.", "We swam."):
        game.play(*journal.recapping(game.state, words))
    assert [fact.text for fact in game.state.facts.values()] == ["We swam."]
    assert journal.recapping(game.state, " We swam. ") == []
    game.play(*journal.recapping(game.state, ""))
    assert journal.own_recap(game.state) is None


def test_a_quest_lists_only_the_matters_met_and_counts_the_time_down(library, game):
    assert quest(game.state) is None
    adventure = next(iter(shipped().values()))
    solo = start_adventure(library, adventure, [ready("Oily Jansen")], 0)
    progress, first = Progress(solo.state), quest(solo.state)
    assert {place for _, place in first.matters} == {solo.state.scene.place}
    assert f"time for {adventure.rests} more rest" in first.time
    solo.play(progress.marking(marks.RESULT[progress.matters[0].id].to("won"), marks.RESTS.to(adventure.rests)))
    later = quest(solo.state)
    assert first.matters[0] not in later.matters and "no time to rest" in later.time
