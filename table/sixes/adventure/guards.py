"""The ways past a cell's guard, which are the same in every adventure."""

from sixes_engine.attributes import Attribute

GUARD_SCRIPT = "anywhere/guard"
_LABELS: dict[Attribute, str] = {"power": "Rush {}", "guile": "Fool {}", "allure": "Win {} over"}
GUARDS_WEAKNESSES = tuple(_LABELS)


def ways_past(name: str) -> dict[Attribute, str]:
    """Each attribute that fits, with its label."""
    return {attribute: label.format(name) for attribute, label in _LABELS.items()}
