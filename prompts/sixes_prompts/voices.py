"""Each people's default manner of speech and background, from `voices.yaml`."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import yaml


@dataclass(frozen=True, slots=True)
class PeopleVoice:
    """`manner` is a lower-case phrase, as on a voice card. `background` is a sentence, with any `{name}`."""

    manner: str
    background: str


@cache
def _voices() -> dict[str, PeopleVoice]:
    text = (files("sixes_prompts") / "voices.yaml").read_text(encoding="utf-8")
    return {people: PeopleVoice(**card) for people, card in yaml.load(text, yaml.CSafeLoader).items()}


def voice_of(people: str) -> PeopleVoice:
    """The voice of a people named in any letter case, or a neutral one if the people is unknown."""
    return _voices().get(people.strip().casefold(), _voices()["anyone"])
