"""Score the keyless reading of typed actions against a labelled file.

    python -m benchmarks.keyless_reader fixtures/actions/development.yaml [--misses]

Right: the kind and target are right and the first attribute is acceptable, or an unclear action gets a question.
Asked: a question where a ruling was expected. Wrong: anything else.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from sixes.gm.typed_actions.intent import OPPOSED, Intent, Road, Situation, Someone
from sixes.gm.typed_actions.keyless.intent_from_words import read

Label = dict[str, Any]


def cases(path: Path) -> Iterator[tuple[Situation, Label]]:
    for scene in yaml.safe_load(path.read_bytes()):
        people = tuple(
            Someone(p["name"], p["name"], p["calling"], p["pronouns"], carries=tuple(p.get("carries") or ()))
            for p in scene["people"]
        )
        situation = Situation(
            scene["place"],
            scene["description"],
            tuple(scene.get("gear") or ()),
            people,
            tuple(Road(place, place) for place in scene.get("exits") or ()),
            tuple(scene.get("wares") or ()),
        )
        yield from ((situation, action) for action in scene["actions"])


def verdict(intent: Intent, label: Label) -> str:
    if intent.asks:
        return "right" if label["kind"] == "unclear" else "asked"
    accepted = label.get("attributes")
    suits = not accepted or (bool(intent.attributes) and intent.attributes[0] in accepted)
    same = (intent.kind, intent.target or None) == (label["kind"], label.get("target"))
    return "right" if same and suits else "wrong"


def score(path: Path, misses: bool = False) -> Counter[str]:
    tally: Counter[str] = Counter()
    for situation, label in cases(path):
        intent = read(label["text"], situation)
        tally.update(["actions", result := verdict(intent, label)])
        if intent.asks and intent.guess:
            tally.update(["suggestions", f"suggestions {verdict(intent.guess, label)}"])
        if label["kind"] in (*OPPOSED, "escape") and label.get("wants"):
            tally.update(["prizes", *(["prizes right"] if intent.wants == label["wants"] else [])])
        if misses and result != "right":
            got = f"{intent.kind} {intent.target} {' '.join(intent.attributes)}"
            print(f"{result}: {label['text']} -> {got} (labelled {label['kind']} {label.get('target')})")
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--misses", action="store_true", help="print each action that is not right")
    args = parser.parse_args()
    tally = score(args.file, args.misses)
    for result in ("right", "asked", "wrong"):
        print(f"{result}: {tally[result]} of {tally['actions']} ({tally[result] / tally['actions']:.1%})")
    print(f"prize read from the words alone: {tally['prizes right']} of {tally['prizes']}")
    print(f"questions whose first suggestion was right: {tally['suggestions right']} of {tally['suggestions']}")


if __name__ == "__main__":
    main()
