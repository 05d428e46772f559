"""From a reading to a ruling on the game's state. Nothing here changes the game, or asks a model."""

from collections.abc import Sequence
from dataclasses import replace

from sixes.solo.english import topics, words_of
from sixes.solo.offer import Offer
from sixes.solo.offers import offers
from sixes.solo.progress import Progress
from sixes.solo.rulings import errands
from sixes.solo.rulings.contests import contest, trouble_first
from sixes.solo.rulings.questions import question
from sixes.solo.rulings.reading import OPPOSED, Reading
from sixes.solo.rulings.ruling import Ruling, in_own_words
from sixes_engine import State
from sixes_engine.dice import seeded_number

_ERRANDS = {
    "talk": errands.talk, "look": errands.look, "buy": errands.buy, "travel": errands.travel, "rest": errands.rest,
    "give": errands.give, "oracle": errands.oracle,
}  # fmt: skip
_DICTATED = (
    "It would be nice. But you say what you try, and the dice say how it goes. Nothing has changed.",
    "The world declines, with regret, to take dictation. Nothing has changed: say what you try.",
    "That is how you will tell it afterwards. Nothing has changed yet, so what do you try?",
)


def rule(state: State, text: str, reading: Reading, together: bool = False) -> Ruling:
    """The ruling for the player whose turn it is. Every offer in it is legal, and puts `text` in the story."""
    progress = Progress(state)
    ruling = _ruling(progress, text, reading, offers(state, together), together)
    if reading.kind == "oracle":  # The engine puts the question in the story itself.
        return ruling
    worded = (in_own_words(progress, each, text, ruling.reading) for each in ruling.offers)
    legal = tuple(each for each in worded if each.is_legal(state))
    return replace(ruling, offers=legal, at_once=ruling.at_once and bool(legal))


def _ruling(progress: Progress, text: str, reading: Reading, found: Sequence[Offer], together: bool) -> Ruling:
    if reading.kind == "nothing":
        return Ruling(reading, _DICTATED[seeded_number(0, text) % len(_DICTATED)])
    if (echoed := _echoed(text, reading, found)) and not reading.prize:
        return Ruling(reading, "That is one of the ways open to you.", echoed)
    if reading.hint == "yield":
        ways = tuple(each for each in found if each.label == "Give way")
        return Ruling(reading, "You can give way." if ways else "Nobody is pressing you just now.", ways)
    if progress.in_trouble and reading.kind in ("travel", "rest", "buy"):
        return trouble_first(progress, reading)
    if reading.asks:
        return question(progress, reading, found)
    if reading.kind in OPPOSED:
        return contest(progress, text, reading, together)
    if reading.kind == "escape":
        return errands.escape(progress, text, reading, found, together)
    return _ERRANDS[reading.kind](progress, text, reading, found)


def _echoed(text: str, reading: Reading, found: Sequence[Offer]) -> tuple[Offer, ...]:
    """Offers whose labels the player has typed, or, where the reader is at a loss, nearly typed."""
    said = topics(text)

    def echoes(offer: Offer) -> bool:
        label = topics(offer.label)
        if offer.group in ("deed", "other") and words_of(offer.label) == words_of(text.removeprefix("I ")):
            return True
        unplaced = reading.asks or (reading.kind == "look" and not reading.target)
        enough = len(said & label) >= 2 and 2 * len(said & label) >= len(label)
        return offer.group in ("deed", "other", "exit") and unplaced and enough

    return tuple(filter(echoes, found))
