"""Telling a card or a lorebook from other files, and getting at the JSON in one."""

import json
import re
from base64 import b64decode
from typing import Any

from sixes.imports.cards.portraits import opened, thumbnail
from sixes.imports.decoding import check_size, read_text
from sixes.imports.problems import FileProblem

MOST_BYTES = 30_000_000
_PNG = b"\x89PNG"
_SNIFFED = 200_000
_OURS = re.compile(
    rb'"spec"\s*:\s*"(?:chara_card|lorebook)|"entries"\s*:'
    rb'|"(?:personality|first_mes|mes_example|character_book|char_persona|char_greeting)"\s*:'
)
_OTHERS = re.compile(rb'"(?:sixes|guild|channel|messages|chat_metadata|user_name|mes|is_user)"\s*:')
_BAREST_CARD = (re.compile(rb'"name"\s*:'), re.compile(rb'"description"\s*:'))


def recognises(data: bytes, name: str) -> bool:
    """Whether it is meant as a card or a lorebook, though it may be faulty. Any PNG is taken for a card."""
    if data.startswith(_PNG) or name.casefold().endswith(".png"):
        return True
    # The keys are ASCII, so this finds them in an encoding that will later be refused by name.
    text = data[:_SNIFFED].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    if not text.startswith((b"{", b"```", b"//")):
        return False
    ours, others = _OURS.search(text), _OTHERS.search(text)
    if ours or others:
        return bool(ours and (not others or ours.start() < others.start()))
    # A picture may come first, and be longer than what was looked at.
    return all(key.search(text) for key in _BAREST_CARD) or bool(_OURS.search(data[:MOST_BYTES]))


def unpack(data: bytes, name: str) -> tuple[dict[str, Any], str]:
    """The file's JSON, and the portrait if the file is a picture."""
    check_size(data, name, MOST_BYTES)
    if not data.startswith(_PNG):
        if name.casefold().endswith(".png") and b"{" not in data[:4]:
            raise FileProblem(name, "This is not a PNG, whatever its name. Export the card as PNG or JSON.")
        return _parsed(data, name), ""
    with opened(data, name) as image:
        texts = {key.casefold(): text for key, text in getattr(image, "text", {}).items()}
        portrait = thumbnail(image)
    if not (packed := texts.get("ccv3") or texts.get("chara")):
        lost = "Editors and chat sites strip it out, so use the file as it was first exported."
        raise FileProblem(name, f"This picture holds no character card. {lost}")
    try:
        inner = b64decode(packed + "==")
    except ValueError:
        raise FileProblem(name, "The card in this picture is damaged. Export it again.") from None
    return _parsed(inner, f"{name} (the card inside it)"), portrait


def _parsed(data: bytes, name: str) -> dict[str, Any]:
    try:
        found = json.loads(read_text(data, name, MOST_BYTES), strict=False)
    except json.JSONDecodeError as error:
        mend = f"This is not valid JSON ({error.msg.removesuffix(' at')}). Mend it, or export it again."
        raise FileProblem(name, mend, f"line {error.lineno}") from None
    except (RecursionError, ValueError):
        raise FileProblem(name, "This JSON is nested too deep, or holds a huge number. Export it again.") from None
    if not isinstance(found, dict):
        raise FileProblem(name, "This is neither a character card nor a lorebook, each of which is a JSON object.")
    return found
