"""One telling in progress: its single deadline, the calls that it has made and the lines on show."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from sixes_narrator.brief import Brief, Line
from sixes_narrator.model.calls import Call, Message, ModelFailure
from sixes_narrator.model.client import complete
from sixes_narrator.model.settings import Settings


@dataclass
class Sitting:
    brief: Brief
    settings: Settings
    home: Path
    direction: str = ""
    on_lines: Callable[[tuple[Line, ...]], None] = lambda lines: None
    cancelled: Callable[[], bool] = lambda: False
    calls: list[Call] = field(default_factory=list)
    shown: tuple[Line, ...] = ()
    started: float = field(default_factory=time.monotonic)

    def elapsed(self) -> float:
        return time.monotonic() - self.started

    def complete(
        self,
        messages: tuple[Message, ...],
        *,
        max_tokens: int,
        enough: Callable[[str], bool],
        temperature: float | None = None,
    ) -> str:
        """The reply, within what is left of the deadline. The call is recorded even if it fails."""
        try:
            call = complete(
                messages,
                self.settings,
                seconds=self.settings.deadline_seconds - self.elapsed(),
                max_tokens=max_tokens,
                temperature=temperature,
                enough=enough,
                cancelled=self.cancelled,
            )
        except ModelFailure as failure:
            self.calls += [failure.call] if failure.call else []
            raise
        self.calls.append(call)
        return call.reply

    def blame(self, fault: str) -> None:
        """Record why the last reply did not stand."""
        self.calls[-1] = replace(self.calls[-1], fault=fault)

    def show(self, lines: tuple[Line, ...]) -> None:
        if lines != self.shown:
            self.shown = lines
            self.on_lines(lines)
