"""Reading a typed action by its words alone. It is pure: the same text and situation give the same reading."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from sixes.solo.rulings.aims import leanings, with_prize, without_a_verb
from sixes.solo.rulings.lexicon import Cue, Phrases, lexicon
from sixes.solo.rulings.reading import AT_SOMEONE, OPPOSED, Reading, Situation
from sixes.solo.rulings.sentence import Sentence, parse
from sixes.solo.rulings.targets import person_meant, road_meant, sought
from sixes_engine.attributes import Attribute
from sixes_engine.words import GOLD
from sixes_narrator.model.check.words import word_set

# What follows one of these is said, and not done: "threaten to stab him" stabs nobody.
_REPORTING = word_set("""
    ask tell say claim threaten warn convince persuade promise pretend explain argue shout yell whisper insist
    demand remind suggest announce declare inform assure beg plead mention swear bluff accuse boast
    dare about
""")
_ASSERTING = word_set("tell claim warn inform assure convince persuade announce declare explain")
_BEFORE_A_NOUN = word_set("the a an my this some of our your")
_DENYING = word_set("not never without no than instead")
_YES_OR_NO = word_set("is are was were does do did has have will would can could am any anyone anybody")
_QUESTIONING = word_set("who what where when why how which whose")
_COURTESIES = word_set("name about story joke thank sorry goodbye hello news look new lost")
_A_FORTUNE = 100 * GOLD


@dataclass(frozen=True)
class _Hit:
    cue: Cue
    start: int
    end: int


def read(text: str, situation: Situation) -> Reading:
    sentence = parse(text, situation)
    words, outside = sentence.words, sentence.words[: sentence.quoted_from]
    said_from = next((at + 1 for at, word in enumerate(outside) if word in _REPORTING), len(outside))
    addressed = bool(words) and words[0] == "@" and bool(re.match(r"\W*(?:\w+ ){0,2}\w+ ?[,:!]", text))
    if not addressed and _dictates(sentence, said_from):
        return Reading("nothing")
    hits = _hits(lexicon().deeds, outside, before=said_from)
    if _for_the_oracle(text, outside, hits):
        return Reading("oracle")
    # Speech is often typed without its quotes.
    spoken = addressed or _is_speech(outside, hits)
    if spoken:
        hits, said_from = [], int(addressed)
    hits = _with_speech(sentence, hits, said_from, spoken)
    for hit in hits:
        if reading := _reading(hit, hits, sentence, situation):
            return replace(reading, speech=sentence.speech, weights=sentence.weights)
    if sentence.speech or spoken:
        ware = next(iter(sentence.naming({each: each for each in situation.wares})), "")
        reading = Reading("talk", thing=ware, speech=sentence.speech)
        if ware and "?" not in text and not {"take", "have", "please", "buy"}.isdisjoint(words):
            return replace(reading, kind="buy", target=ware, sure=False)
        return _with_listener(
            replace(reading, target=person_meant(sentence, situation, 0, reading)), sentence, situation
        )
    reading = without_a_verb(sentence, situation)
    return Reading("nothing") if reading.kind == "unclear" and _narrates(text, sentence) else reading


def _hits(cues: Iterable[Cue], words: Sequence[str], before: int) -> list[_Hit]:
    """The cues that start before the word at `before`, the strongest first."""
    found = [
        _Hit(cue, start, end)
        for cue in cues
        for start, end in cue.phrases.spans(words)
        if (start < before or _resumes(words, start)) and not _is_idle(words, start, cue)
    ]
    return sorted(found, key=lambda hit: (-hit.cue.strength, hit.start))


def _resumes(words: Sequence[str], at: int) -> bool:
    """Whether doing takes up again here, after something said: "tell him to yield, then attack"."""
    joint = words[at - 2] if words[at - 1] == "i" else words[at - 1]
    return joint == "then" or (
        joint == "and" and {"will", "would", "threaten", "warn", "or"}.isdisjoint(words[:at])
    )


def _is_idle(words: Sequence[str], at: int, cue: Cue) -> bool:
    """Whether a verb is denied, or is really a noun or an adjective, as in "the sleeping guard"."""
    if cue in lexicon().speech or not at:
        return False
    before = [word for word in words[:at] if word not in ("to", "want", "go", "going", "try", "here", "of")]
    return words[at - 1] in _BEFORE_A_NOUN or not _DENYING.isdisjoint(before[-1:])


def _dictates(sentence: Sentence, said_from: int) -> bool:
    outside = sentence.words[: sentence.quoted_from]
    if any(start < said_from or outside[start] == "and" for start, _ in lexicon().dictates.spans(outside)):
        return True
    return sentence.weights >= _A_FORTUNE and not {"take", "get", "find", "have"}.isdisjoint(outside[:2])


def _narrates(text: str, sentence: Sentence) -> bool:
    """Whether it states what someone or something else does, as in "my chains fall off"."""
    subject = sentence.words[:1] in (("@",), ("my",), ("the",), ("everyone",), ("all",))
    return subject and len(sentence.words) > 3 and "?" not in text and "i" not in sentence.words[:5]


def _for_the_oracle(text: str, words: Sequence[str], hits: Sequence[_Hit]) -> bool:
    if "oracle" in words:
        return True
    if not words or words[0] not in _YES_OR_NO or not {"you", "your"}.isdisjoint(words):
        return False
    # "Have a look" and "do a dance" are orders.
    if words[0] in ("do", "have") and "?" not in text and words[1:2] not in (("i",), ("@",)):
        return False
    return not any(hit.cue.hint == "complication" for hit in hits) and len(words) > 2


def _is_speech(words: Sequence[str], hits: Sequence[_Hit]) -> bool:
    if any(hit.start <= (words[0] in ("i", "we")) for hit in hits) or not words:
        return False
    asking = words[0] in _QUESTIONING and len(words) > 2 and {"i", "now"}.isdisjoint(words[1:3])
    asking &= words[0] != "when" or words[1:2] != ("@",)
    return asking or not {"you", "your"}.isdisjoint(words) or words[:2] in (("let", "me"), ("let", "us"))


def _with_speech(sentence: Sentence, hits: list[_Hit], said_from: int, spoken: bool) -> list[_Hit]:
    """What is said decides, unless something more telling is done."""
    words, best = sentence.words, hits[0].cue if hits else None
    if best and best.strength > 4:
        return hits
    verb = words[said_from - 1] if said_from and not spoken else ""
    after = said_from + (words[said_from : said_from + 1] == ("@",))
    clauses = [words[after : sentence.quoted_from], words[sentence.quoted_from :]]
    if verb == "about" or (verb == "ask" and clauses[0][:1] and clauses[0][0] in {"about", *_QUESTIONING}):
        clauses = clauses[1:]
    found = [hit for clause in clauses for hit in _hits(lexicon().speech, clause, len(clause))]
    found.sort(key=lambda hit: -hit.cue.strength)
    told = words[after : sentence.quoted_from]
    states = {"that", "i", "we", "@", "there", "my"} & {*told[:1]} or {"is", "are", "am", "has"} & {*told}
    if verb in _ASSERTING and states and _COURTESIES.isdisjoint(told[:4]) and told[0] not in _QUESTIONING:
        # A bare assertion, made to get something, is a line that is being spun.
        found.insert(sum(hit.cue.strength > 5 for hit in found), _unworded("guile", "wisdom"))
    elif told[:1] == ("to",) and verb in ("ask", "tell") and _COURTESIES.union(_REPORTING).isdisjoint(told[1:2]):
        found.append(_unworded("pride", "power") if verb == "tell" else _unworded("allure", "wisdom", "guile"))
    start = max(said_from - 1, 0) if verb else 0
    return [replace(hit, start=start, end=start) for hit in found] + hits


def _unworded(*attributes: Attribute) -> _Hit:
    return _Hit(Cue("conflict", 4, Phrases(()), attributes), 0, 0)


def _reading(hit: _Hit, hits: Sequence[_Hit], sentence: Sentence, situation: Situation) -> Reading | None:
    """The reading that this cue gives, or None if the scene shows that it means something else."""
    cue = hit.cue
    reading = Reading(cue.kind, attributes=cue.attributes, hint=cue.hint, sure=cue.strength > 1)
    wares = sentence.naming({ware: ware for ware in situation.wares})
    roads = road_meant(sentence, situation, hit.start)
    named = any(mention.at >= hit.start for mention in sentence.mentions)
    if cue.kind == "buy" or (cue.kind == "give" and wares and "for" in sentence.words and not named):
        return replace(
            reading, kind="buy", target=wares[0] if len(wares) == 1 else "", hint="" if wares else "person"
        )
    if cue.kind == "rest" and wares and any(each.cue.kind == "buy" for each in hits):
        return None
    if cue.kind == "travel":
        return _going(reading, roads, named, sentence, situation)
    if cue.kind == "escape":
        if cue.hint == "dash" and len(roads) == 1 and "from" not in sentence.words:
            return Reading("travel", roads[0])
        return replace(reading, wants="freedom")
    if cue.kind == "look":
        return _looking(reading, hit, hits, sentence, situation)
    if cue.kind not in AT_SOMEONE:
        return reading
    if cue.kind in OPPOSED:
        also = (each for other in hits if other.cue.kind == cue.kind for each in other.cue.attributes[:1])
        first = leanings(sentence) if cue.hint == "plain" else ()
        reading = replace(reading, attributes=tuple(dict.fromkeys([*first, *cue.attributes, *also]))[:3])
        reading = with_prize(reading, sentence, situation)
        if cue.kind == "conflict" and len(roads) == 1 and not situation.people:
            return Reading("travel", roads[0])
    elif cue.kind == "give":
        reading = replace(reading, thing=next(iter(sentence.naming({each: each for each in situation.gear})), ""))
    elif wares:
        reading = replace(reading, thing=wares[0])
    target = person_meant(sentence, situation, hit.start, reading)
    if not reading.sure:
        return Reading("unclear", guess=replace(reading, target=target))
    return _with_listener(replace(reading, target=target), sentence, situation)


def _with_listener(reading: Reading, sentence: Sentence, situation: Situation) -> Reading:
    """Words spoken to nobody in particular are offered to whoever leads the scene, to be confirmed."""
    others = [each.id for each in situation.people if not each.friend]
    if (
        reading.kind == "talk"
        and not reading.target
        and not sentence.mentions
        and others
        and len(sentence.words) > 2
    ):
        return replace(reading, target=others[0], sure=False)
    return reading


def _going(reading: Reading, roads: list[str], named: bool, sentence: Sentence, scene: Situation) -> Reading | None:
    if roads:
        return replace(reading, target=roads[0] if len(roads) == 1 else "")
    if named:
        target = person_meant(sentence, scene, 0)
        past = not {"past", "through", "by", "around"}.isdisjoint(sentence.words)
        return Reading("conflict", target, ("pride", "power"), "passage") if past else Reading("unclear", target)
    if hint := sought(sentence):
        return replace(reading, hint=hint)
    # A bare "move on" can mean only one thing where there is one road, but is shown before it is taken.
    return replace(reading, target=scene.exits[0].id if len(scene.exits) == 1 else "", sure=False)


def _looking(reading: Reading, hit: _Hit, hits: Sequence[_Hit], sentence: Sentence, scene: Situation) -> Reading:
    if reading.hint:
        return reading
    going = next((each for each in hits if each.cue.kind == "travel" and each.start < hit.start), None)
    finding = going or sentence.words[hit.start] in ("find", "seek")
    if finding and len(roads := road_meant(sentence, scene, (going or hit).start)) == 1:
        return Reading("travel", roads[0])
    near = any(hit.start <= mention.at <= hit.end + 4 for mention in sentence.mentions)
    if near:
        return replace(reading, target=person_meant(sentence, scene, hit.start))
    return replace(reading, hint=sought(sentence))
