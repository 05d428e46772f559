"""Holding a script to the size that `docs/scripts.md` states."""

from dataclasses import dataclass
from typing import Self

from sixes.imports.nodes import Node
from sixes.play.run import Run
from sixes_engine import Refused
from sixes_engine.commands import Command

MOST_STEPS = 1_000
MOST_COMMANDS = 25_000
MOST_FACTS = 5_000


@dataclass
class ScriptRun(Run):
    """`foreign_seed` is a `seed` that the game cannot take up."""

    foreign_seed: Node | None = None

    def play(self, *commands: Command) -> Self:
        if len(self.commands) + len(commands) > MOST_COMMANDS:
            raise Refused(f"The script runs past {MOST_COMMANDS:,} throws and choices. Split it up.")
        super().play(*commands)
        if len(self.state.facts) - len(self.before.facts) > MOST_FACTS:
            raise Refused(f"The script writes over {MOST_FACTS:,} entries in the ledger. Split it up.")
        return self
