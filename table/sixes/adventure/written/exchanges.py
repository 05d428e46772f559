"""The lines in which a way's contest is told."""

import re
from typing import Annotated, Any

from pydantic import Field

from sixes.adventure.written.keys import Section, key
from sixes.imports.nodes import Node
from sixes.imports.written import TEXT, Reads

_SLOT = re.compile(r"\{n?pc(?:\.(?:his|him|himself))?\}")


def _read_line(node: Node, _: Any) -> str:
    if stray := re.search(r"\{[^{}]*\}?|\}", _SLOT.sub("", text := node.text())):
        raise node.problem(f"{stray[0][:30]} is not a slot. Use {{pc}} or {{npc}}, with .his, .him or .himself.")
    return text


Spoken = Annotated[str, Reads(_read_line, TEXT)]


class WrittenTurn(Section):
    shorthand = "weak"

    weak: Spoken = key("The turn after a poor throw, or after any if there is no strong one.")
    strong: Spoken = key("The turn after a telling throw.", "")


class WrittenExchange(Section):
    open: Spoken = key("The player sets about it.")
    answer: WrittenTurn | None = key("The opponent answers that.", None)
    press: WrittenTurn | None = key("The player follows the answer.", None)
    counter: WrittenTurn | None = key("The opponent follows that.", None)
    clinch: Spoken = key("The player's winning stroke.")
    giving_way: Spoken = Field(alias="yield", description="The opponent gives way to it.")
    rebuff: Spoken = key("The opponent's winning stroke.")
    fail: Spoken = key("The player gives it up.")

    def stored(self) -> dict[str, str]:
        parts = {"open": self.open, "clinch": self.clinch, "yield": self.giving_way}
        parts |= {"rebuff": self.rebuff, "fail": self.fail}
        for name, turn in {"answer": self.answer, "press": self.press, "counter": self.counter}.items():
            parts |= {f"{name}.weak": turn.weak, f"{name}.strong": turn.strong or turn.weak} if turn else {}
        return parts
