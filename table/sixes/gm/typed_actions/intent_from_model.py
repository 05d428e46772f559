"""The intent of a typed action as a model picks it from plain phrases, and how far that is believed."""

from dataclasses import replace

from sixes.gm.typed_actions.intent import AT_SOMEONE, Intent, Situation, Want
from sixes_narrator.llm import Model
from sixes_narrator.llm.prompt import clip, messages_of
from sixes_narrator.llm.replies import choices

ACTS: dict[str, Intent] = {
    "lies, bluffs or plays a trick": Intent("conflict", attributes=("guile", "craft")),
    "charms, flatters or pleads": Intent("conflict", attributes=("allure", "guile")),
    "pulls rank, demands or insults": Intent("conflict", attributes=("pride", "power")),
    "reasons or argues a case": Intent("conflict", attributes=("wisdom", "guile")),
    "bribes, hires or shows off riches": Intent("conflict", attributes=("wealth", "greed"), hint="bribe"),
    "haggles, or tempts with profit": Intent("conflict", attributes=("greed", "wealth"), hint="haggle"),
    "threatens": Intent("conflict", attributes=("power", "pride")),
    "punches, shoves or wrestles": Intent("conflict", attributes=("power",), hint="rough"),
    "steals": Intent("conflict", attributes=("craft", "guile"), hint="theft"),
    "sneaks, or uses a skill": Intent("conflict", attributes=("craft", "guile")),
    "attacks with a weapon": Intent("combat", attributes=("power",)),
    "takes someone prisoner, by force or a drug": Intent("capture", attributes=("power", "craft")),
    "kills by stealth or poison": Intent("assassination", attributes=("craft", "power")),
    "gets past a lock, wall or bonds": Intent("escape", attributes=("craft", "power"), wants="freedom"),
    "only talks, or asks someone a question": Intent("talk"),
    "looks, listens or searches": Intent("look"),
    "buys something at its price": Intent("buy"),
    "goes somewhere": Intent("travel"),
    "rests or sleeps": Intent("rest"),
    "gives something away": Intent("give"),
    "asks the game master a yes-or-no question": Intent("oracle"),
    "declares a result instead of trying something": Intent("nothing"),
    "looks for a person who is not listed": Intent("look", hint="person"),
    "looks for a place that is not listed": Intent("look", hint="place"),
    "it is not clear": Intent("unclear"),
}
PRIZES: dict[str, Want] = {
    "money": "gold",
    "an object": "item",
    "to get past or in": "passage",
    "information": "secret",
    "help or a promise": "promise",
    "to be set free": "freedom",
}

_NONE = "none"


def read_with_model(model: Model, text: str, situation: Situation, own: Intent) -> Intent:
    """The intent that the model finds. Where it is not the reader's `own`, it is shown before anything happens.

    Raises `ModelFailure`.
    """
    theirs = replace(_ask(model, text, situation), thing=own.thing, weights=own.weights, speech=own.speech)
    if theirs.asks and not own.asks:
        return replace(own, sure=False)
    if (theirs.kind, theirs.target) != (own.kind, own.target):
        return replace(theirs, sure=False)
    # The options say nothing of which attribute suits a capture or an escape, and the words may.
    attributes = theirs.attributes if own.kind == "conflict" else own.attributes
    return replace(theirs, attributes=attributes, hint=own.hint or theirs.hint, sure=own.sure)


def _ask(model: Model, text: str, situation: Situation) -> Intent:
    targets = {
        **{each.name: ("person", each.id) for each in situation.people},
        **{f"the way to {clip(road.place, 30)}": ("travel", road.id) for road in situation.exits},
        **{f"{ware}, for sale": ("buy", ware) for ware in situation.wares},
    }
    people = (", ".join(filter(None, [each.name, each.calling, f"({each.pronouns})"])) for each in situation.people)
    values = {
        "scene": f"{clip(situation.place, 20)}. {clip(situation.description, 120)}",
        "targets": "\n".join(f"- {clip(words, 30)}" for words in people),
        "action": clip(text, 200),
    }
    shape = choices(action=ACTS, target=(*targets, _NONE), prize=(*PRIZES, _NONE))
    answer = model.ask(messages_of("rule", values, model.home, ("action",)), shape, exact=True).model_dump()
    intent, (sort, target) = ACTS[answer["action"]], targets.get(answer["target"], ("", ""))
    at_someone = intent.kind in (*AT_SOMEONE, "look") and intent.hint not in ("person", "place")
    wants = PRIZES.get(answer["prize"]) if intent.kind in ("conflict", "combat") else None
    fits = sort == ("person" if at_someone else intent.kind)
    return replace(intent, target=target if fits else "", wants=intent.wants or wants)
