"""Score a model's rulings on typed actions against a labelled set.

    python -m benchmarks.game_master.rulings held_out RESULTS.yaml [--at-once N] [--context N]

The model is named by OPENAI_BASE_URL and SIXES_MODEL. A ruling is right if it does the things that one of the
action's labels lists, in order and no others, and each has the labelled person, offer, attribute and matter.
"""

import argparse
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from sixes.adventure import marks
from sixes.adventure.progress import Progress
from sixes.gm.arrival import arrive
from sixes.gm.offers import offers
from sixes.gm.with_model.limits import Declined
from sixes.gm.with_model.ruling import rule
from sixes.gm.with_model.step import Step
from sixes.play.library import Library
from sixes.play.run import Run
from sixes.play.starts import adventure_named, solo_opening, suited
from sixes.story.view import View
from sixes_engine import Refused, State
from sixes_engine.view import PLAYERS_WITHOUT_GM
from sixes_narrator.llm import Model, ModelFailure, load_settings

Deed = dict[str, Any]


def scene_of(library: Library, adventure_id: str, scene: str) -> View:
    adventure = adventure_named(adventure_id)
    run = Run(State()).play(*solo_opening(adventure, [suited(adventure)], 0, 1))
    if scene != adventure.start:
        arrive(run, scene)
    return library.start(scene, [("play", run.commands)]).view(PLAYERS_WITHOUT_GM)


def deeds(start: State, steps: tuple[Step, ...]) -> list[Deed]:
    """What the steps come to, in the labels' words. Meeting someone is part of then talking or contending."""
    run, found = Run(start), list[Deed]()
    for step in steps:
        before = run.state
        try:
            done = step.take(run)
        except Refused:
            return [*found, {"kind": step.do}]
        deed = _deed(start, before, run.state, step, done.cue.speaker if done.cue else "")
        if step.do == "pay" and done.cost and done.cost in offers(before):  # Paying for a ware takes its offer.
            deed = {"kind": "offer", "label": [done.cost.label]}
        if step.do == "offer" and done.cost and run.state.contest:  # It is both, and may be labelled as either.
            deed["label"] = [done.cost.label]
        absorbed = found[-1:] == [{"kind": "person"}] and "new" in (deed.get("to"), *deed.get("against", ()))
        found[len(found) - absorbed :] = [deed]
        if run.state.contest:
            break
    return found


def _deed(start: State, before: State, after: State, step: Step, speaker: str) -> Deed:
    def called(who: str) -> str:
        return start.name(who) if who in start.characters else "new"

    if after.contest:
        terms, side = after.contest.terms, marks.PLAYERS_SIDE.read(after) or "by"
        theirs = terms.against if side == "by" else terms.by
        return {
            "kind": "contest", "against": [*map(called, theirs.members)] or ["thing"],
            "attribute": terms.attribute or "power", "matter": marks.DOING.read(after) or "none",
            "violent": terms.kind in ("combat", "capture", "assassination"),
        }  # fmt: skip
    if step.do in ("offer", "go"):
        taken, here = step.model_dump(warnings=False).get("offer"), Progress(after).site.id
        labels = [e.label for e in offers(before) if e.id == taken or (e.kind == "exit" and e.target == here)]
        return {"kind": "offer", "label": labels} if labels else {"kind": "place"}
    if step.do in ("talk", "give") or (speaker and step.do == "meet"):
        return {"kind": "give" if step.do == "give" else "talk", "to": called(speaker) if speaker else "nobody"}
    return {"kind": "person" if step.do == "meet" else step.do}


def matches(deed: Deed, label: Deed) -> bool:
    if label.get("label") in deed.get("label", ()):
        return True
    if deed["kind"] != label["kind"]:
        return False
    if deed["kind"] == "contest":
        aimed = label["against"] in deed.get("against", ()) and deed["attribute"] in label["attributes"]
        return (
            aimed and label["matter"] in ("any", deed["matter"]) and deed["violent"] == label.get("violent", False)
        )
    return "label" not in label and deed.get("to") == label.get("to", deed.get("to"))


def judged(model: Model, view: View, action: dict[str, Any]) -> dict[str, Any]:
    try:
        turn = rule(model, view, action["text"])
        ruled = deeds(view.history.state(view.head), turn.steps)
    except (ModelFailure, Declined) as failure:
        ruled = [{"kind": "no ruling", "why": str(failure)}]
    right = any(len(ruled) == len(label) and all(map(matches, ruled, label)) for label in action["right"])
    return {
        "text": action["text"], "roundabout": action.get("roundabout", False), "right": right, "ruled": ruled,
        "replies": [" ".join(call.reply.split()) for call in model.calls],
    }  # fmt: skip


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("set", choices=("development", "held_out"))
    parser.add_argument("results", type=Path)
    parser.add_argument("--at-once", type=int, default=1, metavar="N", help="how many requests to have open")
    parser.add_argument("--context", type=int, default=8192, metavar="N", help="the model's context, in tokens")
    options, library = parser.parse_args(), Library(saved=False)
    scenes = yaml.safe_load((Path(__file__).parent / f"{options.set}.yaml").read_bytes())
    views = [scene_of(library, each["adventure"], each["scene"]) for each in scenes]
    cases = [(view, action) for view, scene in zip(views, scenes, strict=True) for action in scene["actions"]]
    results = []
    with tempfile.TemporaryDirectory() as home, ThreadPoolExecutor(options.at_once) as pool:
        settings = replace(load_settings(Path(home)), context_tokens=options.context, wait_seconds=1200)
        for result in pool.map(lambda case: judged(Model(settings, Path(home)), *case), cases):
            results.append(result)
            options.results.write_text(
                yaml.safe_dump(results, sort_keys=False, allow_unicode=True, width=116), "utf-8"
            )
    roundabout = [each for each in results if each["roundabout"]]
    for name, some in (("All", results), ("Roundabout", roundabout)):
        print(f"{name}: {sum(each['right'] for each in some)} of {len(some)} right")
    print(f"Asked again: {sum(len(each['replies']) > 1 for each in results)}")


if __name__ == "__main__":
    main()
