"""The game that a script is played on, and the script's names for what is in it."""

from collections.abc import Iterable
from difflib import get_close_matches

from sixes.imports.amounts import read_list
from sixes.imports.nodes import Node
from sixes.imports.problems import quoted
from sixes_engine import State, play
from sixes_engine.commands import Command
from sixes_engine.events import Event
from sixes_engine.refusal import suggestion
from sixes_engine.words import folded

MOST_COMMANDS = 25_000
MOST_FACTS = 5_000


class Stage:
    """Keeps every command that the engine accepts, and the events that came of them.

    `before` is the game as the script found it. `foreign_seed` is a `seed` that the game cannot take up.
    """

    def __init__(self, state: State) -> None:
        self.before = self.state = state
        self.commands: list[Command] = []
        self.events: list[Event] = []
        self.foreign_seed: Node | None = None
        self._ids: dict[str, str] = {}

    def do(self, command: Command, at: Node) -> tuple[Event, ...]:
        """Play `command`. A refusal is a problem with the script `at` this place."""
        if len(self.commands) == MOST_COMMANDS:
            raise at.problem(f"The script runs past {MOST_COMMANDS:,} throws and choices. Split it up.")
        with at.blamed():
            self.state, events = play(self.state, command)
        if len(self.state.facts) - len(self.before.facts) > MOST_FACTS:
            raise at.problem(f"The script writes over {MOST_FACTS:,} entries in the ledger. Split it up.")
        self.commands.append(command)
        self.events.extend(events)
        return events

    def find(self, name: str) -> str | None:
        """The id of the character with this name, if there is one."""
        if len(self._ids) != len(self.state.characters):
            self._ids = {folded(each.name): each.id for each in self.state.characters.values()}
        return self._ids.get(folded(name))

    def names(self, node: Node | None) -> list[Node]:
        """A list of names, which may be written without its brackets."""
        return [node] if node and node.is_text and self.find(node.text()) else read_list(node)

    def people(self, node: Node | None) -> tuple[str, ...]:
        return tuple(map(self._person, self.names(node)))

    def person(self, node: Node) -> str:
        """One character, named alone or in a list of one."""
        found = self.people(node)
        if len(found) != 1:
            raise node.problem(f"{quoted(node.key)} takes one name here, not {len(found)}.")
        return found[0]

    def anyone(self, node: Node | None) -> str | None:
        return self.person(node) if node else None

    def _person(self, node: Node) -> str:
        if who := self.find(node.text()):
            return who
        known = nearest(node.text(), (each.name for each in self.state.characters.values()))
        raise node.problem(f"There is nobody called {quoted(node.text())}. {known}")


def nearest(name: str, known: Iterable[str]) -> str:
    """A suggestion that minds neither case nor a name given only in part."""
    names = {folded(each): each for each in known}
    near = [key for key in names if folded(name) in key.split()] or get_close_matches(folded(name), names, n=1)
    return f"Did you mean {names[near[0]]}?" if near else suggestion("", list(names.values())[:20])
