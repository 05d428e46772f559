import pytest

from sixes_engine import commands as c
from sixes_engine.game.contest import Party
from sixes_engine.game.stakes import Effect
from sixes_engine.game.things import Train
from tests.support.engine import Game, hits, npc, pc, staking, start, wounds

RED, BLUE = Party(thing="red"), Party(thing="blue")


def fleets(blue="Oretean armed merchantman", **details):
    """Ann's corsair, of 90 points, has come up with Cy and Bo. It is Ann's turn, then Cy's, then Di's."""
    game = Game(pc("Ann"), pc("Cy", gear=["lance"]), pc("Di"), npc("Bo"))
    red = c.Muster("Red", "Makean corsair", members=("ann",))
    return game.do(red, c.Muster("Blue", blue, members=("cy", "bo"), **details))


def shelled(*blue, **details):
    return fleets(*blue, **details).start("bombardment", RED, BLUE, per_six=10).win("by")


def test_the_attacker_throws_first_and_sixes_are_never_made():
    game = fleets("aeg longship").start("bombardment", RED, BLUE)
    assert (game.pools, game.asked.who) == ((90, 30), ("red",))
    assert game.throw("664321", "664321").pools == (88, 28)


def test_points_per_six_may_be_agreed_and_fire_does_not_weaken():
    game = fleets().start("bombardment", RED, BLUE, per_six=10)
    assert game.throw(hits(4), hits(2)).pools == (70, 10)
    assert game.throw(hits(2)).outcome == ("by", "sunk")
    assert [(force.points, force.fate) for force in game.state.forces.values()] == [(70, "ready"), (0, "sunk")]


def test_a_sunk_crew_is_out_of_play_but_its_pcs_have_a_choice():
    game = shelled()
    assert (game.glory("ann cy"), game.state.scene.present) == ([4, 3], ("ann", "cy", "di"))
    assert (game.asked.who, game.options) == (("cy",), ["swim", "surrender"])
    assert game.choose("surrender")["cy"].condition.captivity.captor == "ann"
    game.refuses(start("bombardment", RED, Party(("bo",), thing="blue")), "Bombardment", "being sunk")


@pytest.mark.parametrize(("winner", "after"), [("by", (4, ("lance",), 500)), ("against", (3, (), 0))])
def test_a_swimmer_reaches_the_shore_with_all_or_nothing(winner, after):
    game = shelled().choose("swim").choose("power")
    assert game.pools == (15, 12)
    cy = game.win(winner)["cy"]
    assert (cy.status, (cy.glory, cy.gear, cy.purse)) == ("free", after)
    assert game.state.obstacles["open-sea"].left == 0


def test_a_swim_is_nobodys_turn():
    assert shelled().choose("swim").choose("power").win("by").state.turn == "cy"


def test_boarding_is_combat_for_the_same_stakes_and_takes_the_ship():
    game = fleets().start("bombardment", RED, BLUE, stakes=staking(Effect("gold", weights=100)))
    game.throw(hits(3)).do(c.Board("by"))
    assert (game.outcome, game.contest.kind, game.asked.who) == ((None, "boarded"), "combat", ("ann",))
    assert (game.pools, game.constitutions) == ((10, 19), (5, 10))
    game.throw(wounds(1)).do(c.Withdraw(("cy",), "yielded"))
    blue = game.state.forces["blue"]
    assert (blue.fate, blue.points, game["ann"].purse, game.glory("ann")) == ("taken", 47, 600, [4])


def test_a_bombardment_and_its_boarding_are_one_turn():
    game = fleets().start("bombardment", RED, BLUE).do(c.Board("against"), c.Withdraw(("cy",), "yielded"))
    assert game.state.turn == "cy"


def test_only_a_manned_ship_under_fire_can_be_boarded():
    fleets().refuses(c.Board("by"), "Bombardment", "Only a bombardment")
    fleets("aeg castle").start("bombardment", RED, BLUE).refuses(c.Board("by"), "Bombardment", "Only a ship")
    game = fleets().do(c.Muster("Hulk", "hai galley")).start("bombardment", RED, Party(thing="hulk"))
    game.refuses(c.Board("by"), "Bombardment", "a named character aboard")


def test_half_a_breached_fortress_may_fight_on_as_a_battle():
    fleets("aeg castle").refuses(start("battle", RED, BLUE), "Battle", "a fortress breached")
    game = shelled("aeg castle", size=49, soldier=8)
    assert (game.outcome, game.asked.who, game.state.forces["blue"].size) == (("by", "breached"), ("cy",), 25)
    assert game.choose("fight_on").pools == (24, 8)  # Thirty Makeans of 20 points each, against twenty-five.
    assert game.win("against").glory("ann cy bo") == [4, 4, 3]


def test_a_breached_fortress_may_surrender():
    assert shelled("aeg castle").choose("surrender").state.forces["blue"].fate == "taken"


def test_an_army_bombards_with_its_pieces_and_can_lose_only_them():
    host = Party(thing="host")
    game = fleets("aeg castle").do(c.Muster("Host", people="ythan", size=200))
    game.refuses(start("bombardment", host, BLUE), "Bombardment", "without heavy armament")
    game.do(c.Arm("host", Train("catapult", 3, elephants=3))).start("bombardment", host, BLUE, per_six=10)
    assert game.pools == (60, 100)
    army = game.win("against").state.forces["host"]
    assert (game.outcome, army.train, army.size, army.fate) == (("against", "beaten"), None, 200, "ready")


def test_a_sequel_cannot_be_claimed():
    fleets().refuses(start("battle", RED, BLUE, sequel=True), "Bombardment", "when a bombardment ends")
