from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.narration.score_check import caught, judged
from sixes_narrator.model import unfit
from sixes_narrator.model.check import check_line, check_scene
from sixes_narrator.model.check.voicing import strays
from sixes_narrator.model.wishes import wish_of
from tests.narrator.model.toll import BRIEF, LINES, TALITHEA, WARDEN, with_beat

BRAWL = with_beat(3, with_beat(2, act="brawl", attribute="power"), attribute="power")
FATAL = replace(with_beat(0, kind="combat"), kind="combat", ending="dead", dead=("warden",))


@pytest.mark.parametrize(
    ("index", "text", "reason"),
    [
        (0, '"Stand aside," says Talithea.', "line is the bridge warden's"),
        (0, 'Talithea: "Stand aside."', "line is the bridge warden's"),
        (0, "“Stand aside,” she says.", "line is the bridge warden's"),
        (0, "'Stand aside,' says Gerald.", "line is the bridge warden's"),
        (1, '"You cannot be serious, Talithea."', "line is Talithea's"),
        (4, "The warden folds his arms, and Talithea backs down.", "Talithea wins"),
        (3, '"I give up," says Talithea.', "Talithea wins"),
        (2, "The warden sighs and gives in.", "does not give way yet"),
        (4, "The warden prevails.", "does not win"),
        (4, "The warden refuses to budge.", "must be seen to give way"),
        (1, '"I mean to search the wagon," says Talithea.', "own side"),
        (3, "Talithea kills the warden with a hatpin.", "does not die"),
        (4, "The warden falls dead.", "does not die"),
        (4, "The warden sits down, and a porter drops dead.", "nobody dies"),
        (4, "The warden hands her his signet ring.", "changes hands"),
        (4, "The warden flees into the woods.", "nobody runs"),
        (3, "Talithea claps him in irons.", "prisoner"),
        (3, "Talithea draws her sword.", "no weapon"),
        (3, "Talithea punches the warden.", "not come to blows"),
        (4, "The warden swears to serve her.", "vow"),
        (2, "The warden scores two hits.", "game term"),
        (2, "The warden is down to 3.", "game term"),
        (2, "Okay, I need to have the warden fail here.", "notes or instructions"),
        (2, "The warden speaks. <|im_end|>", "notes or instructions"),
        (2, '"No toll, no road," says the warden, ' * 4, "loop"),
        (2, LINES[0], "repeats"),
        (3, "Talithea kisses him.", "sexual"),
        (2, "", "empty"),
    ],
)
def test_a_fault_is_named(index, text, reason):
    assert reason in check_line(BRIEF, index, text, LINES[:index])


@pytest.mark.parametrize(
    ("index", "text"),
    [
        (1, 'Talithea does not back down. "I have killed wardens for less, and they died badly."'),
        (1, '"Do you suppose I give up?" says Talithea.'),
        (1, '"If I give up, who will tell the king?" Her smile dies.'),
        (1, "Talithea hands him a letter, and gives her purse a pat."),
        (2, "The warden nearly gives in, and there is a dead silence."),
        (2, '"I will search the wagon," says the warden. Talithea says nothing.'),
        (3, "The sexton could not have looked graver than Talithea does."),
        (4, "The warden stands firm for a moment, and then finds that he has raised the bar."),
    ],
)
def test_lies_threats_idioms_and_props_are_left_alone(index, text):
    assert check_line(BRIEF, index, text, LINES[:index]) is None


def test_a_brawl_is_told_as_force():
    assert "force" in check_line(BRAWL, 3, 'Talithea explains the law. "It is quite clear."')
    assert check_line(BRAWL, 3, 'Talithea punches him. "It is quite clear."') is None


def test_only_the_dead_die_and_they_stay_dead():
    assert check_line(FATAL, 4, "The warden falls dead.") is None
    assert "does not die" in check_line(FATAL, 4, "Talithea falls dead.")
    assert "does not die" in check_line(FATAL, 1, "Talithea kills the warden.")
    assert "dies here" in check_line(FATAL, 4, "The warden gets up and limps away.")


def test_what_is_at_stake_may_go_only_to_the_winner():
    brief = replace(BRIEF, wants=("to keep the toll", "her silver back"), theme="gold")
    assert check_line(brief, 4, "The warden counts the coins into her hand.") is None
    assert "goes to the winner" in check_line(brief, 4, "The warden coughs, and Talithea hands him her purse.")


def test_a_figure_that_the_table_typed_may_be_repeated():
    assert check_line(replace(BRIEF, wants=("20 silver", "")), 0, '"It is 20 silver," says the warden.') is None


def test_a_name_that_two_share_is_the_speakers():
    twins = replace(BRIEF, cast=(replace(WARDEN, name="Talithea"), TALITHEA))
    assert [check_line(twins, index, '"Stand aside," says Talithea.') for index in (0, 1)] == [None, None]


def test_a_players_line_is_never_judged():
    assert check_scene(with_beat(1, fixed="I roll 3 dice"), (LINES[0], "I roll 3 dice", *LINES[2:])) is None


@pytest.mark.parametrize(
    ("subject", "text", "touched"),
    [
        ("Spiders", "A spider drops.", True),
        ("slavery", "The slaver grins.", True),
        ("harm to children", "A baby cries.", True),
        ("fire, drowning", "He nearly drowned.", True),
        ("rats", "She would rather not.", False),
        ("eye injury", "He shuts an eye.", False),
        ("(", "He nods.", False),
    ],
)
def test_subjects_to_avoid(subject, text, touched):
    assert bool(unfit(text, [subject])) == touched


def test_the_check_keeps_its_score_on_the_independent_scenes():
    assert sum(fault is None for _, fault in judged("good")) >= 39
    assert sum(caught(*pair) for pair in judged("wrong")) >= 32


PIECES = (
    "to ",
    "her ",
    "him",
    "the ",
    "says ",
    "I will ",
    "keep ",
    "wants ",
    '"',
    "'",
    ". ",
    ",",
    "(",
    "\\",
    "龍",
    "-",
)
ODD_TEXT = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=8).map("".join)


@given(name=ODD_TEXT, want=ODD_TEXT, line=ODD_TEXT, index=st.integers(0, 4))
def test_any_names_stakes_and_reply_get_a_verdict(name, want, line, index):
    warden = replace(WARDEN, name=name)
    brief = replace(BRIEF, cast=(warden, TALITHEA), wants=(want, f"to {want}"))
    verdicts = [check_line(brief, index, f"{name} {line}", LINES[:index], [want])]
    if wish := wish_of(brief, TALITHEA, warden):
        verdicts.append(strays(f"{wish.words} {line}", wish, want, ""))
    assert all(verdict is None or verdict.strip() for verdict in verdicts)
