"""From a path to bytes, and from bytes to text."""

import re
from pathlib import Path

from sixes.imports.problems import FileProblem

MOST_BYTES = 2_000_000


def read_file(path: str | Path, most: int = MOST_BYTES) -> bytes:
    """The file's bytes. No more than `most` are ever read, whatever the path leads to."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(most + 1)
    except FileNotFoundError:
        raise FileProblem(str(path), "There is no such file. Check its name and folder.") from None
    except IsADirectoryError:
        raise FileProblem(str(path), "This is a folder. Name a file inside it.") from None
    except OSError as error:
        raise FileProblem(str(path), f"It cannot be read: {error.strerror}. Check it, or use a copy.") from None
    check_size(data, str(path), most)
    return data


def check_size(data: bytes, name: str, most: int = MOST_BYTES) -> None:
    if len(data) > most:
        raise FileProblem(name, f"It is over the limit of {most:,} bytes. Check that it is the right file.")


def read_text(data: bytes, name: str, most: int = MOST_BYTES) -> str:
    """UTF-8 text, with every kind of line end made a newline."""
    check_size(data, name, most)
    try:
        return re.sub(r"\r\r?\n|\r", "\n", data.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        mend = 'This is not UTF-8 text. Save it as UTF-8 ("CSV UTF-8" in a spreadsheet).'
        raise FileProblem(name, mend, f"line {line}") from None
