"""The short question that an unclear action gets, with a button for each answer."""

from collections.abc import Sequence
from dataclasses import replace

from sixes.solo.offer import Offer
from sixes.solo.progress import Progress
from sixes.solo.rulings.reading import Reading, Situation
from sixes.solo.rulings.ruling import Ruling
from sixes.solo.rulings.scene import situation_of
from sixes_engine.words import capital

_AT_SOMEONE = {
    "Just talk": Reading("talk"),
    "Trick": Reading("conflict", attributes=("guile",)),
    "Charm": Reading("conflict", attributes=("allure",)),
    "Reason": Reading("conflict", attributes=("wisdom",)),
    "Pull rank": Reading("conflict", attributes=("pride",)),
    "Bribe": Reading("conflict", attributes=("wealth", "greed"), hint="bribe"),
    "Bargain": Reading("conflict", attributes=("greed",), hint="haggle"),
    "Use skill": Reading("conflict", attributes=("craft",)),
    "Use force": Reading("conflict", attributes=("power",), hint="rough"),
    "Draw a weapon": Reading("combat", attributes=("power",)),
}
_VERBS = {
    "combat": "attack", "capture": "capture", "assassination": "assassinate", "talk": "talk to", "look": "look at",
    "give": "give something to", "buy": "buy:", "travel": "go to", "escape": "escape", "rest": "rest",
    "oracle": "ask the oracle",
}  # fmt: skip


def question(progress: Progress, reading: Reading, found: Sequence[Offer]) -> Ruling:
    scene = situation_of(progress)
    if reading.kind in ("buy", "travel"):
        group, words = ("buy", "Buy what?") if reading.kind == "buy" else ("exit", "Where to?")
        ways = tuple(each for each in found if each.group == group)
        none = "Nothing that you can afford is for sale here." if group == "buy" else "No way on is open yet."
        unknown = "There is no such place near by. " if reading.hint == "place" else ""
        return Ruling(reading, unknown + (words if ways else none), ways)
    answers = []
    if reading.kind != "unclear":
        words = ("To whom?" if reading.kind in ("talk", "give") else "Against whom?") if scene.people else ""
        answers += [(each.name, replace(reading, target=each.id, guess=None)) for each in scene.people]
        likeliest = reading.guess.target if reading.guess else ""
        answers.sort(key=lambda answer: answer[1].target != likeliest)
        return Ruling(reading, words or "There is nobody else here.", answers=tuple(answers))
    if reading.guess:
        answers.append((_label(reading.guess, scene), replace(reading.guess, sure=True)))
    kept = replace(reading, guess=None, sure=True)
    for label, plan in _AT_SOMEONE.items() if scene.people else ():
        answers.append((label, replace(kept, kind=plan.kind, attributes=plan.attributes, hint=plan.hint)))
    answers += [("Look", Reading("look", reading.target)), ("Go somewhere", Reading("travel"))]
    if progress.site.obstacles or any(matter.obstacle for matter in progress.matters):
        answers.append(("Get past the obstacle", Reading("escape")))
    answers.append(("Ask the oracle", Reading("oracle")))
    with_whom = f" with {progress.state.name(reading.target)}" if reading.target else ""
    return Ruling(reading, f"What are you trying to do{with_whom}?", answers=tuple(answers))


def _label(guess: Reading, scene: Situation) -> str:
    names = {each.id: each.name for each in scene.people} | {
        road.id: road.place.partition(" / ")[0] for road in scene.exits
    }
    verb = _VERBS.get(guess.kind) or f"try {guess.attributes[0].title()} on"
    if not guess.target:
        return capital("look around" if guess.kind == "look" else verb.removesuffix(" on"))
    return capital(f"{verb} {names.get(guess.target, guess.target)}")
