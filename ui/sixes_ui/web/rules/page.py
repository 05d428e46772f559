"""The rules, the gazetteer, the odds of a plain race, and the current game's house rules."""

import re

import streamlit as st

from sixes.drawing.dice import bar
from sixes.drawing.markup import tag
from sixes_engine.odds import race
from sixes_engine.words import percent
from sixes_ui.session import Frame, needed_game, show_flash
from sixes_ui.web.rules import gazetteer, house_rules
from sixes_ui.web.rules.manual import manual
from sixes_ui.widgets.tab_memory import remembered
from sixes_ui.widgets.text import heading, show, small

# Far beyond any sheet, and still answered in a blink.
_MOST_POINTS = 2_000


def draw() -> None:
    with st.container(key="page"):
        show_flash()
        key = remembered("rules-tab", "The rules")
        book, world, odds, house = st.tabs(
            ["The rules", "Gazetteer", "Odds", "House rules"], key=key, on_change="rerun"
        )
        if book.open:
            with book:
                _book()
        if world.open:
            with world:
                gazetteer.draw()
        if odds.open:
            with odds:
                _odds()
        if house.open:
            with house:
                if game := needed_game():
                    house_rules.draw(Frame.at(game))


def _book() -> None:
    text = manual("rules.md")
    titles = re.findall(r"^## (.+)$", text, re.MULTILINE)
    links = (tag("a", "", title, href="#" + re.sub(r"\W+", "-", title.lower())) for title in titles)
    with st.container(key="rulebook"):
        contents, pages = st.columns([1, 5], gap="medium")
    with contents, st.container(key="contents"):
        show(tag("nav", "contents", *links, aria_label="Contents"))
    pages.markdown(text)


def _odds() -> None:
    heading("Who would win?", "The exact chance in a plain race to nothing, with no tempers or wounds.")
    points, drives = [], []
    for column, name, usual in zip(st.columns(2), ("Your", "Their"), (12, 10), strict=True):
        points.append(column.number_input(f"{name} points", 1, _MOST_POINTS, usual, key=f"odds-{name}"))
        drives.append(
            column.checkbox(f"It is {name.lower()} Primary Drive", key=remembered(f"drive-{name}", False))
        )
    for first in ("a", "b"):
        chance = race(points[0], points[1], first=first, drive_a=drives[0], drive_b=drives[1])
        words = f" to win if {'you' if first == 'a' else 'they'} throw first"
        show(
            tag(
                "div", "budget", tag("p", "", tag("b", "", percent(chance)), words), bar(round(chance * 1000), 1000)
            )
        )
    small("At the table, every choice shows its own odds, which count brawls, wounds, gear and allies too.")
