"""Reading an adventure file. `docs/adventures.md` gives the format."""

from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import get_args

from sixes.adventure.checking import check_routes
from sixes.adventure.open_road.atlas import atlas
from sixes.adventure.scene_loading import Names, read_site
from sixes.adventure.schema import Adventure, Ending, Person, Site
from sixes.cast import PEOPLES, make_npc
from sixes.imports.amounts import read_money, read_points
from sixes.imports.documents import read_document
from sixes.imports.nodes import Node
from sixes.imports.parties.gear import read_gear
from sixes_engine import State
from sixes_engine.attributes import ADDITIONAL
from sixes_engine.dice import seeded_number
from sixes_engine.game.characters import Pronouns
from sixes_engine.rules.table.gm_commands import check_sheet
from sixes_engine.tables.book import BOOK
from sixes_engine.words import fresh_id


@cache
def shipped() -> dict[str, Adventure]:
    """The adventures that come with Sixes, by id, in the order in which they are best played."""
    found = sorted(files("sixes.adventure").joinpath("shipped").iterdir(), key=lambda file: file.name)
    return {(adventure := read_adventure(file.read_bytes(), file.name)).id: adventure for file in found}


def read_adventure(data: bytes, name: str) -> Adventure:
    """Raises `FileProblem` for a wrong value, an unknown name or a dead end."""
    top = read_document(data, name).fields(
        "id", "title", "blurb", "suits", "start", "cell", "time", "errands", "people", "scenes", "endings"
    )
    scenes, endings = ({key.line(): node for key, node in top[part].entries()} for part in ("scenes", "endings"))
    if both := scenes.keys() & endings.keys():
        raise endings[both.pop()].problem("A scene has this name too. Rename one of them.")
    matters = [matter for node in scenes.values() if (found := node.peek("matters")) for matter in found.entries()]
    names = Names(
        [key.line() for key, _ in top.entries("people")], [*scenes, *endings], [key.line() for key, _ in matters]
    )
    for place, (key, _) in enumerate(matters):
        if key.line() in names.matters[:place]:
            raise key.problem("Another matter has this name. Rename one of them.")
    people = {
        key.line(): _person(node.within(f"person {key.line()}"), names) for key, node in top.entries("people")
    }
    sites = {key: read_site(key, node.within(f"scene {key}"), names) for key, node in scenes.items()}
    time = top["time"].fields("rests", "until", "ending")
    adventure = Adventure(
        id=top.line("id") or fresh_id(top["title"].line(), ()),
        title=top["title"].line(),
        blurb=top.text("blurb"),
        start=top["start"].word(scenes, "scene"),
        cell=top["cell"].word([key for key, site in sites.items() if site.obstacles], "scene with obstacles"),
        suits=top.line("suits"),
        rests=time["rests"].number(0, 100),
        deadline=time["until"].line(),
        late=time["ending"].word(endings, "ending"),
        errands=tuple(item.line() for item in top.items("errands")),
        people=_provided(people, sites),
        scenes=sites,
        endings={key: _ending(node.within(f"ending {key}"), names) for key, node in endings.items()},
    )
    names.check_flags()
    check_routes(adventure, scenes | endings)
    return adventure


def _person(node: Node, names: Names) -> Person:
    fields = node.fields(
        "name", "alias", "people", "calling", "pronouns", "level", "attributes", "drive", "gear", "gold", "glory",
        "manner", "wants", "ploys", "look", "knows", "secret",
    )  # fmt: skip
    name, people = fields["name"].line(), fields["people"].word([*PEOPLES, "stranger"], "people")
    level = fields.number("level", 1, 0, 3)
    with node.blamed():
        sheet = make_npc(people, fields.line("calling"), seeded_number(0, name), level=level, name=name)
        full = dict(sheet.full) | read_points(fields.get("attributes"))
        voice = replace(
            sheet.voice,
            manner=fields.text("manner") or sheet.voice.manner,
            wants=fields.text("wants") or sheet.voice.wants,
            grudges="",
            ploys=tuple(item.text() for item in fields.items("ploys")),
        )
        sheet = replace(
            sheet,
            full=full,
            points=full,
            voice=voice,
            pronouns=fields["pronouns"].word(get_args(Pronouns), "pronoun") if "pronouns" in fields else "they",
            drive=fields["drive"].word(ADDITIONAL, "drive") if "drive" in fields else sheet.drive,
            gear=tuple(read_gear(fields["gear"], BOOK)) if "gear" in fields else (),
            purse=read_money(fields["gold"]) if "gold" in fields else sheet.purse,
            glory=fields.number("glory", sheet.glory),
        )
        check_sheet(State(), sheet)
    knows = tuple(map(names.topic, fields.items("knows")))
    return Person(sheet, "", fields.line("alias"), fields.text("look"), knows, fields.text("secret"))


def _provided(people: dict[str, Person], sites: dict[str, Site]) -> dict[str, Person]:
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


def _ending(node: Node, names: Names) -> Ending:
    fields = node.fields("title", "text", "after", "where")
    where = fields["where"].word(atlas(), "place on the map") if "where" in fields else ""
    return Ending(
        fields["title"].line(), fields["text"].text(), tuple(map(names.topic, fields.items("after"))), where
    )
