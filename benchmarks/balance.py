"""Play adventures with every ready-made PC, and report against the goals for balance.

Usage: uv run python -m benchmarks.balance [--seeds N] [ADVENTURE_OR_FILE ...]
"""

import argparse
from collections import Counter
from pathlib import Path

from benchmarks.survey import Survey
from sixes.adventure.loading import read_adventure, shipped
from sixes.adventure.schema import Adventure
from sixes.cast import ready_made


def report(adventure: Adventure, seeds: int) -> bool:
    print(f"\n{adventure.title}, {seeds} seeds for each PC")
    print(f"{'':20} moves contests  wins  commonest     Glory leads brawls deaths")
    surveys, sound = [], True
    for pc in (each.character for each in ready_made()):
        surveys.append(survey := Survey())
        for seed in range(seeds):
            survey.play(adventure, pc, seed)
        contests = max(survey.contests, 1)
        wins, (attribute, uses) = survey.wins / contests, next(iter(survey.attributes.most_common()), ("none", 0))
        brawls = survey.brawls / max(survey.arguments, 1)
        met = 0.5 <= wins <= 0.85 and uses / contests <= 0.6 and 0.15 <= survey.led / seeds <= 0.7 and brawls <= 0.2
        sound &= met
        print(
            f"{pc.name:20} {survey.moves / seeds:5.0f} {survey.contests / seeds:8.1f} {wins:5.0%}  {attribute:8}"
            f"{uses / contests:4.0%} {survey.glory / seeds:6.1f} {survey.led / seeds:5.0%} {brawls:6.0%} "
            f"{survey.endings['death'] / seeds:6.0%}{'' if met else '  MISSED'}"
        )
    total = {
        name: sum((getattr(survey, name) for survey in surveys), Counter[str]())
        for name in ("endings", "kinds", "scenes", "barred")
    }
    for name, counts in total.items():
        print(f"{name}: {dict(counts.most_common())}")
    unreached = sorted({*adventure.endings, *adventure.scenes} - {*total["endings"], *total["scenes"]})
    print(f"never reached: {unreached}")
    return sound and not (unreached or total["barred"] or total["endings"]["stuck"])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("adventures", nargs="*")
    parser.add_argument("--seeds", type=int, default=200)
    arguments = parser.parse_args()
    adventures = [
        read_adventure(Path(name).read_bytes(), name) if Path(name).is_file() else shipped()[name]
        for name in arguments.adventures or shipped()
    ]
    results = [report(adventure, arguments.seeds) for adventure in adventures]
    return int(not all(results))


if __name__ == "__main__":
    raise SystemExit(main())
