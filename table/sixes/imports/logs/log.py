"""A log as every reader gives it: who said what, and on which day."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from hashlib import sha256
from typing import Literal, NamedTuple

from sixes.story.wording import spelled

LineKind = Literal["story", "talk", "secret"]


class Line(NamedTuple):
    """One message. With no `speaker`, it is narration."""

    speaker: str
    text: str
    kind: LineKind = "story"

    @property
    def labelled(self) -> str:
        return f"{self.speaker}: {self.text}" if self.speaker else self.text


class Dating(NamedTuple):
    """The `days` that the log's first date, as `written`, could mean: none, one or two."""

    days: tuple[date, ...] = ()
    written: str = ""
    remark: str = ""

    @property
    def doubt(self) -> str:
        either = " or ".join(map(spelled, self.days))
        return f"The log's date, {self.written}, could be {either}." if len(self.days) > 1 else ""


@dataclass(frozen=True)
class Log:
    """`remarks` are what the user should know before it is saved."""

    form: str
    lines: list[Line]
    title: str = ""
    dating: Dating = Dating()  # noqa: RUF009
    remarks: tuple[str, ...] = ()

    @cached_property
    def speakers(self) -> Counter[str]:
        """How many lines each has, in the order in which they first speak."""
        return Counter(line.speaker for line in self.lines if line.speaker)

    @cached_property
    def digest(self) -> str:
        """The same for the same words, however the file was named or saved."""
        return sha256(" ".join(" ".join(line.labelled for line in self.lines).split()).encode()).hexdigest()[:20]
