"""The evaluation's figures, from the stored scenes and their labels.

Usage: uv run python -m benchmarks.narration.report [FOLDER]

Labels are made by reading the scenes, never by the check under test. They name the file that they were made
from by its hash, so that a new run is reported as unlabelled until it has been read.
"""

import hashlib
import sys
from collections import Counter
from pathlib import Path
from statistics import mean, median

import yaml

from benchmarks.narration.evaluate import RESULTS
from sixes_narrator.model.check.words import words_of


def model_words(scene):
    """How many of the shown words the model wrote, and how many of those it was not handed to repeat."""
    shown = [line["text"] for line in scene["lines"] if line["by"] == "model"]
    if not any(call["asked"].startswith("Plain words:") for call in scene["calls"]):
        return (count := len(words_of(" ".join(shown)))), count
    written = own = 0
    for call in scene["calls"]:
        speech = words_of(call["reply"])
        if not call["fault"] and any(" ".join(speech) in " ".join(words_of(text)) for text in shown):
            written += len(speech)
            own += (Counter(speech) - Counter(words_of(call["asked"]))).total()
    return written, own


def figures(scenes, labels):
    count = len(scenes)
    yield "scenes", count
    if labels is None:
        yield "labels", "none for this run: read the scenes and label them"
    else:
        faults = [set(label["faults"]) for label in labels.values()]
        for fault in sorted({"wrong_outcome", "wrong_speaker", "invented_fact"}.union(*faults)):
            yield fault, sum(fault in each for each in faults)
        yield (
            "wrong_speaker or invented_fact",
            sum(bool(each & {"wrong_speaker", "invented_fact"}) for each in faults),
        )
    times = [scene["first_line_seconds"] for scene in scenes if scene["first_line_seconds"] is not None]
    if times:
        yield "seconds to the model's first line, median and most", (round(median(times), 1), max(times))
    yield "seconds a scene, median", round(median(scene["seconds"] for scene in scenes), 1)
    if "lines" not in scenes[0]:
        yield "cut short", sum(scene["cut_short"] for scene in scenes)
        return
    yield "fell back", sum(scene["fell_back"] for scene in scenes)
    calls = [call for scene in scenes for call in scene["calls"]]
    yield "calls a conflict", round(mean(len(scene["calls"]) for scene in scenes), 2)
    yield "calls refused", f"{sum(bool(call['fault']) for call in calls)} of {len(calls)}"
    lines = [line for scene in scenes for line in scene["lines"]]
    yield "lines with the model's words", f"{sum(line['by'] == 'model' for line in lines)} of {len(lines)}"
    total = sum(len(words_of(line["text"])) for line in lines)
    written, own = map(sum, zip(*map(model_words, scenes), strict=True))
    yield "words written by the model", f"{written / total:.0%}"
    yield "words that the model was not handed", f"{own / total:.0%}"


def main():
    folder = Path(sys.argv[1]) if sys.argv[1:] else RESULTS
    path = folder / "labels.yaml"
    labels = yaml.safe_load(path.read_text(encoding="utf-8")) if path.exists() else {}
    for arm in ("auto", "free", "plain"):
        if (path := folder / f"{arm}.yaml").exists():
            text = path.read_text(encoding="utf-8")
            digest = hashlib.sha256(text.encode()).hexdigest()[:16]
            current = labels.get(arm, {}).get("of") == digest
            print(f"{arm} ({digest})")
            for name, value in figures(yaml.safe_load(text)["scenes"], labels[arm]["scenes"] if current else None):
                print(f"  {name}: {value}")


if __name__ == "__main__":
    main()
