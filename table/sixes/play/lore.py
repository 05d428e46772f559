"""A game's lore: who may read it, and what of it a prompt is given."""

from collections.abc import Sequence
from typing import NamedTuple

from sixes.play.lore_keys import Scan
from sixes.play.records import LoreKeys, Note
from sixes.story.view import View
from sixes_engine.words import folded
from sixes_narrator.llm.calls import estimate_tokens
from sixes_narrator.llm.prompt import clip

# An entry is left out sooner than be cut to less than this.
_FEWEST_TOKENS = 40
_MOST_ENTRIES = 60
_TITLES = (
    "the old young big little lord lady sir dame captain doctor father mother brother sister master mistress miss"
    " mister king queen prince princess duke duchess count countess baron general sergeant professor saint"
)


class Entry(NamedTuple):
    note: Note
    keys: LoreKeys


def entries(view: View, removed: bool = False) -> list[Entry]:
    """Those that the viewer may read, oldest first. A card's lore is hidden for as long as its character is."""
    people, notes = view.state.characters, view.history.notes.values()
    found = (Entry(each, each.lore) for each in notes if each.kind == "lore" and each.lore)
    return [e for e in found if e.note.removed == removed and (not e.keys.owner or e.keys.owner in people)]


def search(view: View, words: str) -> list[Entry]:
    """The entries that hold every one of these words, in their text, title, keys or book."""
    wanted = folded(words).split()

    def holds(note: Note, keys: LoreKeys) -> bool:
        whole = folded(" ".join([view.renamed(note).text, keys.book, keys.title, *keys.keys, *keys.secondary]))
        return all(word in whole for word in wanted)

    return [each for each in entries(view) if not wanted or holds(*each)]


def lore_for(view: View, text: str, most_tokens: int, around: str = "", speaker: str = "") -> list[str]:
    """The lore that `text` brings up, an entry to a line, in at most `most_tokens`.

    Then come the constant entries, and then what only the words `around` it bring up. Nobody's lore is given
    while they are off stage, whoever the viewer is. A `speaker` is not given what describes somebody else.
    """
    people, near, wide = view.state.characters, Scan(text), Scan(f"{text}\n{around}")
    ranked = []
    for note, keys in entries(view):
        owner = people[keys.owner] if keys.owner else None
        if not keys.enabled or (owner and owner.offstage) or (keys.personal and speaker not in ("", keys.owner)):
            continue
        cues = (*keys.keys, *names_for(owner.name)) if owner and keys.personal else keys.keys
        brought_up = any(map(wide.holds, cues)) and wide.allows(keys)
        if brought_up or keys.constant:
            rank = 0 if brought_up and any(map(near.holds, cues)) else 1 if keys.constant else 2
            ranked.append(((keys.personal, rank, -keys.order, note.number), Entry(note, keys)))
    best = (entry for _, entry in sorted(ranked)[:_MOST_ENTRIES])
    return _within([*dict.fromkeys(_line(view, *entry) for entry in best)], most_tokens)


def names_for(name: str) -> tuple[str, ...]:
    """The whole name, and the first word of it that is no title."""
    words = (word.strip(",\"'“”()") for word in name.split())
    own = [word for word in words if word.istitle() and word[-1] != "." and folded(word) not in _TITLES.split()]
    return tuple(dict.fromkeys([name, *(word for word in own[:1] if len(word) > 2)]))


def _line(view: View, note: Note, keys: LoreKeys) -> str:
    """What describes someone may call them only "she"."""
    text = " ".join(view.renamed(note).text.split())
    return f"- {view.state.name(keys.owner)}: {text}" if keys.personal else f"- {text}"


def _within(lines: Sequence[str], tokens: int) -> list[str]:
    """In order. If they do not all fit, a long one takes only half of what is left."""
    costs = [estimate_tokens(line) + 1 for line in lines]
    kept = []
    for at, line in enumerate(lines):
        allowed = max(tokens - sum(costs[at + 1 :]), tokens // 2, min(tokens, 3 * _FEWEST_TOKENS))
        if costs[at] <= allowed or allowed >= _FEWEST_TOKENS:
            kept.append(line if costs[at] <= allowed else clip(line, allowed - 4))
            tokens -= estimate_tokens(kept[-1]) + 1
    return kept
