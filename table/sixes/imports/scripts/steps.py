"""A step of a script: an action, with the cues for whatever it leads to."""

from dataclasses import dataclass

from sixes.actions import ACTIONS, Action
from sixes.imports.nodes import Fields, Node
from sixes.imports.scripts.cues import Cues
from sixes.imports.scripts.limits import ScriptRun
from sixes.imports.scripts.playing_out import play_out
from sixes.imports.written import Json

_THROWN = ("dice", "correct_pool")
_EXITS = ("flee", "yield")
_CROWDED = (*_THROWN, *_EXITS, "fate", "joins", "argue", "roll_off", "draw")
# The cues of each action that can lead to a throw or a question.
_CUES = {
    "conflict": _CROWDED,
    "combat": _CROWDED,
    "capture": (*_CROWDED, "answer"),
    "assassinate": (*_THROWN, "fate"),
    "retaliate": (*_THROWN, *_EXITS, "draw", "fate"),
    "escape": (*_THROWN, "find", "back_down"),
    "battle": (*_THROWN, "fate"),
    "bombard": (*_THROWN, *_EXITS, "fate", "board", "wreck", "swim", "breach"),
    "board": (*_THROWN, *_EXITS, "fate"),
    "fate": ("fate",),
    "dash": ("dice", "way", "find"),
    "call_in": ("reply",),
    "spirits": ("dice", "hint"),
    "oracle": ("dice",),
}


def keys_of(do: str) -> tuple[str, ...]:
    return (*ACTIONS[do].file_keys(), *_CUES.get(do, ()))


@dataclass(frozen=True)
class ScriptStep:
    """Its keys are known to belong. Their values are read in turn, since they name people in the game by then."""

    kind: type[Action]
    fields: Fields

    @classmethod
    def read(cls, node: Node, number: int) -> "ScriptStep":
        node = node.within(f"step {number}")
        if (named := node.peek("do") if node.is_mapping else None) is None:
            raise node.problem('Each step says what is done, as in "- do: conflict" or "- do: rest".')
        do = named.word(ACTIONS, "step")
        return cls(ACTIONS[do], node.within(f"step {number} ({do})").fields("do", *keys_of(do)))

    @property
    def may_precede_retaliation(self) -> bool:
        return self.kind.do in ("split", "cash_in", "correct")

    def play(self, run: ScriptRun) -> None:
        if self.kind.do == "fate" and "fate" not in self.fields:
            raise self.fields.node.problem('"fate" is missing. Give hold, ransom, rob, free or execute.')
        action, seen = self.kind.read(self.fields, run), len(run.events)
        cues = Cues.read(self.fields, run) if self.kind.do in _CUES else None
        with action.blamed():
            action.perform(run)
        if cues and cues.back_down and not (run.state.contest and run.state.contest.terms.search):
            raise cues.problem(
                "One can back down only after a search. Remove this step. (Rule: Escape.)", "back_down"
            )
        if cues:
            play_out(run, cues, seen)


def step_schemas(definitions: Json) -> list[Json]:
    """A JSON Schema for each kind of step. What they refer to is added to `definitions`."""
    cues = Cues.model_json_schema()
    definitions |= cues.get("$defs", {})
    schemas = []
    for do, kind in ACTIONS.items():
        schema = kind.model_json_schema()
        definitions |= schema.pop("$defs", {})
        schema["properties"] |= {"do": {"const": do}} | {key: cues["properties"][key] for key in _CUES.get(do, ())}
        schemas.append(schema | {"required": ["do", *schema.get("required", ())]})
    return schemas
