"""What a browser tab knows: which game it is at, and how it asks for things to be done."""

import gc
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache

import streamlit as st

from sixes.actions import Action, Taker
from sixes.errors import NoSuchGame, Stale, StorageError
from sixes.gm.turns import Turns
from sixes.imports.problems import FileProblem
from sixes.play.game import Game
from sixes.play.host import Host
from sixes.play.library import Library
from sixes.play.records import GameInfo
from sixes.storage.home import data_home
from sixes.story.view import View
from sixes_engine import Refused, State
from sixes_engine.commands import Command
from sixes_engine.view import GM, PLAYERS_WITHOUT_GM, Viewer
from sixes_narrator.llm import SettingsError, warm_up
from sixes_ui.widgets.text import notice

Make = Callable[[], Command | list[Command]]

GO_TO = "go_to"
_RESTORES = "restores"
PLAIN_ERRORS = (Refused, Stale, StorageError, NoSuchGame, FileProblem, SettingsError)

# The second click of a double click lands on the redrawn page, where its revision is no longer stale.
_DOUBLE_CLICK_SECONDS = 0.45


@st.cache_resource(show_spinner=False, validate=lambda made: not made.library.closed)
def _host(home: str) -> Host:
    """Restoring a backup closes the library, and every tab then gets a new one."""
    made = Host(Library())
    if made.settings().ready:
        warm_up()
    gc.freeze()  # What is loaded by now lives for good, and need not be searched for garbage again.
    return made


def host() -> Host:
    return _host(str(data_home()))


@lru_cache(maxsize=16)
def _turns(table: Host, game: Game) -> Turns:
    """Shared by every tab at this game, so that a reload loses neither a ruling nor an answer on its way."""
    return Turns(table, game)


class Missing(NoSuchGame):
    """The game that a tab is at cannot be shown. It is `binned`, or else there is no such game."""

    def __init__(self, game_id: str, binned: GameInfo | None) -> None:
        unknown = "The game that this address leads to is not among the games here."
        super().__init__(f"“{binned.title}” has been deleted." if binned else unknown)
        self.game_id, self.binned = game_id, binned


def current_game() -> Game | None:
    """The game that the address names or this tab is at, and never another. Failing both, the last played."""
    library = host().library
    if st.session_state.setdefault("library", library) is not library:
        st.session_state.update({"library": library, _RESTORES: st.session_state.get(_RESTORES, 0) + 1})
    games = {info.id: info for info in library.store.games()}
    own = st.session_state.get("game")
    wanted = [
        st.session_state.pop("opening", None),
        st.query_params.get("game"),
        own if own in games else None,
        *(info.id for info in games.values() if not info.deleted),
    ]
    if (game_id := next(filter(None, wanted), None)) is None:
        return None
    if st.query_params.get("game") != game_id:
        st.query_params["game"] = game_id
    if game_id not in games or games[game_id].deleted:
        raise Missing(game_id, games.get(game_id))
    st.session_state["game"] = game_id
    return library.open(game_id)


def needed_game() -> Game | None:
    """The current game, for a page that is empty without one."""
    if (game := current_game()) is None:
        notice("There is no game yet.", "hint")
        st.button("Start one", type="primary", on_click=go_to, args=("games",))
    return game


def go_to(page: str, game: Game | None = None) -> None:
    """From a callback: show this page next, at this game."""
    st.session_state[GO_TO] = page
    if game:
        st.session_state["opening"] = st.session_state["game"] = game.id


def flash(text: str, tone: str = "problem") -> None:
    st.session_state["flash"] = text, tone


def show_flash(key: str = "flash") -> None:
    """It keeps its place when empty, so that nothing below it is redrawn and loses the focus."""
    with st.container(key=key):
        if message := st.session_state.pop(key, None):
            notice(*message)


def attempt(action: Callable[[], object]) -> None:
    """For `on_click`. If the action is refused, the reason is shown by the next `show_flash`."""
    succeeds(action)


def succeeds(action: Callable[[], object], debounce: bool = True) -> bool:
    if debounce and time.monotonic() - st.session_state.get("acted", -1.0) < _DOUBLE_CLICK_SECONDS:
        return False
    # Set first as well as last: a second click can start another run of the script before this one is done.
    st.session_state["acted"] = time.monotonic()
    try:
        action()
    except PLAIN_ERRORS as error:
        flash(str(error))
        return False
    finally:
        st.session_state["acted"] = time.monotonic()
    return True


@dataclass(frozen=True)
class Frame:
    """A game as this redraw shows it. A move made from here names the revision that was on the screen.

    The GM's seat never waits for a model.
    """

    game: Game
    state: State
    revision: int
    head: int
    gm: bool = False
    restores: int = 0

    @classmethod
    def at(cls, game: Game, gm: bool = False) -> "Frame":
        info = game.info
        restores = st.session_state.get(_RESTORES, 0)
        return cls(game, game.history.state(info.head), info.revision, info.head, gm, restores)

    def seen_by(self, viewer: Viewer) -> View:
        return View(self.game.history, self.head, viewer)

    @cached_property
    def view(self) -> View:
        """What whoever is playing from here may see."""
        return self.seen_by(GM if self.gm else PLAYERS_WITHOUT_GM)

    @property
    def turns(self) -> Turns:
        return _turns(host(), self.game)

    @property
    def taker(self) -> Taker:
        return "gm" if self.gm else "table"

    @property
    def pace_key(self) -> str:
        return "gm_by_throw" if self.gm else "by_throw"

    @property
    def at_once(self) -> bool:
        return not st.session_state.get(self.pace_key, self.gm)

    def play(self, *commands: Command, at_once: bool | None = None) -> None:
        """For `on_click`."""
        self.did(lambda: list(commands), at_once)

    def take(self, action: Action) -> None:
        """For `on_click`."""
        self.did(lambda: action.commands(self.state))

    def do(self, make: Make) -> None:
        """For `on_click`: play what `make` builds from the widgets' latest values, which arguments would miss."""
        self.did(make)

    def did(self, make: Make, at_once: bool | None = None) -> bool:
        def action() -> None:
            made, pace = make(), self.at_once if at_once is None else at_once
            commands = made if isinstance(made, list) else [made]
            host().play(self.game, *commands, revision=self.revision, at_once=pace, consult=not self.gm)

        return succeeds(action)

    def key(self, name: str) -> str:
        """A widget's key, which does not carry its value over to another game, or to this one from a backup."""
        return f"{name}-{self.game.id}{'-restored' * self.restores}"
