"""Money, attribute values and short lists, as people type them in a script or a cell."""

import re
from dataclasses import replace

from sixes.imports.nodes import Node
from sixes_engine.attributes import ATTRIBUTES, Attribute
from sixes_engine.words import GOLD, SILVER, folded

SHORT_NAMES: dict[str, Attribute] = {attribute[:3]: attribute for attribute in ATTRIBUTES}

_COINS = {"gold": GOLD, "silver": SILVER, "weight": 1}
_COIN = r"([0-9]{1,3}(?:,[0-9]{3}){1,3}|[0-9]{1,12}) ?(gold|silver|weight)s?"
_WORKED = re.compile(r"([0-9]+) ?\([0-9 +*x×/()−–-]*\)")


def read_money(node: Node) -> int:
    """In weights. A bare number is gold. `1,200` and `1.200` are refused, as each can be read two ways."""
    text = folded(node.text())
    if match := re.fullmatch(r"([0-9]{1,12})(?:[.,]([0-9]{1,2}))?(?: ?gold)?", text):
        return int(match[1]) * GOLD + int((match[2] or "").ljust(2, "0"))
    if re.fullmatch(rf"{_COIN}(?:,? (?:and )?{_COIN})*", text):
        return sum(int(count.replace(",", "")) * _COINS[coin] for count, coin in re.findall(_COIN, text))
    raise node.wrong("money, such as 1200, 2.5 or 2 gold 5 silver")


def in_gold(weights: int) -> int | float:
    return weights / GOLD if weights % GOLD else weights // GOLD


def read_score(node: Node) -> int:
    """An attribute's value, which may show its working as the book does: `11 (6+7-2)` is 11."""
    worked = _WORKED.fullmatch(folded(node.text()))
    return (replace(node, value=worked[1]) if worked else node).number()


def read_points(node: Node | None) -> dict[Attribute, int]:
    """Values by attribute, such as `{guile: 3, con: 2}`."""
    if node is None:
        return {}
    fields = node.fields(*ATTRIBUTES, also=SHORT_NAMES)
    return {attribute: read_score(fields[attribute]) for attribute in ATTRIBUTES if attribute in fields.found}


def read_list(node: Node | None, separators: str = ",;\n") -> list[Node]:
    """A YAML list, or text cut at `separators`. A piece in double quotes is kept whole."""
    if node is None or not node.is_text:
        return [item for item in node.items() if not item.blank] if node else []
    pieces = re.findall(rf' *"((?:[^"]|"")*)" *(?=[{separators}]|\Z)|([^{separators}]+)', node.text())
    items = [replace(node, value=bare or enclosed.replace('""', '"')) for enclosed, bare in pieces]
    return [item for item in items if not item.blank]


def write_list(items: list[str]) -> str:
    """Text that `read_list` cuts back into these items."""
    return "; ".join('"' + item.replace('"', '""') + '"' if re.search('[,;\n"]', item) else item for item in items)
