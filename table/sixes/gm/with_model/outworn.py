"""Written offers that the story has overtaken, which a ruling may point out."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Field

from sixes.adventure import marks
from sixes.adventure.progress import Progress
from sixes.gm.offers import offers
from sixes_engine.commands import Command
from sixes_prompts.directions import direction

_MOST_AT_ONCE = 4
_LEAST_CONTEXT = 8000


@dataclass(frozen=True)
class Outworn:
    """As a part of a ruling's prompt and of its reply. A small `context` has no room for it."""

    progress: Progress
    context: int

    @cached_property
    def _ids(self) -> dict[str, str]:
        """By label. Until a line has been typed, the story is all as it was written."""
        worth_asking = self.progress.mark(marks.TYPED_TURNS) and self.context >= _LEAST_CONTEXT
        found = offers(self.progress.state) if worth_asking else ()
        return {each.label: each.id for each in found if each.kind == "way"}

    @property
    def asked(self) -> str:
        return direction("rule.outworn", labels="; ".join(f'"{each}"' for each in self._ids)) if self._ids else ""

    @property
    def fields(self) -> dict[str, Any]:
        if not self._ids:
            return {}
        labels = list[Literal[tuple(self._ids)]]  # type: ignore[misc, valid-type]
        return {"outworn": Annotated[labels, Field(max_length=_MOST_AT_ONCE)]}

    def putting_by(self, labels: Iterable[str]) -> tuple[Command, ...]:
        changes = [marks.OUTWORN_ON[self._ids[each]].to(self.progress.state.day) for each in labels]
        return (self.progress.marking(*changes),) if changes else ()
