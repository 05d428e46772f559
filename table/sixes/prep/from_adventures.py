"""An adventure as a GM's material: each scene and ending, with what its own GM would have known."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from sixes.adventure.open_road.templates import found_in, scene, templates
from sixes.adventure.schema import Adventure, Matter, Person, Site
from sixes.cast import PEOPLES, make_npc
from sixes.play.records import Handout, PreparedScene
from sixes_engine.dice import seeded_number
from sixes_engine.game.characters import Character
from sixes_engine.words import capital, listed
from sixes_narrator.brief.sentences import stop
from sixes_narrator.brief.stakes import effect_words


def material(adventure: Adventure) -> list[PreparedScene]:
    if adventure.endless:
        return [replace(each, source=adventure.title) for each in _situations()]
    found = [_scene(site, adventure.people, adventure) for site in adventure.scenes.values()]
    found += [
        PreparedScene(each.title, each.text, handouts=tuple(Handout("Afterwards", e.says) for e in each.after))
        for each in adventure.endings.values()
    ]
    return [replace(each, source=adventure.title) for each in found]


def _situations() -> Iterator[PreparedScene]:
    """The open road has no scenes of its own, so each of its situations is given a cast."""
    taken = set[str]()
    for key in found_in("town", "port", "road", "sea"):
        cast = {}
        for part, words in templates()[key]["cast"].items():
            first, _, rest = words.partition(" ")
            people, calling = (first, rest) if first in PEOPLES and rest else ("hai", words)
            cast[part] = make_npc(people, calling, seeded_number(0, key, part), taken=taken)
            taken.add(cast[part].name.casefold())
        site = scene(key, cast, {"town": "the town"})
        yield _scene(site, {part: replace(each, sheet=cast[part]) for part, each in site.cast.items()}, None)


def _scene(site: Site, people: Mapping[str, Person], adventure: Adventure | None) -> PreparedScene:
    sheets: dict[str, Character] = {part: sheet for part in site.people if (sheet := people[part].sheet)}
    secrets = [site.look.says] if site.look else []
    for part, sheet in sheets.items():
        secrets += [topic.says for topic in people[part].knows]
        secrets += [f"{capital(sheet.name)}: {people[part].secret}"] if people[part].secret else []
    outcomes = (
        Handout(f"{how}: {matter.want}"[:80], outcome.text)
        for matter in site.matters
        for how, outcome in (("Won", matter.win), ("Lost", matter.lose))
        if outcome.text
    )
    onward = (adventure.scenes[e.to].place for e in site.exits if adventure and e.to in adventure.scenes)
    ways = "; ".join(dict.fromkeys(onward))
    return PreparedScene(
        site.place, site.text, site.setting, tuple(each.name for each in sheets.values()),
        tuple(_stake(each, sheets) for each in site.matters), tuple(secrets), tuple(outcomes),
        tuple(sheets.values()), notes=ways and f"It leads on to: {ways}.",
    )  # fmt: skip


def _stake(matter: Matter, sheets: Mapping[str, Character]) -> str:
    """As "the players' stake; the other side's", with what suits it and what it wins in brackets."""
    ways = listed(dict.fromkeys((way.attribute or way.kind).title() for way in matter.ways if way.kind), "or")
    against = listed(sheets[part].name for part in matter.against if part in sheets)
    prizes = listed(map(effect_words, matter.win.effects))
    notes = ", ".join(
        filter(None, [against and f"against {against}", ways and f"in {ways}", prizes and f"for {prizes}"])
    )
    return "; ".join(filter(None, [matter.want, matter.risk])) + (f" [{stop(notes)[:-1]}]" if notes else "")
