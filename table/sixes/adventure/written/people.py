"""An adventure's people, and the topics that they and its scenes can tell."""

from dataclasses import replace
from typing import Annotated, get_args

from sixes.adventure.schema import Person, Topic
from sixes.adventure.written.keys import FILLED, Lines, Section, key
from sixes.adventure.written.names import Flags, Needs
from sixes.cast import PEOPLES, make_npc
from sixes.imports.amounts import SHORT_NAMES, read_points
from sixes.imports.parties.gear import read_gear
from sixes.imports.written import MANY, MONEY, TEXT, Line, Reads, Text, number, one_or_many, word
from sixes_engine import State
from sixes_engine.attributes import ADDITIONAL, ATTRIBUTES, Attribute
from sixes_engine.dice import seeded_number
from sixes_engine.game.characters import Pronouns, Voice
from sixes_engine.game.temperament import TRAITS
from sixes_engine.rules.table.gm_commands import check_sheet
from sixes_engine.tables.book import BOOK

_POINTS = Reads(
    lambda node, _: read_points(node), {"type": "object", "propertyNames": {"enum": [*ATTRIBUTES, *SHORT_NAMES]}}
)
_GEAR = Reads(lambda node, _: read_gear(node, BOOK), one_or_many(TEXT))


class WrittenTopic(Section):
    shorthand = "text"

    text: Text = key("What is told.")
    about: Lines = key("The words that bring it up in a typed question.", ())
    needs: Needs = key("The conditions under which it is told.", ())
    sets: Flags = key("The flags that hearing it sets.", ())

    def stored(self) -> Topic:
        return Topic(self.text, self.about, self.needs, self.sets)


Topics = Annotated[tuple[WrittenTopic, ...], FILLED]


class WrittenPerson(Section):
    name: Line = key("Their name, written in full wherever the text has it.")
    alias: Line = key("Their name if a PC already has it.", "")
    people: Annotated[str, word([*PEOPLES, "stranger"], "people")] = key("The people that they come from.")
    calling: Line = key("What they do for a living.", "")
    pronouns: Annotated[Pronouns, word(get_args(Pronouns), "pronoun")] = key("How they are spoken of.", "they")
    level: Annotated[int, number(0, 3)] = key("How strong a sheet is made for them.", 1)
    attributes: Annotated[dict[Attribute, int], _POINTS] = key("Values laid over that sheet.", {})
    drive: Annotated[Attribute | None, word(ADDITIONAL, "drive")] = key("The attribute that rules them.", None)
    gear: Annotated[tuple[str, ...], _GEAR] = key("What they carry.", ())
    gold: Annotated[int | None, MONEY] = key("Their purse.", None)
    glory: Annotated[int | None, number()] = key("Their Glory. With any, they may retaliate.", None)
    manner: Text = key("How they talk.", "")
    temperament: Text = key(f"Their choices weigh any of these words: {', '.join(TRAITS)}.", "")
    wants: Text = key("What they are after.", "")
    ploys: Annotated[tuple[Text, ...], MANY] = key("What they try in an argument.", ())
    look: Text = key("What a player sees on looking at them.", "")
    knows: Topics = key("Topics, told in order or when asked about.", ())
    secret: Text = key("Never told, but it can be won.", "")

    def stored(self) -> Person:
        with self.blamed():
            made = make_npc(
                self.people, self.calling, seeded_number(0, self.name), level=self.level, name=self.name
            )
            full = dict(made.full) | self.attributes
            manner, wants = self.manner or made.voice.manner, self.wants or made.voice.wants
            sheet = replace(
                made,
                full=full,
                points=full,
                voice=Voice(manner, wants, ploys=self.ploys, temperament=self.temperament),
                pronouns=self.pronouns,
                drive=self.drive or made.drive,
                gear=self.gear,
                purse=made.purse if self.gold is None else self.gold,
                glory=made.glory if self.glory is None else self.glory,
            )
            check_sheet(State(), sheet)
        return Person(sheet, "", self.alias, self.look, tuple(each.stored() for each in self.knows), self.secret)
