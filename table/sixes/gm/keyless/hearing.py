"""The few readings of a line that are put to the player. Nothing here changes the game."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice

from sixes.adventure.progress import Progress
from sixes.gm.keyless.deeds import is_the_label, offer_of
from sixes.gm.keyless.line import Line
from sixes.gm.keyless.readings import Reading, readings_of
from sixes.gm.offer import Offer
from sixes.gm.offers import offers
from sixes.play.run import Run
from sixes_engine import Refused, State
from sixes_engine.commands import Command, Consult, Say

SHOWN = 3
# The score of a reading that the line's words plainly suggest, and the least that is worth a button beside it.
_PLAIN, _FAINT = 1.0, 0.5
_DOUBT = 0.6
_MOST_TRIED = 14
# A line is divided only at its first few joins, since each one doubles the ways of doing so.
_MOST_JOINS = 8
_ONLY_WORDS = ("sheet", "prices")

# One reading, or several to be played in turn.
Deeds = tuple[Reading, ...]


@dataclass(frozen=True)
class Heard:
    """A typed line, and any reading that is `chosen` for it. Unless it is `trusted`, even talk waits for a yes."""

    text: str
    chosen: Deeds = ()
    trusted: bool = True


@dataclass(frozen=True)
class Hearing:
    """`offers` are for the `meant` readings, the best first. With `at_once`, the first is only talk or a look.

    `remark` is the GM's answer to the likeliest reading, if that is a question or cannot be done. `undone` is a
    part of the line that the first offer leaves out.
    """

    offers: tuple[Offer, ...]
    meant: tuple[Deeds, ...]
    at_once: bool = False
    remark: str = ""
    undone: str = ""


def hear(state: State, heard: Heard, together: bool = False) -> Hearing:
    progress, line, open_now = Progress(state), Line(heard.text), offers(state, together)
    singly: list[Deeds] = [(each,) for each in readings_of(progress, line, open_now)[:_MOST_TRIED]]
    likeliest = cache(lambda text: readings_of(progress, Line(text), open_now)[0])
    several, undone = ((), "") if heard.chosen else _in_turn(line, singly[0][0], likeliest, open_now, _MOST_JOINS)
    found, remark = dict[object, tuple[Offer, Deeds]](), ""
    ranked = [*filter(None, [heard.chosen, several]), *singly]
    for deeds in ranked:
        if len(found) + bool(remark) == SHOWN or (remark and deeds[0].score < _FAINT and not progress.in_trouble):
            break
        try:
            offer = _whole(progress, line, deeds, open_now, together)
        except Refused as refusal:
            if deeds is ranked[0] and (heard.chosen or deeds[0].score >= _FAINT):
                remark = refusal.reason
            continue
        found.setdefault(_sameness(offer, deeds), (offer, deeds))
    if remark and ranked[0][0].kind in _ONLY_WORDS:
        found = {key: each for key, each in found.items() if each[1][0].score >= _PLAIN}
    best = next(iter(found.values()))[1] if found and not remark else ()
    free = bool(best) and all(each.kind in ("talk", "look") for each in best)
    sure = free and (bool(heard.chosen) or (heard.trusted and best[0].score >= _PLAIN))
    if sure:  # It has been done, so only a real doubt is worth a button.
        found = {key: each for key, each in found.items() if each[1] is best or each[1][0].score > _DOUBT}
    offered, meant = tuple(each for each, _ in found.values()), tuple(each for _, each in found.values())
    return Hearing(offered, meant, sure, remark, undone)


def _sameness(offer: Offer, deeds: Deeds) -> object:
    """Only the likeliest talk or look is worth a place, and one contest of each kind with each opponent."""
    terms = offer.terms
    if terms is None or len(deeds) > 1:
        return deeds[0].kind if len(deeds) == 1 and deeds[0].kind in ("talk", "look") else offer.label
    return terms.kind, terms.attribute, terms.search, frozenset((terms.by, terms.against)), terms.key


def _in_turn(
    line: Line, whole: Reading, likeliest: Callable[[str], Reading], open_now: Sequence[Offer], joins: int
) -> tuple[Deeds, str]:
    """The line as several deeds, if each is plain; or else any plain part that has to wait for another scene."""
    kinds = {each.id: each for each in open_now}
    for passed, (first, rest) in enumerate(islice(line.halves(), joins), 1):
        one = likeliest(first.text)
        offer = kinds.get(one.target) if one.kind == "offer" else None
        if one.score < _PLAIN or one.kind not in ("talk", "look", "give", "offer") or (offer and offer.terms):
            continue
        if offer and offer.group in ("exit", "rest"):
            return (one,), rest.text
        rest = Line(f"buy {rest.text}") if offer and offer.kind == "buy" and len(rest.words) <= 3 else rest
        two = likeliest(rest.text)
        others, undone = _in_turn(rest, two, likeliest, open_now, joins - passed)
        others = others or (two,)
        repeats = (others[0].kind, others[0].target) == (one.kind, one.target)
        part_of_a_plan = whole.kind == "contest" and one.kind in ("talk", "look", "give")
        if others[0].score >= _PLAIN and not (repeats or part_of_a_plan):
            return (one, *others), undone
    return (), ""


def _whole(progress: Progress, line: Line, deeds: Deeds, open_now: Sequence[Offer], together: bool) -> Offer:
    """One offer for all of the deeds, with the player's words in the story in place of any label."""
    run, steps = Run(progress.state), list[Offer]()
    for reading in deeds:
        if steps:
            open_now = offers(run.state, together)
        steps.append(offer_of(Progress(run.state), reading, open_now, together))
        run.play(*_unlabelled(steps[-1]))
    if len(steps) == 1 and steps[0].side and steps[0] in open_now and is_the_label(line, steps[0]):
        return steps[0]
    # The engine puts a question to the oracle in the story itself.
    asked = any(isinstance(each, Consult) for each in run.commands)
    said = () if asked else (Say(line.text, progress.actor.id, "action"),)
    label, details = ", and then: ".join(e.label for e in steps), (each.detail for each in steps if each.detail)
    return replace(steps[-1], label=label, commands=(*said, *run.commands), detail="; ".join(details))


def _unlabelled(offer: Offer) -> Iterator[Command]:
    return (each for each in offer.commands if not (isinstance(each, Say) and each.kind == "action"))
