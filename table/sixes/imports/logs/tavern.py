"""A SillyTavern chat, which has a JSON object to each line."""

import re
from pathlib import PurePath

from sixes.imports.logs.dates import dating
from sixes.imports.logs.log import Line, Log
from sixes.imports.logs.shapes import Shape, shaped, values

_HEADER_KEYS = {"chat_metadata", "user_name", "character_name"}
_ITS_KEYS = re.compile(r'"(?:mes|chat_metadata)"\s*:')
_PROGRAM = "SillyTavern System"
_NARRATORS = ("System", "Narrator", _PROGRAM)


class _Header(Shape):
    character_name: str = ""
    create_date: str = ""


class _Extra(Shape):
    type: str = ""


class _Nested(Shape):
    message: str


class _Message(Shape):
    name: str = ""
    mes: _Nested | str
    send_date: str = ""
    swipes: tuple[object, ...] = ()
    extra: _Extra | None = None

    def line(self) -> Line:
        """`is_system` is no guide, since it also marks an ordinary turn that is hidden from the model."""
        words = self.mes if isinstance(self.mes, str) else self.mes.message
        kind = self.extra.type if self.extra else ""
        if kind == "narrator":
            return Line("" if self.name in _NARRATORS else self.name, words)
        return Line(self.name, words, "talk" if kind == "comment" or self.name == _PROGRAM else "story")


def recognises(text: str, name: str) -> bool:
    return bool(re.match(r"\s*(?:\[\s*)?\{", text[:100]) and _ITS_KEYS.search(text))


def read(text: str, name: str) -> Log:
    header, messages = _Header(), list[_Message]()
    for number, value in values(text, name):
        for each in value if isinstance(value, list) else [value]:
            if isinstance(each, dict) and "mes" not in each and _HEADER_KEYS & each.keys():
                header = shaped(_Header, each, name, f"line {number}")
            else:
                messages.append(shaped(_Message, each, name, f"line {number}"))
    when = dating([each.send_date for each in messages])
    unchosen = sum(max(len(each.swipes) - 1, 0) for each in messages)
    remarks = (f"Swipes that were not chosen are left out: {unchosen:,}.",) if unchosen else ()
    # Newer files name nobody in the header, but are called "Character - date".
    other = header.character_name if header.character_name != "unused" else ""
    title = f"A chat with {other}" if other else re.sub(r" - \d{4}-\d.*", "", PurePath(name).stem)
    lines = [each.line() for each in messages]
    return Log("A SillyTavern chat", lines, title, when if when.days else dating([header.create_date]), remarks)
