"""What a sentence is after, and how it leans, apart from its verb."""

from dataclasses import replace

from sixes.gm.typed_actions.intent import Intent, Situation, Want
from sixes.gm.typed_actions.keyless.lexicon import lexicon
from sixes.gm.typed_actions.keyless.sentence import Sentence
from sixes.gm.typed_actions.keyless.targets import person_meant, road_meant
from sixes_engine.attributes import Attribute


def leanings(sentence: Sentence) -> tuple[Attribute, ...]:
    """The attributes that the words smack of, the most often first."""
    counts = {each: len(list(words.spans(sentence.words[1:]))) for each, words in lexicon().leanings.items()}
    return tuple(sorted(filter(counts.__getitem__, counts), key=lambda each: -counts[each]))[:2]


def with_prize(intent: Intent, sentence: Sentence, situation: Situation) -> Intent:
    """The intent, with what the player is after. A passage or freedom outranks an item that is only a means."""
    if intent.kind == "capture":
        return intent
    carried = {item: item for each in situation.people for item in each.carries if item not in situation.gear}
    thing = next(iter([*sentence.naming(carried), *sentence.naming({w: w for w in situation.wares})]), "")
    found = [want for want, phrases in lexicon().wants.items() if phrases.within(sentence.words)]
    found = [want for want in found if want != "gold" or intent.hint != "bribe"]
    wants: Want | None = found[0] if found else "item" if intent.hint == "theft" else None
    if thing and wants not in ("freedom", "passage") and not (wants == "gold" and "purse" in thing):
        wants = "item"
    return replace(intent, wants=wants, thing=thing)


def without_a_verb(sentence: Sentence, situation: Situation) -> Intent:
    """What can be made of words that hold no cue. Whatever it is, it is shown before it is acted on."""
    words = [word for word in sentence.words if word not in ("i", "the", "a", "an", "some", "please")]
    wares = sentence.naming({ware: ware for ware in situation.wares})
    if (
        len(wares) == 1
        and words
        and (words[0] in ("take", "get", "have", "want", "would", "need", "grab") or len(words) < 3)
    ):
        return Intent("buy", wares[0], sure=False)
    plan = with_prize(Intent("conflict", speech=sentence.speech), sentence, situation)
    carried = any(plan.thing in each.carries for each in situation.people)
    if carried and not {"take", "grab", "seize", "get"}.isdisjoint(words[:2]):
        plan = replace(plan, attributes=("craft", "power"), hint="theft")
    elif sentence.mentions and lexicon().purposes.within(sentence.words):
        plan = replace(plan, attributes=leanings(sentence))
    if plan.attributes:
        return replace(plan, target=person_meant(sentence, situation, 0, plan))
    if len(words) < 4 and len(roads := road_meant(sentence, situation, 0)) == 1 and not sentence.mentions:
        return Intent("travel", roads[0], sure=False)
    return Intent("unclear", person_meant(sentence, situation, 0) if sentence.mentions else "")
