"""The user's own folder: where things are, and getting past a damaged settings file."""

from pathlib import Path

import streamlit as st

from sixes.drawing.markup import tag
from sixes_narrator.llm import SettingsError, load_settings
from sixes_prompts.templating import template_names, template_text
from sixes_ui.session import attempt, flash, host
from sixes_ui.widgets.text import heading, notice, show, small


def draw() -> None:
    library = host().library
    heading("Your files", "Set SIXES_HOME to keep them somewhere else.")
    places = {"Games": library.home / "sixes.db", "Your own prompt templates": library.home / "templates"}
    rows = (tag("tr", "", tag("th", "", what), tag("td", "", str(path))) for what, path in places.items())
    show(tag("table", "", *rows))
    with st.expander("The prompt templates"):
        small("Save one in the folder above, under the same name, and it is used in place of ours.")
        with st.container(horizontal=True, gap="xsmall"):
            for name in template_names():
                st.download_button(f"{name}.txt", template_text(name), f"{name}.txt", on_click="ignore")


def damage(problem: str) -> None:
    def mend() -> None:
        if kept := set_aside():
            flash(f"Mended. What was damaged is kept as {' and '.join(map(str, kept))}", "done")

    notice(f"{problem}\nUntil then the storyteller narrates, and your games are unharmed.")
    if _damaged():
        st.button("Set the damaged file aside", on_click=attempt, args=(mend,))


def set_aside() -> list[Path]:
    """Damaged files are renamed and not deleted, since they may hold a key or a list worth rescuing."""
    kept = []
    while path := _damaged():
        target = path.with_stem(f"{path.stem}-damaged-{host().library.clock():%Y-%m-%d-%H%M%S}")
        try:
            kept.append(path.rename(target))
        except OSError as error:
            raise SettingsError(f"{path} cannot be moved ({error.strerror}).") from None
    return kept


def _damaged() -> Path | None:
    """The file that stops the settings from loading. A wrong environment variable is no file's fault."""
    home = host().library.home
    try:
        load_settings(home)
    except SettingsError as error:
        paths = (home / "settings.json", home / "keys.json")
        return next((path for path in paths if str(path) in str(error) and path.exists()), None)
    return None
