"""The drawers of `sixes.story.blocks`, side by side. None of them knows of events, takes or the rules.

`html` draws a block for the page and for `webpage`. `paragraphs` flattens one for `markdown`, `text`, `terminal`,
`epub` and search. A new export is a module here with `write(transcript)`, and a line in `FORMATS`.
"""

from typing import Literal, NamedTuple

Detail = Literal["story", "dice", "recap", "chapters"]


class Format(NamedTuple):
    """`module` is named and not imported, so that the command line starts quickly. `detail` is its default."""

    label: str
    media_type: str
    module: str
    ending: str
    detail: Detail = "dice"


# JSON holds the game itself and not its story, so it has no drawer: see `archive.py`.
FORMATS = {
    "md": Format("Markdown", "text/markdown", "markdown", ".md"),
    "txt": Format("Text for a chat", "text/plain", "text", ".txt"),
    "html": Format("Web page to print", "text/html", "webpage", ".html"),
    "epub": Format("E-book (EPUB)", "application/epub+zip", "epub", ".epub", "chapters"),
    "lonelog": Format("Lonelog notation", "text/markdown", "lonelog", ".lonelog.md"),
    "json": Format("JSON, to import", "application/json", "", ".json"),
}


def format_of(file: str) -> str:
    """The format with the longest ending that the name has, or else Markdown."""
    fitting = (form for form, each in FORMATS.items() if file.lower().endswith(each.ending))
    return max(fitting, key=lambda form: len(FORMATS[form].ending), default="md")
