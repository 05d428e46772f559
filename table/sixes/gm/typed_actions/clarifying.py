"""The short question that an unclear action gets, with a button for each answer."""

from collections.abc import Sequence
from dataclasses import replace

from sixes.adventure.progress import Progress
from sixes.gm.offer import Offer
from sixes.gm.typed_actions.intent import Intent, Situation
from sixes.gm.typed_actions.proposed_ruling import Ruling
from sixes.gm.typed_actions.situation import situation_of
from sixes_engine.words import capital

_AT_SOMEONE = {
    "Just talk": Intent("talk"),
    "Trick": Intent("conflict", attributes=("guile",)),
    "Charm": Intent("conflict", attributes=("allure",)),
    "Reason": Intent("conflict", attributes=("wisdom",)),
    "Pull rank": Intent("conflict", attributes=("pride",)),
    "Bribe": Intent("conflict", attributes=("wealth", "greed"), hint="bribe"),
    "Bargain": Intent("conflict", attributes=("greed",), hint="haggle"),
    "Use skill": Intent("conflict", attributes=("craft",)),
    "Use force": Intent("conflict", attributes=("power",), hint="rough"),
    "Draw a weapon": Intent("combat", attributes=("power",)),
}
_VERBS = {
    "combat": "attack", "capture": "capture", "assassination": "assassinate", "talk": "talk to", "look": "look at",
    "give": "give something to", "buy": "buy:", "travel": "go to", "escape": "escape", "rest": "rest",
    "oracle": "ask the oracle",
}  # fmt: skip


def question(progress: Progress, intent: Intent, found: Sequence[Offer]) -> Ruling:
    scene = situation_of(progress)
    if intent.kind in ("buy", "travel"):
        group, words = ("buy", "Buy what?") if intent.kind == "buy" else ("exit", "Where to?")
        ways = tuple(each for each in found if each.group == group)
        none = "Nothing that you can afford is for sale here." if group == "buy" else "No way on is open yet."
        unknown = "There is no such place near by. " if intent.hint == "place" else ""
        return Ruling(intent, unknown + (words if ways else none), ways)
    answers = []
    if intent.kind != "unclear":
        words = ("To whom?" if intent.kind in ("talk", "give") else "Against whom?") if scene.people else ""
        answers += [(each.name, replace(intent, target=each.id, guess=None)) for each in scene.people]
        likeliest = intent.guess.target if intent.guess else ""
        answers.sort(key=lambda answer: answer[1].target != likeliest)
        return Ruling(intent, words or "There is nobody else here.", answers=tuple(answers))
    if intent.guess:
        answers.append((_label(intent.guess, scene), replace(intent.guess, sure=True)))
    kept = replace(intent, guess=None, sure=True)
    for label, plan in _AT_SOMEONE.items() if scene.people else ():
        answers.append((label, replace(kept, kind=plan.kind, attributes=plan.attributes, hint=plan.hint)))
    answers += [("Look", Intent("look", intent.target)), ("Go somewhere", Intent("travel"))]
    if progress.site.obstacles or any(matter.obstacle for matter in progress.matters):
        answers.append(("Get past the obstacle", Intent("escape")))
    answers.append(("Ask the oracle", Intent("oracle")))
    with_whom = f" with {progress.state.name(intent.target)}" if intent.target else ""
    return Ruling(intent, f"What are you trying to do{with_whom}?", answers=tuple(answers))


def _label(guess: Intent, scene: Situation) -> str:
    names = {each.id: each.name for each in scene.people} | {
        road.id: road.place.partition(" / ")[0] for road in scene.exits
    }
    verb = _VERBS.get(guess.kind) or f"try {guess.attributes[0].title()} on"
    if not guess.target:
        return capital("look around" if guess.kind == "look" else verb.removesuffix(" on"))
    return capital(f"{verb} {names.get(guess.target, guess.target)}")
