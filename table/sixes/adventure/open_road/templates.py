"""Situations as data, and filling one in to make a scene.

A template is a scene of the adventure format, with a shorthand for what nearly every one has:

- `where` is `town`, `port`, `road` or `sea` for a situation, or `sequel`, `cell` or a kind of thread;
- `cast` gives each part a calling, after a people if it is not to be a local, or `again` to carry it over;
- `knows` gives each part's speeches, under the words that bring them up; `clue` is a look that sets `clue`;
- the main matter stands at the top level, against the first of the cast. `dice` labels a way for each
  attribute, `instead` is the way with no dice, and `prize` and `forfeit` hold the rest of `win` and `lose`.

`$part` is a name, with `$part.his`, `.him` and `.himself`. There is no subject pronoun, so no verb must agree.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any, TypeVar

from sixes.adventure import marks
from sixes.adventure.mark_types import key_text
from sixes.adventure.open_road.atlas import read_data
from sixes.adventure.progress import Progress
from sixes.adventure.schema import Need, Person, Site, Topic
from sixes.adventure.written.names import Names
from sixes.adventure.written.scenes import WrittenScene
from sixes.imports.nodes import Node
from sixes.play.run import Run
from sixes_engine.dice import seeded_number
from sixes_engine.game.characters import Character
from sixes_engine.words import capital

T = TypeVar("T")
Template = Mapping[str, Any]

_FORMS = {
    "he": ("his", "him", "himself"),
    "she": ("her", "her", "herself"),
    "they": ("their", "them", "themselves"),
}
_SLOT = re.compile(r"\$([a-z]+(?:\.(?:his|himself|him)\b)?)")
_SCENE_KEYS = ("place", "text", "setting", "look", "exits", "wares", "rest", "obstacles")
_MATTER_KEYS = (
    "want", "risk", "against", "trouble", "give_way", "needs", "obstacle", "ours", "theirs", "getaway", "temper",
)  # fmt: skip


@cache
def templates() -> dict[str, Template]:
    names = sorted(file.name for file in files("sixes.adventure.open_road").joinpath("situations").iterdir())
    return {key: entry for name in names for key, entry in read_data("situations", name).items()}


@cache
def found_in(*wheres: str) -> tuple[str, ...]:
    return tuple(key for key, template in templates().items() if template["where"] in wheres)


def in_turn(run: Run, rotation: marks.Rotation, options: Sequence[T], shuffled: bool = True) -> T:
    """The next of these in rotation, so that none comes twice running. The seed says which is first."""
    progress, taken = Progress(run.state), marks.TURNS_TAKEN[rotation]
    run.play(progress.counting(taken))
    first = seeded_number(run.state.seed, key_text(rotation)) if shuffled else 0
    return options[(first + progress.mark(taken)) % len(options)]


def scene(key: str, cast: Mapping[str, Character], words: Mapping[str, str]) -> Site:
    """The template with these characters, who are in the game, in its parts and `words` in its other slots."""
    template, slots = templates()[key], dict(words)
    for part, who in cast.items():
        slots[part] = who.name
        slots |= {f"{part}.{form}": word for form, word in zip(_FORMS["he"], _FORMS[who.pronouns], strict=True)}
    written = _longhand(key, template)
    names = Names(list(cast), list(found_in("sequel")), list(written["matters"]))
    site = WrittenScene.read(_node(written, slots, key), names).stored(key)
    people = {
        part: Person(known=who.id, knows=_topics(part, template.get("knows", {}).get(part, {}), slots))
        for part, who in cast.items()
    }
    return replace(site, cast=people).scripted("open-road")


def until_settled(site: Site) -> Site:
    """The scene with one try at its main matter, and no talk of it afterwards. An obstacle can be worn down."""
    if not site.matters:
        return site
    main, *others = site.matters
    pending = Need("won" if main.obstacle else "done", main.id, negated=True)
    cast = {
        part: replace(person, knows=tuple(replace(topic, needs=(pending,)) for topic in person.knows))
        for part, person in site.cast.items()
    }
    look = site.look and replace(site.look, needs=(pending,))
    return replace(site, matters=(replace(main, needs=(*main.needs, pending)), *others), cast=cast, look=look)


def ways_of(template: Template) -> list[Mapping[str, Any]]:
    """The ways of its main matter, in the order in which the scene has them."""
    dice = [{"do": label, "attribute": attribute} for attribute, label in template.get("dice", {}).items()]
    return [*dice, *template.get("ways", ()), template["instead"]]


def _longhand(key: str, template: Template) -> dict[str, Any]:
    written: dict[str, Any] = {"place": key} | {name: template[name] for name in _SCENE_KEYS if name in template}
    written |= {"people": list(template["cast"]), "matters": {}}
    if "clue" in template:
        written["look"] = {"text": template["clue"], "sets": "clue"}
    if "want" in template:
        written["matters"][key] = {
            "against": next(iter(template["cast"])),
            **{name: template[name] for name in _MATTER_KEYS if name in template},
            "ways": [{name: way[name] for name in way if name != "settles"} for way in ways_of(template)],
            "win": {"text": template["win"], **template.get("prize", {})},
            "lose": {"text": template["lose"], **template.get("forfeit", {})},
        }
    written["matters"] |= template.get("matters", {})
    return written


def _node(value: Any, slots: Mapping[str, str], key: str, name: str = "") -> Node:
    if isinstance(value, dict):
        return Node({each: _node(part, slots, key, each) for each, part in value.items()}, key, "", name)
    if isinstance(value, list):
        return Node([_node(part, slots, key, name) for part in value], key, "", name)
    return Node(filled(value, slots), key, "", name)


def filled(text: str, slots: Mapping[str, str]) -> str:
    """One pass, so that a name which looks like a slot stays as it is. A sentence gets its capital."""

    def words(match: re.Match[str]) -> str:
        opens = not match.start() or text[: match.start()].rstrip('" ').endswith((".", "?", "!"))
        return capital(slots[match[1]]) if opens else slots[match[1]]

    return _SLOT.sub(words, text)


def _topics(part: str, speeches: Mapping[str, str], slots: Mapping[str, str]) -> tuple[Topic, ...]:
    return tuple(
        Topic(filled(spoken(part, speech), slots), tuple(about.split())) for about, speech in speeches.items()
    )


def spoken(part: str, speech: str) -> str:
    """A speech in quotation marks, with who says it after the first sentence."""
    first, _, rest = speech.partition(". ")
    return f'"{first.removesuffix(".")}," says ${part}.' + (f' "{rest}"' if rest else "")
