"""The gazetteer, to read and to change."""

import streamlit as st

from sixes.drawing.markup import Html, tag
from sixes.imports.gazetteer import FOLDER, read_gazetteer, save_article
from sixes_engine import Refused
from sixes_engine.words import fresh_id
from sixes_prompts.gazetteer import SECTIONS, Article, shipped
from sixes_ui.session import attempt, flash, host
from sixes_ui.widgets.choosing import choose
from sixes_ui.widgets.tab_memory import digest
from sixes_ui.widgets.text import heading, notice, show, small

_NEW = "+"


def draw() -> None:
    home = host().library.home
    articles, problems = read_gazetteer(home)
    for problem in problems:
        notice(f"{problem} Until then, that file is passed over.")
    small(f"A model draws on this, in every game. Your changes are kept in {home / FOLDER}.")
    titles = {name: article.title for name, article in articles.items()} | {_NEW: "Add an article…"}
    if (name := choose("People or place", titles, "gazetteer-article")) is None:
        return
    if article := articles.get(name):
        heading(article.title)
        show(*(_section(article, section, text) for section, text in article.sections.items()))
    with st.expander("Change it" if article else "A new article", expanded=not article):
        _form(name, article or Article("", "place", (), {}), articles)


def _section(article: Article, section: str, text: str) -> Html:
    source = "yours" if section in article.changed else "from the rulebook" if section == "book" else "ours"
    title = "In brief" if section == "book" else section.title()
    return tag("div", "", tag("h4", "rubric", f"{title} ({source})"), tag("p", "prose", text))


def _form(name: str, article: Article, articles: dict[str, Article]) -> None:
    key = f"article-{name}-{digest(article.title, article.keys, article.sections, len(articles))}"

    def save() -> None:
        title, keys = (st.session_state[f"{key}-{part}"] for part in ("title", "keys"))
        if not title.strip():
            raise Refused("An article needs a title.")
        sections = {section: st.session_state[f"{key}-{section}"] for section in SECTIONS}
        save_article(
            host().library.home, fresh_id(title, articles) if name == _NEW else name, title, keys, sections
        )
        flash(f"“{title.strip()}” is saved.", "done")

    with st.form(key, border=False):
        st.text_input("Title", article.title, 80, f"{key}-title")
        st.text_input("The words that bring it up, with commas between", ", ".join(article.keys), key=f"{key}-keys")
        for section in SECTIONS:
            label = "In brief" if section == "book" else section.title()
            st.text_area(label, article.sections.get(section, ""), "content", 4000, f"{key}-{section}")
            if section in article.changed and name in shipped() and (ours := shipped()[name].sections.get(section)):
                small(f"It came as: {ours}")
        st.form_submit_button("Save the article", type="primary", on_click=attempt, args=(save,))
