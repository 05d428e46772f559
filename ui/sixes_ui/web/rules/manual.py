"""The pages of the manual that the table shows."""

import re
from functools import cache
from pathlib import Path

_HERE = Path(__file__).parents[2]
_RELATIVE_LINK = re.compile(r"\[([^\[\]]+)\]\((?!https?:|#)[^)]*\)")


@cache
def manual(name: str) -> str:
    """A page's Markdown. A link to another file becomes plain words, since none is served.

    A wheel carries its own copy of the page, and a checkout has the one in `docs`.
    """
    packed = _HERE / "docs" / name
    path = packed if packed.exists() else _HERE.parents[1] / "docs" / name
    return _RELATIVE_LINK.sub(r"\1", path.read_text(encoding="utf-8"))
