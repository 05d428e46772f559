"""A transcript as an EPUB 3 book: the package that holds the pages of `book.py`."""

from collections.abc import Sequence
from datetime import UTC
from importlib.resources import files
from io import BytesIO
from uuid import NAMESPACE_URL, uuid5
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from sixes.drawing.markup import Html, join, tag
from sixes.transcripts.formats import FORMATS, book
from sixes.transcripts.formats.book import Page
from sixes.transcripts.transcript import Transcript

_DECLARATION = '<?xml version="1.0" encoding="utf-8"?>\n'
_CONTAINER = (
    '<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>'
    '<rootfile full-path="EPUB/package.opf" media-type="application/oebps-package+xml"/>'
    "</rootfiles></container>"
)
_ACCESS = {
    "schema:accessMode": "textual",
    "schema:accessModeSufficient": "textual",
    "schema:accessibilityFeature": "tableOfContents",
    "schema:accessibilityHazard": "none",
}


def write(transcript: Transcript) -> bytes:
    pages, identifier = book.pages(transcript), _identifier(transcript)
    documents = {
        "META-INF/container.xml": _CONTAINER,
        "EPUB/package.opf": _package(transcript, identifier, pages),
        "EPUB/toc.ncx": _old_contents(identifier, pages),
        **{f"EPUB/{page.file}": _xhtml(page) for page in pages},
    }
    data = BytesIO()
    with ZipFile(data, "w") as archive:
        # The type comes first, and unpacked. No entry is dated, so the same game gives the same bytes.
        archive.writestr(ZipInfo("mimetype"), FORMATS["epub"].media_type, ZIP_STORED)
        for name, markup in documents.items():
            archive.writestr(ZipInfo(name), _DECLARATION + markup, ZIP_DEFLATED)
        styles = files(__package__).joinpath("book.css").read_bytes()
        archive.writestr(ZipInfo("EPUB/book.css"), styles, ZIP_DEFLATED)
    return data.getvalue()


def _identifier(transcript: Transcript) -> str:
    """It lasts as the campaign grows or is renamed. One session, or a copy with the secrets, is another book."""
    part = "campaign" if transcript.is_whole else transcript.chosen[0].number
    reader = "gm" if transcript.view.viewer.gm else "players"
    return uuid5(NAMESPACE_URL, f"sixes:{transcript.game.id}/{part}/{reader}").urn


def _xhtml(page: Page) -> str:
    return (
        '<!DOCTYPE html>\n<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops"'
        f' lang="en" xml:lang="en">\n<head>{tag("title", "", page.title)}'
        f'<link rel="stylesheet" type="text/css" href="book.css"/></head>\n<body>{page.body}</body></html>\n'
    )


def _package(transcript: Transcript, identifier: str, pages: Sequence[Page]) -> Html:
    modified = transcript.game.info.updated.astimezone(UTC).replace(tzinfo=None).isoformat(timespec="seconds")
    metadata = join(
        tag("dc:identifier", "", identifier, id="identifier"),
        tag("dc:title", "", pages[0].title),
        tag("dc:language", "", "en"),
        tag("dc:date", "", transcript.chosen[0].began.date().isoformat()),
        tag("dc:description", "", f"{book.COLOPHON} {transcript.dates}."),
        tag("meta", "", f"{modified}Z", property="dcterms:modified"),
        *(tag("meta", "", value, property=name) for name, value in _ACCESS.items()),
    )
    manifest = join(
        tag("item", "", id="styles", href="book.css", media_type="text/css"),
        tag("item", "", id="ncx", href="toc.ncx", media_type="application/x-dtbncx+xml"),
        *map(_item, pages),
    )
    return tag(
        "package", "",
        tag("metadata", "", metadata, **{"xmlns:dc": "http://purl.org/dc/elements/1.1/"}),
        tag("manifest", "", manifest),
        tag("spine", "", *(tag("itemref", "", idref=page.name) for page in pages), toc="ncx"),
        xmlns="http://www.idpf.org/2007/opf", version="3.0", unique_identifier="identifier",
    )  # fmt: skip


def _item(page: Page) -> Html:
    role = "nav" if page.name == book.CONTENTS else ""
    return tag("item", "", id=page.name, href=page.file, media_type="application/xhtml+xml", properties=role)


def _old_contents(identifier: str, pages: Sequence[Page]) -> Html:
    """For the readers that know only EPUB 2."""
    points = (
        tag(
            "navPoint", "", tag("navLabel", "", tag("text", "", page.title)), tag("content", "", src=page.file),
            id=page.name, playOrder=str(order),
        )
        for order, page in enumerate(pages, 1)
    )  # fmt: skip
    return tag(
        "ncx", "",
        tag("head", "", Html(f'<meta name="dtb:uid" content="{identifier}"/>')),
        tag("docTitle", "", tag("text", "", pages[0].title)),
        tag("navMap", "", *points),
        xmlns="http://www.daisy.org/z3986/2005/ncx/", version="2005-1",
    )  # fmt: skip
