"""The one YAML reader.

It builds `Node`s straight from the parser's events, so YAML never guesses a type: `No`, `012345` and `1:30`
stay as typed until a reader asks for a flag, a number or text.

    top = read_document(data, name).fields("title", "steps")
    for number, step in enumerate(top.items("steps"), 1):
        kind = step.within(f"step {number}").fields("do")["do"].word(["rest", "lull"], "step")
"""

import re
from collections.abc import Iterator
from dataclasses import replace

import yaml

from sixes.imports.decoding import MOST_BYTES, read_text
from sixes.imports.nodes import Node
from sixes.imports.problems import FileProblem, quoted
from sixes_engine.words import folded

MOST_DEPTH = 20
MOST_VALUES = 100_000
_TOO_DEEP = f"This is nested more than {MOST_DEPTH} deep. Check its brackets and indents."
_MERGE = "<<"
_PLAIN_TAGS = (None, *(f"tag:yaml.org,2002:{kind}" for kind in ("str", "int", "float", "bool", "seq", "map")))
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_document(data: bytes, name: str) -> Node:
    """The file's one document, which is blank if the file holds nothing but comments."""
    # Text copied from a web page or a chat is indented with no-break spaces, which YAML takes for letters.
    text = re.sub(r"[\u00a0\u202f]", " ", read_text(data, name))
    if stray := yaml.reader.Reader.NON_PRINTABLE.search(text):
        line = text.count("\n", 0, stray.start()) + 1
        mend = f"There is a control character ({stray[0]!a}). Remove it, or save the file as plain UTF-8 text."
        raise FileProblem(name, mend, f"line {line}")
    try:
        return _Builder(yaml.parse(text, _LOADER), name).document()
    except yaml.MarkedYAMLError as error:
        raise _unreadable(error, text, name) from None


def _unreadable(error: yaml.MarkedYAMLError, text: str, name: str) -> FileProblem:
    lines = text.rstrip("\n").split("\n")
    line = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    context, opened = error.context or "", error.context_mark.line if error.context_mark else line
    if re.match(r" *\t", lines[line]):
        mend = "Indent with spaces, not tabs."
    elif "nesting depth" in (error.problem or ""):  # The parser looks ahead, and may meet its own limit first.
        mend = _TOO_DEEP
    elif lines[line].startswith("```"):
        mend = "Remove the lines of backticks that were copied with it."
    elif "flow" in context or "quoted" in context:
        line, mend = opened, "Close each bracket and quote that opens here, and put commas between the values."
    elif "simple key" in context:
        line, mend = opened, "Write each entry as `key: value`, with a space after the colon."
    else:
        mend = "Line it up with its neighbours, and put text that holds a colon or starts with a sign in quotes."
    return FileProblem(name, f"This is not valid YAML ({error.problem}). {mend}", f"line {line + 1}")


class _Builder:
    """Counts an alias as all that it stands for, so that a small file cannot unfold into a huge one."""

    def __init__(self, events: Iterator[yaml.Event], name: str) -> None:
        self.events, self.name = events, name
        self.anchors: dict[str, tuple[Node, int, int, int]] = {}
        self.values = self.letters = self.deepest = 0

    def document(self) -> Node:
        found = Node("", self.name, "line 1")
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and not (node := self.node(event, 1)).blank:
                if not found.blank:
                    raise node.problem("A second document starts here. Remove the `---` above it.")
                found = node
        return found

    def node(self, event: yaml.NodeEvent, depth: int) -> Node:
        here = Node("", self.name, f"line {event.start_mark.line + 1 if event.start_mark else 1}")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise here.problem("Nothing above has the anchor that this * names. If it is text, use quotes.")
            node, values, letters, height = self.anchors[event.anchor]
            self.count(here, values, letters, depth + height)
            return replace(node, place=here.place)
        if getattr(event, "tag", None) not in _PLAIN_TAGS:
            raise here.problem("YAML tags are not read. Put text that starts with ! in quotes.")
        values, letters, deepest = self.values, self.letters, self.deepest
        self.deepest = depth
        self.count(here, 1, len(getattr(event, "value", "")), depth)
        if isinstance(event, yaml.ScalarEvent):
            node = here if not event.style and event.value in ("~", "null") else replace(here, value=event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = replace(here, value=list(self.children(depth)))
        else:
            node = replace(here, value=self.mapping(depth))
        if event.anchor:
            self.anchors[event.anchor] = (node, self.values - values, self.letters - letters, self.deepest - depth)
        self.deepest = max(self.deepest, deepest)
        return node

    def count(self, here: Node, values: int, letters: int, depth: int) -> None:
        self.values += values
        self.letters += letters
        self.deepest = max(self.deepest, depth)
        if depth > MOST_DEPTH:
            raise here.problem(_TOO_DEEP)
        if self.values > MOST_VALUES or self.letters > MOST_BYTES:
            limit = f"{MOST_VALUES:,} values or {MOST_BYTES:,} characters"
            raise here.problem(f"The file is over {limit}, with any aliases written out. Split it up.")

    def children(self, depth: int) -> Iterator[Node]:
        while isinstance(event := next(self.events), yaml.NodeEvent):
            yield self.node(event, depth + 1)

    def mapping(self, depth: int) -> dict[str, Node]:
        own: dict[str, tuple[str, Node]] = {}
        children = self.children(depth)
        for key in children:
            if not key.is_text or key.blank:
                raise key.problem("A key must be plain text. Write each entry as `key: value`.")
            if first := own.get(folded(key.text())):
                raise key.problem(f"{quoted(key.text())} is already given on {first[1].place}. Keep one.")
            own[folded(key.text())] = (key.text(), replace(next(children), place=key.place))
        if merge := own.pop(_MERGE, None):
            for source in replace(merge[1], key=_MERGE).items():
                for key, value in source.entries():
                    own.setdefault(folded(key.text()), (key.text(), value))
        return dict(own.values())
