from dataclasses import replace
from typing import get_args

import pytest

from sixes.play.run import Run
from sixes_engine import State
from sixes_engine.game.contest import Ending
from sixes_narrator.brief.briefing import brief_of
from sixes_narrator.brief.shapes import Line
from sixes_narrator.llm import Model, Settings, Strayed
from sixes_narrator.llm.tell import tell
from tests.narrator.llm.toll import BRIEF, OPENING, TALITHEA, WARDEN, with_beat
from tests.support.fake_provider import answers, well_behaved
from tests.support.games import records_of
from tests.support.random_play import random_game

GOOD = "The bridge warden lowers the bar."


def test_each_turn_is_asked_of_its_speaker_and_hears_the_turns_before(serve, model_at):
    provider, shown = serve(), []
    lines = tell(model_at(provider), BRIEF, on_lines=shown.append)
    turns = provider.requests[:5]
    assert [each.speaker for each in turns] == ["the bridge warden", "Talithea"] * 2 + ["the bridge warden"]
    assert shown == [lines[:count] for count in range(1, 6)]
    assert {line.author for line in lines} == {"model"}
    assert all(line.text in turns[4].prompt for line in lines[:4])


def test_nothing_before_the_deciding_turn_depends_on_who_wins_and_the_scene_can_be_cached(serve, model_at):
    won, going = serve(), serve()
    tell(model_at(won), replace(BRIEF, outcomes=("Talithea has passage.",)))
    tell(model_at(going), replace(BRIEF, beats=BRIEF.beats[:3], winner=None, ending=""))
    assert [each.prompt for each in won.requests[:3]] == [each.prompt for each in going.requests]
    scene = won.requests[0].prompt.partition("You are the bridge warden")[0]
    assert all(each.prompt.startswith(scene) for each in won.requests)
    assert ["has passage" in each.prompt for each in won.requests] == [False] * 4 + [True, False]


def test_the_plan_is_the_players_own_until_it_comes_to_blows(serve, model_at):
    provider = serve()
    tell(model_at(provider), with_beat(3, attribute="power"))
    assert ["Cite grandfather" in each.prompt for each in provider.requests[:4]] == [False, True, False, False]
    assert "scuffle" in provider.requests[3].prompt


def test_a_player_who_typed_their_own_part_is_given_no_word_or_deed(serve, model_at):
    provider = serve()
    lines = tell(model_at(provider), replace(BRIEF, unvoiced="talithea"))
    turns = [each for each in provider.requests if each.speaker]
    assert len(lines) == len(turns) == len(BRIEF.beats) and "Talithea" not in {each.speaker for each in turns}
    assert "Cite grandfather" in turns[0].prompt and "i_say" not in turns[1].asks_for


def test_the_loser_is_told_who_gets_what(serve, model_at):
    provider = serve()
    tell(model_at(provider), BRIEF)
    assert "You let Talithea have this: to cross without paying." in provider.requests[4].prompt
    assert "You give up this: to search the wagon." in provider.requests[4].prompt


def test_a_wrong_ending_is_never_shown(serve, model_at):
    wrong, shown = answers(gives_way="Talithea", i_say="You will pay after all."), []
    ending = replace(BRIEF, beats=BRIEF.beats[-1:])
    (line,) = tell(model_at(serve(wrong, wrong, well_behaved())), ending, on_lines=shown.append)
    assert shown == [(line,)] and "after all" not in line.text
    with pytest.raises(Strayed, match="wrong side"):
        tell(model_at(serve(wrong)), ending, on_lines=shown.append)
    assert len(shown) == 1


def test_a_sound_ending_stands_when_the_question_was_only_misread(serve, model_at):
    provider = serve(answers(gives_way="Talithea", winner="Talithea"))
    assert tell(model_at(provider), replace(BRIEF, beats=BRIEF.beats[-1:])) and len(provider.requests) == 3


def test_doubt_about_a_winner_who_has_no_lines_does_not_cost_the_scene(serve, model_at):
    model = model_at(serve(answers(gives_way="Talithea", winner="it is not clear")))
    assert tell(model, replace(BRIEF, beats=BRIEF.beats[-1:], unvoiced="talithea"))
    with pytest.raises(Strayed, match="wrong side"):
        tell(model, replace(BRIEF, beats=BRIEF.beats[-1:]))


def test_a_few_words_said_again_are_asked_about_once(serve, model_at):
    model = model_at(serve(answers(i_say="Not so.")))
    assert len(tell(model, replace(BRIEF, beats=BRIEF.beats[:2]))) == 2
    assert [call.fault for call in model.calls] == ["", "it repeated an earlier line", ""]


def test_the_ending_is_judged_without_word_of_the_quarrel_before(serve, model_at):
    provider = serve()
    tell(model_at(provider), replace(BRIEF, recap=("Talithea gave way.",), history="retaliation"))
    for words in ("Talithea gave way", "just lost"):
        assert [words in each.prompt for each in provider.requests] == [True] * 5 + [False]


def test_a_players_line_stands_and_is_answered(serve, model_at):
    provider = serve()
    lines = tell(model_at(provider), with_beat(1, fixed="Talithea says: 2*3*4 <b>"))
    assert lines[1] == Line("Talithea says: 2*3*4 <b>", "player")
    assert provider.requests[1].speaker == "the bridge warden" and "2*3*4 <b>" in provider.requests[1].prompt


@pytest.mark.parametrize(
    ("action", "speech", "line"),
    [
        ("lowers the bar", "'Halt!'", f'{GOOD} "Halt!"'),
        (
            "The warden lowers the bar.",
            '*yawns* Read the "notice",',
            "The warden lowers the bar. \"Read the 'notice'.\"",
        ),
        (
            "I lower the bar.",
            "It is *my* bridge. (He spits.)",
            'The bridge warden: I lower the bar. "It is my bridge."',
        ),
        (GOOD, "Halt.\n\nAnd pay.", f'{GOOD} "Halt. And pay."'),
        (GOOD, "", GOOD),
        ("...lowers the bar", "", GOOD),
        ("The bridge warden ... lowers the bar", "", GOOD),
        (GOOD, "Laughing, the warden retorts, 'Halt, I say.'", f'{GOOD} "Halt, I say."'),
        (GOOD, "Halt. (OOC: is this right?)", f'{GOOD} "Halt."'),
        (GOOD, "„Ich habe keine Lust, Sie sind lustig.“", f'{GOOD} "Ich habe keine Lust, Sie sind lustig."'),
        (
            "The bridge warden 放下横杆。",
            "「站住，先交过桥费。」",
            'The bridge warden 放下横杆。 "站住，先交过桥费。"',
        ),
        (GOOD, "— Halte-là, madame !", f'{GOOD} "— Halte-là, madame !"'),
    ],
)
def test_a_turn_is_set_down_under_its_speakers_name(serve, model_at, action, speech, line):
    model = model_at(serve(answers(action=action, i_say=speech)), language="Elvish")
    assert tell(model, with_beat(0, OPENING, attribute="power"))[0].text == line


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"action": "Talithea apologises to the bridge warden."}, "not a deed of the bridge warden's"),
        ({"action": 'The bridge warden waits. "Sorry," says Talithea.'}, "not a deed of the bridge warden's"),
        ({"i_say": "only the words that you speak, 22 at most"}, "copied the blanks"),
        ({"i_say": "Mark me. Only the words you speak, 22 at most."}, "copied the blanks"),
        ({"action": "The bridge warden ... (ten words at most)"}, "copied the blanks"),
        ({"action": "I lower the bar."}, "did not start with The bridge warden"),
        ({"action": "The bridge warden ..."}, "no action"),
        ({"i_say": "Halt, OOC: is this right?"}, "notes or reasoning"),
        ({"i_say": "Halt. --- Next I should make him yield"}, "notes or reasoning"),
        ({"i_say": "Pay the toll, " * 9}, "loop"),
        ({"i_say": "Come to my bed and we shall see."}, "sexual"),
        ({"i_say": "There are Spiders under this bridge."}, "avoids"),
        ({"i_say": "Nobody crosses my bridge without a search, madam!"}, "repeated"),
    ],
)
def test_what_is_plainly_unfit_is_asked_for_again_and_never_shown(serve, model_at, fields, fault):
    model = model_at(serve(answers(**fields), well_behaved()), avoid=("spider",))
    (line,) = tell(model, replace(OPENING, heard=('Osk frowns. "Nobody crosses my bridge without a search."',)))
    assert fault in model.calls[0].fault and "Mind the" in line.text


def test_a_scene_of_one_line_over_and_over_is_refused(serve, model_at):
    with pytest.raises(Strayed, match="repeated"):
        tell(model_at(serve(answers(i_say="It is the same toll for everybody who comes."))), BRIEF)


@pytest.mark.parametrize(
    ("settings", "verdict", "fault"),
    [
        ({"language": "Deutsch"}, {"sexual": True}, "sexual"),
        ({"avoid": ("gore",)}, {"on_a_listed_subject": True}, "avoids"),
    ],
)
def test_where_words_cannot_be_matched_the_model_is_asked(serve, model_at, settings, verdict, fault):
    provider = serve(well_behaved(), answers(**verdict), well_behaved())
    model = model_at(provider, **settings)
    tell(model, OPENING)
    assert [bool(call.fault) for call in model.calls] == [True, False, False, False] and fault in model.calls[
        0
    ].fault


def test_beasts_things_and_the_dead_do_not_speak(serve, model_at):
    provider = serve()
    brief = replace(BRIEF, cast=(WARDEN, replace(TALITHEA, people="beast")), ending="dead", dead=("warden",))
    tell(model_at(provider), brief)
    assert ["i_say" in each.asks_for for each in provider.requests[:5]] == [True, False, True, False, False]


def test_a_thing_never_tells_its_own_deed_as_i(serve, model_at):
    model = model_at(serve(*[answers(action="I hold fast.")] * 2, well_behaved()))
    (line,) = tell(model, replace(OPENING, cast=(replace(WARDEN, thing=True), TALITHEA)))
    assert "I hold fast" not in line.text and len(model.calls) == 3


def test_every_kind_of_contest_has_directions_for_every_turn(home):
    class Obliging(Model):
        def ask(self, prompt, reply, check=None, exact=False):
            return reply.model_construct(**dict.fromkeys(reply.model_fields, "waits"))

    games = (Run(State()).play(*random_game(seed, 700)).events for seed in range(3))
    briefs = [brief_of(record) for events in games for record in records_of(State(), events)]
    briefs += [replace(BRIEF, ending=how) for how in get_args(Ending)]
    assert len({brief.kind for brief in briefs}) == 7
    for brief in briefs:
        assert len(tell(Obliging(Settings(), home), brief)) == len(brief.beats)
