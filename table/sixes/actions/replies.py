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

    It first says what it `means`, and its "do" is then an action's `menu`. Keep that to one word: after a phrase, a
    small model runs on in its own words, and a server that enforces the schema completes whichever choice begins
    alike. With no `menu`, the labels of its first question stand as its "do": a small model overlooks what lies
    behind a word such as "offer" or "contest". Every choice is by label, so that it can name only what is there,
    and nothing takes a number.
    """

    def __init__(self, kinds: Sequence[type[Action]], state: State) -> None:
        self._state = state
        self.open = {kind.do: kind for kind in kinds if kind.is_open(state, "model") and self._words(kind)}
        self.type: Any = reduce(or_, map(self._shape, self.open.values()))

    def _ids(self, kind: type[Action], name: str) -> dict[str, str]:
        """By label. Of two with one label, it is the first."""
        found: dict[str, str] = {}
        if isinstance(kind.questions().get(name), Choice):
            for key, label in kind.options(name, self._state, {}, "model").items():
                found.setdefault(label, key)
        return found

    def _words(self, kind: type[Action]) -> tuple[str, ...]:
        return (kind.menu,) if kind.menu else tuple(self._ids(kind, next(iter(kind.questions()))))

    def _shape(self, kind: type[Action]) -> type[Reply]:
        fields: dict[str, Any] = {"means": (str, ...), "do": (Literal[self._words(kind)], ...)}
        for name, ask in list(kind.questions().items())[not kind.menu :]:
            labels = tuple(self._ids(kind, name))
            fields[name] = (Literal[labels] if labels else bool if isinstance(ask, Tick) else str, ...)
        return create_model(kind.do, __base__=Reply, **fields)

    def read(self, reply: Reply) -> tuple[type[Action], dict[str, Any]]:
        """The action that was chosen, and its arguments with ids in place of labels."""
        kind, values = self.open[type(reply).__name__], reply.model_dump()
        word = values.pop("do")
        values |= {} if kind.menu else {next(iter(kind.questions())): word}
        return kind, {name: self._ids(kind, name).get(value, value) for name, value in values.items()}
