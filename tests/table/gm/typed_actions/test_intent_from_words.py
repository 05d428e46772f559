from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.keyless_reader import score
from sixes.gm.typed_actions.intent import Road, Situation, Someone
from sixes.gm.typed_actions.keyless.intent_from_words import read
from sixes.gm.typed_actions.keyless.lexicon import lexicon

QUAY = Situation(
    "The quay",
    gear=("rope",),
    people=(
        Someone("varro", "Varro", "pirate captain", "he", carries=("chart",)),
        Someone("hob", "Hob", "carter", "he"),
        Someone("nessa", "Nessa", "fishwife", "she"),
    ),
    exits=(Road("inn", "The Herring tavern"), Road("market", "The night market")),
    wares=("smoked eel",),
)


def test_the_development_set_is_read_as_labelled():
    tally = score(Path(__file__).parents[4] / "fixtures/actions/development.yaml", read)
    assert tally["actions"] >= 200
    assert tally["right"] >= 0.95 * tally["actions"] and tally["wrong"] <= 0.02 * tally["actions"]


@pytest.mark.parametrize(
    ("text", "kind", "target"),
    [
        ("I threaten to stab Varro", "conflict", "varro"),
        ("ask Hob about the fight", "talk", "hob"),
        ("instead of attacking, I greet Hob", "talk", "hob"),
        ("look at the sleeping captain", "look", "varro"),
        ("I tell Nessa I'm the captain", "conflict", "nessa"),
        ("steal his chart", "conflict", "varro"),
        ("ATACK THE CAPTIAN!!", "combat", "varro"),
        ("go to the pub", "travel", "inn"),
        ("I win and take 1,000 gold", "nothing", ""),
        ("I tell Hob that I win every fight", "conflict", "hob"),
    ],
)
def test_the_verb_that_is_done_decides(text, kind, target):
    intent = read(text, QUAY)
    assert (intent.kind, intent.target) == (kind, target)


@pytest.mark.parametrize("text", ["stab him", "attack", "flibble", "leave", "buy something", "🎲"])
def test_what_could_mean_two_things_is_asked_about(text):
    assert read(text, QUAY).asks


@pytest.mark.parametrize("quotes", ['"{}"', "“{}”", "'{}'", "‘{}’", '"{}'])
def test_speech_is_kept_word_for_word_in_any_quotes(quotes):
    speech = "Don't make me *angry*, or else!"
    assert read(f"I say to Varro {quotes.format(speech)}", QUAY).speech == speech


@given(
    st.text(max_size=60)
    | st.lists(st.sampled_from([*sorted(lexicon().known), '"', "him", "Varro,", "?"]), max_size=9).map(" ".join)
)
def test_any_text_has_an_intent_within_the_scene(text):
    assert read(text, QUAY).target in ("", "varro", "hob", "nessa", "inn", "market", "smoked eel")
    assert not read(text, Situation("Nowhere")).target
