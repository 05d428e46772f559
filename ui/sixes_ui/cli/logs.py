"""The `import` command, for a real table's log."""

import re
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from datetime import date

from sixes.actions.arguments import nearest
from sixes.imports.logs.log import LineKind, Log
from sixes.play.library import Library
from sixes.story.wording import spelled
from sixes.transcripts import logs
from sixes_engine import Refused, State
from sixes_engine.refusal import check_range
from sixes_engine.words import folded
from sixes_ui.cli.terminal import say

OPTIONS = ("preview", "date", "title", "speaker", "narrator", "talk", "secret", "story", "again")
# Of two that name one line, the later here stands.
_KINDS: tuple[LineKind, ...] = ("story", "talk", "secret")
_NUMBERS = re.compile(r"(\d{1,9})(?:-(\d{1,9}))?")


def bring_in(options: Namespace, log: Log) -> None:
    if options.title and options.into is not None:
        raise Refused("--title names a new game, and cannot go with --into.")
    with closing(Library()) as library:
        into = None if options.into is None else library.find(options.into)
        state = into.state if into else State()
        kinds = {
            at: kind for kind in _KINDS for lines in getattr(options, kind) or () for at in _places(lines, log)
        }
        speakers = logs.matches(log, state) | dict(_speakers(options, log, state))
        choices = logs.Choices(speakers, kinds, _day(options.date), options.title or "", options.again)
        copies = logs.copies(library, log)
        remarks = [*log.remarks, *([] if choices.day else [_about_the_date(log)]), *copies.values()]
        if options.preview:
            say("\n".join(filter(None, [*_preview(log, choices, state), *remarks, "Nothing was saved."])))
            return
        if log.dating.doubt and not choices.day:
            raise Refused(_about_the_date(log))
        if into and into.id in copies and not options.again:
            raise Refused(f"{copies[into.id]} To add it a second time, use --again.")
        game = logs.import_log(library, log, into, choices)
        say("\n".join(filter(None, [f"{logs.report(game, log)} The game's id is {game.id}.", *remarks])))


def _about_the_date(log: Log) -> str:
    if log.dating.doubt:
        return f"{log.dating.doubt} Say which, with {' or '.join(f'--date {day}' for day in log.dating.days)}."
    if log.dating.days:
        return log.dating.remark
    return f"{log.dating.remark or 'The log has no date.'} It is dated today, unless you give --date."


def _day(written: str | None) -> date | None:
    try:
        return None if written is None else date.fromisoformat(written.strip())
    except ValueError:
        raise Refused(f"--date takes a year, a month and a day, such as 2024-03-09, not “{written}”.") from None


def _speakers(options: Namespace, log: Log, state: State) -> Iterator[tuple[str, str]]:
    for pair in options.speaker or ():
        name, sign, character = pair.rpartition("=")
        if not sign:
            raise Refused(f"--speaker takes NAME=CHARACTER, not “{pair}”.")
        if (who := state.index.named.get(folded(character))) is None:
            known = nearest(character, (each.name for each in state.characters.values()))
            hint = known if options.into else "A new game has no characters: use --into."
            raise Refused(f"There is nobody called “{character}” in the game. {hint}")
        yield from ((speaker, who) for speaker in _called(name, log))
    yield from ((speaker, logs.NARRATOR) for name in options.narrator or () for speaker in _called(name, log))


def _called(name: str, log: Log) -> list[str]:
    if found := [speaker for speaker in log.speakers if folded(speaker) == folded(name)]:
        return found
    raise Refused(f"Nobody called “{name}” speaks in this log. {nearest(name, log.speakers)}")


def _places(lines: str, log: Log) -> Iterator[int]:
    spans = [found for part in lines.split(",") if (found := _NUMBERS.fullmatch(part.strip()))]
    if len(spans) <= lines.count(","):
        speakers = _called(lines, log)
        yield from (at for at, line in enumerate(log.lines) if line.speaker in speakers)
        return
    for span in spans:
        first, last = sorted((int(span[1]), int(span[2] or span[1])))
        for number in (first, last):
            check_range("A line's number", number, 1, len(log.lines))
        yield from range(first - 1, last)


def _preview(log: Log, choices: logs.Choices, state: State) -> Iterator[str]:
    days = [choices.day] if choices.day else log.dating.days
    yield f"{log.form}: “{choices.title or log.title}”, {' or '.join(map(spelled, days)) or 'undated'}."
    roles = {logs.AS_WRITTEN: "as written", logs.NARRATOR: "the narrator"}
    for speaker, count in log.speakers.items():
        who = choices.speakers[speaker]
        yield f"{speaker} ({count:,}): {roles.get(who) or state.name(who)}"
    for at, line in enumerate(log.lines):
        yield f"{at + 1:>6} {choices.kinds.get(at, line.kind):<6} {line.labelled}".replace("\n", "\n" + " " * 14)
