"""What the game's own record holds about the people in a scene, most important first."""

from collections.abc import Collection

from sixes_engine import State
from sixes_engine.game.stakes import Fact
from sixes_engine.view import PLAYERS, Viewer, state_for
from sixes_engine.words import folded
from sixes_narrator.brief.sentences import fact_sentence

MOST_RECALLED = 40
RECAP_KEY = "recap"

_WEIGHT = {"debt": 5, "promise": 5, "grudge": 4, "contract": 3, "death": 3, "lore": 4}


def recall(state: State, people: Collection[str], speaker: str | None = None) -> tuple[str, ...]:
    """The ledger's entries that bear on a meeting of `people`.

    What lies between two of them outranks everything else, however old it is, so a debt from the first
    evening is still at the top when the creditor walks in. It holds what is common knowledge, and what one
    `speaker` knows in private if the players know it too, since they will read whatever comes of it.
    """
    state = state_for(state_for(state, PLAYERS), Viewer(who=speaker))
    cues = [folded(state.name(who)) for who in people] + [folded(state.scene.place)]
    ranked = []
    for age, fact in enumerate(reversed([*state.facts.values()])):
        if fact.status == "closed":
            continue
        if bearing := _bearing(fact, people, cues):
            live = fact.status in ("open", "earned")
            ranked.append(((-bearing, not live, -_WEIGHT.get(fact.kind, 1), age), fact))
    ranked.sort(key=lambda entry: entry[0])
    return tuple(dict.fromkeys(fact_sentence(state, fact) for _, fact in ranked[:MOST_RECALLED]))


def _bearing(fact: Fact, people: Collection[str], cues: list[str]) -> int:
    if fact.kind == "lore":
        text = folded(fact.text)
        return 3 if fact.key == RECAP_KEY or fact.who in people or any(cue and cue in text for cue in cues) else 2
    present = (fact.who in people) + (fact.whom in people)
    return (0, 1, 4)[present]
