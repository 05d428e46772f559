"""Where the user's games and settings live."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_home() -> Path:
    """`SIXES_HOME`, or else the system's usual folder for a program's data."""
    chosen = os.environ.get("SIXES_HOME", "").strip()
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("sixes", appauthor=False)
