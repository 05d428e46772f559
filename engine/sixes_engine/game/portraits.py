"""What a portrait may be. It is kept with no address or media type, so it can only ever be drawn as a JPEG."""

import re

from sixes_engine.game.characters import Character
from sixes_engine.refusal import Refused

LONGEST_PORTRAIT = 40_000
_JPEG = re.compile(r"/9j/[A-Za-z0-9+/]+={0,2}")


def check_portrait(character: Character) -> None:
    portrait = character.portrait
    if portrait and (len(portrait) > LONGEST_PORTRAIT or not _JPEG.fullmatch(portrait)):
        raise Refused(f"{character.name}'s portrait is not a small JPEG in base64.")
