"""The ways in which a typed plan can go against someone."""

from dataclasses import dataclass
from typing import Literal

from sixes_engine.attributes import FORCE, Attribute
from sixes_engine.game.contest import Kind

VIOLENT: tuple[Kind, ...] = ("combat", "capture", "assassination")


@dataclass(frozen=True)
class Attempt:
    """A plan against the person `target`, for the `prize` with that key. `weights` is a sum that was named."""

    kind: Kind
    attributes: tuple[Attribute, ...]
    hint: Literal["", "bribe", "haggle", "rough", "theft"] = ""
    target: str = ""
    weights: int = 0
    prize: str = ""


APPROACHES = {
    "deceit": Attempt("conflict", ("guile",)),
    "charm": Attempt("conflict", ("allure",)),
    "rank": Attempt("conflict", ("pride",)),
    "logic": Attempt("conflict", ("wisdom",)),
    "bribe": Attempt("conflict", ("wealth",), "bribe"),
    "haggling": Attempt("conflict", ("greed",), "haggle"),
    "threat": Attempt("conflict", ("power",)),
    "force": Attempt("conflict", ("power",), "rough"),
    "theft": Attempt("conflict", ("craft",), "theft"),
    "skill": Attempt("conflict", ("craft",)),
    "weapon": Attempt("combat", ("power",)),
    "kidnap": Attempt("capture", FORCE),
    "assassination": Attempt("assassination", FORCE),
}
