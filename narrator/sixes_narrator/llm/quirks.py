"""What has been learnt about each model on each server, kept in `models.json`. Losing it costs only a request."""

from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ValidationError

from sixes_narrator.llm.files import SettingsError, read_object, write_object
from sixes_narrator.llm.settings import Settings

_FILE = "models.json"


class Quirks(BaseModel):
    """The fields that it `refuses`, whether it `thinks` regardless, and why its last test `failed`.

    One that can tell a story may still have failed to rule on typed actions, and `cannot_rule` says how.
    """

    refuses: set[str] = set()
    thinks: bool = False
    failed: str = ""
    cannot_rule: str = ""


def quirks_of(settings: Settings, home: Path) -> Quirks:
    try:
        return Quirks.model_validate(_all(home).get(_entry(settings), {}))
    except ValidationError:
        return Quirks()


def keep_quirks(settings: Settings, home: Path, quirks: Quirks) -> None:
    with suppress(SettingsError):
        write_object(home / _FILE, _all(home) | {_entry(settings): quirks.model_dump(mode="json")})


def _entry(settings: Settings) -> str:
    return f"{settings.base_url} {settings.model}"


def _all(home: Path) -> dict[str, object]:
    try:
        return read_object(home / _FILE)
    except SettingsError:
        return {}
