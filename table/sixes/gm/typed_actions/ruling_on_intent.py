"""From an intent to a ruling on the game's state. Nothing here changes the game, or asks a model."""

from collections.abc import Sequence
from dataclasses import replace

from sixes.adventure.progress import Progress
from sixes.gm.english import subjects_in, words_of
from sixes.gm.offer import Offer
from sixes.gm.offers import offers
from sixes.gm.typed_actions import unopposed
from sixes.gm.typed_actions.clarifying import question
from sixes.gm.typed_actions.intent import OPPOSED, Intent
from sixes.gm.typed_actions.opposed import contest, trouble_first
from sixes.gm.typed_actions.proposed_ruling import Ruling, in_own_words
from sixes_engine import State
from sixes_engine.dice import seeded_number

_UNOPPOSED = {
    "talk": unopposed.talk, "look": unopposed.look, "buy": unopposed.buy, "travel": unopposed.travel,
    "rest": unopposed.rest, "give": unopposed.give, "oracle": unopposed.oracle,
}  # fmt: skip
_DICTATED = (
    "It would be nice. But you say what you try, and the dice say how it goes. Nothing has changed.",
    "The world declines, with regret, to take dictation. Nothing has changed: say what you try.",
    "That is how you will tell it afterwards. Nothing has changed yet, so what do you try?",
)


def rule(state: State, text: str, intent: Intent, together: bool = False) -> Ruling:
    """The ruling for the player whose turn it is. Every offer in it is legal, and puts `text` in the story."""
    progress = Progress(state)
    ruling = _ruling(progress, text, intent, offers(state, together), together)
    if intent.kind == "oracle":  # The engine puts the question in the story itself.
        return ruling
    worded = (in_own_words(progress, each, text, ruling.intent) for each in ruling.offers)
    legal = tuple(each for each in worded if each.is_legal(state))
    return replace(ruling, offers=legal, at_once=ruling.at_once and bool(legal))


def _ruling(progress: Progress, text: str, intent: Intent, found: Sequence[Offer], together: bool) -> Ruling:
    if intent.kind == "nothing":
        return Ruling(intent, _DICTATED[seeded_number(0, text) % len(_DICTATED)])
    if (echoed := _echoed(text, intent, found)) and not intent.prize:
        return Ruling(intent, "That is one of the ways open to you.", echoed)
    if intent.hint == "yield":
        ways = tuple(each for each in found if each.kind == "give_way")
        return Ruling(intent, "You can give way." if ways else "Nobody is pressing you just now.", ways)
    if progress.in_trouble and intent.kind in ("travel", "rest", "buy"):
        return trouble_first(progress, intent)
    if intent.asks:
        return question(progress, intent, found)
    if intent.kind in OPPOSED:
        return contest(progress, text, intent, together)
    if intent.kind == "escape":
        return unopposed.escape(progress, text, intent, found, together)
    return _UNOPPOSED[intent.kind](progress, text, intent, found)


def _echoed(text: str, intent: Intent, found: Sequence[Offer]) -> tuple[Offer, ...]:
    """Offers whose labels the player has typed, or, where the reader is at a loss, nearly typed."""
    said = subjects_in(text)

    def echoes(offer: Offer) -> bool:
        label = subjects_in(offer.label)
        if offer.group in ("deed", "other") and words_of(offer.label) == words_of(text.removeprefix("I ")):
            return True
        unplaced = intent.asks or (intent.kind == "look" and not intent.target)
        enough = len(said & label) >= 2 and 2 * len(said & label) >= len(label)
        return offer.group in ("deed", "other", "exit") and unplaced and enough

    return tuple(filter(echoes, found))
