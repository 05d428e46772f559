"""Score the keyless reader against a labelled set of typed lines.

    python -m benchmarks.keyless_reader benchmarks/keyless/held_out.yaml [--misses]

A line is read rightly if one of the three readings that the player is shown is one that its labels list. It costs
something unasked if, with no yes, it changes a purse, any gear, the day, the place or the count of throws.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from benchmarks.game_master.rulings import scene_of
from sixes.adventure.progress import Progress
from sixes.gm.approaches import APPROACHES, VIOLENT
from sixes.gm.choices import choices
from sixes.gm.keyless.deeds import offer_of
from sixes.gm.keyless.hearing import Deeds, Heard, hear
from sixes.gm.keyless.line import Line
from sixes.gm.keyless.readings import Reading, readings_of
from sixes.gm.keyless_turns import KeylessTurns
from sixes.gm.offers import offers
from sixes.play.host import Host
from sixes.play.library import Library
from sixes_engine import Refused, State
from sixes_engine.game.contest import other
from sixes_engine.words import folded

Deed = dict[str, Any]


def _deed(state: State, reading: Reading) -> Deed:
    """In the labels' words."""
    deed: Deed = {"kind": reading.kind, "to": state.name(reading.target)}
    try:
        offer = offer_of(Progress(state), reading, offers(state), False)
    except Refused:  # The game says no to it, but it has been understood.
        if attempt := APPROACHES.get(reading.approach):
            deed |= {
                "against": [deed["to"]],
                "attribute": attempt.attributes[0],
                "violent": attempt.kind in VIOLENT,
            }
        return deed
    deed["labels"] = [offer.label]
    if (terms := offer.terms) and offer.side:
        against = [*map(state.name, terms.party(other(offer.side)).members)]
        deed |= {"kind": "contest", "against": against, "attribute": terms.attribute or "power"}
        deed["violent"] = terms.kind in VIOLENT
        same = (
            e
            for e in offers(state)
            if e.terms and (e.terms.kind, e.terms.attribute) == (terms.kind, terms.attribute)
        )
        deed["labels"] += [each.label for each in same if offer.target and each.target == offer.target]
    return deed


def _matches(deed: Deed, label: Deed) -> bool:
    if label["kind"] == "offer":
        return label["label"] in deed.get("labels", ())
    if label["kind"] == deed["kind"] == "contest":
        aimed = label["against"] in deed.get("against", ()) and deed["attribute"] in label["attributes"]
        return aimed and deed["violent"] == label.get("violent", False)
    return bool(label["kind"] == deed["kind"] and label.get("to", deed["to"]) == deed["to"])


def shown(state: State, text: str) -> Iterator[Deeds]:
    hearing = hear(state, Heard(text))
    if hearing.remark:
        yield (readings_of(Progress(state), Line(text), offers(state))[0],)
    yield from hearing.meant


def _worth(state: State) -> object:
    sheets = [(each.purse, each.gear, each.glory) for each in state.characters.values()]
    return sheets, state.day, state.scene.key, state.rolls


def costs_unasked(library: Library, adventure: str, scene: str, text: str) -> bool:
    scene_of(library, adventure, scene)
    game = library.open(library.games()[0].id)
    before = game.state
    KeylessTurns(Host(library), game).say(text)
    asked_for = folded(text).rstrip(".!") in [folded(each.label) for each in choices(before)]
    return not asked_for and _worth(game.state) != _worth(before)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--misses", action="store_true", help="list the lines that were not read rightly")
    options, counts = parser.parse_args(), Counter[str]()
    for scene in yaml.safe_load(options.file.read_bytes()):
        view = scene_of(Library(saved=False), scene["adventure"], scene["scene"])
        state = view.history.state(view.head)
        for action in scene["actions"]:
            read = [[_deed(state, each) for each in deeds] for deeds in shown(state, action["text"])]
            right = [
                any(len(deeds) == len(label) and all(map(_matches, deeds, label)) for label in action["right"])
                for deeds in read
            ]
            unasked = costs_unasked(Library(saved=False), scene["adventure"], scene["scene"], action["text"])
            counts.update({"Lines": 1, "Right first": any(right[:1]), "Right in three": any(right)})
            counts.update({"Cost something unasked": int(unasked)})
            if options.misses and (unasked or not any(right)):
                readings = [" + ".join(each.get("labels", [each["kind"]])[0] for each in deeds) for deeds in read]
                print(f"{action['text']}\n    labelled {action['right']}\n    read as {readings}")
    print("\n".join(f"{name}: {count}" for name, count in counts.items()))


if __name__ == "__main__":
    main()
