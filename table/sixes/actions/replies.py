"""Actions as a program or a model gives them: as plain data, or in a typed reply made of those that are open."""

import json
from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import Any, Literal

from pydantic import create_model

from sixes.actions import ACTIONS
from sixes.actions.action import Action
from sixes.actions.asking import Choice, Tick
from sixes.imports.documents import read_document
from sixes.imports.problems import FileProblem
from sixes.play.run import Run
from sixes_engine import Refused, State
from sixes_narrator.llm import Reply


def read_action(step: dict[str, Any], state: State) -> Action:
    """A legal action, from the keys of its step in a script, or `Refused` with the reason."""
    try:
        node = read_document(json.dumps(step, ensure_ascii=False).encode(), "The action")
        kind = (node.peek("do") or node).choice(ACTIONS, "action")
        action = kind.read(node.fields("do", *kind.file_keys()), Run(state))
        action.commands(state)
    except FileProblem as problem:
        raise Refused(problem.reason) from None
    return action


class Menu:
    """Those of these actions that a model may take now. `type` is what one of them looks like in a reply.

    A choice is given by its label, so that it can name only what is there, and nothing takes a number.
    """

    def __init__(self, kinds: Sequence[type[Action]], state: State) -> None:
        self._kinds = {kind.do: kind for kind in kinds if kind.is_open(state, "model")}
        self._ids = {
            (do, name): {label: key for key, label in reversed(kind.options(name, state, {}, "model").items())}
            for do, kind in self._kinds.items()
            for name, ask in kind.questions().items()
            if isinstance(ask, Choice)
        }
        self.type: Any = reduce(or_, map(self._shape, self._kinds.values()))

    def _shape(self, kind: type[Action]) -> type[Reply]:
        fields: dict[str, Any] = {"do": (Literal[kind.do], ...)}
        for name, ask in kind.questions().items():
            labels = tuple(reversed(self._ids.get((kind.do, name), ())))
            fields[name] = (Literal[labels] if labels else bool if isinstance(ask, Tick) else str, ...)
        return create_model(kind.do, __base__=Reply, **fields)

    def arguments(self, given: Reply) -> tuple[str, dict[str, Any]]:
        """The name of the action that was chosen, and its arguments with ids in place of labels."""
        values = given.model_dump()
        do = values.pop("do")
        return do, {name: self._ids.get((do, name), {}).get(value, value) for name, value in values.items()}
