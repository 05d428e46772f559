"""What one part of an adventure may say of another: people, places, flags and conditions."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from sixes.adventure.schema import Need
from sixes.imports.amounts import read_money
from sixes.imports.nodes import Node, keyed
from sixes.imports.written import MANY, TEXT, Reads
from sixes_engine.refusal import suggestion


@dataclass
class Names:
    """The context in which an adventure is read. Flags can be set anywhere, so they are checked at the end."""

    people: list[str]
    places: list[str]
    matters: list[str]
    flags_set: set[str] = field(default_factory=set)
    flags_needed: dict[str, Node] = field(default_factory=dict)

    def check_flags(self) -> None:
        for flag, node in self.flags_needed.items():
            if flag not in self.flags_set:
                mend = suggestion(flag, sorted(self.flags_set))
                raise node.problem(f"Nothing sets {flag}, or has it as its key. {mend}")


def read_flag(node: Node, names: Names) -> str:
    names.flags_set.add(flag := keyed(node.line()))
    return flag


def read_person(node: Node, names: Names) -> str:
    return node.word(names.people, "person")


def _read_need(node: Node, names: Names) -> Need:
    first, _, rest = node.line().partition(" ")
    after = replace(node, value=rest)
    match first.casefold():
        case "not" if rest and not rest.casefold().startswith("not "):
            return replace(_read_need(after, names), negated=True)
        case "item" if rest:
            return Need("item", rest)
        case "gold" if rest:
            return Need("gold", weights=read_money(after))
        case "won" | "lost" | "done" as test if rest:
            return Need(test, after.word(names.matters, "matter"))
        case "dead" if rest:
            return Need("dead", read_person(after, names))
        case "hunted" if not rest:
            return Need("hunted")
    flag = keyed(rest if first.casefold() == "has" and rest else node.line())
    names.flags_needed.setdefault(flag, node)
    return Need("has", flag)


Destination = Annotated[str, Reads(lambda node, names: node.word(names.places, "scene or ending"), TEXT)]
People = Annotated[tuple[Annotated[str, Reads(read_person, TEXT)], ...], MANY]
Flags = Annotated[tuple[Annotated[str, Reads(read_flag, TEXT)], ...], MANY]
Needs = Annotated[tuple[Annotated[Need, Reads(_read_need, TEXT)], ...], MANY]
