"""Mending a ruling's steps before they are worked out.

A small model mostly says rightly what a line `means`, and may then pick a step that is at odds with its own words.
Only a plain clash is mended, so as to leave a good ruling alone. The words are matched in English.
"""

import re

from sixes.gm.with_model.contests import Contest
from sixes.gm.with_model.dealing import Pay
from sixes.gm.with_model.going import DropIt, Go, TakeOffer
from sixes.gm.with_model.limits import unless_nothing
from sixes.gm.with_model.newcomers import KEEPER
from sixes.gm.with_model.stakes import GOAL, THING
from sixes.gm.with_model.step import Step
from sixes.gm.with_model.steps import Answer, AskOracle, Meet, Narrate, NewCampaign, Talk
from sixes_engine.requests import LET_GO

_BY_STEALTH = ("theft", "skill", "kidnap", "assassination")
# Words that all but name an approach, and the approaches that could fairly go with them. The first is their own.
_NAMED_APPROACHES = {
    r"threat(?:en\w*|s)?|intimidat\w+": ("threat", "force", "weapon", "kidnap"),
    r"brib\w+": ("bribe", "haggling"),
    r"haggl\w+": ("haggling", "bribe"),
    r"flatter\w*|plead\w*|begs|begging": ("charm",),
    r"reason(?:s|ing)? with": ("logic", "haggling", "deceit", "threat"),
    r"lying to|lies to|bluff\w*|cheat\w*|falsely|posing as|pretend\w*": ("deceit", *_BY_STEALTH),
    r"steal(?:s|ing)?|pickpocket\w*": ("theft", "skill", "force", "deceit"),
    r"stab(?:s|bing)?|shoot(?:s|ing)?": ("weapon", "threat", *_BY_STEALTH),
}
_YES_OR_NO = re.compile(r"(?:(?:gm|ooc|oracle)\W+)?((?:is|are|was|were|does|has|might) [^.!?\"“]+\??)", re.I)
_ASKS = re.compile(r"\?|\b(?:gm|ooc|remind|what|how|who|where|when|which|why)\b", re.I)
_PERSONAL = re.compile(r"\b(?:i|me|my|we|our|you|your)\b", re.I)
_WITHIN_THE_SCENE = re.compile(r"(?:by|beside|next to|near|under|at|on) ")


def mended(steps: list[Step], one_deed: bool) -> list[Step]:
    """With `one_deed`, the model has said that the whole line serves one purpose."""
    dropping: list[Step] = [each for each in steps if isinstance(each, DropIt)]
    if dropping:
        # It does what the offer to let it go does, and the rest is ruled on afterwards.
        others = [each for each in steps if isinstance(each, TakeOffer) and not each.offer.endswith(LET_GO)]
        steps = [each for each in steps if each not in dropping] if others else dropping[:1]
    if one_deed and any(isinstance(each, Contest | TakeOffer) and not each.is_a_walk for each in steps):
        steps = [each for each in steps if not isinstance(each, Talk | Narrate)]
    if one_deed:
        steps = [each for each in steps if not isinstance(each, AskOracle)] or steps[:1]
    if any(isinstance(each, Talk) and each.to for each in steps):
        steps = [each for each in steps if not isinstance(each, Talk) or each.to]
    kept = _folded_together([_in_its_own_words(each) for each in steps])
    return [
        each.model_copy(update={"paid": any(isinstance(earlier, Pay) for earlier in kept[:at])})
        for at, each in enumerate(kept)
    ]


def _in_its_own_words(step: Step) -> Step:
    shared = {name: getattr(step, name) for name in Step.model_fields}
    asked = _YES_OR_NO.fullmatch(step.typed)
    to_nobody = isinstance(step, Talk) and not unless_nothing(step.to)
    if asked and (to_nobody or isinstance(step, Narrate | Meet | Go)) and not _PERSONAL.search(asked[1]):
        return AskOracle.of(**shared, question=asked[1], likelihood="even")
    if isinstance(step, Go) and _WITHIN_THE_SCENE.match(step.place):
        return Narrate.of(**shared, unseen=False)
    if isinstance(step, Pay) and step.to and step.means.startswith("promising"):
        return Talk.of(**shared, to=step.to)
    if isinstance(step, Talk) and not unless_nothing(step.to):
        aloud = not step.to and step.typed.startswith(('"', "“"))
        return Talk.of(**shared, to=KEEPER) if aloud else Answer.of(**shared)
    return _contest_as_meant(step) if isinstance(step, Contest) else step


def _contest_as_meant(step: Contest) -> Contest:
    named = [ways for words, ways in _NAMED_APPROACHES.items() if re.search(rf"\b(?:{words})\b", step.means, re.I)]
    how = named[0][0] if len(named) == 1 and step.how not in named[0] else step.how
    stolen = how == "theft" and step.prize == GOAL and unless_nothing(step.what)
    return step.model_copy(update={"how": how, "prize": THING if stolen else step.prize})


def _folded_together(steps: list[Step]) -> list[Step]:
    """Neighbours that one telling or one contest covers become one step."""
    padding = (NewCampaign,) if _ASKS.search(steps[0].typed) else (NewCampaign, Answer)
    first, *others = [each for each in steps if not isinstance(each, padding)] or steps[:1]
    kept = [first]
    for step in others:
        both = _as_one(kept[-1], step)
        kept[-1:] = [both] if both else [kept[-1], step]
    return kept


def _as_one(first: Step, second: Step) -> Step | None:
    match first, second:
        case (Narrate() as deed, Talk() as talk) | (Talk() as talk, Narrate() as deed):
            besides = talk.besides or ("before" if deed is first else "after")
            both = talk.model_copy(update={"besides": besides, "unseen": deed.unseen or talk.unseen})
            return None if deed.unseen and talk.heard else both
        case Narrate(unseen=hidden), Narrate():
            return first if hidden else second
        case (Answer(), Answer()) | (Pay(), Contest(how="bribe")):
            return second
        case Contest(how="bribe"), Pay():
            return first
        case TakeOffer() as way, Contest(over=matter) if way.settles(matter):
            return first
        case Talk(to=one), Talk(to=other, unseen=hidden) if one == other:
            return first.model_copy(update={"unseen": True}) if hidden else first
        case TakeOffer(offer=one), TakeOffer(offer=other) if one == other:
            return first
    return None
