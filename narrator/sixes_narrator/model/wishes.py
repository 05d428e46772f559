"""A side's typed stake, turned into plain words that its speaker, or the one who gives way to it, could say.

A small model cannot be trusted to work out who "he" and "you" are, so that is done here. A stake in a form
that is not understood gives no wish, and the storyteller's line stands alone.
"""

import re
from dataclasses import dataclass
from typing import Literal

from sixes_narrator.brief import Actor, Brief
from sixes_narrator.model.check.names import Names
from sixes_narrator.model.check.words import topics, word_set

_WANTS = re.compile(r"\b(?:means?|wants?|intends?|wish(?:es)?|hopes?|tries|try|demands?|needs?|seeks?) (.+)")
_BARE = re.compile(r"(?:to|not to|the|an?|his|her|their|one|two|three|four|five|six|ten|\d+) ", re.IGNORECASE)
_PRONOUN = re.compile(r"\b(?:him|his|her|them|their)(?:self|selves)?\b(?: (\w+))?")
_PRONOUN_OF = {"him": "he", "his": "he", "her": "she", "them": "they", "their": "they"}
_AFTER_AN_OBJECT = word_set("""
    to off out up down away back and from in into on at for with of the a an go be through past across aboard
    ashore overboard over alone alive before tonight today pass leave some his their thrown
""")
_FORMS = {
    "me": {"object": "me", "owner": "my", "self": "myself"},
    "you": {"object": "you", "owner": "your", "self": "yourself"},
}
_VERBS = word_set("""
    apologise apologize arrest avoid board borrow bring buy carry collect come cross drive enter escape find
    get give go hand hire hold join kick learn leave let lower open pass pay promise reach release return ride
    rob sail search see seize sell send show sign stay steal stop swear take tell throw walk win keep
""")
_SECOND_VERB = re.compile(r"\b(?:and|but|then) \w+s\b")
_CLAUSE = re.compile(r"\b(?:is|are|was|were|will|must|(?:" + "|".join(_VERBS) + r")e?s)\b")
_LONGEST = 20

Kind = Literal["do", "ask", "have"]


@dataclass(frozen=True)
class Wish:
    """`kind` is to do something, to ask it of the other, or to have a thing. `phrase` is that something."""

    kind: Kind
    phrase: str
    granted: bool = False

    @property
    def words(self) -> str:
        if self.granted:
            lead = {
                "do": "Very well, you may",
                "ask": "Very well, I will",
                "have": "Very well, you shall have",
            }
        else:
            lead = {"do": "I mean to", "ask": "I want you to", "have": "I want"}
        return f"{lead[self.kind]} {self.phrase}."


def wish_of(brief: Brief, wisher: Actor, other: Actor, *, granted: bool = False) -> Wish | None:
    """What `wisher` wants of `other`: in the wisher's mouth, or if `granted` in the other's."""
    names = Names(brief.cast)
    typed = " ".join(_want(brief, wisher, names).replace("’", "'").split())
    # A brief lists the typed effects in brackets after the words.
    rest = _object(re.sub(r" \[[^\]]*\]$", "", typed).rstrip(".!"), wisher, names)
    if (
        not rest
        or len(rest.split()) > _LONGEST
        or re.search(r'[.;:"?()]|\b(?:he|she|they|that|I|you|me|my|your)\b', rest)
    ):
        return None
    mine, yours = (_FORMS["you"], _FORMS["me"]) if granted else (_FORMS["me"], _FORMS["you"])
    if (turned := _turned(rest, names, wisher, other, mine, yours)) is None:
        return None
    turned = re.sub(r"^to get (?=(?:the|an?|my|your) )", "", turned)
    if not topics(turned):
        return None
    if turned.startswith("to "):
        return Wish("do", turned.removeprefix("to "), granted)
    if turned.startswith(asked := f"{yours['object']} to "):
        return Wish("ask", turned.removeprefix(asked), granted)
    if re.match(r"(?:not|me|you)\b", turned) or (granted and re.search(r"\w\wed\b|\bto\b", turned)):
        return None
    return Wish("have", turned, granted)


def _object(want: str, wisher: Actor, names: Names) -> str:
    """What would follow "wants": "to cross", "Dakar to leave" or "two silver". Empty if that is unclear."""
    if match := _WANTS.search(want):
        return match[1] if all(a.side == wisher.side for a in names.within(want[: match.start()])) else ""
    if named := names.leading(want):
        verb, _, rest = named[1].strip().partition(" ")
        plain = next((v for v in (verb[:-1], verb[:-2], verb[:-3] + "y") if v in _VERBS and verb[-1] == "s"), "")
        doer = "" if named[0].side == wisher.side else f"{named[0].name} "
        return f"{doer}to {plain} {rest}".strip() if plain and not _SECOND_VERB.search(rest) else ""
    want = want[:1].lower() + want[1:]
    if want.partition(" ")[0] in _VERBS:
        return f"to {want}"
    is_clause = not want.startswith("to ") and _CLAUSE.search(want)
    return want if _BARE.match(want) and not is_clause else ""


def _want(brief: Brief, wisher: Actor, names: Names) -> str:
    if want := brief.wants[wisher.side == "against"].strip():
        return want
    for part in map(str.strip, brief.stakes.split(";")):
        if (named := names.leading(part)) and named[0].side == wisher.side:
            return part
    return ""


def _turned(
    text: str, names: Names, wisher: Actor, other: Actor, mine: dict[str, str], yours: dict[str, str]
) -> str | None:
    """`text` with the two sides as "me" and "you", or None if a pronoun could be either."""
    said, other_named = [], False
    alias = re.compile(rf"the {re.escape(other.people)}\b(?='s| (?:{'|'.join(_AFTER_AN_OBJECT)})\b|$)", re.I)
    while text:
        named = names.leading(text)
        if not named and other.people and (called := alias.match(text)):
            named = other, text[called.end() :]
        if named:
            forms = mine if named[0].side == wisher.side else yours
            other_named |= forms is yours
            said.append(forms["owner" if named[1].startswith("'s") else "object"])
            text = named[1].removeprefix("'s")
        elif pronoun := _PRONOUN.match(text):
            word = pronoun[0].split()[0]
            base = re.sub("self|selves", "", word)
            owner = word in ("his", "their") or (word == "her" and (pronoun[1] or "to") not in _AFTER_AN_OBJECT)
            own, theirs = (_PRONOUN_OF[base] == actor.pronouns for actor in (wisher, other))
            if not own and not theirs:
                # Pronouns that were never set: read the stake as it would usually be meant.
                own = theirs = base not in ("them", "their") and "they" in (wisher.pronouns, other.pronouns)
            if (not own and not theirs) or (own and theirs and other_named and (owner or word != base)):
                return None
            is_mine = own and (not theirs or owner or word != base)
            said.append((mine if is_mine else yours)["self" if word != base else "owner" if owner else "object"])
            text = text[len(word) :]
        else:
            word = re.match(r"[\w']+|\W", text)[0]  # type: ignore[index]  # Any character is one or the other.
            said.append(word)
            text = text[len(word) :]
    return "".join(said)
