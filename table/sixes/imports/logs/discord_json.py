"""A Discord channel, as DiscordChatExporter's JSON."""

import re
from typing import Any

from pydantic import Field

from sixes.imports.logs.dates import dating, newest_first
from sixes.imports.logs.log import Line, Log
from sixes.imports.logs.shapes import Shape, shaped, values
from sixes_engine.words import folded

# The other types are Discord's own notices, such as a join or a pin. A command's answer may go by its number.
_SPOKEN = ("", "default", "reply", "chatinputcommand", "contextmenucommand", "0", "19", "20", "23")


class _Named(Shape):
    name: str = ""
    nickname: str = ""


class _Part(Shape):
    """A field or the footer of an embed, or an attachment."""

    name: str = ""
    value: str = ""
    text: str = ""
    file_name: str = Field("", alias="fileName")
    url: str = ""


class _Embed(Shape):
    author: _Named | None = None
    title: str = ""
    description: str = ""
    fields: tuple[_Part, ...] = ()
    footer: _Part | None = None

    def rows(self) -> list[str]:
        fields = (": ".join(filter(None, [each.name.strip("\u200b "), each.value])) for each in self.fields)
        author, footer = self.author.name if self.author else "", self.footer.text if self.footer else ""
        return [author, self.title, self.description, *fields, footer]


class _Body(Shape):
    content: str = ""
    embeds: tuple[_Embed, ...] = ()
    attachments: tuple[_Part, ...] = ()
    stickers: tuple[_Named, ...] = ()

    def rows(self) -> list[str]:
        return [
            self.content,
            *(row for embed in self.embeds for row in embed.rows()),
            *(f"[Attachment: {each.file_name or each.url}]" for each in self.attachments),
            *(f"[Sticker: {each.name}]" for each in self.stickers),
        ]


class _Message(_Body):
    author: _Named
    type: str = "Default"
    timestamp: str = ""
    forwarded: _Body | None = Field(None, alias="forwardedMessage")

    def line(self) -> Line:
        words = "\n".join(filter(None, self.rows() + (self.forwarded.rows() if self.forwarded else [])))
        spoken = folded(self.type).strip(".") in _SPOKEN
        return Line(self.author.nickname or self.author.name, words, "story" if spoken else "talk")


class _Export(Shape):
    guild: _Named | None = None
    channel: _Named | None = None
    messages: list[Any]


def recognises(text: str, name: str) -> bool:
    opens = text.lstrip().startswith("{")
    return opens and all(re.search(rf'"{key}"\s*:\s*[\[{{]', text) for key in ("messages", "channel"))


def read(text: str, name: str) -> Log:
    exports = [shaped(_Export, value, name, "") for _, value in values(text, name)]
    found = (message for export in exports for message in export.messages)
    messages = (shaped(_Message, each, name, f"message {number}") for number, each in enumerate(found, 1))
    said = [(each.timestamp, each.line()) for each in messages]
    if newest_first([stamp for stamp, _ in said]):
        said.reverse()
    title = ": ".join(each.name for each in (exports[0].guild, exports[0].channel) if each and each.name)
    return Log("A Discord channel", [line for _, line in said], title, dating([stamp for stamp, _ in said]))
