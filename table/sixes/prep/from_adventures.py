"""An adventure as a GM's material: each scene and ending, with what its own GM would have known."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from sixes.adventure.open_road.templates import found_in, scene, templates
from sixes.adventure.schema import Adventure, Matter, Need, Person, Site, Topic
from sixes.cast import PEOPLES, make_npc
from sixes.play.records import Handout, PreparedScene
from sixes.prep.asides import as_stake
from sixes_engine.dice import seeded_number
from sixes_engine.game.characters import Character
from sixes_engine.words import capital, listed, money
from sixes_narrator.brief.stakes import effect_words


def material(adventure: Adventure) -> list[PreparedScene]:
    found = list(_situations(adventure)) if adventure.endless else []
    found += [_scene(site, adventure.people, adventure) for site in adventure.scenes.values()]
    for ending in adventure.endings.values():
        after = (Handout(_if(adventure, each.needs), each.says) for each in ending.after)
        found.append(PreparedScene(ending.title, ending.text, handouts=tuple(after)))
    return [replace(each, source=adventure.title) for each in found]


def _situations(adventure: Adventure) -> Iterator[PreparedScene]:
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
        yield _scene(site, {part: replace(each, sheet=cast[part]) for part, each in site.cast.items()}, adventure)


def _scene(site: Site, people: Mapping[str, Person], adventure: Adventure) -> PreparedScene:
    sheets: dict[str, Character] = {part: sheet for part in site.people if (sheet := people[part].sheet)}
    topics = [site.look] if site.look else []
    for part, sheet in sheets.items():
        topics += people[part].knows
        topics += [Topic(f"{capital(sheet.name)}: {people[part].secret}")] if people[part].secret else []
    secrets = (f"{_if(adventure, e.needs)} {e.says}".strip() for e in sorted(topics, key=lambda e: bool(e.needs)))
    outcomes = [(each, *how) for each in site.matters for how in (("won", each.win), ("lost", each.lose))]
    handouts = (Handout(f"[If {how}: {each.want}]", result.text) for each, how, result in outcomes if result.text)
    places = {key: each.place for key, each in adventure.scenes.items()}
    places |= {key: each.title for key, each in adventure.endings.items()}
    onward = (*(each.to for each in site.exits), *(result.go for _, _, result in outcomes))
    return PreparedScene(
        site.place, site.text, site.setting, tuple(each.name for each in sheets.values()),
        tuple(_stake(each, sheets, adventure) for each in site.matters), tuple(secrets), tuple(handouts),
        tuple(sheets.values()), leads_to=tuple(dict.fromkeys(places[each] for each in onward if each in places)),
    )  # fmt: skip


def _stake(matter: Matter, sheets: Mapping[str, Character], adventure: Adventure) -> str:
    """With whom it is against, what suits it and what it wins in brackets."""
    ways = listed(dict.fromkeys((way.attribute or way.kind).title() for way in matter.ways if way.kind), "or")
    against = listed(sheets[part].name for part in matter.against if part in sheets)
    prizes = listed(map(effect_words, matter.win.effects))
    notes = ", ".join(
        filter(None, [against and f"against {against}", ways and f"in {ways}", prizes and f"for {prizes}"])
    )
    parts = (_if(adventure, matter.needs), as_stake(matter.want, matter.risk), notes and f"[{notes}]")
    return " ".join(filter(None, parts))


def _if(adventure: Adventure, needs: Sequence[Need]) -> str:
    return f"[If {listed(_condition(adventure, each) for each in needs)}]" if needs else ""


def _condition(adventure: Adventure, need: Need) -> str:
    matters = (each for site in adventure.scenes.values() for each in site.matters if each.id == need.name)
    want, person = next((each.want for each in matters), need.name), adventure.people.get(need.name)
    name = person.sheet.name if person and person.sheet else need.name
    have, are = ("have not", "are not") if need.negated else ("have", "are")
    held = "they lack" if need.negated else "they have"
    return {
        "has": f"“{need.name.replace('_', ' ')}” {'does not apply' if need.negated else 'applies'}",
        "item": f"{held} the {need.name}",
        "gold": f"{held} {money(need.weights)}",
        "won": f"they {have} won “{want}”",
        "lost": f"they {have} lost “{want}”",
        "done": f"they {have} played for “{want}”",
        "dead": f"{name} is {'alive' if need.negated else 'dead'}",
        "hunted": f"they {are} hunted",
    }[need.test]
