"""What is played for, and the ledger of what it leaves behind."""

from dataclasses import dataclass
from typing import Literal

EffectKind = Literal["gold", "item", "passage", "secret", "promise", "freedom", "captive"]

FactKind = Literal[
    "debt", "promise", "grudge", "passage", "secret", "hint", "contract", "death", "lore", "thread", "partner"
]
FactStatus = Literal["open", "earned", "kept", "broken", "closed"]


@dataclass(frozen=True, slots=True)
class Effect:
    """One thing that the winner gets from the loser.

    `weights` is the amount of gold. `text` names the item, the passage or what is promised; for a secret it
    is the secret itself, which stays hidden until it is won. `key` is copied to the fact that results.
    """

    kind: EffectKind
    text: str = ""
    weights: int = 0
    key: str = ""


@dataclass(frozen=True, slots=True)
class Stake:
    """What one side gets by winning."""

    words: str = ""
    effects: tuple[Effect, ...] = ()


@dataclass(frozen=True, slots=True)
class Stakes:
    by: Stake = Stake()
    against: Stake = Stake()
    summary: str = ""


# What a retaliation is for, unless something else is named.
LAST_WORD = Stakes(Stake("to have the last word"), Stake("to be left in peace"))


@dataclass(frozen=True, slots=True)
class Fact:
    """An entry in the ledger.

    `who` owes, promises, bears the grudge, holds the passage or secret, took the contract, died, follows the
    thread or has become a partner. `whom` is the other party, and `patron` pays a contract, which is `earned` once
    its target is dead. Secrets, hints, contracts and threads are known only to their parties, and so is any other
    entry that is marked `secret`.
    """

    id: str
    kind: FactKind
    who: str | None = None
    whom: str | None = None
    text: str = ""
    weights: int = 0
    status: FactStatus = "open"
    patron: str | None = None
    key: str = ""
    secret: bool = False

    @property
    def is_private(self) -> bool:
        return self.secret or self.kind in ("secret", "hint", "contract", "thread")
