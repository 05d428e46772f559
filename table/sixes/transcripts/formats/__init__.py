"""The drawers of `sixes.story.blocks`, side by side. None of them knows of events, takes or the rules.

`html` draws a block for the page and for `webpage`. `paragraphs` flattens one for `markdown`, `text`, `terminal`
and search. A new export is a module here with `write(transcript)`, and a line in `FORMATS`.
"""

from typing import NamedTuple


class Format(NamedTuple):
    """`module` is named and not imported, so that the command line starts quickly."""

    label: str
    media_type: str
    module: str


# By file ending. JSON holds the game itself and not its story, so it has no drawer: see `archive.py`.
FORMATS = {
    "md": Format("Markdown", "text/markdown", "markdown"),
    "txt": Format("Text for a chat", "text/plain", "text"),
    "html": Format("Web page to print", "text/html", "webpage"),
    "json": Format("JSON, to import", "application/json", ""),
}
