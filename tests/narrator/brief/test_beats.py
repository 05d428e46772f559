from dataclasses import replace
from itertools import pairwise

import pytest

from sixes.play.run import Run
from sixes_engine import State
from sixes_engine.commands import Say, Throw
from sixes_engine.events import Threw
from sixes_engine.game.characters import Voice
from sixes_narrator.brief.beats import FEW_BEATS, beats_like, beats_of
from sixes_narrator.brief.briefing import brief_of
from sixes_narrator.brief.record import ContestRecord
from sixes_narrator.brief.sentences import outcomes, verdict
from tests.support.engine import hits, npc, pc, start
from tests.support.games import contest, records_of
from tests.support.random_play import random_game

PAIR = pc("Ann", guile=20, drive="guile"), npc("Bo", guile=7)
EVEN = pc("Ann", guile=20, power=12), npc("Bo", guile=20, power=12)


def thrown(*throws):
    return [Throw(tuple(map(int, dice))) for dice in throws]


def test_the_dock_scene_is_four_turns_of_talk_and_a_surrender():
    dice = thrown("632211", "666521", "665553", "664321")
    beats = beats_of(contest(start("conflict", "ann", "bo", attribute="guile"), *dice, cast=PAIR))
    assert [(beat.act, beat.speaker, beat.impact, beat.throws) for beat in beats] == [
        ("open", "bo", "weak", (0,)),
        ("press", "ann", "strong", (1,)),
        ("press", "bo", "strong", (2,)),
        ("finish", "ann", "strong", (3,)),
        ("end", "bo", "weak", ()),
    ]


@pytest.mark.parametrize("seed", range(6))
def test_any_contest_is_told_in_eight_beats_that_cover_every_throw_in_order(seed):
    records = records_of(State(), Run(State()).play(*random_game(seed, 700)).events)
    assert len(records) > 10
    for record in records:
        brief = brief_of(record)
        assert len(brief.beats) <= 8
        assert [at for beat in brief.beats for at in beat.throws] == list(range(len(record.throws)))
        assert brief.beats[-1].act == "end"
        assert brief.actor(brief.beats[-1].speaker).side != record.ended.winner
        for beat in brief.beats:
            assert brief.actor(beat.speaker).side != brief.actor(beat.listener).side
            if beat.act in ("press", "finish", "temper", "brawl") and beat.throws:
                assert record.throws[beat.throws[-1]].threw.side == brief.actor(beat.speaker).side


def test_a_long_quarrel_keeps_its_temper_its_brawl_and_its_finish():
    dice = thrown(*[hits(1)] * 10, "444421", hits(0)[:3] + "321", "222431")
    record = contest(start("conflict", "ann", "bo", attribute="guile"), *dice, cast=EVEN)
    acts = [beat.act for beat in beats_of(record)]
    assert len(record.throws) > 25
    assert [act for act in acts if act != "press"] == ["open", "temper", "brawl", "finish", "end"]
    assert verdict(record).endswith("prevails by force, in a brawl.")
    assert any("a grudge" in outcome for outcome in outcomes(record)) and not brief_of(record).outcomes


def test_the_throw_that_turns_the_contest_gets_a_beat():
    dice = thrown(hits(3), *[hits(0)] * 12, hits(6), *[hits(0)] * 13, hits(6), hits(0), hits(6), hits(0), hits(6))
    record = contest(start("conflict", "ann", "bo", attribute="guile", temper=False), *dice, cast=EVEN)
    assert 13 in [beat.throws[-1] for beat in beats_of(record) if beat.throws]


def test_sides_alternate_and_a_group_speaks_in_turn():
    cast = [pc(name, wisdom=12) for name in ("Ann", "Cy", "Di")] + [npc(name, wisdom=12) for name in ("Bo", "Ed")]
    record = contest(start("conflict", "ann cy di", "bo ed", attribute="wisdom", temper=False), cast=cast)
    speakers = [beat.speaker for beat in beats_of(record)]
    ours = [who for who in speakers if who in ("ann", "cy", "di")]
    assert ours[:3] == ["ann", "cy", "di"]
    assert all((a in ours) != (b in ours) for a, b in pairwise(speakers))


def test_a_short_telling_has_five_beats_at_most():
    record = contest(start("conflict", "ann", "bo", attribute="guile", temper=False), cast=EVEN)
    assert len(beats_of(record, FEW_BEATS)) <= 5 < len(beats_of(record))


def test_typed_words_stand_and_a_player_may_keep_every_line():
    words = "I *am* the {harbour}master, 2*3*4 times over"
    cast = replace(PAIR[0], voice=Voice(own_lines=True)), PAIR[1]
    beats = beats_of(contest(start("conflict", "ann", "bo", attribute="guile", said={"ann": words}), cast=cast))
    assert beats[0].fixed == f'Ann says: "{words}"'
    assert {(beat.speaker, beat.fixed) for beat in beats[1:]} == {("ann", ""), ("bo", None)}


@pytest.mark.parametrize("seed", range(3))
def test_a_contest_told_in_stretches_or_cut_again_covers_every_throw_once(seed):
    for record in records_of(State(), Run(State()).play(*random_game(seed, 700)).events):
        thrown_at = [place for place, step in enumerate(record.steps) if isinstance(step.event, Threw)]
        beats, told = [], 0
        for count in range(1 + seed, min(len(thrown_at), 12), 1 + seed):
            beats += beats_of(ContestRecord(record.steps[: thrown_at[count - 1] + 1]), 4, since=told)
            told = count
        beats += beats_of(record, 4, since=told)
        assert [at for beat in beats for at in beat.throws] == list(range(len(record.throws)))
        assert [beat.act for beat in beats].count("end") == 1
        cut = [(beat.speaker, beat.throws) for beat in beats]
        assert [(beat.speaker, beat.throws) for beat in beats_like(record, cut)] == cut


def test_a_turn_that_a_player_spoke_keeps_its_throw_however_short_the_telling():
    turns = [*thrown(*[hits(1)] * 5), Say("Look behind you", "ann", "speech"), *thrown(hits(0))]
    record = contest(start("conflict", "ann", "bo", attribute="guile", temper=False), *turns, cast=EVEN)
    (own,) = [beat for beat in beats_of(record, FEW_BEATS) if beat.fixed]
    assert (own.speaker, own.throws[-1], own.fixed) == ("ann", 5, 'Ann says: "Look behind you"')
