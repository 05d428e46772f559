"""What a step says is played for, or handed over."""

from sixes.imports.amounts import read_money
from sixes.imports.nodes import Fields, Node
from sixes.imports.parties.gear import read_gear
from sixes_engine import State
from sixes_engine.game.stakes import Effect, EffectKind, Stake, Stakes
from sixes_engine.refusal import MOST_EFFECTS
from sixes_engine.words import folded

EFFECTS = ("gold", "item", "passage", "secret", "promise", "freedom", "captive")
_TOLD: tuple[EffectKind, ...] = ("passage", "secret", "promise")
_FLAGGED: tuple[EffectKind, ...] = ("freedom", "captive")


def read_stakes(state: State, node: Node | None) -> Stakes:
    """Plain words, or what each side gets by winning."""
    if node is None or not node.is_mapping:
        return Stakes(summary=node.text() if node else "")
    stakes = node.fields("by", "against", "summary")
    return Stakes(_stake(state, stakes.get("by")), _stake(state, stakes.get("against")), stakes.text("summary"))


def _stake(state: State, node: Node | None) -> Stake:
    if node is None or not node.is_mapping:
        return Stake(node.text() if node else "")
    stake = node.fields("words", *EFFECTS, also={"items": "item"})
    return Stake(stake.text("words"), read_effects(state, stake))


def read_effects(state: State, fields: Fields) -> tuple[Effect, ...]:
    effects = [Effect("gold", weights=read_money(fields["gold"]))] if "gold" in fields else []
    effects += [Effect("item", item) for item in _items(state, fields.get("item"))]
    effects += [Effect(kind, item.text()) for kind in _TOLD for item in fields.items(kind)]
    if len(effects) > MOST_EFFECTS:
        raise fields.node.problem(f"At most {MOST_EFFECTS} things can change hands at once. Remove some.")
    return (*effects, *(Effect(kind) for kind in _FLAGGED if fields.flag(kind)))


def _items(state: State, node: Node | None) -> list[str]:
    """What somebody already carries is named as it stands on their sheet, however much it looks like gear."""
    carried = {folded(item): item for each in state.characters.values() for item in each.gear}
    items: list[str] = []
    for item in node.items()[: MOST_EFFECTS + 1] if node else []:
        known = carried.get(folded(item.text()))
        items.extend([known] if known else read_gear(item, state.tables))
    return items
