import pytest

from sixes.imports.problems import FileProblem
from sixes.imports.scripts import play_script
from sixes_engine import play
from sixes_engine.commands import Begin, Choose, Start, Throw
from sixes_engine.game.contest import Party, Terms

CAST = """\
title: A test
characters:
  - &sheet {name: Ana, people: Mund, gear: [sword], specialisms: [magic], exp: 5, dex: 5, int: 5, con: 5,
            pow: 5, pri: 5, all: 5, cra: 5, gre: 5, gui: 5, wea: 5, wis: 5}
  - {<<: *sheet, name: Bel}
  - {<<: *sheet, name: No, role: npc}
  - {<<: *sheet, name: Old Osk, role: npc}
"""
WIN = "{do: conflict, by: Ana, against: No, attribute: guile, dice: [123455, 666661]}"


def run(*steps, top="", cast=CAST, state=None):
    """The first step is on line 9."""
    text = cast + "steps:\n" + "".join(f"  - {step}\n" for step in steps) + top
    return play_script(text.encode(), "test.yaml", state)


def problem(*steps, **how):
    with pytest.raises(FileProblem) as raised:
        run(*steps, **how)
    return str(raised.value)


def test_there_is_a_move_for_the_set_up_and_one_for_each_step():
    played = run(WIN, "do: rest")
    set_up, conflict, rest = played.moves
    assert set_up[0] == Begin(6)
    assert played.state.scene.place == "A test"
    assert conflict[1:] == (Throw((1, 2, 3, 4, 5, 5)), Throw((6, 6, 6, 6, 6, 1)), Choose("let_go", "script"))
    assert len(rest) == 1


def test_the_seed_supplies_the_dice_that_are_not_written():
    step = "{do: conflict, by: Ana, against: No, attribute: guile, dice: 123455}"
    assert run(step).moves[1][1:3] == (Throw((1, 2, 3, 4, 5, 5)), Throw(in_order=True))
    assert run(step, top="seed: 3").result == run(step, top="seed: 3").result
    assert len({str(run(step, top=f"seed: {seed}").result) for seed in range(5)}) > 1


@pytest.mark.parametrize(
    "step",
    [
        "{DO: Conflict, By: [ana], Against: [NO], Attribute: GUILE, Dice: ['123455', '666661']}",
        "{do: conflict, by: Ana, against: No, attribute: guile, dice: 123455 666661}",
        "{do: conflict, by: Ana, against: No, attribute: guile, dice: [1 2 3 4 5 5, [6, 6, 6, 6, 6, 1]]}",
        "{do: conflict, by: Ana, against: No, attribute: guile, dice: [1,2,3,4,5,5, 6,6,6,6,6,1], stakes: }",
    ],
)
def test_a_step_may_be_typed_loosely(step):
    assert run(step).moves == run(WIN).moves


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("do: conflcit", "Did you mean conflict?"),
        ("rest", "says what is done"),
        ("{do: rest, dice: [123456]}", 'no key "dice"'),
        (WIN.replace("attribute", "atribute"), "Did you mean attribute?"),
        (WIN.replace("against: No", "against: osk"), "Did you mean Old Osk?"),
        (WIN.replace("against: No, ", ""), '"against" is missing'),
        (WIN.replace("123455", "012345"), "A die shows 1 to 6, not 0. (Rule: Throws.)"),
        (WIN.replace("123455", "12345"), "6 dice, not 5"),
        (WIN.replace("666661", "666661, 111111"), "after 2 throws. Remove the last 1, from 111111 on"),
        (WIN.replace("dice", "roll_off: [1, 2], dice"), '"roll_off" has dice left over'),
        (WIN.replace("dice", "roll_off: [1, 2, 3], dice"), "in pairs"),
        (WIN.replace("dice", "draw: Ana, dice"), '"draw" had no effect'),
        (WIN.replace("dice", "fate: rob, dice"), '"fate" had no effect'),
        (WIN.replace("dice", "joins: by, dice"), '"joins" had no effect'),
        (WIN.replace("dice", "flee: {Ana: 5}, dice"), "Throw 5 never came"),
        (WIN.replace("dice", "flee: {Ana: 1}, dice"), "(Rule: Flight.)"),
        (WIN.replace("dice", "leader: Bel, dice"), "from among its members"),
        (WIN.replace("dice", "stakes: {by: {item: lance}}, dice"), "(Rule: Stakes.)"),
        ("{do: capture, by: Ana, against: No, answer: give_in}", "no threat was made"),
        ("{do: retaliate, attribute: power}", "(Rule: Retaliation.)"),
        ("{do: cash_in, by: Ana, points: {con: 5}}", "(Rule: Cashing in.)"),
        ("{do: escape, by: Ana, obstacle: dwarven lok}", "Did you mean dwarven lock?"),
        ("{do: escape, by: Ana, obstacle: garden wall, heights: 3}", '"heights" has no effect'),
        ("{do: escape, by: Ana, obstacle: garden wall, search: no, back_down: yes}", "only after a search"),
        ("{do: spirits, by: Ana, hint: Bel, dice: 555556}", "a hint takes two hits"),
        ("{do: bombard, by: Hai galey, against: Aeg longship}", "Did you mean Hai galley?"),
        ("{do: muster, people: Aeg, size: 9, armament: cannon}", "cannot make cannon. (Rule: Battle.)"),
        ("{do: execute, captive: Ana}", "(Rule: Assassination.)"),
        ("{do: give, by: Ana, to: Bel}", "Say what is given"),
        ("{do: give, to: Ana, secret: [" + "x, " * 21 + "]}", "At most 20 things"),
        ("{do: join, characters: [*sheet]}", "already someone called Ana"),
    ],
)
def test_a_bad_step_is_named_with_its_mend(step, words):
    line = problem(step)
    assert line.startswith("test.yaml, line 9, step 1")
    assert words in line


def test_a_roll_off_winner_cannot_pick_what_they_have_spent():
    spent = "{do: correct, who: Bel, points: {guile: 0}}"
    assert "not open" in problem(spent, "{do: conflict, by: Ana, against: Bel, roll_off: [1, 6], attribute: guile}")
    narrow = "{do: conflict, by: Ana, against: Bel, roll_off: [1, 6], attribute: guile, allowed: [guile, greed]}"
    assert "Only Greed is open" in problem(spent, narrow)


def test_a_retaliation_may_follow_a_cash_in_but_not_a_rest():
    back = "{do: retaliate, by: No, against: Ana, attribute: wealth, dice: [123455, 666661]}"
    result = run(WIN, "{do: cash_in, by: Ana, points: {guile: 5}}", back).result
    assert [each["winners"] for each in result["results"]] == [["Ana"], ["No"]]
    assert "Nobody can retaliate" in problem(WIN, "do: rest", back)
    assert "name Ana" in problem(WIN, back.replace("against: Ana", "against: Bel"))


def test_a_meddler_who_is_not_argued_with_joins_the_pool():
    step = "{do: conflict, by: Ana, against: No, attribute: guile, meddler: Old Osk, joins: against}"
    assert run(step).result["results"][0]["pools"] == {"by": 5, "against": 8}


def test_captivity_and_freedom_can_be_staked():
    taken = WIN.replace("dice", "stakes: {by: {captive: true}}, dice")
    freed = "{do: conflict, by: No, against: Ana, attribute: greed, stakes: {by: {freedom: yes}}, dice: 666661}"
    assert run(taken).result["characters"]["No"]["status"] == "captive"
    assert run(taken, freed).result["characters"]["No"]["status"] == "free"


def test_each_captive_may_have_a_fate_of_their_own():
    step = "{do: capture, by: Ana, against: [No, Old Osk], threaten: yes, answer: give in, fate: {Old Osk: rob}}"
    sheets = run(step).result["characters"]
    assert (sheets["No"]["status"], sheets["Old Osk"]["status"]) == ("captive", "free")


def test_an_obstacle_is_searched_once_and_worn_down_over_nights():
    throws = "666666, 666123, 666666, 661234, 666666"
    chains = "{do: escape, by: Ana, obstacle: Welded Chains, resistance: 100, dice: [%s" + throws + "]}"
    result = run(chains % "612345, ", "do: rest", chains % "").result
    assert [each["pools"] for each in result["results"]] == [{"by": 15, "against": 100}, {"by": 15, "against": 95}]
    assert result["obstacles"] == [{"name": "welded chains", "resistance": 100, "left": 90}]
    assert "already there" in problem(chains % "612345, ", "do: rest", chains.replace("100", "50") % "")


def test_a_beaten_obstacle_gives_no_more_glory():
    wall = "{do: escape, by: Ana, obstacle: garden wall, search: false, dice: [123455, 661234]}"
    assert "Glory only once" in problem(wall, wall)


def test_a_ship_can_be_boarded_and_can_fight_its_twin():
    result = run("{do: board, by: [Hai galley, Ana], against: [Hai galley, No], dice: 666666}").result
    assert [force["fate"] for force in result["forces"]] == ["ready", "taken"]


def test_one_of_several_promises_must_be_picked_out():
    gift = "{do: give, by: No, to: Ana, promise: [to lend a horse, to keep quiet]}"
    assert "Say which" in problem(gift, "{do: call_in, against: No}")
    ledger = run(gift, "{do: call_in, against: No, about: QUIET}").result["ledger"]
    assert [entry["status"] for entry in ledger] == ["open", "kept"]


def test_seats_and_turns_can_be_set():
    state = run("{do: seat, order: [Bel, Ana], turn: Bel}", "do: pass").state
    assert (state.seats, state.turn) == (("bel", "ana"), "ana")


def test_a_script_cannot_run_for_ever(monkeypatch):
    monkeypatch.setattr("sixes.imports.scripts.limits.MOST_COMMANDS", 100)
    assert "runs past 100" in problem("{do: bombard, by: Ythan fortress, against: Hai castle}")
    monkeypatch.setattr("sixes.imports.scripts.limits.MOST_FACTS", 2)
    assert "over 2 entries" in problem("{do: give, to: Ana, secret: [a, b, c]}")
    assert "at most 1,000 steps" in problem(*["do: pass"] * 1001)


def test_played_into_a_game_characters_keep_their_sheets():
    game = run(WIN).state
    played = run("do: pass", state=game, top="place: The road")
    assert played.state.characters == game.characters
    assert (played.state.scene.place, set(played.state.scene.present)) == ("The road", set(game.characters))
    assert not any(isinstance(command, Begin) for command in played.moves[0])


def test_played_into_a_game_the_scene_holds_the_pcs_and_whoever_is_named():
    played = run(WIN, cast="", state=run("do: rest").state)
    assert played.state.scene.present == ("ana", "bel", "no")
    assert played.result["characters"]["Ana"]["glory"] == 3
    assert (
        run("{do: join, characters: [Old Osk]}", cast="", state=played.state).state.scene.present[-1] == "old-osk"
    )


def test_played_into_a_game_only_a_waiting_retaliation_is_let_go():
    game, _ = play(
        run("do: rest").state, Start(Terms("conflict", Party(("ana",)), Party(("no",)), attribute="guile"))
    )
    assert "Settle that at the table" in problem("do: rest", state=game)
    game, _ = play(game, Throw((6, 6, 6, 6, 6, 1)))
    assert run("do: rest", state=game).moves[0][0] == Choose("let_go", "player")


def test_played_into_a_game_another_seed_is_refused_only_if_it_would_be_needed():
    game = run("do: rest").state
    assert run(WIN, state=game, top="seed: 9").state.seed == 6
    assert "a seed of its own" in problem("{do: conflict, by: Ana, against: No}", state=game, top="seed: 9")


def test_played_into_a_game_house_rules_are_laid_over_its_own():
    game = run("do: rest", top="house_rules: {gear: {axe: {bonus: 2}}, numbers: {healing: 3}}").state
    tables = run("do: rest", state=game, top="house_rules: {gear: {axe: {bonus: {aeg: 9}}}}").state.tables
    assert (tables.numbers.healing, tables.gear["axe"].bonus["aeg"], tables.gear["axe"].bonus["hai"]) == (3, 9, 2)
