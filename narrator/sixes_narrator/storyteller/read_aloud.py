"""Flavour text with no model: a few sentences about the GM's subject, to be read aloud.

A passage takes one line from each of its parts. Each part is a deck of at least `RUN` lines, shuffled by the
subject and dealt by the seed, so that `RUN` consecutive seeds never repeat a line. The short decks are
those of the dead, and of a beast in a given mood or in a conflict.

The slots are `{subject}`, `{asked}`, `{winner}` and `{loser}`; a place's `{bystander}`, `{prop}` and `{ground}`;
`{he}`, `{his}` and `{him}`; and the verb forms that agree with `{he}`: `look{s}`, `touch{es}` and `{has|have}`.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from sixes_engine.attributes import ADDITIONAL
from sixes_engine.dice import seeded_number
from sixes_engine.refusal import Refused, check_length, suggestion
from sixes_engine.words import capital, folded
from sixes_narrator.storyteller import subjects
from sixes_prompts.flavour_lines import lines, vocabulary

KINDS = ("place", "entrance", "reply", "rumour", "conflict")
MOODS = ("friendly", "wary", "hostile", "evasive")
RUN = 20
LONGEST_PHRASE = 300

_PRONOUNS = {
    "he": {"he": "he", "his": "his", "him": "him", "s": "s", "es": "es"},
    "she": {"he": "she", "his": "her", "him": "her", "s": "s", "es": "es"},
    "they": {"he": "they", "his": "their", "him": "them", "s": "", "es": ""},
}
_SOMEONE = "the one they call"


@dataclass(frozen=True, slots=True)
class _Dealer:
    kind: str
    subject: str
    seed: int

    def deal(self, label: str, deck: Sequence[str]) -> str:
        return self._shuffled(label, deck)[self.seed % len(deck)]

    def line(self, part: str, *tags: str, kind: str = "") -> str:
        """A line written for one of `tags`. Lines that suit anything make up the deck only if those are few."""
        by_tag = lines(kind or self.kind, part)
        deck = [line for tag in tags for line in by_tag.get(tag, ())]
        general = self._shuffled("general", by_tag.get("any", ()))
        return self.deal(part, deck + (general[: max(0, RUN - len(deck))] if deck else general))

    def _shuffled(self, label: str, deck: Sequence[str]) -> list[str]:
        return sorted(deck, key=lambda line: seeded_number(0, folded(self.subject), label, line))


def flavour(
    kind: str,
    subject: str,
    seed: int,
    *,
    about: str = "",
    mood: str = "",
    people: str = "",
    calling: str = "",
    pronouns: str = "they",
    winner: str = "",
    loser: str = "",
    attribute: str = "",
    setting: str = "",
    dead: bool = False,
) -> str:
    """A passage of one of `KINDS` that names `subject`, and depends on nothing but the arguments.

    `about` is what was said to the subject of a reply. `people`, `calling` and a place's `setting` outrank what
    the subject suggests. A conflict's `people` is `beast` if either side is one.
    With no `mood` for a reply, or `attribute` for a conflict, the seed picks one. The result is plain text.
    """
    kind, pronouns = _one_of("kind of flavour text", kind, KINDS), _one_of("pronoun", pronouns, _PRONOUNS)
    moods = (_one_of("mood", mood, MOODS),) if mood else MOODS
    attributes = (_one_of("Additional Attribute", attribute, ADDITIONAL),) if attribute else ADDITIONAL
    check_length("A phrase for flavour text", subject, about, winner, loser, longest=LONGEST_PHRASE)
    subject, about, winner, loser = map(subjects.tidy, (subject, about, winner, loser))
    if not subject:
        raise Refused("Flavour text needs a subject, such as a place, a person or a matter.")
    dealer = _Dealer(kind, subject, seed)
    given = folded(people)
    people = given or ("beast" if subjects.is_beast(subject) else subjects.people_in(subject))
    slots = {**_PRONOUNS[pronouns], "subject": subject}
    other = "dead" if dead else "beast" if people == "beast" else ""
    passage = [dealer.line(kind, kind=other) if other and kind in ("entrance", "reply") else dealer.line("opening")]
    if kind == "place":
        setting = (
            setting if setting in vocabulary().places and setting != "anywhere" else subjects.setting_in(subject)
        )
        slots |= {"subject": subjects.as_noun(subject, "the place they call"), **_scenery(dealer, setting)}
        passage += [dealer.line("detail", setting), _colour(dealer, people), dealer.line("hook")]
    elif kind == "rumour":
        topic = "place" if setting else "person" if calling or pronouns != "they" else subjects.topic_in(subject)
        passage += [dealer.line("claim", topic, kind=other), dealer.line("lead")]
    elif kind == "conflict":
        slots["winner"] = subjects.as_noun(winner or "the challenger", _SOMEONE)
        slots["loser"] = subjects.as_noun(loser or "the other party", _SOMEONE)
        beastly = given == "beast" or subjects.is_beast(winner) or subjects.is_beast(loser)
        quarrel = [dealer.line("ploy", *attributes), dealer.line("yielding")]
        passage += [dealer.line("conflict", kind="beast")] if beastly else quarrel
    else:
        slots |= {"subject": subjects.as_noun(subject, _SOMEONE), "asked": _asked(about)}
        trade = subjects.trade_in(calling) or subjects.trade_in(subject)
        passage += [] if dead else _conduct(dealer, people, trade, moods)
    return " ".join(_fill(line, slots) for line in passage if line)


def _one_of(what: str, typed: str, known: Collection[str]) -> str:
    if folded(typed) not in known:
        raise Refused(f"There is no {what} called {typed!r}. {suggestion(folded(typed), known)}")
    return folded(typed)


def _scenery(dealer: _Dealer, setting: str) -> dict[str, str]:
    place = vocabulary().places[setting]
    options = {"bystander": place.bystander, "prop": place.prop, "ground": place.ground}
    return {slot: dealer.deal(slot, things) for slot, things in options.items()}


def _colour(dealer: _Dealer, people: str) -> str:
    """A touch of the place's people, in as many passages of a run as there are lines for."""
    deck = lines("place", "colour").get(people, ())
    turn, between = divmod(dealer.seed % RUN, RUN // len(deck)) if deck else (0, 1)
    return "" if between or turn >= len(deck) else deck[turn]


def _conduct(dealer: _Dealer, people: str, trade: str, moods: Sequence[str]) -> list[str]:
    """What someone does and says, on entering or in reply."""
    if people == "beast":
        return [dealer.line("conduct", *moods, kind="beast")]
    if dealer.kind == "entrance":
        return [dealer.line("look", trade, people), dealer.line("speech", trade)]
    return [dealer.line("gesture", trade, people), dealer.line("speech", *moods)]


def _asked(about: str) -> str:
    """Whatever was typed is quoted, since it may be a topic, an order or a whole speech."""
    if not about:
        return "the question"
    noun = "question" if about.endswith("?") else "words" if " " in about else "word"
    return f"the {noun} {subjects.quoted(about)}"


def _fill(line: str, slots: Mapping[str, str]) -> str:
    """One pass, so that braces in a typed phrase stay as they are."""

    def words(match: re.Match[str]) -> str:
        slot, stop = match.groups()
        if "|" in slot:
            return slot.split("|")[slots["he"] == "they"] + stop
        value = slots[slot] if line[: match.start()][-2:] not in ("", ". ") else capital(slots[slot])
        if stop == "." and value.endswith(("?", "!", '?"', '!"')):
            return value
        return value.removesuffix(",") + stop if stop else value

    return re.sub(r"\{([\w|]+)\}([.,:]?)", words, line)
