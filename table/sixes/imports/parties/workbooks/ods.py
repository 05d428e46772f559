"""The sheets of an OpenDocument spreadsheet."""

import io
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from defusedxml.ElementTree import fromstring

from sixes.imports.parties.grids import Grid
from sixes.imports.parties.workbooks.cells import DATED, UNSAVED, failed, shown

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}" for part in ("office", "style", "table", "text")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}
_LONGEST_RUN = 2**24


def read_ods(data: bytes, name: str) -> Iterator[Grid]:
    with ZipFile(io.BytesIO(data)) as archive:
        content = fromstring(archive.read("content.xml"))
    hidden = {
        style.get(f"{_STYLE}name")
        for style in content.iter(f"{_STYLE}style")
        if any(each.get(f"{_TABLE}display") == "false" for each in style)
    }
    for table in content.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table"):
        if table.get(f"{_TABLE}style-name") not in hidden:
            yield _grid(table, Grid(name, table.get(f"{_TABLE}name", "")))


def _grid(table: Element, grid: Grid) -> Grid:
    for rows, element in _runs(table.iter(f"{_TABLE}table-row"), "rows"):
        for columns, cell in _runs(element, "columns"):
            text, fault = _value(cell)
            if cell.tag != f"{_TABLE}table-cell" or not text.strip():  # Blanks are repeated to the sheet's end.
                continue
            height, width = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
            for row, column in ((row, column) for row in rows for column in columns):
                grid.put(row, column, text, fault)
                if height * width > 1:
                    grid.merges[row, column] = (row + height - 1, column + width - 1)
    return grid


def _runs(elements: Iterable[Element], kind: str) -> Iterator[tuple[range, Element]]:
    """Each element, with the rows or columns that it is repeated over."""
    run = range(1, 1)
    for element in elements:
        run = range(run.stop, run.stop + _count(element, f"{kind}-repeated"))
        yield run, element


def _count(element: Element, what: str) -> int:
    return min(max(int(element.get(f"{_TABLE}number-{what}", 1)), 1), _LONGEST_RUN)


def _value(cell: Element) -> tuple[str, str]:
    """The cell's text, and its fault if it has one."""
    paragraphs = cell.findall(f"{_TEXT}p")
    text = cell.get(f"{_OFFICE}string-value") or "\n".join(map(_text, paragraphs))
    kind = cell.get(f"{_OFFICE}value-type")
    if cell.get(f"{_CALC}value-type") == "error":
        return text, failed(text)
    if kind in ("date", "time"):
        return text or kind, DATED
    if kind in ("float", "percentage", "currency"):
        return shown(float(cell.attrib[f"{_OFFICE}value"])), ""
    if kind == "boolean":
        return cell.attrib[f"{_OFFICE}boolean-value"], ""
    if f"{_TABLE}formula" in cell.attrib and not kind and not paragraphs:
        return "=", UNSAVED
    return text, ""


def _text(element: Element) -> str:
    inner = ((_SPACES.get(child.tag) or _text(child)) + (child.tail or "") for child in element)
    return (element.text or "") + "".join(inner)
