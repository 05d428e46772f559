import re
from itertools import product

import pytest

from sixes_engine.attributes import ADDITIONAL
from sixes_engine.refusal import Refused
from sixes_narrator.storyteller import subjects
from sixes_narrator.storyteller.read_aloud import KINDS, MOODS, RUN, flavour
from sixes_prompts.flavour_lines import lines, vocabulary

WORDS = vocabulary()
TYPED = ["the Drowned Rat", "old Mother Hesk", "smugglers", "who killed the harbourmaster?", "Dakar, an Aeg guard"]
REQUESTS = [
    *((kind, subject, {}) for kind, subject in product(KINDS, [*TYPED, "a pack of wolves"])),
    *(("place", f"the {place.words[0]}", {}) for place in WORDS.places.values() if place.words),
    *((kind, "Orm", {"people": people}) for kind, people in product(KINDS[:3], WORDS.peoples)),
    *(
        (kind, "Orm", {"calling": known[0], "pronouns": pronouns})
        for kind, known, pronouns in product(KINDS[1:3], WORDS.trades.values(), ["she", "they"])
    ),
    *(("reply", "Orm", {"mood": mood, "about": "the key"}) for mood in MOODS),
    *(("rumour", known[0], {}) for known in WORDS.topics.values()),
    *(("conflict", "the toll", {"winner": "Orm", "loser": "guards", "attribute": each}) for each in ADDITIONAL),
]


def sentences(passage):
    return re.split(r'(?<=[.?]) (?=["A-Z])|(?<=[.?]") (?=["A-Z])', passage)


def run(kind, subject, start=0, **more):
    return [flavour(kind, subject, seed, **more) for seed in range(start, start + RUN)]


def written_for(kind, part, tag, passages):
    return sum(any(line in passage for line in lines(kind, part)[tag]) for passage in passages)


@pytest.mark.parametrize(("kind", "subject", "more"), REQUESTS)
def test_a_run_names_its_subject_in_whole_sentences_and_repeats_none(kind, subject, more):
    for start in (-7, 13):
        passages = run(kind, subject, start, **more)
        said = [sentence.strip('"') for passage in passages for sentence in sentences(passage)]
        assert len(set(said)) == len(said)
        for passage in passages:
            assert subject in passage
            assert 2 <= len(sentences(passage)) <= 4
            assert re.fullmatch(r'[A-Z].*[.?]"?', passage) and passage.count('"') % 2 == 0
            assert not re.search(r'[{}|]|  |[?,][.,:]|\?"\.|\b[Tt]hey (?:is|has|was)\b|\bthe the\b', passage)


def test_a_passage_depends_only_on_its_arguments():
    assert flavour("place", "Utan", 3) == flavour(" Place", " Utan. ", 3) != flavour("place", "Utan", 4)


@pytest.mark.parametrize(
    ("typed", "noun"),
    [
        ("smugglers", "the smugglers"),
        ("customs officer", "the customs officer"),
        ("Ythan customs post", "the Ythan customs post"),
        ("captain of the guard", "the captain of the guard"),
        ("two guards", "two guards"),
        ("old Mother Hesk", "old Mother Hesk"),
        ("irqual", "irqual"),
        ("Hesk's shop", "Hesk's shop"),
        ("the man who was Thursday", "the man who was Thursday"),
        ("Dakar, an Aeg guard", "Dakar, an Aeg guard,"),
        ("who killed him", 'the one called "who killed him"'),
        ('the "duke" is dead', "the one called \"the 'duke' is dead\""),
    ],
)
def test_a_typed_phrase_is_made_fit_to_stand_as_a_noun(typed, noun):
    assert subjects.as_noun(typed, "the one called") == noun


@pytest.mark.parametrize(
    ("subject", "setting"),
    [
        ("the Drowned Rat", "tavern"),
        ("the harbour inn by the market", "tavern"),
        ("Port Ergan", "dock"),
        ("THE OLD MINES", "ruin"),
        ("Ap-Ythan", "town"),
    ],
)
def test_a_place_is_described_as_what_it_is(subject, setting):
    passages = run("place", subject)
    details = [line for line in lines("place", "detail")[setting] if any(line in each for each in passages)]
    assert len(details) == RUN


@pytest.mark.parametrize(
    ("subject", "topic"),
    [
        ("who killed the duke?", "death"),
        ("smugglers", "crime"),
        ("old Mother Hesk", "person"),
        ("the Drowned Rat", "place"),
    ],
)
def test_a_rumour_draws_on_its_topic(subject, topic):
    assert written_for("rumour", "claim", topic, run("rumour", subject)) >= 10


def test_people_and_calling_are_recognised_in_the_subject():
    passages = run("entrance", "Dakar, an Aeg guard", pronouns="he")
    assert written_for("entrance", "speech", "arms", passages) == 5
    assert any("He is built on the Aeg scale" in passage for passage in passages)
    assert written_for("place", "colour", "ythan", run("place", "an Ythan market")) == 4


def test_a_reply_quotes_what_was_said_and_keeps_its_mood():
    passages = run("reply", "Tordan", about="Where is the ledger?", mood="Hostile")
    assert all('the question "Where is the ledger?"' in passage for passage in passages)
    assert written_for("reply", "speech", "hostile", passages) == RUN


def test_a_beast_does_not_speak_but_a_man_named_for_one_does():
    assert not any('"' in passage for passage in run("entrance", "a grey wolf"))
    assert all('"' in passage for passage in run("entrance", "Ulf the Wolf"))


def test_a_conflict_is_won_by_its_winner_in_its_attribute():
    ploys = [line.format(winner="Orm", loser="Hesk") for line in lines("conflict", "ploy")["guile"]]
    for passage in run("conflict", "the toll", winner="Orm", loser="Hesk", attribute="Guile"):
        assert any(ploy in passage for ploy in ploys)


def test_typed_text_stays_text():
    assert r"{he} \1 <b>" in flavour("rumour", r"{he} \1 <b>", 1)


@pytest.mark.parametrize(
    ("kind", "subject", "more", "reason"),
    [
        ("rumor", "x", {}, "Did you mean rumour"),
        ("place", " ", {}, "needs a subject"),
        ("place", "x" * 301, {}, "at most 300"),
        ("reply", "x", {"mood": "sad"}, "no mood called 'sad'"),
        ("reply", "x", {"pronouns": "it"}, "no pronoun called 'it'"),
        ("conflict", "x", {"attribute": "luck"}, "no Additional Attribute called 'luck'"),
    ],
)
def test_a_bad_request_is_refused_by_name(kind, subject, more, reason):
    with pytest.raises(Refused, match=reason):
        flavour(kind, subject, 1, **more)
