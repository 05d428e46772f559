"""A voice card from the sentences of a character card. Nothing is made up: what it does not say is left blank."""

import re
from collections.abc import Iterable
from textwrap import shorten

from sixes.imports.cards.reading import Card
from sixes.imports.cards.wording import sentences
from sixes.play.lore import names_for
from sixes_engine.game.characters import Voice
from sixes_engine.game.temperament import Trait, traits_in

# About as much of each part as a prompt takes.
_LONGEST = 240
_TRAITS: dict[Trait, str] = {
    "proud": r"proud(?! of)|prideful|arrogant|haughty|vain|conceited|imperious|pompous",
    "timid": r"timid|shy|cowardly|nervous|meek|fearful|skittish|anxious",
    "hot-headed": r"hot[- ]?headed|(?:hot|quick|short)[- ]tempered|fiery|irascible|impulsive|rash|volatile",
    "mild": r"mild|gentle|calm|patient|even[- ]tempered|placid|serene|easy[- ]?going",
    "grasping": r"grasping|greedy|avaricious|miserly|stingy|covetous|tight[- ]fisted",
    "generous": r"generous|charitable|selfless|open[- ]handed|kind[- ]?hearted|big[- ]hearted",
    "sly": r"sly|cunning|devious|scheming|manipulative|crafty|wily|deceitful|sneaky",
    "honest": r"honest|truthful|sincere|forthright|candid|honou?rable",
}
_DENIED = re.compile(
    r"(?:\b(?:not|never|no|nor|neither|hardly|rarely|seldom|far from|anything but|pretends?|hates?|dislikes?"
    r"|despises?|distrusts?)\b|n['’]t\b)(?:(?!\bbut\b)[^,;.])*$",
    re.I,
)
_LABEL = re.compile(r"[-*#\[ ]*(?:[\w ]{1,40}['’]s )?([a-z ]{3,24}?)\** ?[:=]\** ?(.+?)[\];]*$", re.I)
# For each part, the labels that it goes by in a list, and the words that give it away in a sentence.
_SIGNS = {
    "manner": (
        r"speech.*|voice|manner.*|accent|(?:speaking|talking).*",
        r"speaks?|talks?|speech|voice|accent|drawls?|stammers?|stutters?|mutters?|(?:soft|plain|out)-?spoken",
    ),
    "wants": (
        r"wants|goals?|motiv\w+|desires?|ambitions?|dreams?",
        r"wants?|seeks?|hopes? (?:to|for)|dreams? of|longs? (?:to|for)|wish(?:es)? (?:to|for)|yearns?|craves?|goal"
        r"|ambition|determined to|aims to",
    ),
    "grudges": (
        r"grudges?|hates|dislikes|enem\w+",
        r"hates?|resents?|despises?|loathes?|grudge|never forg[ai]ven?",
    ),
    "nature": (r"personality.*|persona|mind|traits|temperament", r"(?!)"),
}


def voice_from(card: Card) -> Voice:
    subject = "|".join(["s?he", "they", "I", *map(re.escape, names_for(card.name))])
    is_so = re.compile(rf"(?:{subject})(?: is| are| am| can be|['’]s an?)\b", re.I)
    parts: dict[str, list[str]] = {part: [] for part in (*_SIGNS, "")}
    for text, otherwise in ((card.personality, "nature"), (card.description, "")):
        for sentence in sentences(text):
            found, words = _sorted(sentence)
            for part in found or [otherwise]:
                parts[part].append(words)
    telling = [*sentences(card.personality), *parts["nature"], *filter(is_so.match, sentences(card.description))]
    traits = [trait for trait in _TRAITS if any(_shows(trait, each) for each in telling)]
    # The game reads "far from honest" as honest, so such words stay out of the temperament.
    nature = _fitted(e for e in parts["nature"] if set(traits_in(e)) <= set(traits))
    unsaid = ", ".join(trait for trait in traits if trait not in traits_in(nature))
    return Voice(
        manner=_fitted(parts["manner"] or parts["nature"] or parts[""][:1]),
        wants=_fitted(parts["wants"]),
        grudges=_fitted(parts["grudges"]),
        temperament="; ".join(filter(None, [nature, unsaid])),
    )


def _sorted(sentence: str) -> tuple[list[str], str]:
    """The parts of a voice card that it belongs to, and its words without any label."""
    if labelled := _LABEL.match(sentence):
        for part, (labels, _) in _SIGNS.items():
            if re.fullmatch(labels, labelled[1], re.I):
                return [part], labelled[2]
    return [part for part, (_, signs) in _SIGNS.items() if re.search(rf"\b(?:{signs})\b", sentence, re.I)], sentence


def _shows(trait: Trait, sentence: str) -> bool:
    found = re.finditer(rf"\b(?:{_TRAITS[trait]})\b", sentence, re.I)
    return any(not _DENIED.search(sentence[max(each.start() - 60, 0) : each.start()]) for each in found)


def _fitted(pieces: Iterable[str]) -> str:
    """The first, cut short if it must be, and those of the rest that fit whole."""
    text = ""
    for piece in dict.fromkeys(each.rstrip(".") for each in pieces):
        if not text:
            text = shorten(piece, _LONGEST, placeholder="") or piece[:_LONGEST]
        elif len(text) + len(piece) < _LONGEST:
            text += f"; {piece}"
    return text
