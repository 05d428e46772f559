"""Scripts: scenes written down as characters and steps, played on the engine. See `docs/scripts.md`."""

from sixes.imports.scripts.playing import Played, play_script, script_schema

__all__ = ["Played", "play_script", "script_schema"]
