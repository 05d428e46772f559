"""The front page: start a game, or pick one up."""

from collections.abc import Callable

import streamlit as st

from sixes.adventure.progress import is_solo
from sixes.drawing.dice import dice
from sixes.drawing.markup import tag
from sixes.play.records import GameInfo
from sixes_engine.dice import sixes_in
from sixes_ui.session import attempt, flash, go_to, host, show_flash
from sixes_ui.web.games import importing, new_adventure
from sixes_ui.web.gm.page import new_table_form
from sixes_ui.widgets.tab_memory import digest, kept
from sixes_ui.widgets.text import heading, show

_THROW = (6, 6, 4, 3, 2, 1)
_GAMES_SHOWN = 8


def draw() -> None:
    with st.container(key="page"):
        pitch = "Talk, trick or fight your way through The Maiden Saga. The dice decide; the story follows."
        show(
            tag(
                "div",
                "hero",
                dice(_THROW, sixes_in(_THROW, making=True)),
                tag("h1", "", "Sixes"),
                tag("p", "", pitch),
            )
        )
        show_flash()
        games, standings = host().library.games(), host().library.store.standings()
        # Someone who has just built a character has come here to start an adventure with them.
        shelf = st.container() if games and new_adventure.BUILT not in kept() else None
        new_adventure.draw(first=not games)
        if games:
            with shelf or st.container():
                _shelf(games, standings)
        with st.container(border=True):
            heading(
                "Run your own table",
                "Your scenes and your players, with real dice if you like. Or just try out a conflict.",
            )
            new_table_form()
        with st.expander(importing.TITLE, icon=":material/upload:"):
            importing.draw()
        if binned := host().library.games(deleted=True):
            with st.expander(f"Deleted games ({len(binned)})", icon=":material/delete:"):
                for info in binned:
                    with st.container(horizontal=True, vertical_alignment="center"):
                        _title(info, standings)
                        _button("Restore", info, lambda info: host().library.restore(info.id))


def _shelf(games: list[GameInfo], standings: dict[str, str]) -> None:
    with st.container(border=True):
        heading("Your games")
        for info in games[:_GAMES_SHOWN]:
            _game(info, standings)
        if len(games) > _GAMES_SHOWN and st.toggle(f"Show {len(games) - _GAMES_SHOWN} older"):
            for info in games[_GAMES_SHOWN:]:
                _game(info, standings)


def _title(info: GameInfo, standings: dict[str, str]) -> None:
    facts = filter(None, [standings.get(info.id), f"Last played {info.updated:%d %B %Y, %H:%M}"])
    show(tag("b", "game-title", info.title), *(tag("p", "facts", each) for each in facts))


def _button(label: str, info: GameInfo, action: Callable[[GameInfo], object]) -> None:
    st.button(label, key=f"{label}-{info.id}", on_click=attempt, args=(lambda: action(info),))


def _game(info: GameInfo, standings: dict[str, str]) -> None:
    library, key = host().library, f"title-{info.id}-{digest(info.title)}"
    with st.container(horizontal=True, vertical_alignment="center"):
        _title(info, standings)
        _button("Resume", info, _resume)
        with (
            st.popover("Rename", key=f"renaming-{info.id}-{info.stamp}"),
            st.form(f"rename-{info.id}", border=False),
        ):
            st.text_input("Title", info.title, key=key)
            st.form_submit_button(
                "Save",
                on_click=attempt,
                args=(lambda: library.rename(info.id, st.session_state[key]),),
            )
        _button("Delete", info, _delete)


def _resume(info: GameInfo) -> None:
    game = host().library.open(info.id)
    go_to("table" if is_solo(game.state) else "gm", game)


def _delete(info: GameInfo) -> None:
    host().library.delete(info.id)
    if st.session_state.get("game") == info.id:
        del st.session_state["game"]
    flash(f"“{info.title}” is under Deleted games, at the foot of this page, should you want it back.", "done")
