"""Reading a typed action by its words alone. It is pure: the same text and situation give the same intent."""

import re
from collections.abc import Sequence
from dataclasses import replace

from sixes.gm.english import word_set
from sixes.gm.typed_actions.intent import AT_SOMEONE, OPPOSED, Intent, Situation
from sixes.gm.typed_actions.keyless.aims import leanings, with_prize, without_a_verb
from sixes.gm.typed_actions.keyless.cues import REPORTING, Hit, hits_in, is_speech, with_speech
from sixes.gm.typed_actions.keyless.lexicon import lexicon
from sixes.gm.typed_actions.keyless.sentence import Sentence, parse
from sixes.gm.typed_actions.keyless.targets import person_meant, road_meant, sought
from sixes_engine.words import GOLD

_YES_OR_NO = word_set("is are was were does do did has have will would can could am any anyone anybody")
_A_FORTUNE = 100 * GOLD


def read(text: str, situation: Situation) -> Intent:
    sentence = parse(text, situation)
    words, outside = sentence.words, sentence.words[: sentence.quoted_from]
    said_from = next((at + 1 for at, word in enumerate(outside) if word in REPORTING), len(outside))
    addressed = bool(words) and words[0] == "@" and bool(re.match(r"\W*(?:\w+ ){0,2}\w+ ?[,:!]", text))
    if not addressed and (_dictates(sentence, said_from) or _narrates(text, sentence)):
        return Intent("nothing")
    hits = hits_in(lexicon().deeds, outside, before=said_from)
    if _for_the_oracle(text, outside, hits):
        return Intent("oracle")
    # Speech is often typed without its quotes.
    spoken = addressed or is_speech(outside, hits)
    if spoken:
        hits, said_from = [], int(addressed)
    hits = with_speech(sentence, hits, said_from, spoken)
    for hit in hits:
        if intent := _intent_of(hit, hits, sentence, situation):
            return replace(intent, speech=sentence.speech, weights=sentence.weights)
    if sentence.speech or spoken:
        ware = next(iter(sentence.naming({each: each for each in situation.wares})), "")
        intent = Intent("talk", thing=ware, speech=sentence.speech)
        if ware and "?" not in text and not {"take", "have", "please", "buy"}.isdisjoint(words):
            return replace(intent, kind="buy", target=ware, sure=False)
        return _with_listener(
            replace(intent, target=person_meant(sentence, situation, 0, intent)), sentence, situation
        )
    return without_a_verb(sentence, situation)


def _dictates(sentence: Sentence, said_from: int) -> bool:
    outside = sentence.words[: sentence.quoted_from]
    if any(start < said_from or outside[start] == "and" for start, _ in lexicon().dictates.spans(outside)):
        return True
    return sentence.weights >= _A_FORTUNE and not {"take", "get", "find", "have"}.isdisjoint(outside[:2])


def _narrates(text: str, sentence: Sentence) -> bool:
    """Whether it states what someone or something else does, as in "my chains fall off"."""
    subject = sentence.words[:1] in (("@",), ("my",), ("the",), ("everyone",), ("all",))
    own = not {"i", "we", "you", "your"}.isdisjoint(sentence.words) or sentence.speech
    return subject and len(sentence.words) > 3 and "?" not in text and "," not in text and not own


def _for_the_oracle(text: str, words: Sequence[str], hits: Sequence[Hit]) -> bool:
    if "oracle" in words:
        return True
    if not words or words[0] not in _YES_OR_NO or not {"you", "your"}.isdisjoint(words):
        return False
    # "Have a look" and "do a dance" are orders.
    if words[0] in ("do", "have") and "?" not in text and words[1:2] not in (("i",), ("@",)):
        return False
    return not any(hit.cue.hint == "complication" for hit in hits) and len(words) > 2


def _intent_of(hit: Hit, hits: Sequence[Hit], sentence: Sentence, situation: Situation) -> Intent | None:
    """The intent that this cue gives, or None if the scene shows that it means something else."""
    cue = hit.cue
    intent = Intent(cue.kind, attributes=cue.attributes, hint=cue.hint, sure=cue.strength > 1)
    wares = sentence.naming({ware: ware for ware in situation.wares})
    roads = road_meant(sentence, situation, hit.start)
    named = any(mention.at >= hit.start for mention in sentence.mentions)
    if cue.kind == "buy" or (cue.kind == "give" and wares and "for" in sentence.words and not named):
        return replace(
            intent, kind="buy", target=wares[0] if len(wares) == 1 else "", hint="" if wares else "person"
        )
    if cue.kind == "rest" and wares and any(each.cue.kind == "buy" for each in hits):
        return None
    if cue.kind == "travel":
        return _going(intent, roads, named, sentence, situation)
    if cue.kind == "escape":
        if cue.hint == "dash" and len(roads) == 1 and "from" not in sentence.words:
            return Intent("travel", roads[0])
        return replace(intent, wants="freedom")
    if cue.kind == "look":
        return _looking(intent, hit, hits, sentence, situation)
    if cue.kind not in AT_SOMEONE:
        return intent
    if cue.kind in OPPOSED:
        also = (each for other in hits if other.cue.kind == cue.kind for each in other.cue.attributes[:1])
        first = leanings(sentence) if cue.hint == "plain" else ()
        intent = replace(intent, attributes=tuple(dict.fromkeys([*first, *cue.attributes, *also]))[:3])
        intent = with_prize(intent, sentence, situation)
        if cue.kind == "conflict" and len(roads) == 1 and not situation.people:
            return Intent("travel", roads[0])
    elif cue.kind == "give":
        intent = replace(intent, thing=next(iter(sentence.naming({each: each for each in situation.gear})), ""))
    elif wares:
        intent = replace(intent, thing=wares[0])
    target = person_meant(sentence, situation, hit.start, intent)
    if not intent.sure:
        return Intent("unclear", guess=replace(intent, target=target))
    return _with_listener(replace(intent, target=target), sentence, situation)


def _with_listener(intent: Intent, sentence: Sentence, situation: Situation) -> Intent:
    """Words spoken to nobody in particular are offered to whoever leads the scene, to be confirmed."""
    others = [each.id for each in situation.people if not each.friend]
    if intent.kind == "talk" and not intent.target and not sentence.mentions and others and len(sentence.words) > 2:
        return replace(intent, target=others[0], sure=False)
    return intent


def _going(intent: Intent, roads: list[str], named: bool, sentence: Sentence, scene: Situation) -> Intent | None:
    if roads:
        return replace(intent, target=roads[0] if len(roads) == 1 else "")
    if named:
        target = person_meant(sentence, scene, 0)
        past = not {"past", "through", "by", "around"}.isdisjoint(sentence.words)
        return Intent("conflict", target, ("pride", "power"), "passage") if past else Intent("unclear", target)
    if hint := sought(sentence):
        return replace(intent, hint=hint)
    # A bare "move on" can mean only one thing where there is one road, but is shown before it is taken.
    return replace(intent, target=scene.exits[0].id if len(scene.exits) == 1 else "", sure=False)


def _looking(intent: Intent, hit: Hit, hits: Sequence[Hit], sentence: Sentence, scene: Situation) -> Intent:
    if intent.hint:
        return intent
    going = next((each for each in hits if each.cue.kind == "travel" and each.start < hit.start), None)
    finding = going or sentence.words[hit.start] in ("find", "seek")
    if finding and len(roads := road_meant(sentence, scene, (going or hit).start)) == 1:
        return Intent("travel", roads[0])
    near = any(hit.start <= mention.at <= hit.end + 4 for mention in sentence.mentions)
    if near:
        return replace(intent, target=person_meant(sentence, scene, hit.start))
    return replace(intent, hint=sought(sentence))
