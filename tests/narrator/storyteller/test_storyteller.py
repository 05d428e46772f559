import re
from collections import Counter
from dataclasses import replace
from importlib.resources import files

import pytest
import yaml

from sixes.cast import make_npc, ready_made
from sixes.play.run import Run
from sixes_engine import State
from sixes_engine.attributes import ADDITIONAL
from sixes_engine.commands import Choose, Muster
from sixes_engine.events import Threw
from sixes_engine.game.contest import Party
from sixes_engine.game.stakes import Effect, Stake, Stakes
from sixes_narrator.brief.briefing import brief_of
from sixes_narrator.brief.record import steps_of
from sixes_narrator.brief.shapes import Actor
from sixes_narrator.storyteller import Repertoire, moment_line, reaction, tell
from sixes_narrator.storyteller.filling import fill, scenery, slots_for
from sixes_prompts.storyteller_lines import line_id, pool
from tests.support.engine import npc, pc, staking, start
from tests.support.games import contest, records_of
from tests.support.random_play import random_game

POOLS = [
    key
    for file in files("sixes_prompts").joinpath("lines", "pools").iterdir()
    for key in yaml.load(file.read_bytes(), yaml.CSafeLoader)
]
KEYS = POOLS + [
    key
    for each in ADDITIONAL
    for key in (f"ploy.{each}", f"swift.{each}", f"sally.{each}.weak", f"sally.{each}.strong")
]
LINES = [text for key in KEYS for entry in pool(key) for text in entry.parts.values()]


@pytest.mark.parametrize("player", [each.character for each in ready_made()], ids=lambda each: each.id)
def test_thirty_conflicts_in_a_players_two_best_attributes_hardly_repeat(player):
    best = sorted(ADDITIONAL, key=player.full.get)[-2:]
    repertoire, lines, last_heard = Repertoire(seed=3), [], {}
    for number in range(30):
        other = make_npc("makean", "guard", number, level=number % 2)
        terms = start("conflict", player.id, other.id, attribute=best[number % 2])
        told = tell(brief_of(contest(terms, cast=(player, other), seed=number)), repertoire)
        lines += [source for line in told for source in line.sources if "-" not in source]
        for ploy in {source for line in told for source in line.sources if "-" in source}:
            assert number - last_heard.get(ploy, -11) > 10
            last_heard[ploy] = number
    assert len(lines) > 150
    assert 1 - len(set(lines)) / len(lines) <= 0.05


def test_no_line_is_written_twice_or_shares_an_id():
    assert [text for text, count in Counter(LINES).items() if count > 1] == []
    assert len(set(map(line_id, LINES))) == len(LINES)


def test_no_line_depends_on_who_is_in_it():
    """The rules of `docs/storyteller.md`, which are what keep a line grammatical with any name or pronoun."""
    for text in LINES:
        assert not re.search(r"\d|\b(?:dice|Glory)\b", text), text
        assert text.count('"') % 2 == 0, text
        for speech in re.findall(r'"[^"]*"', text):
            assert not re.search(r"\{(?:me|you)\b", speech), text
        assert not re.search(r"\b(?:[Aa]n?|[Tt]he) \{(?!weapon)", text), text
        assert not re.search(r"(?:^|[.!?]\"? )\{(?:ours|theirs|obstacle|ground)\}", text), text


@pytest.mark.parametrize("pronouns", ["he", "she", "they"])
def test_every_line_fills_and_starts_its_sentences_with_capitals(pronouns):
    me = Actor("a", "the bridge warden", "by", pronouns)
    slots = slots_for(me, Actor("b", "old Hesk", "against", pronouns)) | {"obstacle": "the welded chains"}
    slots |= {"aim": "to cross", "words": '"A ride".', "over": "the toll"}
    for text in LINES:
        line = fill(text, slots, scenery("dock", Repertoire()))
        assert not re.search(r"[{}]|^\W*[a-z]|[a-z]{2}\.\"? [a-z]", line), line


def test_a_name_after_a_question_goes_on_with_its_sentence():
    slots = slots_for(Actor("a", "the warden", "by"), None)
    assert (
        fill('"Why?" {me} asks. "Go!" {me} stamps.', slots, {})
        == '"Why?" the warden asks. "Go!" The warden stamps.'
    )


def test_typed_names_and_stakes_are_quoted_and_never_read_as_slots():
    cast = replace(pc("Ann"), name=r"{you} \1 O'Dd"), npc("Bo")
    terms = start("conflict", "ann", "bo", attribute="guile", stakes=Stakes(summary="zzz wants teh {ship}?!"))
    text = " ".join(line.text for line in tell(brief_of(contest(terms, cast=cast))))
    assert r"{you} \1 O'Dd" in text
    assert ': "zzz wants teh {ship}?!"' in text


def test_the_winner_pursues_one_ploy_of_the_attribute_and_the_loser_surrenders_to_it():
    terms = start("conflict", "ann", "bo", attribute="pride", temper=False)
    told = tell(brief_of(contest(terms, cast=(pc("Ann", pride=15), npc("Bo", pride=12)))))
    (ploy,) = {line.sources[0] for line in told[-6:]}
    entry = next(each for each in pool("ploy.pride") if each.id == ploy)
    assert told[-1].sources[1] == line_id(entry.parts["surrender"])


def test_lines_kept_for_a_people_stakes_or_place_are_used_there_and_only_there():
    cast = pc("Ann", "mund", pride=30), npc("Bo", "aeg", pride=8)
    terms = start(
        "conflict",
        "ann",
        "bo",
        attribute="pride",
        temper=False,
        stakes=Stakes(Stake("", (Effect("gold", weights=9),))),
    )
    brief = brief_of(contest(terms, cast=cast))
    ploys = {entry.id: entry for entry in pool("ploy.pride")}
    tags = {
        tag for seed in range(60) for tag in ploys[tell(brief, Repertoire(seed=seed))[-1].sources[0]].tags.items()
    }
    assert tags == {("people", "mund"), ("theme", "gold"), ("setting", "dock"), ("role", "asker")}


def test_a_ploy_for_one_kind_of_stake_says_who_is_asking():
    assert not [e.id for key in KEYS for e in pool(key) if "theme" in e.tags and "role" not in e.tags]


def test_each_side_says_what_it_wants_in_the_stakes_own_words():
    stakes = Stakes(summary="Ann means to keep her goose; Bo wants his supper, and I do not blame him")
    terms = start("conflict", "ann", "bo", attribute="guile", temper=False, stakes=stakes)
    text = " ".join(line.text for line in tell(brief_of(contest(terms, cast=(pc("Ann"), npc("Bo"))))))
    assert " to keep her goose" in text and ': "Bo wants his supper, and I do not blame him".' in text


@pytest.mark.parametrize("kind", ["conflict", "combat", "capture"])
@pytest.mark.parametrize("seed", range(4))
def test_a_beast_has_only_a_beasts_lines(kind, seed):
    terms = start(kind, "ann", "goose", attribute=None if kind == "combat" else "craft", stakes=staking())
    goose = replace(npc("Goose"), people="beast")
    brief = brief_of(contest(terms, cast=(pc("Ann"), goose), seed=seed))
    own = {entry.id for key in POOLS if key.startswith(("beast.own", "beast.want")) for entry in pool(key)}
    spoken = [line for beat, line in zip(brief.beats, tell(brief), strict=True) if beat.speaker == "goose"]
    assert spoken and all(line.sources[0] in own for line in spoken)


@pytest.mark.parametrize("seed", range(8))
def test_whatever_happens_can_be_told(seed):
    events, repertoire = Run(State()).play(*random_game(seed, 900)).events, Repertoire()
    told = [line for record in records_of(State(), events) for line in tell(brief_of(record), repertoire)]
    for step in steps_of(State(), events):
        told.append(reaction(step, repertoire) if isinstance(step.event, Threw) else moment_line(step, repertoire))
    assert all(line.text and "{" not in line.text for line in told if line and line.author == "storyteller")


def test_a_fight_in_the_breach_is_not_told_as_a_battle_in_a_field():
    run = Run(State()).play(Muster(vessel="aprinian frigate"), Muster(vessel="aeg castle"))
    run.play(
        start("bombardment", Party(thing="aprinian-frigate"), Party(thing="aeg-castle"), per_six=20)
    ).throw_on()
    storming = records_of(State(), run.play(Choose("fight_on")).throw_on().events)[1]
    written = {entry.id for key in POOLS if key.startswith("breach.") for entry in pool(key)}
    assert {line.sources[-1] for line in tell(brief_of(storming))} <= written
