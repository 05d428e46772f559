import io
import json
import subprocess

import pytest

from sixes_ui.cli.main import main
from tests.support.browser import SIXES
from tests.support.fake_provider import MODEL, FakeProvider, contest, fails
from tests.support.game_master import Script, talk
from tests.support.toll_bridge import ADVENTURE

KEYS = {"story", "place", "gold", "gear", "glory", "rests", "offers", "ruling"}
CREDIT = "Offer to buy yourself, on credit"


@pytest.fixture
def play(capsys, monkeypatch):
    def run(lines, *options, status=0):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        assert main(["play", *options]) == status
        printed = capsys.readouterr()
        return [*map(json.loads, printed.out.splitlines())] if "--json" in options else printed.out, printed.err

    return run


@pytest.fixture
def script(monkeypatch):
    with FakeProvider(script := Script()) as script.provider:
        for name, value in script.provider.environment().items():
            monkeypatch.setenv(name, value)
        yield script


def test_there_is_one_object_for_the_opening_and_one_for_each_line_however_bad(play, library):
    lines = [
        "",
        "99",
        "I tell Irqual that I have the plague",
        CREDIT.upper(),
        "4",
        "buy: seed cake",
        "Rest",
        "/undo",
    ]
    turns, _ = play(lines, "--json", "--seed", "1", "--rivals", "0")
    opening, blank, stray, ruled, paid, market, bought, rested, undone = turns
    assert all(each.keys() == KEYS for each in turns) and not library.games()
    assert "You land at dusk" in opening["story"] and CREDIT in opening["offers"] and opening["gold"] == 1
    assert "Type what" in blank["story"] and "no offer 99" in stray["story"] and "dusk" not in stray["story"]
    assert ruled["ruling"] == {"kind": "conflict", "against": "Irqual", "stake": "to walk away unsold"}
    assert ruled["offers"][: len(opening["offers"])] == opening["offers"] and paid["ruling"] is None
    assert "market" in market["place"] and "seed cake" in bought["gear"] and bought["gold"] < 1
    assert (rested["rests"], undone["rests"]) == (1, 0)


def test_yes_takes_the_ruling_and_a_saved_game_goes_on(play):
    text, saved = play(["I lie to Irqual", "yes"], "--seed", "1", "--save")
    assert "% to win" in text and "Type yes for" in text and "prevails in" in text
    (resumed,), _ = play([], "--game", saved.rpartition("(")[2][:8], "--json")
    assert "prevails in" in resumed["story"] and resumed["offers"]


def test_each_object_is_flushed_before_the_next_line_is_read():
    with subprocess.Popen([SIXES, "play", "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert json.loads(process.stdout.readline())["offers"]
        process.stdin.write(b"Look around\n\xff\n")
        process.stdin.flush()
        assert "Look around" in json.loads(process.stdout.readline())["story"]
        assert json.loads(process.stdout.readline()).keys() == KEYS
    assert process.returncode == 0


def test_a_model_talks_rules_and_tells_what_came_of_it(play, script):
    lines = [
        script.on("hello", talk("Dorrin"), says="No."),
        script.on("hat!", contest("Dorrin", "to have his hat")),
    ]
    (_, talked, ruled, thrown), warned = play([*lines, "yes"], "--json", "--seed", "1")
    assert "Dorrin: “No.”" in talked["story"] and f"Told by {MODEL}" in talked["story"] and not warned
    assert ruled["ruling"] == {"kind": "conflict", "against": "Dorrin", "stake": "to have his hat"}
    assert thrown["story"].count(f"Told by {MODEL}") >= 2 and thrown["ruling"] is None


def test_a_ruling_is_printed_in_place_of_the_offers_which_can_still_be_taken(play, script):
    printed, _ = play([script.on("hat!", contest("Dorrin", "to have his hat")), CREDIT], "--seed", "1")
    opening, _, after = printed.partition("to have his hat")
    assert opening.count(CREDIT) == 1 and "3 gold" in after


def test_a_failing_model_is_named_and_play_goes_on(play, script):
    script.provider.behaviours[:] = [fails(401)]
    (_, ruled), warned = play(["I lie to Irqual"], "--json")
    assert ruled["ruling"]["against"] == "Irqual" and "read without it" in warned


def test_a_premise_is_drawn_up_for_any_pc(play, script):
    (opening,), _ = play([], "--premise", "", "--pc", "Kaea", "--json")
    assert opening["place"] == "The Salt Cellar" and "Kaea" in script.provider.requests[0].prompt
    assert "Get the salt past the customs." in opening["story"] and "zq" not in opening["story"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (("--premise", "salt"), "takes a model"),
        (("--game", "x", "--pc", "Kaea"), "Leave out"),
        (("nowhere",), "no adv"),
    ],
)
def test_what_cannot_be_played_says_why(play, options, words):
    assert words in play([], *options, status=1)[1]


def test_a_written_scene_is_printed_as_the_model_mended_it(play, script):
    mended = (
        "Everything here has fallen off a ship, and has heard about the gum-rot. At the largest stall a goblin"
        " named Nib lifts her luggage and a roll of dwarven tools out of reach. A lamp is burning in the Harbour"
        " Office, and a lane climbs past it towards the big houses on the hill."
    )
    script.mending = {"clash_1": "they have heard", "mended_1": mended}
    turns, _ = play(["I stretch", CREDIT, "4"], "--json", "--seed", "1", "--rivals", "0")
    assert mended in turns[-1]["story"]


@pytest.mark.parametrize(("language", "shown"), [("English", False), ("French", True)])
def test_a_mend_that_plays_on_by_itself_is_refused_where_its_words_can_be_compared(
    play, script, library, language, shown
):
    (library.home / "settings.json").write_text(json.dumps({"language": language}))
    mended = (
        "You offer the dwarf a share of your money, and he agrees. Together you dodge the constables, pick the lock"
        " of the Harbour Office and stamp yourself a quittance, with which you stroll aboard well before dawn."
    )
    script.mending = {"clash_1": "the dwarf", "mended_1": mended}
    turns, _ = play(["I stretch", CREDIT, "4"], "--json", "--seed", "1", "--rivals", "0")
    assert (mended in turns[-1]["story"], "fallen off a ship" in turns[-1]["story"]) == (shown, not shown)


def test_a_contest_that_was_printed_as_far_as_a_question_goes_on_from_there(play, script, tmp_path):
    (path := tmp_path / "hot.yaml").write_bytes(ADVENTURE.replace(b"risk: a fine for cheek", b"temper: true"))
    options = ("--json", "--seed", "2", "--rivals", "0", "--pc", "Hildra Oarbreaker")
    (_, paused, ended), _ = play(["1", "1"], str(path), *options)
    told = [each for each in paused["story"].split("\n\n") if "Mind the" in each]
    assert told and "still under way" in paused["story"] and "prevails" in ended["story"]
    assert not any(each in ended["story"] for each in told)
