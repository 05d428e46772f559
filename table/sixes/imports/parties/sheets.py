"""The one reader of a character, for scripts and parties alike."""

import re
from collections.abc import Iterable
from dataclasses import replace
from difflib import get_close_matches
from typing import get_args

from sixes.imports.amounts import SHORT_NAMES, read_list, read_money, read_points, read_score
from sixes.imports.nodes import Fields, Node
from sixes.imports.parties.gear import NOTHING, read_gear
from sixes.imports.problems import quoted
from sixes_engine import State
from sixes_engine.attributes import ADDITIONAL, ATTRIBUTES, Attribute
from sixes_engine.creation import STRANGER, Build, as_written, built
from sixes_engine.game.characters import Captivity, Character, Condition, Pronouns, Role, Status, Voice
from sixes_engine.refusal import LONGEST_NAME, suggestion
from sixes_engine.rules.table.gm_commands import check_sheet
from sixes_engine.tables.shape import Tables
from sixes_engine.words import folded, fresh_id

MOST_CHARACTERS = 200
MOST_GLORY = 999_999
CURRENT = {attribute: f"current_{attribute}" for attribute in ATTRIBUTES}
KEYS = (
    "name", "people", *ATTRIBUTES, "role", "drive", "glory", "gold", "gear", "status", "specialisms",
    "pronouns", "calling", "manner", "wants", "grudges", "ploys", "own_lines", "rival", "revealed",
    "offstage", "temperament", "personal", "current", *CURRENT.values(),
)  # fmt: skip
OTHER_SPELLINGS = {
    **SHORT_NAMES,
    **{f"current_{short}": CURRENT[attribute] for short, attribute in SHORT_NAMES.items()},
    "character": "name", "character_name": "name", "homeland": "people", "primary_drive": "drive",
    "starting_glory": "glory", "equipment": "gear", "specialism": "specialisms", "bought": "specialisms",
}  # fmt: skip

_OTHER_PEOPLES = (STRANGER, "dwarf", "troll", "goblin", "ogre", "beast")
_PRONOUNS: dict[str, Pronouns] = {
    "he": "he", "she": "she", "they": "they", "he/him": "he", "she/her": "she", "they/them": "they",
}  # fmt: skip


def read_characters(nodes: Iterable[Node], tables: Tables) -> list[Character]:
    """Characters with names and ids of their own."""
    places: dict[str, str] = {}
    characters: dict[str, Character] = {}
    for node in nodes:
        if len(characters) == MOST_CHARACTERS:
            raise node.problem(f"A file can hold at most {MOST_CHARACTERS} characters. Split it up.")
        character = read_character(node, tables)
        if first := places.get(folded(character.name)):
            raise node.problem(f"{character.name} is already listed, at {first}. Rename or remove one of them.")
        places[folded(character.name)] = node.place
        character = replace(character, id=fresh_id(character.name, characters))
        characters[character.id] = character
    return list(characters.values())


def read_character(node: Node, tables: Tables) -> Character:
    """A sheet that the engine is known to accept."""
    named = node.fields(*KEYS, also=OTHER_SPELLINGS)["name"]
    name = named.line()
    if len(name) > LONGEST_NAME:
        raise named.wrong(f"at most {LONGEST_NAME} characters")
    sheet = node.within(", ".join(filter(None, (node.part, name)))).fields(*KEYS, also=OTHER_SPELLINGS)
    character = _numbers(sheet, name, tables)
    status: Status = sheet["status"].word(get_args(Status), "status") if "status" in sheet else "free"
    ploys = tuple(ploy.text() for ploy in read_list(sheet.get("ploys"), ";\n"))
    character = replace(
        character,
        points=_current(sheet, character, status),
        glory=sheet.number("glory", character.glory, 0, MOST_GLORY),
        purse=read_money(sheet["gold"]) if "gold" in sheet else character.purse,
        gear=read_gear(sheet.get("gear"), tables),
        pronouns=sheet["pronouns"].choice(_PRONOUNS, "pronoun") if "pronouns" in sheet else "they",
        calling=sheet.line("calling"),
        voice=Voice(
            sheet.text("manner"),
            sheet.text("wants"),
            sheet.text("grudges"),
            ploys,
            sheet.flag("own_lines"),
            sheet.text("temperament"),
        ),
        condition=Condition(dead=status == "dead", captivity=Captivity() if status == "captive" else None),
        rival=sheet.flag("rival"),
        revealed=sheet.flag("revealed"),
        offstage=sheet.flag("offstage"),
    )
    with sheet.node.blamed():
        check_sheet(State(tables=tables), character)
    return character


def read_people(node: Node, tables: Tables, anything: bool = False) -> str:
    """A people, by its name, plural or homeland. With `anything`, also a word that is like none of them."""
    peoples = (*tables.peoples, *_OTHER_PEOPLES)
    known = {folded(row.homeland): people for people, row in tables.peoples.items()}
    known |= {"dwarves": "dwarf", "dwarven": "dwarf"}
    known |= {people + ending: people for people in peoples for ending in ("s", "")}
    word = folded(node.text())
    if word in known:
        return known[word]
    near = [known[part] for part in re.findall(r"\w+", word) if known.get(part) in tables.peoples]
    near += [known[each] for each in get_close_matches(word, known, n=1, cutoff=0.75)]
    if anything and not near:
        return word
    mend = f"Did you mean {near[0].title()}?" if near else suggestion("", map(str.title, peoples))
    raise node.problem(f"There is no people {quoted(node.text())}. {mend}")


def _numbers(sheet: Fields, name: str, tables: Tables) -> Character:
    """The rested sheet, from the twelve values as written or from a budget of personal points."""
    role: Role = sheet["role"].word(get_args(Role), "role") if "role" in sheet else "pc"
    people = read_people(sheet["people"], tables, anything=role == "npc")
    drive = tables.peoples[people].drive if people in tables.peoples else None
    if "drive" in sheet:
        drive = None if folded(sheet.text("drive")) == "none" else sheet["drive"].word(ADDITIONAL, "drive")
    specialisms = _specialisms(sheet, tables)
    if "personal" not in sheet:
        full = {attribute: read_score(sheet[attribute]) for attribute in ATTRIBUTES}
        if not full["constitution"] and folded(sheet.text("status")) != "dead":
            raise sheet["constitution"].wrong("at least 1 for the living")
        return replace(as_written(name, role, people, full, drive, specialisms, tables), drive=drive)
    for attribute in ATTRIBUTES:
        if attribute in sheet:
            raise sheet[attribute].problem('Give either "personal" points or the twelve attributes, not both.')
    with sheet["personal"].blamed():
        character = built(name, Build(people, read_points(sheet["personal"]), specialisms, drive), tables)
    if drive != character.drive:
        raise sheet["drive"].problem('Only a Stranger picks a drive when built from a budget. Remove "drive".')
    return replace(character, role=role)


def _specialisms(sheet: Fields, tables: Tables) -> tuple[str, ...]:
    bought = []
    for item in read_list(sheet.get("specialisms")):
        name = folded(item.text())
        if name not in tables.specialisms:  # The book prints each with its cost: "Scholarship 10".
            name = re.sub(r" \(?[0-9]+\)?$", "", name)
        if name not in NOTHING:
            bought.append(replace(item, value=name).word(tables.specialisms, "specialism"))
    return tuple(bought)


def _current(sheet: Fields, character: Character, status: Status) -> dict[Attribute, int]:
    current = read_points(sheet.get("current"))
    for attribute, key in CURRENT.items():
        if key in sheet:
            if attribute in current:
                raise sheet[key].problem(f"Current {attribute.title()} is given twice. Keep one.")
            current[attribute] = sheet[key].number(0, character.full[attribute])
    if status == "dead" and current.setdefault("constitution", 0):
        raise sheet["status"].problem("The dead have no current Constitution. Remove it, or change the status.")
    return {**character.full, **current}
