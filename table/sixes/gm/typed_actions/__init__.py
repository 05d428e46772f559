"""Typed actions with no model: each is read and ruled on, and the player sees the ruling before any dice fall."""

from sixes.gm.typed_actions.hearing import Heard, hear
from sixes.gm.typed_actions.intent import Intent, Situation
from sixes.gm.typed_actions.keyless.intent_from_words import read
from sixes.gm.typed_actions.opposed import attributes_for
from sixes.gm.typed_actions.proposed_ruling import Ruling
from sixes.gm.typed_actions.ruling_on_intent import rule
from sixes.gm.typed_actions.situation import situation_of

__all__ = ["Heard", "Intent", "Ruling", "Situation", "attributes_for", "hear", "read", "rule", "situation_of"]
