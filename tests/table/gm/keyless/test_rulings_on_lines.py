from dataclasses import replace

import pytest

from sixes.gm.rulings import ruling_on
from sixes.story import journal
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


def changed(table, shown, **changes):
    heard = replace(shown.reading, chosen=(replace(shown.reading.chosen[-1], **changes),))
    return ruling_on(table.state, heard, False)


def labels(shown):
    return [each.label for each in shown.offers]


def test_a_plan_against_a_guard_is_played_for_the_matter_and_opens_the_exit(table):
    rigged(table, "oily-jansen", 300)
    shown = table.do('I pretend that I am a tax inspector: "Your books, warden."')
    won, lost = (words for _, words in shown.lines)
    assert not shown.at_once and "to cross for nothing" in won and "1 silver" in lost and len(shown.offers) == 3
    assert shown.offers[0].terms.said == {"oily-jansen": "Your books, warden."}
    assert table.progress.result("toll") == "won" and table.lines()[0].startswith("I pretend")
    ending = table.rule("I go across the bridge")
    assert ending.offers[0].target == "across" and not ending.at_once


def test_an_empty_line_takes_the_first_reading_and_is_otherwise_refused(table):
    assert labels(table.say("I'll take the lantern"))[0] == "Buy: lantern" and table.game.info.head == 1
    table.say("")
    assert "lantern" in table.progress.actor.gear
    with pytest.raises(Refused, match="Type what"):
        table.say("  ")


def test_a_plan_that_does_not_fit_has_a_handicap_that_ignores_the_players_sheet(library):
    jansen, kaea = Table(library), Table(library, "Kaea")
    lies = [table.rule("lie to Osk").offers[0] for table in (jansen, kaea)]
    assert lies[0].terms.bonus == lies[1].terms.bonus == {"osk": 7} and "+7" in lies[0].detail
    assert not jansen.rule("insult Osk").offers[0].terms.bonus


def test_a_failed_matter_waits_for_a_rest_by_any_means(table):
    rigged(table, "osk", 300)
    table.do("lie to Osk")
    for text in ("charm Osk", "stab Osk", "tie up Osk"):
        assert "after a rest" in (shown := table.rule(text)).words and not shown.offers
    table.do("rest")
    assert table.rule("charm Osk").offers[0].terms.attribute == "allure"


def test_the_opponent_approach_and_prize_can_be_changed(table):
    shown = changed(table, table.rule("lie to Osk"), target="ebba", approach="logic", prize="secret")
    terms = shown.offers[0].terms
    assert (terms.against.members, terms.attribute) == (("ebba",), "wisdom")
    assert terms.stakes.by.effects[0].text == "Her pots are stolen."
    assert "pots" not in f"{shown.lines} {shown.offers[0].detail}"


@pytest.mark.parametrize("typed_apart", [False, True])
def test_a_stake_in_the_players_own_words_goes_in_the_ledger_when_won(table, typed_apart):
    rigged(table, "oily-jansen", 300)
    shown = table.rule("I charm Ebba" if typed_apart else "I beg Ebba to hide me till dawn")
    shown = changed(table, shown, stake="to hide me till dawn") if typed_apart else shown
    assert ("Your stake", "to hide me till dawn") in shown.lines and not journal.won(table.state)
    table.take(shown.offers[0])
    assert [each.text for each in journal.won(table.state)] == [
        "Oily Jansen won this, at The toll bridge: to hide me till dawn."
    ]


def test_a_theft_takes_what_is_there_earns_glory_once_and_is_remembered(table):
    rigged(table, "oily-jansen", 300)
    assert "Ebba will bear you a grudge" in table.do("steal 900 gold from the pedlar").offers[0].detail
    me = table.state.characters["oily-jansen"]
    assert (me.purse, table.state.characters["ebba"].purse) == (200, 0) and me.glory > 3
    assert [(fact.who, fact.whom) for fact in table.facts("grudge")] == [("ebba", "oily-jansen")]
    assert not table.rule("steal her dagger").offers
    table.do("rest")
    table.do("steal Ebba's dagger")
    after = table.state.characters["oily-jansen"]
    assert "dagger" in after.gear and after.glory == me.glory


def test_losing_an_improvised_contest_costs_what_was_shown(table):
    rigged(table, "ebba", 300)
    assert "at the risk of 5 silver" in table.do("charm Ebba into helping me").offers[0].detail
    assert table.state.characters["oily-jansen"].purse == 50 and not journal.won(table.state)


def test_haggling_halves_a_price(table):
    rigged(table, "oily-jansen", 300)
    table.do("haggle with Ebba over the lantern")
    assert not table.do("buy the lantern").at_once
    assert table.state.characters["oily-jansen"].purse == 80


def test_a_named_bribe_is_paid_and_the_honest_price_is_offered_beside_it(table):
    shown = table.rule("bribe Osk with 5 silver")
    assert "Pay up" in labels(shown) and "you pay 5 silver" in shown.offers[0].detail
    table.take(shown.offers[0])
    assert table.state.characters["oily-jansen"].purse <= 50


def test_gifts_and_the_oracle_wait_for_a_yes(table):
    assert not table.do("give Ebba three silver").at_once and "Ebba takes it" in table.lines()[-1]
    assert table.state.characters["ebba"].purse == 130
    assert table.rule("give Ebba 30 gold").words == "You have only 7 silver."
    assert not table.do("Is it raining?").at_once and table.state.rolls == 1


def test_a_line_taken_as_talk_can_still_be_read_another_way(table):
    shown = table.say("ask Osk about the toll, as a lord might")
    assert "Tolls have gone up" in table.lines()[-1] and not shown.offers
    table.turns.put(next(reading for label, reading in shown.answers if label.startswith("Pull rank")))
    assert table.turns.shown.offers[0].terms.attribute == "pride" and table.state.rolls == 0


@pytest.mark.parametrize("text", ["go back to the bridge", "take a nap", "rob Ebba", "run away", "rob Osk"])
def test_trouble_cannot_be_walked_away_from(table, text):
    table.do("go into the wood")
    shown = table.rule(text)
    assert not shown.at_once and not [each for each in shown.offers if each.group in ("exit", "rest")]
    assert all(each.target == "ambush" for each in shown.offers if each.side)


def test_a_cell_has_its_lock_and_its_guard(table):
    table.do("go into the wood")
    assert "all your money and gear" in table.do("I surrender").offers[0].detail
    assert table.state.characters["oily-jansen"].status == "captive"
    forced = [table.rule(each).offers[0].terms.attribute for each in ("pick the lock", "kick the door")]
    assert forced == ["craft", "power"] and table.rule("search the straw for a tool").offers[0].terms.search
    assert table.rule("stab the warden").offers[0].terms.kind == "conflict"
    rigged(table, "oily-jansen", 300)
    assert table.do("beg the warden to let me go").offers[0].terms.bonus
    assert table.state.characters["oily-jansen"].status == "free"


def test_friends_can_pool_give_and_quarrel_but_not_for_glory(library):
    table = Table(library, "Oily Jansen", "Talithea")
    assert table.rule("insult Osk", together=True).offers[0].terms.by.members == ("oily-jansen", "talithea")
    assert labels(table.rule("charm her"))[0] == "Charm Ebba"
    terms = table.rule("stab Talithea").offers[0].terms
    assert terms.kind == "conflict" and terms.friendly
    table.do("give Talithea my soporific")
    assert "aprinian soporific" in table.state.characters["talithea"].gear


def test_the_rules_say_who_may_assassinate(library):
    shown = Table(library, "Talithea").rule("poison Ebba")
    assert "To stoop to assassination" in shown.words and not shown.offers


def test_an_endless_line_is_refused(table):
    with pytest.raises(Refused, match=r"1,?000"):
        table.say("x" * 1001)
