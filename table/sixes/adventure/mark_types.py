"""What a mark is. The engine keeps each as a name and some text; these give it a key, a type and a lifetime."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar, assert_never

from sixes_engine import State

K = TypeVar("K")
V = TypeVar("V")

# An authored scene can be come back to, so its marks stay. Only the open road drops them as it goes.
Lifetime = Literal["scene", "adventure", "campaign"]

RUN_NAME = "run"


def run_prefix(state: State) -> str:
    """Each adventure of a campaign is a numbered run, and what is its own has the number before its name."""
    return f"{state.marks[RUN_NAME]}:"


@dataclass(frozen=True)
class Form(Generic[V]):
    """How a value is kept as text. A mark that is not set reads as empty text, and writing that clears it."""

    read: Callable[[str], V]
    write: Callable[[V], str]


@dataclass(frozen=True)
class Declared(Generic[V]):
    stem: str
    form: Form[V]
    lasts: Lifetime

    def name(self, state: State) -> str:
        match self.lasts:
            case "campaign":
                return self.stem
            case "scene" | "adventure":
                return run_prefix(state) + self.stem
        assert_never(self.lasts)

    def owns(self, state: State, name: str) -> bool:
        """Whether a stored name is this mark's."""
        return name == self.name(state)

    def may_own(self, name: str) -> bool:
        """Whether a stored name could be this mark's, in some adventure of the campaign."""
        return name.endswith(self.stem)


@dataclass(frozen=True)
class Slot(Declared[V]):
    """One mark."""

    def read(self, state: State) -> V:
        return self.form.read(state.marks.get(self.name(state), ""))

    def is_set(self, state: State) -> bool:
        return self.name(state) in state.marks

    def to(self, value: V) -> "Change":
        return Change(self.name, self.form.write(value))

    def cleared(self) -> "Change":
        return Change(self.name, "")


@dataclass(frozen=True)
class Family(Declared[V], Generic[K, V]):
    """A mark for each key."""

    def __getitem__(self, key: K) -> Slot[V]:
        return Slot(f"{self.stem}:{key_text(key)}", self.form, self.lasts)

    def owns(self, state: State, name: str) -> bool:
        return name.startswith(f"{self.name(state)}:")

    def every(self, state: State) -> dict[str, V]:
        """Those that are set, oldest first, by the text of their keys."""
        prefix, read = f"{self.name(state)}:", self.form.read
        return {name[len(prefix) :]: read(text) for name, text in state.marks.items() if name.startswith(prefix)}


@dataclass(frozen=True)
class Change:
    """A new value for a mark, whose name depends on the run in which it is made."""

    name: Callable[[State], str]
    text: str


def key_text(key: object) -> str:
    return ":".join(map(str, key)) if isinstance(key, tuple) else str(key)
