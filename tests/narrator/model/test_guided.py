from dataclasses import replace

import pytest

from sixes_narrator.brief import Line
from sixes_narrator.model import tell
from sixes_narrator.model.check.voicing import strays
from sixes_narrator.model.wishes import Wish, wish_of
from tests.narrator.model.toll import BRIEF, DRAFT, TALITHEA, WARDEN
from tests.support.fake_provider import says

SEARCH = says('"I shall search the wagon. Rules are rules."')
CROSS = says('"I will cross without paying. How tiresome you are."')
GRANT = says('"Oh, cross without paying, then. My feet hurt."')
ASTRAY = says('"I will search the wagon, if you let me."')


def guided(provider, home, brief=BRIEF, draft=DRAFT, **changes):
    return tell(brief, draft, provider.settings(latitude="guided", **changes), home)


def test_speeches_are_set_into_the_storytellers_lines(serve, home):
    telling = guided(serve(SEARCH, CROSS, GRANT), home)
    assert telling.lines == (
        Line(f'"I shall search the wagon. Rules are rules. {DRAFT[0].text[1:]}', "model", DRAFT[0].sources),
        Line(f'"I will cross without paying. How tiresome you are." {DRAFT[1].text}', "model", DRAFT[1].sources),
        *DRAFT[2:4],
        Line(
            f'{DRAFT[4].text} "Oh, cross without paying, then. My feet hurt," says the bridge warden.',
            "model",
            DRAFT[4].sources,
        ),
    )
    assert telling.narrator == "the storyteller and fake-bard"


def test_a_loser_who_already_speaks_keeps_the_last_word(serve, home):
    draft = (*DRAFT[:4], Line('"Quite so," he says.', "storyteller"))
    assert guided(serve(SEARCH, CROSS, GRANT), home, draft=draft).lines[4] == draft[4]


def test_a_speech_that_strays_leaves_the_draft_and_there_is_one_retry_in_all(serve, home):
    provider = serve(ASTRAY, ASTRAY, ASTRAY, GRANT)
    assert guided(provider, home).lines[:4] == DRAFT[:4]
    assert len(provider.requests) == 4


def test_with_no_speech_standing_the_scene_is_the_storytellers(serve, home):
    telling = guided(serve(ASTRAY), home)
    assert (telling.lines, telling.narrator) == (None, "the storyteller")


def test_subjects_to_avoid_bind_a_guided_model_too(serve, home):
    assert guided(serve(SEARCH, CROSS, GRANT), home, avoid=("feet",)).lines[4] == DRAFT[4]


def test_with_no_stakes_to_voice_nothing_is_asked(serve, home):
    provider = serve()
    assert "word them as" in guided(provider, home, replace(BRIEF, wants=("", ""))).notice
    assert not provider.requests


@pytest.mark.parametrize(
    ("want", "demand", "concession"),
    [
        ("Talithea means to keep her horse.", "I mean to keep my horse.", "you may keep your horse."),
        ("She wants the warden to lift his bar", "I want you to lift your bar.", "I will lift my bar."),
        ("to push him aside", "I mean to push you aside.", "you may push me aside."),
        ("Take the warden’s hat", "I mean to take your hat.", "you may take my hat."),
        ("Talithea crosses first", "I mean to cross first.", "you may cross first."),
        ("The warden lets her through", "I want you to let me through.", "I will let you through."),
        ("her fare back [2 silver]", "I want my fare back.", "you shall have your fare back."),
    ],
)
def test_a_stake_is_put_into_each_mouth(want, demand, concession):
    brief = replace(BRIEF, wants=("", want))
    assert wish_of(brief, TALITHEA, WARDEN).words == demand
    assert wish_of(brief, TALITHEA, WARDEN, granted=True).words == f"Very well, {concession}"


@pytest.mark.parametrize(
    "want", ["", "Honour!", "The cat stays aboard", "to prove that he lies", "passage (north)"]
)
def test_a_stake_that_is_not_understood_is_not_voiced(want):
    assert wish_of(replace(BRIEF, wants=("", want)), TALITHEA, WARDEN) is None


def test_a_pronoun_that_could_be_either_is_not_guessed():
    warden = replace(WARDEN, pronouns="she")
    brief = replace(BRIEF, cast=(warden, TALITHEA), wants=("", "Talithea wants the warden to move her horse"))
    assert wish_of(brief, TALITHEA, warden) is None


def test_a_summary_is_split_between_the_sides():
    brief = replace(BRIEF, wants=("", ""), stakes="The warden wants two silver; Talithea means to ride on")
    assert wish_of(brief, WARDEN, TALITHEA).words == "I want two silver."
    assert wish_of(brief, TALITHEA, WARDEN).words == "I mean to ride on."


@pytest.mark.parametrize(
    ("speech", "granted"),
    [
        ("You will keep my mule. So there.", False),
        ("I will keep your mule. So there.", False),
        ("I will not keep my mule. So there.", False),
        ("Shall I keep my mule?", False),
        ("I mean to keep my mule.", False),
        ("I will keep my mule. I swear to serve you.", False),
        ("I will keep my mule. Ask Gerald.", False),
        ("I will keep my mule. The mule is lame.", False),
        ("I will keep my mule. Civility is such a strain.", False),
        ("Very well, I will keep your mule. So there.", True),
        ("Keep your mule. And I will have the donkey.", True),
        ("Keep your mule. But only until noon.", True),
    ],
)
def test_the_strict_check_refuses_any_drift(speech, granted):
    wish, sound = Wish("do", "keep my mule"), "I shall keep my mule. So there."
    if granted:
        wish, sound = Wish("do", "keep your mule", True), "Keep your mule, then. So there."
    assert strays(sound, wish, "", "Civility is such a strain.") is None
    assert strays(speech, wish, "", "Civility is such a strain.")
