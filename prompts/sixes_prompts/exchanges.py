"""The exchanges written for the shipped adventures' matters. `docs/storyteller.md` gives the format."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files

from sixes_prompts.storyteller_lines import Entry, entry_of, read_lines

PARTS = (
    "open", "answer.weak", "answer.strong", "press.weak", "press.strong", "counter.weak", "counter.strong",
    "clinch", "yield", "rebuff", "fail",
)  # fmt: skip


@dataclass(frozen=True)
class Script:
    """What a matter is `over`, the lines in which the opponent takes a stand, and the exchanges by `approach`."""

    over: str = ""
    stands: tuple[Entry, ...] = ()
    exchanges: Mapping[str, tuple[Entry, ...]] = field(default_factory=dict)


def approach(kind: str, attribute: str | None) -> str:
    """The key of a way's exchanges: `guile` for a conflict, and otherwise such as `combat` or `escape-craft`."""
    if kind == "conflict":
        return attribute or ""
    return f"{kind}-{attribute}" if kind in ("capture", "escape", "assassination") else kind


@cache
def script_names() -> frozenset[str]:
    folders = (each for each in files("sixes_prompts").joinpath("lines", "exchanges").iterdir() if each.is_dir())
    return frozenset(
        f"{each.name}/{file.name.removesuffix('.yaml')}" for each in folders for file in each.iterdir()
    )


@cache
def script(name: str) -> Script:
    """By a name such as `port-ergan/claim`. It is read when it is first wanted, and is empty if there is none."""
    if name not in script_names():
        return Script()
    rows = dict(read_lines("exchanges", *f"{name}.yaml".split("/")))
    over, stands = rows.pop("over"), tuple(map(entry_of, rows.pop("stands")))
    return Script(over, stands, {key: tuple(map(entry_of, each)) for key, each in rows.items()})
