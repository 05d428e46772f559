"""Actions as a program or a model gives them: as plain data, and to a JSON Schema of what is open now."""

import json
from typing import Any, assert_never

from sixes.actions import ACTIONS, open_to
from sixes.actions.action import Action, Taker
from sixes.actions.arguments import Goods
from sixes.actions.asking import Choice, Choices, Count, Sum, Tick, Words
from sixes.imports.documents import read_document
from sixes.imports.problems import FileProblem
from sixes.imports.written import Json
from sixes.play.run import Run
from sixes_engine import Refused, State
from sixes_engine.words import listed


def reply_schema(state: State, taker: Taker = "model") -> Json:
    """One object for each open action, whose people and things can only be those that are there."""
    return {"anyOf": [_shape(each, state, taker) for each in open_to(state, taker)]}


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


def read_reply(reply: dict[str, Any], state: State, taker: Taker = "model") -> Action:
    """A legal action that this taker may take, or `Refused` with the reason."""
    kind = ACTIONS.get(str(reply.get("do")))
    if kind is None or not kind.is_open(state, taker):
        raise Refused(f"Choose one of: {', '.join(each.do for each in open_to(state, taker))}.")
    if strays := reply.keys() - _shape(kind, state, taker)["properties"].keys():
        raise Refused(f'"{kind.do}" takes no {listed(sorted(strays), "or")}.')
    action = read_action(reply, state)
    for name, ask in kind.questions().items():
        if isinstance(ask, Choices) or (isinstance(ask, Choice) and not ask.or_own):
            value = getattr(action, name)
            named = set(value if isinstance(value, tuple) else filter(None, [value]))
            if not named <= kind.options(name, state, {}, taker).keys():
                raise Refused(f'"{name}" must be {"someone whom you play" if name == kind.actor else "on offer"}.')
    if kind.needs_actor(taker) and not getattr(action, kind.actor):
        raise Refused(f'"{kind.actor}" must be someone whom you play.')
    return action


def _shape(kind: type[Action], state: State, taker: Taker) -> Json:
    keys = dict(zip(kind.model_fields, kind.file_keys(), strict=True))
    properties: Json = {"do": {"const": kind.do}}
    properties |= {keys[name]: _field(kind, name, state, taker) for name in kind.questions()}
    if issubclass(kind, Goods):
        properties |= Goods.model_json_schema()["properties"]
    if "stakes" in keys:
        properties["stakes"] = {"type": "string", "description": "What is at stake"}
    needed = [
        keys[name]
        for name in kind.questions()
        if kind.model_fields[name].is_required() or (name == kind.actor and kind.needs_actor(taker))
    ]
    return {
        "type": "object", "description": kind.__doc__, "properties": properties, "required": ["do", *needed],
        "additionalProperties": False,
    }  # fmt: skip


def _field(kind: type[Action], name: str, state: State, taker: Taker) -> Json:
    match ask := kind.questions()[name]:
        case Choice(or_own=True) | Words() | Sum():
            return {"type": "string", "description": ask.label}
        case Choice() | Choices():
            options = kind.options(name, state, {}, taker)
            one = {"enum": list(options), "description": f"{ask.label}: {json.dumps(options, ensure_ascii=False)}"}
            return one if isinstance(ask, Choice) else {"type": "array", "items": one}
        case Count():
            return {"type": "integer", "minimum": ask.least, "maximum": ask.most, "description": ask.label}
        case Tick():
            return {"type": "boolean", "description": ask.label}
    assert_never(ask)
