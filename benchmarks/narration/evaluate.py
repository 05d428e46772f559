"""Have a model tell the forty contests, and store what a player would be shown.

Usage: uv run python -m benchmarks.narration.evaluate ARM [--every N] [--resume] [--out FOLDER]

The model is named by OPENAI_BASE_URL, OPENAI_API_KEY and SIXES_MODEL. The arms are `auto` (the product as it
ships, audition included), `free` (the product with its latitude forced) and `plain` (a bare prompt).
"""

import argparse
import re
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import yaml

from benchmarks.narration.playing import dice_log, played
from sixes_narrator import storyteller
from sixes_narrator.briefing import brief_of
from sixes_narrator.model import Message, ModelFailure, load_settings, remembered_grade, tell
from sixes_narrator.model.client import TOO_LONG, complete

RESULTS = Path(__file__).with_name("results")
# Unless it is told to be brief, a small model never reaches the ending, and there is no outcome to judge.
PLAIN_PROMPT = "Narrate this dice log in four sentences, with some dialogue, and say how it ends."
PLAIN_TOKENS = 200
# Generous, so that a busy machine shows in the times and not as fallbacks.
DEADLINE = 300


def told(brief, draft, settings, home):
    started, times = time.monotonic(), []

    def on_lines(lines):
        if any(line.author == "model" for line in lines):
            times.append(time.monotonic() - started)

    telling = tell(brief, draft, settings, home, on_lines=on_lines)
    shown = telling.lines or draft
    return {
        "fell_back": telling.lines is None,
        "notice": telling.notice,
        "first_line_seconds": round(times[0], 1) if times else None,
        "seconds": round(time.monotonic() - started, 1),
        "lines": [
            {"speaker": brief.actor(beat.speaker).name, "act": beat.act, "by": line.author, "text": line.text}
            for beat, line in zip(brief.beats, shown, strict=True)
        ],
        "calls": [
            {"asked": call.messages[-1].text.splitlines()[-1], "reply": call.reply, "fault": call.fault}
            for call in telling.calls
        ],
    }


def told_plainly(log, settings):
    started, times = time.monotonic(), []

    def note_first_sentence(text):
        if re.search(r"[.!?]\s", text):
            times.append(time.monotonic() - started)
        return False

    prompt = (Message("user", f"{log}\n\n{PLAIN_PROMPT}"),)
    try:
        call = complete(prompt, settings, seconds=DEADLINE, max_tokens=PLAIN_TOKENS, enough=note_first_sentence)
    except ModelFailure as failure:
        if str(failure) != TOO_LONG:
            raise
        call = failure.call
    return {
        "first_line_seconds": round(times[0], 1) if times else None,
        "seconds": call.seconds,
        "cut_short": bool(call.fault),
        "log": log,
        "text": call.reply,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("arm", choices=("auto", "free", "plain"))
    parser.add_argument("--every", type=int, default=1, help="tell only every Nth contest")
    parser.add_argument("--resume", action="store_true", help="keep the scenes of an interrupted run")
    parser.add_argument("--out", type=Path, default=RESULTS)
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    path, repertoire = args.out / f"{args.arm}.yaml", storyteller.Repertoire()
    run = yaml.safe_load(path.read_text(encoding="utf-8")) if args.resume else {"scenes": []}
    scenes = run["scenes"]
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        latitude = "free" if args.arm == "free" else run.get("latitude", "auto")
        settings = replace(load_settings(home), deadline_seconds=DEADLINE, latitude=latitude)
        if not settings.ready:
            parser.error(settings.missing)
        for number, record in list(enumerate(played(), 1))[:: args.every]:
            brief = brief_of(record)
            draft = storyteller.tell(brief, repertoire)
            if any(scene["id"] == number for scene in scenes):
                continue
            scene = {
                "id": number,
                "stakes": [*filter(None, (brief.stakes, *brief.wants))],
                "verdict": brief.verdict,
            }
            if args.arm == "plain":
                scene |= told_plainly(dice_log(record, brief), settings)
            else:
                scene |= told(brief, draft, settings, home)
            scenes.append(scene)
            # Kept so that a resumed run does not audition the model a second time.
            grade = remembered_grade(settings, home)
            latitude = grade if grade in ("free", "guided") else latitude
            run = {"model": settings.model, "latitude": latitude, "scenes": scenes}
            text = yaml.safe_dump(run, sort_keys=False, allow_unicode=True, width=116)
            path.write_text(text, encoding="utf-8")
            print(f"{number}: {scene['seconds']} s", flush=True)


if __name__ == "__main__":
    main()
