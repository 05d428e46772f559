"""A sheet to fit a card: its people and calling where the card's words are plain, and numbers to suit them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from zlib import crc32

from sixes.cast import CALLINGS, PEOPLES, make_npc
from sixes.imports.cards.reading import Card
from sixes.imports.cards.voices import voice_from
from sixes.imports.cards.wording import sentences
from sixes.play.lore import names_for
from sixes_engine.attributes import ATTRIBUTES
from sixes_engine.creation import STRANGER, Build, built
from sixes_engine.game.characters import Character, Pronouns, Role
from sixes_engine.tables.shape import Tables
from sixes_engine.words import folded

_PEOPLE_WORDS = {"dwarven": "dwarf", "dwarvish": "dwarf", "ogress": "ogre", "dragon": "beast", "wolf": "beast"}
_CALLING_WORDS = {
    word: calling
    for calling, words in {
        "alchemist": "apothecary witch wizard mage sorcerer sorceress",
        "bandit": "outlaw brigand highwayman highwaywoman",
        "guard": "guardsman bodyguard watchman sentry",
        "healer": "doctor physician surgeon nurse herbalist midwife",
        "hunter": "huntress ranger trapper",
        "innkeeper": "barkeep bartender landlady landlord",
        "knight": "paladin",
        "magistrate": "judge",
        "mercenary": "sellsword",
        "merchant": "trader shopkeeper pedlar peddler",
        "minstrel": "bard singer musician",
        "moneylender": "banker pawnbroker",
        "noble": "nobleman noblewoman aristocrat duke duchess prince princess baron baroness countess king queen",
        "pirate": "corsair buccaneer privateer",
        "priest": "priestess cleric monk nun",
        "sailor": "navigator ferryman ferrywoman fisherman deckhand",
        "scholar": "librarian professor historian archivist scribe",
        "servant": "maid butler valet",
        "smith": "blacksmith armourer armorer",
        "soldier": "warrior sergeant",
        "thief": "rogue burglar pickpocket cutpurse",
    }.items()
    for word in words.split()
}
_LABELLED = r"[-*#\[ ]*(?:race|species|people|nationality|origin|occupation|job|class|profession|calling|role)\W+"
# Where "a smuggler" ends, in "a smuggler who hates guards".
_PHRASE_END = re.compile(
    r"\b(?:who|whose|which|that|with|by|to|for|in|on|at|but|not|no|never|until|when"
    r"|hunting|hates?|of(?! [A-Z]))\b|['’]s\b"
)


def peoples_for(role: Role, tables: Tables) -> list[str]:
    return [*dict.fromkeys([*tables.peoples, *((STRANGER,) if role == "pc" else PEOPLES)])]


def people_of(card: Card, role: Role, tables: Tables) -> str:
    """A Stranger, unless the card names a people that someone in this role can be of."""
    lands = {folded(folk.homeland): people for people, folk in tables.peoples.items()}
    known = peoples_for(role, tables)
    words = lands | _PEOPLE_WORDS | {each: each for each in known}
    return _first(card, {word: each for word, each in words.items() if each in known}) or STRANGER


def calling_of(card: Card) -> str:
    return _first(card, _CALLING_WORDS | {each: each for each in CALLINGS})


def _first(card: Card, words: Mapping[str, str]) -> str:
    pattern = re.compile(rf"\b(?:{'|'.join(map(re.escape, words))})\b")
    return next(
        (words[found[0]] for phrase in _what_they_are(card) if (found := pattern.search(folded(phrase)))), ""
    )


def _what_they_are(card: Card) -> Iterator[str]:
    """The phrases that say what the character is, and not whom they know."""
    subject = "|".join(["s?he", "they", "I", "you", *map(re.escape, (card.name, *names_for(card.name)))])
    opening = re.compile(
        rf"{_LABELLED}|(?:{subject})"
        r"(?:(?: is| are| am|['’]s(?= an? )| works as| serves as| comes from) |, (?=an? |the ))",
        re.I,
    )
    for text in (card.description, card.personality):
        for at, sentence in enumerate(sentences(text)):
            if found := opening.match(sentence) or (None if at else re.match(r"An? ", sentence)):
                yield _PHRASE_END.split(sentence[found.end() :])[0]
    yield from (_PHRASE_END.split(card.name)[0], *card.tags)


def pronouns_of(card: Card) -> Pronouns:
    text = folded(" ".join([card.description, card.personality]))
    if re.search(r"they/them|non-?binary", text):
        return "they"
    if said := re.search(r"\b(?:gender|sex|pronouns)\W+(female|woman|she|male|man|he)\b", text):
        return "she" if said[1] in ("female", "woman", "she") else "he"
    words = re.findall(r"\w+", folded(" ".join([text, *card.tags])))
    she = sum(word in ("she", "her", "hers", "herself", "female", "woman") for word in words)
    he = sum(word in ("he", "him", "his", "himself", "male", "man") for word in words)
    return "she" if she > he else "he" if he > she else "they"


def sheet_for(card: Card, role: Role, tables: Tables, people: str = "", calling: str | None = None) -> Character:
    """The same card always makes the same sheet. `people` and `calling` overrule what its words say."""
    people, calling = people or people_of(card, role, tables), calling_of(card) if calling is None else calling
    npc = make_npc(people, calling, crc32(folded(card.name).encode()), name=card.name, tables=tables)
    sheet = npc if role == "npc" else built(card.name, build_like(npc, tables), tables)
    return replace(
        sheet,
        pronouns=pronouns_of(card),
        calling=npc.calling,
        gear=npc.gear,
        voice=voice_from(card),
        portrait=card.portrait,
    )


def build_like(npc: Character, tables: Tables) -> Build:
    """A player's whole budget, spent a point at a time to come nearest to the shape of this sheet."""
    numbers, stranger = tables.numbers, npc.people == STRANGER
    personal = dict.fromkeys(ATTRIBUTES, 1)
    for _ in range((numbers.stranger_points if stranger else numbers.personal_points) - len(personal)):
        if open_to := [each for each in ATTRIBUTES if personal[each] < numbers.most_personal_points]:
            personal[max(open_to, key=lambda each: npc.full[each] / (personal[each] + 1))] += 1
    return Build(npc.people, personal, drive=npc.drive if stranger else None)
