"""Sheets for labelling a run blind, and the figures from a run and its labels.

Usage: uv run python -m benchmarks.narration.report [--sheet RUN]

A sheet gives each scene's two tellings as A and B, in an order fixed by the model's text. The labels go beside
the run, as RUN.labels.yaml: for each scene its `id`, the telling that is `preferred`, and for each of `A` and `B`
whether it is `about_it`, has a `wrong_ending` or has a `wrong_person`. A new run needs new labels.
"""

import argparse
import zlib
from pathlib import Path
from statistics import mean
from typing import Any

import yaml

RESULTS = Path(__file__).with_name("results")

Scene = dict[str, Any]


def models_letter(scene: Scene) -> str:
    return "AB"[zlib.crc32(" ".join(scene["model"]).encode()) % 2]


def sheet(scenes: list[Scene]) -> str:
    """A scene that the model did not tell is left off, since both tellings would be the storyteller's."""
    rows = [
        {name: scene[name] for name in ("id", "contest", "result", "turns")}
        | {letter: scene["model" if letter == models_letter(scene) else "storyteller"] for letter in "AB"}
        for scene in scenes
        if scene["model"]
    ]
    return yaml.safe_dump(rows, sort_keys=False, allow_unicode=True, width=400)


def figures(scenes: list[Scene], labels: list[Scene]) -> dict[str, object]:
    by_id = {label["id"]: label for label in labels}
    told = [(by_id[scene["id"]], models_letter(scene)) for scene in scenes if scene["model"]]
    return {
        "Scenes": len(scenes),
        "Told wholly by the model": len(told),
        "About the stakes and the approach": sum(label[letter]["about_it"] for label, letter in told),
        "A wrong ending shown": sum(label[letter]["wrong_ending"] for label, letter in told),
        "Words or deeds given to the wrong person": sum(label[letter]["wrong_person"] for label, letter in told),
        "Preferred to the storyteller's telling": sum(label["preferred"] == letter for label, letter in told),
        "Requests a scene": round(mean(scene["requests"] for scene in scenes), 1),
        "Tokens a scene": round(mean(scene["tokens"] for scene in scenes)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--sheet", type=Path, help="print the sheet for this run")
    if run := parser.parse_args().sheet:
        print(sheet(yaml.safe_load(run.read_bytes())["scenes"]))
        return
    for labels in sorted(RESULTS.glob("*.labels.yaml")):
        scenes = yaml.safe_load(labels.with_name(labels.name.replace(".labels", "")).read_bytes())["scenes"]
        print(labels.name.removesuffix(".labels.yaml"))
        for name, figure in figures(scenes, yaml.safe_load(labels.read_bytes())).items():
            print(f"  {name}: {figure}")


if __name__ == "__main__":
    main()
