"""Working out a log's day from the dates on its messages."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime

from dateutil import parser

from sixes.imports.logs.log import Dating
from sixes.imports.problems import quoted
from sixes.story.wording import spelled

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
DATE = (
    r"(?i:\d{4}[-/.] ?\d{1,2}[-/.] ?\d{1,2}|\d{1,2}[-/.] ?\d{1,2}[-/.] ?(?:\d{4}|\d{2})"
    rf"|{_DAY}[-\s]{_MONTH}[-\s,]{{1,2}}(?:\d{{4}}|\d{{2}})|{_MONTH}\s{_DAY},?\s\d{{4}})"
)
A_DATE = re.compile(rf"(?<!\d){DATE}(?!\d)")
# With dots, the day comes first everywhere.
_EITHER_WAY = re.compile(r"(?<![\d/-])(\d{1,2})[-/](\d{1,2})[-/]\d{2,4}")
_YEAR_FIRST = re.compile(r"\s*\d{4}\D")
_TAVERN_TIME = re.compile(r"\s*@\s*(\d+)h\s*(\d+)m\s*(\d+)s.*")
_IN_A_NAME = re.compile(r"(?<!\d)((?:19|20)\d\d)([-_.]?)(\d\d)\2(\d\d)(?!\d)")
_YEARS = range(1970, 3000)


def dating(stamps: Sequence[str], month_first: bool = False) -> Dating:
    """From every message's date, oldest first. `month_first` is for a program that is known to write them so."""
    if not (stamps := [stamp for stamp in stamps if stamp.strip()]):
        return Dating()
    first, orders = " ".join(stamps[0].split()), _orders(stamps)
    readings = {found.date(): (found, order) for order in orders if (found := _moment(first, order))}
    if not readings:
        return Dating(remark=f"The log's date, {quoted(first)}, cannot be read.")
    if len(readings) > 1 and not month_first:
        return Dating(tuple(readings), first)
    began, order = next(iter(readings.values()))
    remarks = []
    if len(readings) > 1:
        remarks.append(f"Its date, {first}, is read with the month first, as that program writes it.")
    if began.tzinfo is None and ":" in _TAVERN_TIME.sub(":", first):
        remarks.append("Its times have no zone, so the day is taken as it is written.")
    if (ended := _moment(stamps[-1], order)) and (ended.date() - began.date()).days > 1:
        remarks.append(f"It runs on to {spelled(ended.date())}, and all of it is one session.")
    return Dating((began.date(),), first, " ".join(remarks))


def from_name(name: str) -> Dating:
    """A recording's file is often named for its day."""
    if (found := _IN_A_NAME.search(name)) and (day := _moment("-".join(found.group(1, 3, 4)), False)):
        return Dating((day.date(),), found[0], "The date is taken from the file's name.")
    return Dating()


def newest_first(stamps: Sequence[str]) -> bool:
    """Whether the first is later than the last, however they are read."""
    ends = [(_moment(stamps[0], order), _moment(stamps[-1], order)) for order in _orders(stamps)] if stamps else []
    return bool(ends) and all(first and last and first.timestamp() > last.timestamp() for first, last in ends)


def _orders(stamps: Sequence[str]) -> list[bool]:
    """For each way that every date can be read, whether the day comes first."""
    pairs = {(int(found[1]), int(found[2])) for stamp in stamps if (found := _EITHER_WAY.search(stamp))}
    if not pairs:
        return [True]
    return [order for order in (False, True) if all(pair[order] <= 12 for pair in pairs)] or [False, True]


def _moment(stamp: str, day_first: bool) -> datetime | None:
    """A time in UTC says nothing of where the table was, and is given in this computer's zone."""
    stamp = _TAVERN_TIME.sub(r" \1:\2:\3", " ".join(stamp.split())[:80])
    with suppress(ValueError, OverflowError, OSError):
        if re.fullmatch(r"\d{10,13}(\.\d+)?", stamp):
            found = datetime.fromtimestamp(float(stamp) / (1000 if float(stamp) > 1e11 else 1), UTC)
        elif day := A_DATE.search(stamp):
            found = _parsed(stamp, day[0], day_first and not _YEAR_FIRST.match(day[0]))
        else:
            return None
        if found.year in _YEARS:
            return found.astimezone() if found.tzinfo and not found.utcoffset() else found
    return None


def _parsed(stamp: str, day: str, day_first: bool) -> datetime:
    """The time may be in another language, and the day can be had without it."""
    try:
        return parser.parse(stamp, dayfirst=day_first, tzinfos=lambda _, offset: offset)
    except ValueError:
        return parser.parse(day.replace(". ", "."), dayfirst=day_first)
