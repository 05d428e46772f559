"""The paragraphs of the gazetteer that a prompt is given."""

import re
from collections.abc import Collection, Iterable, Mapping

from sixes.adventure.open_road.atlas import position
from sixes.adventure.progress import Progress
from sixes.gm.english import subjects_in
from sixes_prompts.gazetteer import Article

_WORLD = "world"
_NAMED = 2


def keyed_by(articles: Mapping[str, Article], text: str) -> list[str]:
    """The articles that these words bring up, places first."""
    found = [
        name
        for name, article in articles.items()
        if any(re.search(rf"(?<![\w-]){re.escape(key)}(?![\w-])", text, re.I) for key in article.keys)
    ]
    return sorted(found, key=lambda name: articles[name].kind != "place")


def hereabouts(articles: Mapping[str, Article], progress: Progress) -> list[str]:
    """What is known of where play is. It stays the same through an adventure, so that it can be cached."""
    town = position(progress.state) if progress.adventure.endless else None
    words = town.place.name if town else f"{progress.adventure.title} {progress.adventure.blurb}"
    return [*dict.fromkeys([*keyed_by(articles, words)[:1], _WORLD])]


def paragraphs(articles: Mapping[str, Article], names: Iterable[str]) -> list[str]:
    return [text for name in names if name in articles for text in articles[name].sections.values()]


def bearing_on(
    articles: Mapping[str, Article], typed: str, about: Iterable[str], given: Collection[str]
) -> list[str]:
    """Paragraphs not yet `given`, of the articles that the line names or that are `about` the scene. Best first."""
    named, said = keyed_by(articles, typed), subjects_in(typed)
    scored = [
        (_NAMED * (name in named) + len(said & subjects_in(text)) + 2 * len(said & subjects_in(section)), text)
        for name in dict.fromkeys([*named, *about])
        if name in articles
        for section, text in articles[name].sections.items()
        if text not in given
    ]
    return [text for score, text in sorted(scored, key=lambda each: -each[0]) if score >= _NAMED]
