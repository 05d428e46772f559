"""Have a model tell a set of contests, and store what a player would be shown beside the storyteller's telling.

Usage: uv run python -m benchmarks.narration.evaluate SET FILE [--only N ...] [--at-once N] [--wait SECONDS]

SET is `development` or `held_out`. The model is named by OPENAI_BASE_URL, OPENAI_API_KEY and SIXES_MODEL.
"""

import argparse
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import yaml

from benchmarks.narration.playing import Spec, played
from sixes.play.game import Game
from sixes.play.library import Library
from sixes.play.narration import tell_with_model
from sixes.story.passages import Bout, latest
from sixes_engine.view import PLAYERS
from sixes_narrator.brief.sentences import outcomes, verdict
from sixes_narrator.llm import Model, ModelFailure, load_settings


def told(number: int, contest: Spec, game: Game, model: Model) -> Spec:
    bout = next(each for each in latest(game.view(PLAYERS), 1) if isinstance(each, Bout))
    started, times, notice = time.monotonic(), [], ""
    try:
        tell_with_model(model, game, bout.take, on_lines=lambda _: times.append(time.monotonic() - started))
    except ModelFailure as failure:
        notice = str(failure)
    return {
        "id": number,
        "contest": contest,
        "result": " ".join([verdict(bout.record), *outcomes(bout.record, lasting=True)]),
        "turns": [bout.record.after.name(line.speaker) for line in bout.take.lines],
        "storyteller": [line.text for line in bout.take.lines],
        "model": [] if notice else [line.text for line in game.history.chosen(bout.ref).lines],
        "notice": notice,
        "first_line_seconds": round(times[0], 1) if times else None,
        "seconds": round(time.monotonic() - started, 1),
        "requests": len(model.calls),
        "tokens": sum(call.prompt_tokens + call.reply_tokens for call in model.calls),
        "refused": [{"reply": call.reply, "fault": call.fault} for call in model.calls if call.fault],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("set", choices=("development", "held_out"))
    parser.add_argument("file", type=Path)
    parser.add_argument("--only", type=int, nargs="+", help="the numbers of the contests to tell")
    parser.add_argument("--at-once", type=int, default=1, help="how many contests to tell side by side")
    parser.add_argument("--wait", type=float, help="seconds to allow each request, in place of the default")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(args.at_once) as pool:
        library, settings = Library(Path(folder)), load_settings(Path(folder))
        settings = replace(settings, wait_seconds=args.wait or settings.wait_seconds)
        if not settings.ready:
            parser.error(settings.missing)
        chosen = [each for each in played(library, args.set) if not args.only or each[0] in args.only]
        scenes = []
        for scene in pool.map(lambda each: told(*each, Model(settings, library.home)), chosen):
            scenes.append(scene)
            run = {"model": settings.model, "scenes": scenes}
            args.file.write_text(yaml.safe_dump(run, sort_keys=False, allow_unicode=True, width=116), "utf-8")
            print(f"{scene['id']}: {scene['seconds']} s", flush=True)


if __name__ == "__main__":
    main()
