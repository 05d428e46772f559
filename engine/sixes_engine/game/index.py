"""What the rules would otherwise search the whole cast or ledger for. It follows from the events."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from sixes_engine.game.characters import Character, Condition
from sixes_engine.game.replacing import replace
from sixes_engine.game.shared_map import with_entry, without_entry
from sixes_engine.game.stakes import Fact
from sixes_engine.words import folded

_UNTROUBLED = Condition()


@dataclass(frozen=True)
class Index:
    """`named` gives the id for a folded name, and `joined` each character's place in the cast.

    `renamed` are those who have had another name, and `weary` those whom a rest could change. `contracts` and
    `grudges`, by who bears them against whom, hold the ids of entries that are or once were such.
    """

    named: Mapping[str, str] = field(default_factory=dict)
    joined: Mapping[str, int] = field(default_factory=dict)
    renamed: tuple[str, ...] = ()
    weary: Mapping[str, None] = field(default_factory=dict)
    contracts: Mapping[str, None] = field(default_factory=dict)
    grudges: Mapping[tuple[str | None, str | None], frozenset[str]] = field(default_factory=dict)

    def with_character(self, old: Character | None, new: Character) -> "Index":
        index, who = self, new.id
        if old is None:
            joined = with_entry(self.joined, who, len(self.joined))
            index = replace(self, named=with_entry(self.named, folded(new.name), who), joined=joined)
        elif old.name != new.name:
            named = with_entry(without_entry(self.named, folded(old.name)), folded(new.name), who)
            index = replace(self, named=named, renamed=tuple(dict.fromkeys((*self.renamed, who))))
        weary = new.role == "pc" or new.points != new.full or new.condition != _UNTROUBLED
        if (weary and not new.condition.dead) == (who in self.weary):
            return index
        return replace(
            index, weary=without_entry(self.weary, who) if who in self.weary else with_entry(self.weary, who, None)
        )

    def with_fact(self, fact: Fact) -> "Index":
        if fact.kind == "contract":
            return replace(self, contracts=with_entry(self.contracts, fact.id, None))
        if fact.kind == "grudge":
            pair = fact.who, fact.whom
            borne = self.grudges.get(pair, frozenset()) | {fact.id}
            return replace(self, grudges=with_entry(self.grudges, pair, borne))
        return self
