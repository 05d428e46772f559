"""The pages of a book, as XHTML: its title, contents and cast, and a chapter for each session."""

import re
from collections.abc import Sequence
from typing import NamedTuple, assert_never

from sixes.drawing.cards import described
from sixes.drawing.markup import Html, join, tag
from sixes.story.blocks import Block, SessionBlock
from sixes.transcripts.formats.paragraphs import DiceRow, Paragraph, paragraphs
from sixes.transcripts.printable import printable
from sixes.transcripts.transcript import Transcript, people_in
from sixes_engine.game.characters import Character
from sixes_engine.words import capital, listed

CONTENTS = "contents"
COLOPHON = "The Maiden Saga, as played with Sixes."
_NOT_XML = re.compile("[\ufffe\uffff]")
_BREAK = Html("<br/>")


class Page(NamedTuple):
    """`scenes` are the headings in it that the contents list, by their ids."""

    name: str
    title: str
    body: Html
    scenes: Sequence[tuple[str, str]] = ()

    @property
    def file(self) -> str:
        return f"{self.name}.xhtml"


def pages(transcript: Transcript) -> list[Page]:
    """In reading order. The first has the book's title."""
    sessions: list[tuple[SessionBlock, list[Block]]] = []
    seen: set[str] = set()
    for block in transcript.blocks():
        seen.update(people_in(block))
        if isinstance(block, SessionBlock):
            sessions.append((block, []))
        else:
            sessions[-1][1].append(block)
    people = transcript.cast(seen)
    rest = [*([_cast(people)] if people else []), *(_chapter(*each) for each in sessions)]
    return [_title_page(transcript), _contents(rest), *rest]


def _clean(text: str) -> str:
    return _NOT_XML.sub("", printable(text))


def _one_line(text: str) -> str:
    return " ".join(_clean(text).split())


def _line(name: str, classes: str, text: str, **attributes: str) -> Html:
    return tag(name, classes, line, dir="auto", **attributes) if (line := _one_line(text)) else join()


def _section(kind: str, classes: str, *children: Html) -> Html:
    return tag("section", classes, Html("\n".join(filter(None, children))), **{"epub:type": kind})


def _title_page(transcript: Transcript) -> Page:
    title = _one_line(transcript.title) or "A game of The Maiden Saga"
    players = listed(pc.name for pc in transcript.cast(()) if pc.is_played)
    body = _section(
        "titlepage", "title-page",
        _line("h1", "", title),
        _line("p", "players", players and f"A tale of {players}"),
        _line("p", "facts", transcript.dates),
        _line("p", "facts", "This copy holds the GM's secrets." if transcript.view.viewer.gm else ""),
        _line("p", "colophon", COLOPHON),
    )  # fmt: skip
    return Page("title", title, body)


def _contents(listed_pages: Sequence[Page]) -> Page:
    def entry(title: str, address: str, *below: Html) -> Html:
        return tag("li", "", _line("a", "", title, href=address), tag("ol", "", *below) if below else None)

    entries = (
        entry(page.title, page.file, *(entry(place, f"{page.file}#{anchor}") for anchor, place in page.scenes))
        for page in listed_pages
    )
    body = tag("nav", "", tag("h1", "", "Contents"), tag("ol", "", *entries), **{"epub:type": "toc"})
    return Page(CONTENTS, "Contents", body)


def _cast(people: Sequence[Character]) -> Page:
    parts = [tag("h1", "", "The cast")]
    for heading, is_pc in (("The adventurers", True), ("Those they met", False)):
        if group := [_person(each) for each in people if each.is_pc == is_pc]:
            parts += [tag("h2", "", heading), tag("dl", "", *group)]
    return Page("cast", "The cast", _section("frontmatter", "cast", *parts))


def _person(person: Character) -> Html:
    """It does not say who ends up dead or captive, since it comes before the story."""
    about = [described(person)]
    if person.has_sheet:
        about += [f"Driven by {person.drive.title()}" if person.drive else "", f"{person.glory} Glory"]
    name, words = _one_line(capital(person.name)), _one_line(" · ".join(filter(None, about)))
    return join(tag("dt", "", name, dir="auto"), tag("dd", "", words, dir="auto"))


def _chapter(heading: SessionBlock, blocks: Sequence[Block]) -> Page:
    scenes: list[tuple[str, str]] = []
    story: list[Html] = []
    for paragraph in (each for block in blocks for each in paragraphs(block)):
        anchor = f"scene-{len(scenes) + 1}"
        if paragraph.kind == "scene" and _one_line(paragraph.text):
            scenes.append((anchor, paragraph.text))
        story.append(_draw(paragraph, anchor, in_scene=bool(scenes)))
    head = tag("header", "", _line("h1", "", heading.title), _line("p", "facts", heading.dateline))
    told = story or [_line("p", "turn", "Nothing has been told here yet.")]
    return Page(f"session-{heading.number}", _one_line(heading.title), _section("chapter", "", head, *told), scenes)


def _draw(paragraph: Paragraph, anchor: str, in_scene: bool) -> Html:
    kind, text = paragraph.kind, paragraph.text
    match kind:
        case "scene":
            return _line("h2", "", text, id=anchor)
        case "contest":
            return _line("h3" if in_scene else "h2", kind, text)
        case "session" | "verdict" | "facts" | "turn" | "recap":
            return _line("p", kind, text)
        case "note":
            return tag("div", kind, _prose("", text, f"{paragraph.label}: "))
        case "prose" | "action" | "line":
            rows = tag("div", "throws", *map(_throw, paragraph.rows)) if paragraph.rows else None
            return join(rows, _prose(kind, text.removeprefix(paragraph.lead), paragraph.lead))
    assert_never(kind)


def _prose(classes: str, text: str, lead: str) -> Html:
    """Paragraphs that keep their line breaks, each in the direction of its own script."""
    opening = join(_line("b", "", lead), " ") if lead else None
    drawn: list[Html] = []
    for part in filter(str.strip, re.split(r"\n\s*\n", _clean(text))):
        lines = Html(_BREAK.join(map(join, part.strip().split("\n"))))
        drawn.append(tag("p", classes, None if drawn else opening, lines, dir="auto"))
    return join(*drawn)


def _throw(row: DiceRow) -> Html:
    return tag(
        "p", "", tag("bdi", "", _one_line(row.who)), ": ", tag("span", "dice", row.faces), f" → {row.result}"
    )
