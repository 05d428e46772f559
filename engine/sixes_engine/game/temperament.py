"""The words in a voice card's temperament that mean something to the game."""

import re
from typing import Literal, get_args

from sixes_engine.game.characters import Character

Trait = Literal["proud", "timid", "hot-headed", "mild", "grasping", "generous", "sly", "honest"]
TRAITS: tuple[Trait, ...] = get_args(Trait)


def traits_of(character: Character) -> list[Trait]:
    return traits_in(character.voice.temperament)


def traits_in(temperament: str) -> list[Trait]:
    """A temperament is free text, so "not proud" is passed over, and so is any word that is not a trait."""
    text = re.sub(r"hot[- ]?headed", "hot-headed", temperament.casefold())
    return [each for each in TRAITS if re.search(rf"(?<!not )(?<!never )\b{each}\b", text)]
