"""Reading an adventure file. `docs/adventures.md` gives the format."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Annotated, Any

from sixes.adventure.checking import check_routes
from sixes.adventure.open_road.atlas import atlas
from sixes.adventure.schema import Adventure, Ending, Person, Site
from sixes.adventure.written.keys import Lines, Section, key, named
from sixes.adventure.written.names import Names
from sixes.adventure.written.people import Topics, WrittenPerson
from sixes.adventure.written.scenes import WrittenScene
from sixes.imports.documents import read_document
from sixes.imports.nodes import Node
from sixes.imports.written import Line, Text, number, word
from sixes_engine.words import fresh_id


class WrittenTime(Section):
    rests: Annotated[int, number(0, 100)] = key("How many rests there is time for.")
    until: Line = key("The deadline, in words.")
    ending: Line = key("The ending that one more rest brings.")


class WrittenEnding(Section):
    title: Line = key("The heading.")
    text: Text = key("What is read.")
    after: Topics = key("Further paragraphs, each read if its needs hold.", ())
    where: Annotated[str, word(atlas(), "place on the map")] = key("Where the open road goes on from.", "")

    def stored(self) -> Ending:
        return Ending(self.title, self.text, tuple(each.stored() for each in self.after), self.where)


class WrittenAdventure(Section):
    id: Line = key("People met under one id are the same people if it is played again.", "")
    title: Line = key("Shown when choosing.")
    blurb: Text = key("Shown under the title.", "")
    author: Line = key("Named as the story begins.", "")
    suits: Line = key("The ready-made PC who plays it by default.", "")
    start: Line = key("The first scene.")
    cell: Line = key("The scene with obstacles to which a captive is taken.")
    time: WrittenTime = key("How long there is.")
    errands: Lines = key('What rivals try off-stage, each beginning "to".', ())
    goals: Topics = key("The goal as it stands: the first whose needs hold is in the Journal.", ())
    holds: Topics = key("What the player has towards it, each shown while its needs hold.", ())
    owed: Topics = key("Favours that are in no ledger, each shown while its needs hold.", ())
    people: Annotated[dict[str, WrittenPerson], named("person")] = key("Each by a short name of your own.", {})
    scenes: Annotated[dict[str, WrittenScene], named("scene")] = key("Each by a short name of your own.")
    endings: Annotated[dict[str, WrittenEnding], named("ending")] = key("Each by a name that no scene has.")

    def stored(self) -> Adventure:
        people = {name: person.stored() for name, person in self.people.items()}
        sites = {name: scene.stored(name) for name, scene in self.scenes.items()}
        cells = [name for name, site in sites.items() if site.obstacles]
        return Adventure(
            id=self.id or fresh_id(self.title, ()),
            title=self.title,
            blurb=self.blurb,
            start=self.at("start").word(sites, "scene"),
            cell=self.at("cell").word(cells, "scene with obstacles"),
            suits=self.suits,
            author=self.author,
            rests=self.time.rests,
            deadline=self.time.until,
            late=self.time.at("ending").word(self.endings, "ending"),
            errands=self.errands,
            goals=tuple(each.stored() for each in self.goals),
            holds=tuple(each.stored() for each in self.holds),
            owed=tuple(each.stored() for each in self.owed),
            people=_with_prizes(people, sites),
            scenes=sites,
            endings={name: ending.stored() for name, ending in self.endings.items()},
        )


def adventure_schema() -> dict[str, Any]:
    """The JSON Schema of an adventure file, for an editor. It cannot check names, flags or routes."""
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return dialect | WrittenAdventure.model_json_schema() | {"title": "A Sixes adventure"}


@cache
def shipped() -> dict[str, Adventure]:
    """The adventures that come with Sixes, by id, in the order in which they are best played."""
    found = sorted(files("sixes.adventure").joinpath("shipped").iterdir(), key=lambda file: file.name)
    read = (read_adventure(file.read_bytes(), file.name) for file in found)
    return {
        each.id: replace(each, scenes={name: site.scripted(each.id) for name, site in each.scenes.items()})
        for each in read
    }


def read_adventure(data: bytes, name: str) -> Adventure:
    """Raises `FileProblem` for a wrong value, an unknown name or a dead end."""
    top = read_document(data, name).fields(*WrittenAdventure.file_keys())
    scenes, endings = ({name.line(): node for name, node in top[part].entries()} for part in ("scenes", "endings"))
    if both := scenes.keys() & endings.keys():
        raise endings[both.pop()].problem("A scene has this name too. Rename one of them.")
    people = [name.line() for name, _ in top.entries("people")]
    names = Names(people, [*scenes, *endings], _matter_names(scenes.values()))
    adventure = WrittenAdventure.read(top, names).stored()
    names.check_flags()
    check_routes(adventure, scenes | endings)
    return adventure


def _matter_names(scenes: Iterable[Node]) -> list[str]:
    """They are gathered before any scene is read, since a condition may name a matter further on."""
    names: list[str] = []
    for matters in filter(None, (scene.peek("matters") for scene in scenes)):
        for name, _ in matters.entries():
            if name.line() in names:
                raise name.problem("Another matter has this name. Rename one of them.")
            names.append(name.line())
    return names


def _with_prizes(people: dict[str, Person], sites: dict[str, Site]) -> dict[str, Person]:
    """Whoever can lose an item or gold in a matter starts out with it."""
    for matter in (matter for site in sites.values() for matter in site.matters if matter.against):
        person = people[matter.against[0]]
        assert person.sheet is not None
        items = [
            each.text for each in matter.win.effects if each.kind == "item" and each.text not in person.sheet.gear
        ]
        gold = sum(each.weights for each in matter.win.effects)
        sheet = replace(person.sheet, gear=(*person.sheet.gear, *items), purse=person.sheet.purse + gold)
        people[matter.against[0]] = replace(person, sheet=sheet)
    return people
