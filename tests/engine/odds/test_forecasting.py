"""What a forecast assumes, at each pause and after each choice."""

from dataclasses import replace

import pytest

from sixes_engine import Refused, request
from sixes_engine.attributes import ADDITIONAL
from sixes_engine.commands import Board, Choose, Start, Throw, Withdraw
from sixes_engine.game.contest import Party, Terms
from sixes_engine.odds import by_attribute, fights, forecast, forecast_after, race
from tests.engine.odds.games import EVERY_KIND, after, band, bombardment, contest, escape, game, npc, pc, thrown

ARGUMENT = Terms("conflict", Party(("ann",)), Party(("bo",)))


def test_there_are_no_odds_without_a_contest():
    state = game(pc("Ann"))
    with pytest.raises(Refused, match="No contest"):
        forecast(state)
    assert forecast_after(state) is None


@pytest.mark.parametrize("name", ["argument after a roll-off", "search", "duel", "rout"])
def test_the_games_dice_make_no_difference(name):
    state = EVERY_KIND[name]()
    odds = forecast(state)
    fights._odds.cache_clear()
    assert forecast(replace(state, seed=99, rolls=7)) == odds
    with pytest.raises(Refused, match="dice to come"):
        forecast_after(state, Throw())


def test_each_attribute_is_as_if_it_had_been_chosen():
    state = game(pc("Ann", "guile", allure=0, wisdom=9), npc("Bo", greed=0))
    odds = by_attribute(state, ARGUMENT)
    assert list(odds) == [each for each in ADDITIONAL if each != "allure"]
    for attribute, each in odds.items():
        assert each == forecast_after(state, Start(ARGUMENT), Choose(attribute))
    assert odds["power"].win["by"] == pytest.approx(race(5, 5, first="b"))
    assert (odds["greed"].win["by"], odds["greed"].glory["ann"]) == (1.0, 0.0)


def test_only_what_the_gm_allows_is_offered_and_illegal_terms_are_refused():
    state = game(pc("Ann"), npc("Bo"))
    assert list(by_attribute(state, replace(ARGUMENT, allowed=("pride", "guile")))) == ["pride", "guile"]
    assert list(by_attribute(state, replace(ARGUMENT, kind="capture"))) == ["power", "craft"]
    combat = replace(ARGUMENT, kind="combat")
    assert by_attribute(state, combat) == {"power": forecast_after(state, Start(combat))}
    with pytest.raises(Refused, match="named twice"):
        by_attribute(state, replace(ARGUMENT, against=Party(("ann",))))


def test_a_roll_off_is_averaged_over_those_who_could_choose_the_attribute():
    odds = by_attribute(game(pc("Ann", power=7, craft=0), pc("Bo")), ARGUMENT)
    assert odds["power"].win["by"] == pytest.approx((race(7, 5, first="a") + race(7, 5, first="b")) / 2)
    assert odds["craft"].win == {"by": 0.0, "against": 1.0}


def test_each_chooser_takes_their_best():
    state = contest("conflict", [pc("Ann", craft=9)], [pc("Bo", power=8)], temper=False, allowed=("power", "craft"))
    assert forecast(thrown(state, "61")).win["by"] == pytest.approx(race(9, 5, first="b"))
    assert forecast(thrown(state, "16")).win["by"] == pytest.approx(race(5, 8, first="a"))


def test_a_chooser_with_no_choice_concedes():
    state = contest("conflict", [pc("Ann", craft=0)], [pc("Bo")], allowed=("craft",))
    assert forecast(state).win == {"by": 0.0, "against": 1.0}


def test_a_search_may_be_interrupted_or_halve_the_obstacle():
    climber = pc("Ann", craft=1, dexterity=1, intelligence=1)
    state = escape([climber], 9, search=True)
    rows = [14_300, 18_120 + 9_300, 4_936]
    expected = (rows[1] * race(7, 9, first="b") + rows[2] * race(7, 5, first="b")) / 46_656
    odds = forecast(state)
    assert odds.win["by"] == pytest.approx(expected)
    assert sum(odds.win.values()) == pytest.approx(1 - rows[0] / 46_656)
    assert by_attribute(replace(state, contest=None), state.contest.terms)["power"] == odds
    assert forecast(escape([climber], 9, search=True, attribute="craft")).win["by"] < expected


def test_backing_down_costs_glory_and_nobody_wins():
    odds = forecast_after(thrown(escape([pc("Ann")], 9, search=True), "612345"), Choose("back_down"))
    assert (odds.win, odds.glory) == ({"by": 0.0, "against": 0.0}, {"ann": -1})


def test_a_retaliation_is_net_of_its_cost():
    lost = thrown(contest("conflict", [pc("Ann", craft=1)], [npc("Bo")], attribute="craft"), "612345")
    odds = forecast_after(lost, Choose("power"))
    assert odds.glory["ann"] == pytest.approx(race(5, 5, first="b") - 1)
    assert forecast_after(lost, Choose("let_go")) is None
    with pytest.raises(Refused, match="not open"):
        forecast_after(lost, Choose("craft"))


def test_an_ally_changes_the_pool():
    state = game(pc("Ann", power=9), npc("Bo"), npc("Cy", power=1))
    terms = replace(ARGUMENT, attribute="power", meddler="cy")
    assert forecast_after(state, Start(terms)) is None
    alone, helped = (
        forecast_after(state, Start(terms), *map(Choose, answers)) for answers in (["stay_out"], ["by", "accept"])
    )
    assert alone.win["by"] == pytest.approx(race(9, 5, first="b"))
    assert helped.win["by"] == helped.glory["cy"] == pytest.approx(race(8, 5, first="b"))


def test_the_answers_to_a_threat():
    state = contest("capture", [npc("Bo")], [pc("Ann")], attribute="craft", threaten=True)
    assert forecast(state) == forecast_after(state, Choose("resist"))
    assert forecast(state).death == {"by": 0.0, "against": 0.0}
    assert forecast_after(state, Choose("fight")).death["against"] > 0.1
    given_in = forecast_after(state, Choose("give_in"))
    assert (given_in.win["by"], given_in.wounded["against"], given_in.glory) == (1.0, 0.0, {"bo": 0, "ann": -1})


def test_a_brawl_is_kept_to_fists_unless_someone_draws():
    state = contest("conflict", [pc("Ann", gear=("sword",))], [npc("Bo", "power")], attribute="guile")
    state = thrown(state, "111123")
    assert request(state).topic == "draw"
    fists, drawn = forecast(state), forecast_after(state, Choose("draw"))
    assert fists == forecast_after(state, Choose("fists"))
    assert fists.brawl == pytest.approx(1) == drawn.brawl
    assert fists.death["by"] == 0 < drawn.death["by"]


def test_running_away_is_a_certain_loss():
    odds = forecast_after(contest("combat", [pc("Ann")], [npc("Bo")]), Withdraw(("ann",)))
    assert (odds.win["against"], odds.fled["by"], odds.death["by"], odds.margin) == (1.0, 1.0, 0.0, 0.0)


def test_lots_share_the_glory_among_those_who_may_live():
    state = thrown(
        contest("combat", band(2, 2, 2), [npc("Bo", constitution=9, pride=9)]), "112233", "111112", "111111"
    )
    assert request(state).topic == "lots"
    odds = forecast(state)
    assert (odds.win["by"], odds.death["by"]) == (1.0, 1.0)
    assert [odds.glory[who] for who in state.seats] == pytest.approx([2 / 3] * 3)
    assert forecast(thrown(state, "666666")).glory["hero-0"] == pytest.approx(1, abs=1e-6)


def test_what_follows_a_bombardment():
    afloat = bombardment(1, 1)
    assert forecast_after(afloat, Board("by")).death["against"] > 0.1
    assert forecast_after(thrown(afloat, "612345"), Choose("swim")).win["by"] == pytest.approx(
        race(15, 12, first="b")
    )
    breached = thrown(bombardment(9, 1, "hai castle"), "612345")
    assert forecast_after(breached, Choose("fight_on")) == forecast(after(breached, Choose("fight_on")))
    assert forecast_after(breached, Choose("surrender")) is None
