import html
import re

import pytest
from streamlit.testing.v1 import AppTest

from sixes_ui import session
from tests.support.games import dock_game


def _script(view):
    from importlib import import_module

    from sixes_ui.widgets.tab_memory import name_the_tab

    name_the_tab()
    import_module(f"sixes_ui.web.{view}.page").draw()


class Page:
    """One view, with one of its tabs held open, since AppTest does not send a tab's state back."""

    def __init__(self, view, tab=None, /, **address):
        self.app = AppTest.from_function(_script, args=(view,), default_timeout=60)
        self.app.query_params.update(address)
        self.view, self.tab = view, tab
        self.run()

    def run(self):
        if self.tab:
            self.app.session_state[f"{self.view}-tab"] = self.tab
        self.app.run()
        assert not self.app.exception
        return self

    def reloaded(self, view=None):
        """A new session, at this tab's address."""
        return Page(view or self.view, **self.app.query_params)

    def all(self, kind, label):
        return [each for each in getattr(self.app, kind) if each.label.strip("` ").startswith(label)]

    def one(self, kind, label):
        return self.all(kind, label)[0]

    def button(self, key):
        """By its key, without the ending that ties it to one label or move."""
        return next(each for each in self.app.button if re.fullmatch(f"{key}(-[0-9a-f]+)?", each.key or ""))

    def set(self, kind, label, value):
        self.one(kind, label).set_value(value)
        return self.run()

    def click(self, label, **typed):
        """Press a button, with any fields of its form, which are named by their labels."""
        for field, value in typed.items():
            (self.all("text_input", field) or self.all("text_area", field))[0].set_value(value)
        self.one("button", label).click()
        return self.run()

    def upload(self, name, data):
        self.app.file_uploader[0].set_value((name, data, "application/octet-stream"))
        return self.run()

    @property
    def kept(self):
        return self.app.session_state["tab"][1]

    @property
    def markup(self):
        return "\n".join(each.proto.body for each in self.app.get("html"))

    @property
    def text(self):
        return html.unescape(re.sub(r"<[^>]*>", "", self.markup))


@pytest.fixture
def page(monkeypatch):
    monkeypatch.setattr(session, "_DOUBLE_CLICK_SECONDS", 0)
    return Page


@pytest.fixture
def library(home):
    return session.host().library


@pytest.fixture
def game(library):
    return dock_game(library)
