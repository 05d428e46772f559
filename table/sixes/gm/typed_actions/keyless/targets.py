"""Whom, or where, a sentence means. Where it could be either of two, it means neither, and the player is asked."""

from collections.abc import Sequence

from sixes.cast import CALLINGS
from sixes.gm.english import word_set
from sixes.gm.typed_actions.intent import Intent, Situation, Someone
from sixes.gm.typed_actions.keyless.lexicon import lexicon, split
from sixes.gm.typed_actions.keyless.sentence import Mention, Sentence

_SPOKEN_OF = word_set("about of")
_ANYONE = word_set("someone somebody anyone anybody person local guide fence doctor witness stranger")
_ANYWHERE = word_set("somewhere place shop house stable cellar alley library bathhouse shelter")
_GOING = word_set("go head walk take follow look make leave back")


def person_meant(sentence: Sentence, situation: Situation, verb: int, intent: Intent | None = None) -> str:
    """The id of the one at whom the verb at this place is aimed, or nothing."""
    words = sentence.words
    spoken_of = {each.at for each in sentence.mentions if each.at and words[each.at - 1] in _SPOKEN_OF}
    if words[verb : verb + 1] not in (("ask",), ("talk",), ("chat",), ("inquire",)):
        spoken_of = set()
    if words[verb : verb + 1] in (("say",), ("claim",), ("pretend",)):
        end = next((at for at in range(verb, len(words)) if words[at] in ("so", "and", "until")), len(words))
        spoken_of |= {each.at for each in sentence.mentions if verb < each.at < end and words[each.at - 1] != "to"}
    if "that" in words[verb : sentence.quoted_from]:
        spoken_of |= {each.at for each in sentence.mentions if each.at > words.index("that", verb)}
    outside = [each for each in sentence.mentions if each.at < sentence.quoted_from and each.at not in spoken_of]
    hailed = [each for each in sentence.mentions if each.at >= sentence.quoted_from and each.hails]
    earlier = [each for each in outside if each.at < verb]
    mentions = [*(each for each in outside if each.at >= verb), *reversed(earlier), *hailed]
    if not mentions:
        about = {who for each in sentence.mentions if each.named for who in each.people}
        people = [each for each in situation.people if not each.friend]
        people = [each for each in people if each not in about] or people
        # A ploy is tried on whoever leads the scene. The ruling names them, and can be changed.
        ploy = intent and intent.kind == "conflict" and intent.hint not in ("rough", "theft") and len(words) > 3
        guards = [each for each in people if not lexicon().likely["bribe"].isdisjoint(split(each.calling))]
        return _likeliest(people, situation, intent) or ([*guards, *people][0].id if ploy and people else "")
    return _likeliest(_narrowed(mentions[0], mentions), situation, intent)


def _narrowed(first: Mention, mentions: Sequence[Mention]) -> Sequence[Someone]:
    """A pronoun is whoever was named beside it."""
    if not first.named:
        for other in mentions:
            both = [each for each in first.people if each in other.people]
            if other.named and both and (other.at < first.at or len(first.people) == 1):
                return both
    return first.people


def _likeliest(people: Sequence[Someone], situation: Situation, intent: Intent | None) -> str:
    if intent:
        people = [each for each in people if intent.thing in each.carries] or people
    if focused := [who for who in situation.focus if any(each.id == who for each in people)]:
        return focused[0]
    for reason in (intent.wants or "", intent.hint, "haggle" * (intent.thing in situation.wares)) if intent else ():
        callings = lexicon().likely.get(reason, frozenset())
        if suited := [each for each in people if not callings.isdisjoint(split(each.calling))]:
            return suited[0].id
    return people[0].id if len(people) == 1 else ""


def road_meant(sentence: Sentence, situation: Situation, verb: int) -> list[str]:
    """The exits that best suit the words from the verb on: by their places, or failing that their labels."""
    words = sentence.words
    start = next((at for at in range(verb, len(words)) if words[at] in ("to", "for", "toward", "towards")), verb)
    places = {road.id: road.place for road in situation.exits}
    labels = {road.id: " ".join(w for w in split(road.label) if w not in _GOING) for road in situation.exits}
    return (
        sentence.naming(places, "places", start)
        or sentence.naming(places, "places", verb)
        or sentence.naming(labels, "places", verb)
    )


def sought(sentence: Sentence) -> str:
    """`person` or `place`, if the sentence is a search for one."""
    words = sentence.words
    at = next((at for at, word in enumerate(words) if word in ("for", "find", "seek", "to", "visit")), len(words))
    after = set(words[at + 1 : at + 5])
    if after & _ANYONE.union(CALLINGS, *lexicon().alike["people"]):
        return "person"
    return "place" if after & _ANYWHERE.union(*lexicon().alike["places"]) else ""
