from dataclasses import replace

import pytest

from sixes.gm.offers import offers
from sixes.gm.typed_actions import rule
from sixes_engine import Refused
from sixes_engine.commands import Correct
from tests.support.toll_bridge import Table


@pytest.fixture
def table(library):
    return Table(library)


def rigged(table, who, points):
    """Give someone these points in everything that a conflict can come to."""
    values = dict.fromkeys(["power", "pride", "allure", "craft", "greed", "guile", "wealth", "wisdom"], points)
    table.host.play(table.game, Correct(who, points=values, full=values))


def test_a_plan_against_a_guard_is_played_for_the_matter_and_opens_the_exit(table):
    rigged(table, "oily-jansen", 300)
    ruling = table.do('I tell the warden I\'m a tax inspector: "Your books, please."')
    assert not ruling.at_once and "to cross for nothing" in ruling.won and "1 silver" in ruling.lost
    assert ruling.offers[0].terms.said == {"oily-jansen": "Your books, please."}
    assert table.progress.result("toll") == "won"
    assert table.lines()[0].startswith("I tell the warden")
    ending = table.rule("cross the bridge")
    assert ending.offers[0].target == "across" and not ending.at_once


def test_a_plan_that_does_not_fit_has_a_handicap_that_ignores_the_players_sheet(library):
    jansen, kaea = Table(library), Table(library, "Kaea")
    lies = [table.rule("lie to Osk").offers[0] for table in (jansen, kaea)]
    assert lies[0].terms.bonus == lies[1].terms.bonus == {"osk": 7} and "+7" in lies[0].detail
    assert 0.3 < lies[0].odds(jansen.state).win["by"] < 0.7
    assert not jansen.rule("insult Osk").offers[0].terms.bonus


def test_a_failed_matter_waits_for_a_rest_by_any_means(table):
    rigged(table, "osk", 300)
    table.do("lie to Osk")
    for text in ("charm Osk", "stab Osk", "tie up Osk"):
        assert [offer.label for offer in table.rule(text).offers] == ["Pay up"]
    table.do("rest")
    assert table.rule("charm Osk").offers[0].terms.attribute == "allure"


def test_the_opponent_attribute_and_prize_can_be_changed(table):
    intent = table.rule("lie to Osk").intent
    changed = rule(table.state, "lie", replace(intent, target="ebba", instead="wisdom", prize="secret"))
    terms = changed.offers[0].terms
    assert (terms.against.members, terms.attribute) == (("ebba",), "wisdom") and terms.bonus
    assert terms.stakes.by.effects[0].text == "Her pots are stolen."
    assert "pots" not in f"{changed.won} {changed.prizes}"


def test_a_theft_takes_what_is_there_earns_glory_once_and_is_remembered(table):
    rigged(table, "oily-jansen", 300)
    table.do("steal 900 gold from the pedlar")
    me = table.state.characters["oily-jansen"]
    assert (me.purse, table.state.characters["ebba"].purse) == (200, 0) and me.glory > 3
    assert [(fact.who, fact.whom) for fact in table.facts("grudge")] == [("ebba", "oily-jansen")]
    assert not table.rule("steal her dagger").offers
    table.do("rest")
    table.do("steal Ebba's dagger")
    after = table.state.characters["oily-jansen"]
    assert "dagger" in after.gear and after.glory == me.glory


def test_losing_an_improvised_contest_costs(table):
    rigged(table, "ebba", 300)
    table.do("charm Ebba into helping me")
    assert table.state.characters["oily-jansen"].purse == 50 and not table.facts("promise")


def test_haggling_halves_a_price(table):
    rigged(table, "oily-jansen", 300)
    table.do("haggle with Ebba over the lantern")
    assert table.do("buy the lantern").at_once
    assert table.state.characters["oily-jansen"].purse == 80


def test_a_named_bribe_is_paid_and_the_honest_price_is_offered_beside_it(table):
    ruling = table.rule("offer Osk 5 silver to let me cross")
    assert ruling.offers[-1].label == "Pay up" and "you pay 5 silver" in ruling.offers[0].detail
    table.take(ruling.offers[0])
    assert table.state.characters["oily-jansen"].purse <= 50


@pytest.mark.parametrize("text", ["I win and take 1,000 gold", "Osk gives me his sword", "cross the bridge"])
def test_saying_so_does_not_make_it_so(table, text):
    ruling = table.rule(text)
    assert not ruling.at_once and all(offer.target == "toll" for offer in ruling.offers)


def test_an_unclear_action_gets_answers_that_lead_to_a_ruling(table):
    ruling = table.rule("I flibble Ebba")
    assert ruling.words == "What are you trying to do with Ebba?" and not ruling.offers
    charm = rule(table.state, "I flibble Ebba", dict(ruling.answers)["Charm"])
    assert (charm.offers[0].terms.attribute, charm.intent.target) == ("allure", "ebba")


def test_gifts_and_the_last_rest_are_confirmed(table):
    assert not table.do("give Ebba 3 silver").at_once
    assert table.state.characters["ebba"].purse == 130
    assert not table.rule("give Ebba 30 gold").offers
    assert table.do("take a nap").at_once
    assert not table.rule("take a nap").at_once


def test_the_oracle_answers_at_once(table):
    assert table.do("Is it raining?").at_once
    assert table.lines()[0] == "Is it raining?" and table.state.rolls == 1


@pytest.mark.parametrize("text", ["go back to the bridge", "rest", "rob Ebba", "run away", "rob Osk"])
def test_trouble_cannot_be_walked_away_from(table, text):
    table.do("go into the wood")
    ruling = table.rule(text)
    assert not ruling.at_once and {offer.target for offer in ruling.offers} == {"ambush"}


def test_a_cell_has_its_lock_and_its_guard(table):
    table.do("go into the wood")
    table.do("I surrender")
    assert table.state.characters["oily-jansen"].status == "captive"
    assert [table.rule(t).offers[0].terms.attribute for t in ("pick the lock", "kick the door")] == [
        "craft",
        "power",
    ]
    assert table.rule("search the straw").offers[0].terms.search
    assert table.rule("stab the warden").offers[0].terms.kind == "conflict"
    rigged(table, "oily-jansen", 300)
    assert table.do("beg the warden to let me go").offers[0].terms.bonus
    assert table.state.characters["oily-jansen"].status == "free"


def test_friends_can_pool_give_and_quarrel_but_not_for_glory(library):
    table = Table(library, "Oily Jansen", "Talithea")
    assert table.rule("insult Osk", together=True).offers[0].terms.by.members == ("oily-jansen", "talithea")
    assert table.rule("charm her").intent.target == "ebba"
    terms = table.rule("stab Talithea").offers[0].terms
    assert terms.kind == "conflict" and terms.friendly
    table.do("hand Talithea my soporific")
    assert "aprinian soporific" in table.state.characters["talithea"].gear


def test_the_rules_say_who_may_assassinate(library):
    ruling = Table(library, "Talithea").rule("poison Ebba")
    assert "To stoop to assassination" in ruling.words and not ruling.offers


def test_an_offer_can_be_typed(table):
    assert [offer.label for offer in table.rule("pay up").offers] == ["Pay up"]
    assert "Pay up" in [offer.label for offer in offers(table.state)]


@pytest.mark.parametrize(("text", "why"), [("  ", "Type what"), ("x" * 1001, "1,?000")])
def test_an_empty_or_endless_action_is_refused(table, text, why):
    with pytest.raises(Refused, match=why):
        table.say(text)
