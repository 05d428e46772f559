"""Character cards and lorebooks for tests."""

import json
from base64 import b64encode
from io import BytesIO
from pathlib import Path

from PIL import Image, PngImagePlugin

from sixes.imports.cards import bringing
from sixes.imports.cards.reading import read

FIXTURES = Path(__file__).parents[2] / "fixtures" / "cards"
MARA, TOBIN, YSOLDE, SALTMARSH = (
    (FIXTURES / f"{name}.json").read_bytes() for name in ("mara-v2", "tobin-v1", "ysolde-v3", "saltmarsh")
)


def a_card(**fields):
    return json.dumps({"spec": "chara_card_v2", "data": {"name": "Wren", **fields}}).encode()


def a_book(*entries):
    return json.dumps({"entries": dict(enumerate(entries))}).encode()


def png(size=(400, 600), mode="RGB", **chunks):
    """With its text after the pixels, where SillyTavern puts it."""
    info, saved = PngImagePlugin.PngInfo(), BytesIO()
    for key, data in chunks.items():
        info.add_text(key, b64encode(data).decode())
    Image.linear_gradient("L").resize(size).convert(mode).save(saved, "PNG", pnginfo=info)
    data = saved.getvalue()
    text, pixels = (data.find(kind) - 4 for kind in (b"tEXt", b"IDAT"))
    return data[:text] + data[pixels:-12] + data[text:pixels] + data[-12:] if chunks else data


def bring(library, game, data, name="saltmarsh.json", **wished):
    wishes = bringing.Wishes(**wished)
    book = read(data, name, bringing.user_in(game, wishes), wishes.name)
    return bringing.bring_in(library, game, bringing.arrival(game, book, wishes))
