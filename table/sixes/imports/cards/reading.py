"""What Sixes takes from a card or a lorebook. Whatever is not read here is never stored or sent."""

from base64 import b64decode
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePath

from sixes.imports.cards.ages import said_to_be_a_child
from sixes.imports.cards.books import LONGEST_TITLE, Lore, in_parts, read_book
from sixes.imports.cards.files import unpack
from sixes.imports.cards.portraits import opened, thumbnail
from sixes.imports.cards.values import Values
from sixes.imports.cards.wording import Wording
from sixes.imports.problems import FileProblem, quoted
from sixes.play.lore import names_for
from sixes.play.lore_keys import compiled, is_pattern
from sixes.play.records import LoreKeys
from sixes.transcripts.printable import printable
from sixes_engine.refusal import LONGEST_NAME
from sixes_engine.words import listed

NOBODY_IN_PARTICULAR = "the traveller"
_LONGEST_FIELD = 200_000
# Short enough that a prompt with little room can still take one whole.
_LONGEST_PART = 700
_FOR_A_MODEL = {
    "system_prompt": "system prompt",
    "post_history_instructions": "post-history instructions",
    "creator_notes": "creator's notes",
    "creatorcomment": "creator's notes",
}


@dataclass(frozen=True)
class Book:
    """`remarks` tell the user what was left out, or will not work."""

    name: str
    lore: tuple[Lore, ...]
    remarks: tuple[str, ...]


@dataclass(frozen=True)
class Card(Book):
    description: str
    personality: str
    tags: tuple[str, ...]
    portrait: str


def read(data: bytes, name: str, user: str = NOBODY_IN_PARTICULAR, called: str = "") -> Card | Book:
    """`user` is who `{{user}}` stands for, and `called` a name to use in place of the card's own."""
    found, portrait = unpack(data, name)
    top = Values(found, name)
    inner = top.part("data") if top.raw("data") else top
    if "entries" not in inner.found:
        return _card(top, inner, portrait, user, " ".join(called.split()))
    title = " ".join(printable(PurePath(name).stem).split())[:LONGEST_TITLE] or "Lore"
    wording = Wording("someone", user)
    if not (lore := read_book(inner, title, wording)):
        raise top.problem("The book has no entry with any lore in it.")
    return Book(title, tuple(lore), tuple(_remarks(wording, lore)))


def _card(top: Values, card: Values, portrait: str, user: str, called: str) -> Card:
    if not (own_name := " ".join(card.text("name", "char_name").split())):
        raise card.problem('The card has no "name". Give its character one.')
    name, nickname = called or own_name, " ".join(card.text("nickname").split())[:LONGEST_NAME]
    if len(name) > LONGEST_NAME:
        raise card.problem(f"A name can be at most {LONGEST_NAME} characters long. Shorten it.")
    raw = {
        "Personality": card.text("personality"),
        "Description": card.text("description", "char_persona"),
        "Scenario": card.text("scenario", "world_scenario"),
        "Example of speech": card.text("mes_example", "example_dialogue"),
        "Greeting": "\n\n".join([card.text("first_mes", "char_greeting"), *card.texts("alternate_greetings")]),
    }
    if long := [title for title, text in raw.items() if len(text) > _LONGEST_FIELD]:
        raise card.problem(f"Its {long[0].lower()} is over {_LONGEST_FIELD:,} characters long. Shorten it.")
    wording = Wording(called or nickname or name, user)
    book = read_book(card.part("character_book"), name, wording)
    tags = tuple(tag.strip() for each in card.texts("tags") for tag in each.split(","))
    _check_adult(card, own_name, raw, book, tags)
    told = {title: wording.story(text) for title, text in raw.items()}
    cues = tuple(dict.fromkeys(filter(None, [*names_for(name), nickname])))
    about = [
        part
        for title, text in told.items()
        for part in in_parts(
            text, LoreKeys(name, title, cues, enabled=title != "Greeting", personal=True), _LONGEST_PART
        )
    ]
    remarks = [*_unread(top, card), *_remarks(wording, book)]
    try:
        portrait = portrait or _embedded_portrait(top, card)
    except (FileProblem, ValueError):
        remarks.append("Its picture is damaged or too large, so there is no portrait.")
    return Card(name, (*about, *book), tuple(remarks), told["Description"], told["Personality"], tags, portrait)


def _check_adult(card: Values, name: str, raw: dict[str, str], book: list[Lore], tags: tuple[str, ...]) -> None:
    notes = (str(card.raw(key))[:_LONGEST_FIELD] for key in _FOR_A_MODEL)
    own = [raw["Personality"], raw["Description"], f"Age: {card.raw('age')}"]
    if words := said_to_be_a_child(name, own, [*raw.values(), *notes, *(each.text for each in book)], tags):
        reason = (
            f"The card says that {name} is a child ({quoted(words)}), and every character in Sixes is an adult."
        )
        raise card.problem(reason)


def _embedded_portrait(top: Values, card: Values) -> str:
    """Only a picture that is in the file itself. No address is ever fetched."""
    assets = card.raw("assets")
    icons = (
        [e for e in assets if isinstance(e, dict) and e.get("type") == "icon"] if isinstance(assets, list) else []
    )
    icons.sort(key=lambda icon: icon.get("name") != "main")
    for address in (*(icon.get("uri") for icon in icons), card.raw("avatar"), top.raw("avatar")):
        if isinstance(address, str) and address.startswith("data:image/"):
            with opened(b64decode(address.partition(",")[2]), card.file) as image:
                return thumbnail(image)
    return ""


def _unread(top: Values, card: Values) -> Iterator[str]:
    parts = [words for key, words in _FOR_A_MODEL.items() if card.raw(key) or top.raw(key)]
    depth = card.part("extensions").raw("depth_prompt")
    if depth.get("prompt") if isinstance(depth, dict) else depth:
        parts.append("depth prompt")
    if parts:
        yield f"Left out, and never sent to a model: its {listed(dict.fromkeys(parts))}."


def _remarks(wording: Wording, lore: list[Lore]) -> Iterator[str]:
    for count, what in ((wording.instructions, "instructions to a model"), (wording.sexual, "sexual")):
        if count:
            yield f"Left out as {what}: {count:,} passage{'s' * (count != 1)}."
    keys = (key for each in lore for key in (*each.keys.keys, *each.keys.secondary))
    if faulty := [key for key in keys if is_pattern(key) and not compiled(key)]:
        yield f"Patterns that cannot be used, and match nothing: {len(faulty):,}, such as {quoted(faulty[0])}."
    if keyless := sum(not (each.keys.keys or each.keys.constant) for each in lore):
        yield f"Entries with no key, which will not come up until they are given one: {keyless:,}."
