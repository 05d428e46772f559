from sixes.cast import PEOPLES
from sixes_prompts.voices import voice_of


def test_each_people_has_its_own_voice_in_any_letter_case():
    voices = {voice_of(people.title()) for people in PEOPLES}
    assert len(voices) == len(PEOPLES) and voice_of("merfolk") not in voices


def test_an_unknown_people_speaks_plainly():
    assert voice_of("merfolk").manner == "plain and direct"
