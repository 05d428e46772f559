"""A model's reading of a typed action, from numbered options, and how far it is believed."""

import re
from dataclasses import replace
from pathlib import Path

from sixes.solo.rulings.reading import AT_SOMEONE, Reading, Situation, Want
from sixes.solo.trust import request, trust_in
from sixes_narrator.model import Call, Settings
from sixes_narrator.model.prompt import clip

ACTS: dict[str, Reading] = {
    "lies, bluffs or plays a trick": Reading("conflict", attributes=("guile", "craft")),
    "charms, flatters or pleads": Reading("conflict", attributes=("allure", "guile")),
    "pulls rank, demands or insults": Reading("conflict", attributes=("pride", "power")),
    "reasons or argues a case": Reading("conflict", attributes=("wisdom", "guile")),
    "bribes, hires or shows off riches": Reading("conflict", attributes=("wealth", "greed"), hint="bribe"),
    "haggles, or tempts with profit": Reading("conflict", attributes=("greed", "wealth"), hint="haggle"),
    "threatens": Reading("conflict", attributes=("power", "pride")),
    "punches, shoves or wrestles": Reading("conflict", attributes=("power",), hint="rough"),
    "steals": Reading("conflict", attributes=("craft", "guile"), hint="theft"),
    "sneaks, or uses a skill": Reading("conflict", attributes=("craft", "guile")),
    "attacks with a weapon": Reading("combat", attributes=("power",)),
    "takes someone prisoner, by force or a drug": Reading("capture", attributes=("power", "craft")),
    "kills by stealth or poison": Reading("assassination", attributes=("craft", "power")),
    "gets past a lock, wall or bonds": Reading("escape", attributes=("craft", "power"), wants="freedom"),
    "only talks, or asks someone a question": Reading("talk"),
    "looks, listens or searches": Reading("look"),
    "buys something at its price": Reading("buy"),
    "goes somewhere": Reading("travel"),
    "rests or sleeps": Reading("rest"),
    "gives something away": Reading("give"),
    "asks the game master a yes-or-no question": Reading("oracle"),
    "declares a result instead of trying something": Reading("nothing"),
    "looks for a person who is not listed": Reading("look", hint="person"),
    "looks for a place that is not listed": Reading("look", hint="place"),
    "it is not clear": Reading("unclear"),
}
PRIZES: dict[str, Want] = {
    "money": "gold",
    "an object": "item",
    "to get past or in": "passage",
    "information": "secret",
    "help or a promise": "promise",
    "to be set free": "freedom",
}

_ANSWER = re.compile(r"\W*(?:action\W+)?(\d{1,2})\b[^\d]*?target\W+(\d{1,2})\b[^\d]*?prize\W+(\d)(?!\d)", re.I)
_REPLY_TOKENS = 400


def read_with_model(
    text: str, situation: Situation, own: Reading, settings: Settings, home: Path, calls: list[Call]
) -> Reading:
    """The reading to go by, given the reader's `own`. Any request is added to `calls`.

    A model that has earned a free hand makes the ruling, and where it differs from the reader the result is
    shown before anything happens. Any other is asked only when the reader is at a loss, and its answer is
    only the first suggestion under the question. No model can make a dictated outcome into a move.
    """
    trust = trust_in(settings, home)
    if trust == "none" or own.kind == "nothing" or (trust == "little" and not own.asks):
        return own
    theirs = _ask(text, situation, settings, home, calls)
    if theirs is None:
        return own
    theirs = replace(theirs, thing=own.thing, weights=own.weights, speech=own.speech)
    if trust == "little":
        useful = not theirs.asks and theirs.kind != "nothing" and own.kind in ("unclear", theirs.kind)
        return replace(own, guess=own.guess or theirs) if useful else own
    if theirs.asks and not own.asks:
        return replace(own, sure=False)
    if (theirs.kind, theirs.target) != (own.kind, own.target):
        return replace(theirs, sure=False)
    # The options say nothing of which attribute suits a capture or an escape, and the words may.
    attributes = theirs.attributes if own.kind == "conflict" else own.attributes
    return replace(theirs, attributes=attributes, hint=own.hint or theirs.hint, sure=own.sure)


def _ask(text: str, situation: Situation, settings: Settings, home: Path, calls: list[Call]) -> Reading | None:
    targets = [
        *(
            ("person", p.id, ", ".join(filter(None, [p.name, p.calling, f"({p.pronouns})"])))
            for p in situation.people
        ),
        *(("travel", road.id, f"the way to {road.place}") for road in situation.exits),
        *(("buy", ware, f"{ware}, for sale") for ware in situation.wares),
    ]
    values = {
        "acts": _numbered(list(ACTS)),
        "prizes": _numbered(list(PRIZES)),
        "scene": f"{clip(situation.place, 20)}. {clip(situation.description, 120)}",
        "targets": _numbered([clip(words, 30) for _, _, words in targets]),
        "action": clip(text, 200),
    }
    reply = request(
        "rule", values, settings, home, calls, max_tokens=_REPLY_TOKENS, temperature=0,
        enough=lambda so_far: bool(_ANSWER.match(so_far)),
    )  # fmt: skip
    if reply is None:
        return None
    act, target, prize = map(int, answer.groups()) if (answer := _ANSWER.match(reply)) else (0, 0, 0)
    if 1 <= act <= len(ACTS) and target <= len(targets) and prize <= len(PRIZES):
        reading = list(ACTS.values())[act - 1]
        needed = (
            "person" if reading.kind in (*AT_SOMEONE, "look") and reading.hint not in ("person", "place") else ""
        )
        sort, target_id, _ = targets[target - 1] if target else ("", "", "")
        if sort == (needed or reading.kind):
            reading = replace(reading, target=target_id)
        if reading.target or not target or not reading.asks:
            wants = list(PRIZES.values())[prize - 1] if prize and reading.kind in ("conflict", "combat") else None
            return replace(reading, wants=reading.wants or wants)
    calls[-1] = replace(calls[-1], fault="it is not one of the options")
    return None


def _numbered(options: list[str]) -> str:
    return "\n".join(f"{number}. {option}" for number, option in enumerate(options, 1))
