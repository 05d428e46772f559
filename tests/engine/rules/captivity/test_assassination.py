import pytest

from sixes_engine import commands as c
from tests.support.engine import Game, hits, npc, pc, start, wounds

CONTRACT = c.TakeContract("ann", "bo", 300, "pat")


def hired(**ann):
    return Game(pc("Ann", guile=6, **ann), npc("Bo", drive="pride"), npc("Pat"), npc("Guard")).do(CONTRACT)


def attempt(**ann):
    return hired(**ann).start("assassination", "ann", "bo", attribute="craft")


def killed():
    return attempt().throw(hits(0), hits(5))


def account(game):
    return game.facts("contract")[0].status, game["ann"].purse, game["pat"].purse


@pytest.mark.parametrize(
    ("people", "least"),
    [(people, 6) for people in ("hai", "makean", "oretean", "vendjomois", "stranger")]
    + [(people, 10) for people in ("aeg", "mund", "ythan", "aprinian", "dwarf")],
)
def test_who_may_take_a_contract_goes_by_full_guile_and_pride(people, least):
    game = Game(pc("Ann", people, guile=least - 1), npc("Bo"), npc("Pat")).do(c.Correct("ann", {"pride": 0}))
    game.refuses(CONTRACT, "Assassination", f"has {least - 1} against 5")
    game.refuses(start("assassination", "ann", "bo"), "Assassination", "To stoop")
    game.do(c.Correct("ann", {"guile": 0}, {"guile": least}), CONTRACT)
    assert account(game) == ("open", 500, 500)


@pytest.mark.parametrize(
    ("command", "saying"),
    [
        (c.TakeContract("ann", "bo", 1, "bo"), "different people"),
        (start("assassination", "ann", "bo pat"), "one target"),
        (start("assassination", "ann", "bo", attribute="guile"), "Power or Craft"),
        (start("conflict", "ann", "guard", getaway=True), "being hunted"),
        (c.GetAway("ann"), "Nobody is hunting"),
    ],
)
def test_illegal_moves(command, saying):
    hired().refuses(command, "Assassination", saying)


def test_the_target_throws_first_with_their_constitution_and_never_makes_sixes():
    game = Game(pc("Ann", guile=6, craft=9, drive="craft"), npc("Bo", constitution=7, drive="craft"))
    game.start("assassination", "ann", "bo", attribute="craft")
    assert (game.pools, game.asked.who) == ((9, 7), ("bo",))
    assert game.throw("664321", "664321").pools == (7, 4)


def test_at_no_constitution_the_target_dies_but_the_fee_waits_for_the_getaway():
    game = killed()
    assert (game.outcome, game.status("bo"), game.glory("ann")) == (("by", "dead"), ["dead"], [4])
    assert account(game) == ("earned", 500, 500)
    assert account(game.do(c.GetAway("ann"))) == ("kept", 800, 200)
    game.refuses(c.GetAway("ann"), "Assassination", "Nobody is hunting")


def test_at_no_points_the_assassin_has_lost_and_the_target_gains_the_glory():
    game = attempt(drive="craft", craft=3).throw(hits(0), hits(2), hits(3))
    assert (game.outcome, game.glory("ann bo")) == (("against", "beaten"), [3, 7])
    assert account(game.choose("let_go").do(c.GetAway("ann"))) == ("open", 500, 500)


def test_the_target_escapes_on_four_of_a_kind_after_its_hits_land():
    game = attempt().throw(hits(0), "655554", "655554")
    assert (game.outcome, game.glory("ann bo")) == ((None, "escaped"), [3, 3])
    assert (game.points("craft", "ann"), game.points("constitution", "bo")) == ([4], [4])


def test_a_defeat_outranks_the_escape():
    assert attempt(craft=1).throw("655554").outcome == ("against", "beaten")


def test_winning_the_getaway_earns_the_fee():
    assert account(killed().argue("guard", "ann", getaway=True).win("against")) == ("kept", 800, 200)


def test_running_from_the_pursuit_earns_it_too():
    game = killed().start("combat", "guard", "ann", getaway=True).throw(wounds(1)).do(c.Withdraw(("ann",)))
    assert account(game) == ("kept", 800, 200)


def caught():
    return killed().argue("guard", "ann", getaway=True).win("by")


def test_one_who_is_caught_is_executed_but_not_before_a_night_has_passed():
    game = caught().refuses(c.Choose("execute"), "Capture", "not open").choose("hold")
    assert "execute" not in game.do(c.Rest(night=False), c.DecideFate("ann")).options
    game.choose("hold").do(c.Rest(), c.DecideFate("ann")).choose("execute")
    assert (game.status("ann"), account(game)) == (["dead"], ("closed", 0, 500))


def test_one_who_breaks_out_is_paid_after_all():
    assert account(caught().choose("hold").do(c.Dash("ann")).throw(hits(3))) == ("kept", 300, 200)


def test_a_contract_lapses_when_the_target_dies_some_other_way():
    assert account(hired().start("combat", "guard", "bo").throw(wounds(6))) == ("closed", 500, 500)


def test_a_kill_by_the_gms_correction_can_still_be_paid():
    assert account(attempt().do(c.CorrectPool("against", 0), c.GetAway("ann"))) == ("kept", 800, 200)
