"""Putting names, pronouns and the scenery of the place into an authored line."""

import re
from collections.abc import Mapping

from sixes_engine.words import capital
from sixes_narrator.brief.shapes import Actor
from sixes_narrator.storyteller.choosing import Repertoire
from sixes_prompts.storyteller_lines import places

_PRONOUNS = {
    "he": ("his", "him", "himself"),
    "she": ("her", "her", "herself"),
    "they": ("their", "them", "themselves"),
}
_UNDERFOOT = {"ship": "the deck", "tavern": "the floor", "hall": "the floor", "cell": "the floor"}
_SLOT = re.compile(r"\{([\w.]+)\}")
# After speech that ends in ? or !, a slot before a verb of saying goes on with the same sentence.
_SENTENCE_START = re.compile(r'(?:^|[.!?]"? )"?$')
_SPEECH_TAG = re.compile(r" (?:says|asks|demands|enquires|inquires|shouts|roars|cries|calls|tells|adds)\b")


def scenery(setting: str, repertoire: Repertoire, bare: bool = False) -> dict[str, str]:
    """The bystander, prop and ground for one telling, which stay the same from line to line.

    A `bare` scene has been described by someone else, so its ground is left vague.
    """
    place = places()[setting]
    options = {"bystander": place.bystander, "prop": place.prop, "ground": place.ground}
    options |= {"ground": [_UNDERFOOT.get(setting, "the ground")]} if bare else {}
    return {slot: things[repertoire.number(slot) % len(things)] for slot, things in options.items()}


def person_slots(slot: str, actor: Actor) -> dict[str, str]:
    his, him, himself = _PRONOUNS[actor.pronouns]
    return {slot: actor.name, f"{slot}.his": his, f"{slot}.him": him, f"{slot}.himself": himself}


def slots_for(me: Actor | None, you: Actor | None) -> dict[str, str]:
    slots: dict[str, str] = {}
    for slot, plural, actor in (("me", "ours", me), ("you", "theirs", you)):
        if actor:
            slots |= person_slots(slot, actor) | {plural: actor.name}
            if actor.thing:
                slots["obstacle"] = actor.name
    if me:
        slots["weapon"] = me.weapon or ("teeth" if me.people == "beast" else "fists")
    return slots


def fill(text: str, slots: Mapping[str, str], scenery: dict[str, str]) -> str:
    """The finished line. Once "a porter" has been mentioned, `scenery` holds "the porter" for later lines."""

    def words(slot: re.Match[str]) -> str:
        name, before = slot[1], text[: slot.start()]
        value = slots.get(name) or scenery.get(name, slot[0])
        if name in scenery:
            scenery[name] = re.sub(r"^an? ", "the ", value)
        tag = before.endswith(('?" ', '!" ')) and _SPEECH_TAG.match(text, slot.end())
        return capital(value) if _SENTENCE_START.search(before) and not tag else value

    return _SLOT.sub(words, text)
