"""The twelve attributes, and how the rules group them."""

from collections.abc import Mapping
from typing import Literal

Attribute = Literal[
    "experience", "dexterity", "intelligence", "constitution",
    "power", "pride", "allure", "craft", "greed", "guile", "wealth", "wisdom",
]  # fmt: skip

Points = Mapping[Attribute, int]

BASIC: tuple[Attribute, ...] = ("experience", "dexterity", "intelligence", "constitution")
ADDITIONAL: tuple[Attribute, ...] = (
    "power",
    "pride",
    "allure",
    "craft",
    "greed",
    "guile",
    "wealth",
    "wisdom",
)
ATTRIBUTES = BASIC + ADDITIONAL
FORCE: tuple[Attribute, ...] = ("power", "craft")
NEGOTIATION: tuple[Attribute, ...] = tuple(each for each in ADDITIONAL if each not in FORCE)
