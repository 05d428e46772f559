"""Finding the cast in a text, by whole name or by any word of it that is theirs alone."""

import re
from collections.abc import Sequence

from sixes_narrator.brief import Actor
from sixes_narrator.model.check.words import COMMON

_TITLE = r"(?:(?i:the|an?) |(?:Captain|Princess|Lord|Lady|Master|Officer|Old|Sir) )?"


class Names:
    def __init__(self, cast: Sequence[Actor]) -> None:
        whole = {actor: re.sub(r"(?i)^(?:the|an?) ", "", actor.name.replace("’", "'")) for actor in cast}
        parts = {actor: re.findall(r"[\w-]+", re.sub(r"\S+'s\b", "", name)) for actor, name in whole.items()}
        forms = [(name, actor) for actor, name in whole.items() if name]
        for actor, own in parts.items():
            taken = {word.casefold() for other in cast if other != actor for word in parts[other]} | COMMON
            # In "the bridge warden" only the last word names the man.
            words = [word for word in own if word[0].isupper() and not actor.thing] + own[-1:]
            forms += [(word, actor) for word in words if word.casefold() not in taken]
        forms.sort(key=lambda form: -len(form[0]))
        self._patterns = [(re.compile(rf"{_TITLE}{_spelling(form)}(?![\w-])"), actor) for form, actor in forms]

    def leading(self, text: str) -> tuple[Actor, str] | None:
        """The one whose name starts `text`, and the rest of it."""
        for pattern, actor in self._patterns:
            if match := pattern.match(text):
                return actor, text[match.end() :]
        return None

    def within(self, text: str) -> list[Actor]:
        starts = (self.leading(text[word.start() :]) for word in re.finditer(r"\w+", text))
        return list(dict.fromkeys(found[0] for found in starts if found))


def _spelling(name: str) -> str:
    """A capital in a name must be matched, since "Oily" names a man and "oily" does not."""
    return re.escape(name) if name[0].isupper() else f"(?i:{re.escape(name)})"
