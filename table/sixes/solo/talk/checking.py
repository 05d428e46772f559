"""Whether a model's words in a scene can stand. They may give away, promise and change nothing.

Like the narrator's check, this reads words and not meaning.
"""

import re
from collections.abc import Iterable, Sequence

from sixes.cast import PEOPLES
from sixes.solo.talk.lexicon import lexicon
from sixes_narrator.model import unfit
from sixes_narrator.model.check.words import topics, words_of

_LONGEST = 90
_NAME = re.compile(r"(?<=[a-z,;] )[A-Z][a-z]{2,}")


def fault_in(text: str, given: str, avoid: Sequence[str] = ()) -> str | None:
    """Why `text` cannot stand, or None. `given` is all that the model was told, whose names it may use."""
    text = text.replace("’", "'")
    if fault := unfit(text, avoid, given=given):
        return fault
    if len(words_of(text)) > _LONGEST:
        return "it runs on too long"
    if fault := next((fault for fault, pattern in lexicon().faults.items() if pattern.search(text)), None):
        return fault
    known = {*words_of(given), *PEOPLES}
    if any(name.casefold() not in known for name in _NAME.findall(text)):
        return "it names someone or somewhere that is not in the story"
    return None


def leak_in(text: str, given: str, secrets: Iterable[str]) -> str | None:
    """A fault if `text` has words of a secret that are not in what was `given`."""
    said = topics(text)
    for secret in secrets:
        hidden = topics(secret) - topics(given)
        if hidden and len(hidden & said) >= min(2, len(hidden)):
            return "it gives away a secret"
    return None
