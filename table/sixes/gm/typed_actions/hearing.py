"""Hearing a typed action with no model."""

from dataclasses import dataclass

from sixes.adventure.progress import Progress
from sixes.gm.typed_actions.intent import Intent
from sixes.gm.typed_actions.keyless.intent_from_words import read
from sixes.gm.typed_actions.proposed_ruling import Ruling
from sixes.gm.typed_actions.ruling_on_intent import rule
from sixes.gm.typed_actions.situation import situation_of
from sixes_engine import State


@dataclass(frozen=True)
class Heard:
    """A typed action, as the keyless reader understood it."""

    text: str
    intent: Intent

    def ruling(self, state: State, together: bool = False) -> Ruling:
        return rule(state, self.text, self.intent, together)


def hear(state: State, text: str) -> Heard:
    return Heard(text, read(text, situation_of(Progress(state))))
