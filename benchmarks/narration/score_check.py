"""Score the faithfulness check on the good and the subtly wrong scenes in fixtures/scenes.

Usage: uv run python -m benchmarks.narration.score_check [--show]
"""

import sys
from collections import Counter
from pathlib import Path

import yaml
from pydantic import TypeAdapter

from sixes_narrator.brief import Brief
from sixes_narrator.model.check import check_scene

SCENES = Path(__file__).parents[2] / "fixtures" / "scenes"


def judged(name):
    """Each scene of the named file, with the check's first fault as (index, reason), or None."""
    for scene in yaml.safe_load((SCENES / f"{name}.yaml").read_text(encoding="utf-8")):
        yield scene, check_scene(TypeAdapter(Brief).validate_python(scene["brief"]), scene["lines"])


def caught(scene, fault):
    """Refusing a wrong scene for some other, sound line is not a catch."""
    return fault is not None and fault[0] + 1 == scene["line"]


def main():
    good, wrong = list(judged("good")), list(judged("wrong"))
    print(f"Good scenes passed: {sum(fault is None for _, fault in good)} of {len(good)}")
    print(f"Wrong scenes caught at the wrong line: {sum(caught(*pair) for pair in wrong)} of {len(wrong)}")
    catches = Counter(scene["fault"] for scene, fault in wrong if caught(scene, fault))
    for kind, count in Counter(scene["fault"] for scene, _ in wrong).items():
        print(f"  {kind}: {catches[kind]} of {count}")
    if "--show" in sys.argv:
        for scene, fault in good + wrong:
            if fault and not ("line" in scene and caught(scene, fault)):
                print(f"REFUSED {scene['id']} ({fault[1]}): {scene['lines'][fault[0]]}")
            if "line" in scene and not caught(scene, fault):
                print(f"MISSED {scene['id']} ({scene['fault']}): {scene['lines'][scene['line'] - 1]}")


if __name__ == "__main__":
    main()
