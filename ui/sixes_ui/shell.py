"""What every page has round it: the styles, the navigation and plain errors."""

from functools import cache, partial
from importlib import import_module
from importlib.resources import files

import streamlit as st

from sixes.drawing.markup import stylesheet
from sixes.errors import NoSuchGame, StorageError, Unusable
from sixes_ui import session
from sixes_ui.widgets.tab_memory import name_the_tab
from sixes_ui.widgets.text import notice

# Each page by the folder that draws it, which is also its address.
PAGES = {
    "games": "Games",
    "table": "Table",
    "gm": "GM's screen",
    "characters": "Characters",
    "journal": "Journal",
    "transcript": "Transcript",
    "flavour": "Flavour",
    "rules": "Rules",
    "settings": "Settings",
    "players": "Players' view",
}


@cache
def _trimmings() -> str:
    found = sorted(files("sixes_ui").joinpath("static").iterdir(), key=lambda file: file.name)
    styles, scripts = (
        "".join(file.read_text(encoding="utf-8") for file in found if file.name.endswith(ending))
        for ending in (".css", ".js")
    )
    return f"<style>{stylesheet()}{styles}</style><script>{scripts}</script>"


def _page(name: str, title: str) -> st.Page:
    def draw() -> None:
        import_module(f"sixes_ui.web.{name}.page").draw()

    return st.Page(
        draw,
        title=title,
        url_path=name,
        default=name == "games",
        visibility="hidden" if name == "players" else "visible",
    )


def run() -> None:
    st.set_page_config(page_title="Sixes", page_icon="🎲", layout="wide", initial_sidebar_state=280)
    with st.container(key="trimmings"):
        st.html(_trimmings(), unsafe_allow_javascript=True)
    pages = {name: _page(name, title) for name, title in PAGES.items()}
    page = st.navigation(list(pages.values()), position="top")
    if wanted := st.session_state.pop(session.GO_TO, None):
        st.switch_page(pages[wanted])
    if page.url_path != "players":
        name_the_tab()
    try:
        page.run()
    except session.Missing as missing:
        _missing(missing)
    except (StorageError, NoSuchGame) as error:
        notice(str(error))
        if isinstance(error, Unusable):
            st.button("Go to Settings", type="primary", on_click=session.go_to, args=("settings",))


def _missing(missing: session.Missing) -> None:
    notice(str(missing))
    with st.container(horizontal=True):
        if missing.binned:
            restore = partial(session.host().library.restore, missing.game_id)
            st.button("Restore it", type="primary", on_click=session.attempt, args=(restore,))
        st.button("Go to Games", on_click=session.go_to, args=("games",))
    session.show_flash()
