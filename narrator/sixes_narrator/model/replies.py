"""Reading a model's text as it streams. Each function takes all the text so far, so chunks do not matter."""

import re

_TAG = r"(?:think|thinking|thought|reasoning)"
_OPEN = rf"(?:<{_TAG}>|\[{_TAG}\])"
_CLOSE = rf"(?:</{_TAG}>|\[/{_TAG}\])"
_BLOCK = re.compile(rf"{_OPEN}.*?(?:{_CLOSE}|\Z)", re.DOTALL | re.IGNORECASE)
# Some chat templates open the block in the prompt, so that the reply holds only its end.
_HEADLESS_BLOCK = re.compile(rf"\A.*{_CLOSE}", re.DOTALL | re.IGNORECASE)
_HALF_A_TAG = re.compile(r"[<\[]/?[A-Za-z]*\Z")

_NUMBER = re.compile(r"^[ \t>*#-]*(?:(?:line|beat) )?(\d{1,3})[*]*[.):][*]*(?=\s|[\"“A-Z])", re.M | re.I)
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,2})(?=\S)(.+?)(?<=\S)\1(?![\w*])")


def without_reasoning(raw: str) -> str:
    return _HALF_A_TAG.sub("", _HEADLESS_BLOCK.sub("", _BLOCK.sub("", raw))).lstrip()


def numbered_lines(text: str, *, finished: bool) -> list[tuple[int, str]]:
    """The whole lines so far, with their numbers. A line is whole once the next starts or the reply ends.

    A preamble is dropped, and so is a paragraph after the last line, where models put their remarks.
    """
    parts = _NUMBER.split(text)[1:]
    lines = list(zip(map(int, parts[::2]), parts[1::2], strict=True))
    if lines:
        number, body = lines.pop()
        if finished:
            lines.append((number, re.split(r"\n\s*\n(?!\s*[\"“])|\n```", body.strip())[0]))
    return [(number, plain(body)) for number, body in lines]


def plain(text: str) -> str:
    """One paragraph, with straight double quotes and no Markdown emphasis or unprintable character."""
    text = " ".join(text.split()).translate({ord("“"): '"', ord("”"): '"'})
    return "".join(filter(str.isprintable, _EMPHASIS.sub(r"\2", text)))
