from dataclasses import replace

import pytest

from sixes.adventure import marks
from sixes.adventure.open_road import OPEN_ROAD
from sixes.adventure.open_road.atlas import position
from sixes.adventure.open_road.threads import MOST_IN_AN_ADVENTURE, MOST_THREADS, threads
from sixes.adventure.progress import Progress
from sixes.adventure.schema import Adventure, Ending, Exit, Site
from sixes.cast import make_npc, ready_made
from sixes.gm.arrival import arrive, beginning
from sixes.gm.autoplay import autoplay
from sixes.gm.offers import offers
from sixes.play.run import Run
from sixes.play.starts import solo_opening
from sixes_engine import State
from sixes_engine.commands import Correct, Join, Record
from sixes_engine.game.stakes import Fact

PC = next(each.character for each in ready_made() if each.character.name == "Irqual")
OSK = replace(make_npc("ythan", "guard", 1, name="Osk"), id="osk")
QUIET = Adventure(
    "quiet", "A quiet day", "", start="yard",
    scenes={"yard": Site("yard", "The tannery yard", "Nothing stirs.", exits=(Exit("home", "Go home"),))},
    endings={"home": Ending("Home", "You sleep well.", where="utan")},
)  # fmt: skip
DEBT = Fact("", "debt", PC.id, "osk", weights=230)
FACTS = {
    "creditor": DEBT,
    "collector": replace(DEBT, whom=None),
    "debtor": replace(DEBT, who="osk", whom=PC.id),
    "grudge": Fact("", "grudge", "osk", PC.id, "beaten"),
    "score": Fact("", "grudge", PC.id, "osk", "beaten"),
    "promised": Fact("", "promise", PC.id, "osk", "to write"),
    "promiser": Fact("", "promise", "osk", PC.id, "to write"),
    "kin": Fact("", "death", "osk", PC.id, "slain"),
    "secret": Fact("", "secret", PC.id, "osk", "The mayor cannot swim."),
}


def after_an_adventure(*facts, seed=1, then=OPEN_ROAD):
    run = Run(State()).play(*solo_opening(QUIET, [PC], 0, seed), Join(OSK), *map(Record, facts))
    run.play(*(Correct("osk", status="dead") for fact in facts if fact.kind == "death"))
    arrive(run, "home")
    return run.play(*beginning(run.state, then))


def until_a_thread(run, scenes=80):
    for _ in range(scenes):
        site = Progress(run.state).site
        if any(matter.thread for matter in site.matters):
            return site
        arrive(run, next(each.to for each in site.exits if ":" in each.to))
    return None


def take(run, label):
    return run.play(*next(offer for offer in offers(run.state) if offer.label.startswith(label)).commands)


def test_the_road_starts_where_the_adventure_ended():
    assert position(after_an_adventure().state).place.name == "Utan"


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("kind", ["creditor", "grudge"])
def test_a_debt_or_grudge_comes_back_at_once_in_the_same_person(kind, seed):
    run = after_an_adventure(FACTS["secret"], FACTS[kind], seed=seed)
    site = until_a_thread(run, 3)
    assert site.id == f"thread-{kind}" and "The tannery yard" in site.text
    assert "osk" in run.state.scene.present and run.state.characters["osk"].full == OSK.full


@pytest.mark.parametrize("kind", FACTS)
def test_every_way_of_meeting_a_thread_closes_it(kind):
    run = after_an_adventure(FACTS[kind])
    assert until_a_thread(run).id == f"thread-{kind}"
    deeds = [offer for offer in offers(run.state) if offer.group == "deed"]
    assert len(deeds) >= 4
    for deed in deeds:
        state = Run(run.state).play(*deed.commands).throw_on().state
        while state.contest or state.pauses or Progress(state).mark(marks.DOING):
            state = next(autoplay(state, 1))[1].state
        assert state.facts["fact-1"].status != "open", deed.label


def test_paying_a_creditor_moves_the_sum_once_and_they_do_not_return():
    run = after_an_adventure(DEBT)
    assert "2 gold 3 silver" in until_a_thread(run).text
    take(run, "Pay the")
    assert run.state.characters[PC.id].purse == PC.purse - 230
    assert run.state.characters["osk"].purse == OSK.purse + 230
    assert run.state.facts["fact-1"].status == "kept"
    arrive(run, "in:utan")
    assert until_a_thread(run, 20) is None


def test_refusing_a_debt_turns_it_into_a_grudge():
    run = after_an_adventure(DEBT)
    until_a_thread(run)
    arrive(take(run, "Refuse"), "in:utan")
    assert run.state.facts["fact-1"].status == "broken"
    assert [(each.kind, each.other) for each in threads(run.state)] == [("grudge", "osk")]


def test_old_secrets_lapse_and_debts_never_do():
    run = after_an_adventure(DEBT, *[FACTS["secret"]] * 30)
    assert len(threads(run.state)) == MOST_THREADS
    assert run.state.facts["fact-1"].status == "open" and run.state.facts["fact-2"].status == "closed"


def test_a_hint_about_a_minor_person_is_closed_on_leaving_them():
    run = after_an_adventure()
    run.play(*(Record(Fact("", "hint", PC.id, who, "weak")) for who in (run.state.scene.present[-1], "osk")))
    arrive(run, "in:utan")
    assert [fact.status for fact in run.state.facts.values()] == ["closed", "open"]


def test_a_later_adventure_has_a_thread_now_and_then_and_its_exits_stay_open():
    run, seen = after_an_adventure(DEBT, then=QUIET), 0
    for _ in range(40):
        arrive(run, "yard")
        if "osk" in run.state.scene.present:
            seen += 1
            assert {"Go home", "Pay the 2 gold 3 silver"} <= {offer.label for offer in offers(run.state)}
    assert seen == MOST_IN_AN_ADVENTURE


def test_an_adventures_own_threads_are_left_to_its_plot():
    run = Run(State()).play(*solo_opening(QUIET, [PC], 0, 1), Join(OSK), Record(DEBT))
    for _ in range(40):
        arrive(run, "yard")
        assert not Progress(run.state).site.matters
