"""The small owner-only JSON files in which settings, keys and what is known of each model are kept."""

import json
import os
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any


class SettingsError(ValueError):
    """A setting or its file is wrong. The text says what to mend, and never quotes a key."""


def read_object(path: Path) -> dict[str, Any]:
    """The file's JSON object, which is empty if there is no file."""
    try:
        value = json.loads(path.read_bytes())
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise SettingsError(f"{path} cannot be read ({error.strerror}).") from None
    except ValueError as error:
        where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise SettingsError(f"{path} is damaged{where}: mend or delete it.") from None
    if not isinstance(value, dict):
        raise SettingsError(f"{path} is damaged: mend or delete it.")
    return value


def write_object(path: Path, value: Mapping[str, Any]) -> None:
    write_text(path, json.dumps(value, indent=2))


def write_text(path: Path, text: str) -> None:
    """Replace the file whole. It is owner-only from its first byte, as `mkstemp` makes it."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
        try:
            with os.fdopen(handle, "w", encoding="utf-8") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            Path(name).replace(path)
        finally:
            Path(name).unlink(missing_ok=True)
    except OSError as error:
        raise SettingsError(f"{path} cannot be written ({error.strerror}).") from None
