"""The engine's own account of what happened, in plain sentences that no narrator can alter."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import assert_never

from sixes_engine import State
from sixes_engine import events as e
from sixes_engine.game.contest import Loss
from sixes_engine.game.stakes import Fact
from sixes_engine.rules.captivity.search_and_dash import DASH_ROWS, SEARCH_ROWS
from sixes_engine.rules.table.oracle import ANSWERS
from sixes_engine.words import capital, listed, money
from sixes_narrator.brief.record import ContestRecord, Step
from sixes_narrator.brief.sheet_sentences import change_sentence, condition_sentence, is_story_change

WITHOUT_DICE = "recorded without dice"

_ENDINGS = {
    "conceded": " without a contest",
    "fled": ", and the other side flees",
    "yielded": ", and the other side yields",
    "sunk": ", and the other ship is sunk",
    "breached": ", and the walls are breached",
}
_ARMED_BY = {
    "armed_by_make": "made",
    "armed_by_buy": "bought",
    "armed_by_capture": "captured",
    "armed_by_bribe": "got by bribes",
    "armed_by_threat": "got by threats",
}
_UNWON = {
    "escaped": "The target gets away, and nobody prevails.",
    "boarded": "The firing stops as the ships close to board.",
    "interrupted": "The attempt is cut short by a guard.",
    "abandoned": "The attempt is given up.",
}


def named(state: State, anything: str) -> str:
    """A name as it stands in a sentence: a thing takes "the", unless it is someone's, or like Castle Querel."""
    name = state.name(anything)
    if anything in state.characters or re.match(r"(the|an?|\S+['’]s) ", name, re.I):
        return name
    if anything in state.forces and re.match(r"(Castle|Fort|Port) [^a-z]", name):
        return name
    return f"the {name}"


# The key of an entry that only keeps, for later prompts, what the story has just told.
TOLD_KEY = "told"
# And of one that keeps a stake that a player named and won.
WON_KEY = "won"


def stop(text: str) -> str:
    """Typed text with a full stop, unless it already ends as a sentence does."""
    text = text.strip()
    return text if re.search(r"[.!?…。！？][\"'”’)]*$", text) else f"{text}."


def verdict(record: ContestRecord) -> str:
    ended, state, contest = record.ended, record.after, record.contest
    assert ended is not None
    if ended.winner is None:
        return _UNWON[ended.how]
    winners = ended.winners or record.terms.party(ended.winner).members
    names = listed(named(state, who) for who in winners)
    if winners[0] not in state.characters:
        return f"The day goes to {names}{_ENDINGS.get(ended.how, '')}."
    means = " in combat" if contest.kind == "combat" else ""
    if recorded := record.recorded:
        known = f" in {recorded.attribute.title()}" if recorded.attribute else ""
        means = f" over {state.names(recorded.losers)}{means or known} ({WITHOUT_DICE})"
    elif contest.kind == "conflict" and contest.throws and contest.attribute:
        brawl = contest.heated and contest.attribute == "power"
        means = " by force, in a brawl" if brawl else f" in {contest.attribute.title()}"
    return f"{capital(names)} {'prevail' if len(winners) > 1 else 'prevails'}{means}{_ENDINGS.get(ended.how, '')}."


def fact_sentence(state: State, fact: Fact) -> str:
    who, whom = capital(state.name(fact.who or "")), state.name(fact.whom or "")
    to_whom = f" {whom}" if whom else ""
    text = stop(fact.text)
    match fact.kind, fact.status:
        case "debt", "kept":
            return f"{who} has paid{to_whom} a debt of {money(fact.weights)}."
        case "debt", "broken":
            return f"{who} has refused to pay{to_whom} a debt of {money(fact.weights)}."
        case "debt", _:
            return f"{who} owes{to_whom} {money(fact.weights)}" + (f": {text}" if fact.text else ".")
        case "promise", "kept" | "broken":
            return f"{who} has {fact.status} a promise{f' to {whom}' if whom else ''}: {text}"
        case "promise", _:
            return f"{who} has promised{to_whom}: {text}"
        case "grudge", _:
            return f"{who} bears {whom} a grudge" + (f": {text}" if fact.text else ".")
        case "passage", _:
            return f"{who} has passage: {text}"
        case "secret", _:
            return f"{who} knows a secret: {text}"
        case "hint", _:
            return f"The spirits tell {state.name(fact.who or '')} of {whom}: {text}"
        case "contract", "open":
            return f"{who} holds a contract on the life of {whom}, for {money(fact.weights)}."
        case "contract", "earned":
            return f"{who} has carried out a contract on {whom}, and is not yet paid."
        case "contract", _:
            return f"The contract on {whom} is {'settled' if fact.status == 'kept' else 'void'}."
        case "thread", "open":
            return f"A thread to follow: {text}"
        case "thread", _:
            return f"A thread is tied off: {text}"
        case "partner", _:
            return f"{who} {'is' if fact.status == 'open' else 'was'} {whom}'s partner, and they pool their points."
        case "death", _:
            return f"{who} is dead" + (f": {fact.text}" if fact.text else "") + (f" by {whom}." if whom else ".")
    return text


def _rest(state: State, rest: e.Rested) -> str:
    """A rest for everyone lists only the players and the weary, so one name alone may be either kind."""
    due = (who for who in (*state.seats, *state.index.weary) if state.characters[who].status != "dead")
    if len(rest.who) != 1 and set(due) <= set(rest.who):
        return "Sleep restores spent points." if rest.night else "A lull, and time to recover."
    if not (names := listed(map(state.name, rest.who))):
        return ""
    return f"Sleep restores spent points to {names}." if rest.night else f"A lull, and time for {names} to recover."


def sentence(step: Step) -> str:
    """What a reader needs to be told of this event, or nothing."""
    state = step.after
    match step.event:
        case e.Changed() as change:
            return change_sentence(state.characters[change.who], change)
        case e.ConditionSet(who):
            return condition_sentence(state.characters[who], step.event)
        case e.FactSet(fact):
            return fact_sentence(state, fact) if _is_news(step.event) else ""
        case e.Chose("promise", who, "stall"):
            return f"{capital(state.names(who))} cannot pay, and pleads for more time."
        case e.Shared(loss) if any(_is_reshared(old, loss) for old in step.before.losses):
            shares = listed(f"{state.name(who)} {share}" for who, share in loss.shares.items())
            return f"The loss of {loss.draws[0].title()} is shared out again: {shares}."
        case e.ObstacleSet(obstacle) if obstacle.left:
            return _obstacle(state, step.event)
        case e.ForceSet():
            return _force(step, step.event)
        case e.Rolled("search", (who,), result=row):
            return f"{capital(state.name(who))} searches: {SEARCH_ROWS[row]}."
        case e.Rolled("dash", (who,), result=row):
            return f"{capital(state.name(who))} makes a dash for it: {DASH_ROWS[row]}."
        case e.Rolled("lots", (who,), result=total):
            return f"{capital(state.name(who))} throws for life, and makes {total}."
        case e.Rolled("spirits", (who,), result=0):
            return f"The spirits do not answer {state.name(who)}."
        case e.Rolled("spirits", (who,), result=hits):
            made = "1 six" if hits == 1 else f"{hits} sixes"
            return f"{capital(state.name(who))} calls on the spirits, and makes {made}."
        case e.Rolled("oracle", result=answer):
            return f"The oracle: {ANSWERS[answer]}"
        case e.Recorded(attribute=None) if step.before.contest and not step.before.contest.terms.friendly:
            return "The attribute is not known, so the Glory is that for a win in nobody's drive."
        case e.Rested():
            return _rest(step.before, step.event)
        case e.Engaged(why="correction", by=by, against=against):
            return f"The GM corrects the pools to {by.points} against {against.points}."
        case e.RulesSet(house):
            return "House rules are in force." if house else "The book's own tables are in force."
    return ""


def _is_reshared(old: Loss, new: Loss) -> bool:
    return old != new and replace(old, shares=new.shares) == new


def _is_news(event: e.FactSet) -> bool:
    match event.why:
        case "noted":
            return event.fact.kind == "partner" or (
                event.fact.is_private and event.fact.key not in (TOLD_KEY, WON_KEY)
            )
        case "corrected":
            return (event.fact.kind, event.fact.status) == ("thread", "kept")
        case "death":
            return False
        case (
            "stakes" | "gift" | "ransom" | "fee" | "debt" | "kept" | "broken" | "grudge" | "hint" | "contract"
            | "kill"
        ):  # fmt: skip
            return event.fact.kind != "lore" and event.fact.status != "closed"
    assert_never(event.why)


def _obstacle(state: State, event: e.ObstacleSet) -> str:
    name, left = named(state, event.obstacle.id), event.obstacle.left
    match event.why:
        case "placed":
            return f"In the way: {name}, with a resistance of {left}."
        case "worn":
            return f"Still standing: {name}, with a resistance of {left}."
        case "halved":
            return f"The tool halves the resistance of {name}, to {left}."
        case "searched" | "vacated":
            return ""
    assert_never(event.why)


def _force(step: Step, event: e.ForceSet) -> str:
    force, name = event.force, named(step.after, event.force.id)
    match event.why:
        case "mustered":
            aboard = f", with {step.after.names(force.members)}" if force.members else ""
            points = f", {force.points:,} points" if force.full else ""
            return f"Enter {name}: {force.size:,} strong{points}{aboard}."
        case "armed_by_make" | "armed_by_buy" | "armed_by_capture" | "armed_by_bribe" | "armed_by_threat":
            train, how = force.train, _ARMED_BY[event.why]
            return f"Armament for {name}: {train.armament} × {train.pieces}, {how}." if train else ""
        case "battle":
            lost = step.before.forces[force.id].size - force.size
            return f"Losses to {name}: {lost:,}, leaving {force.size:,}."
        case "bombardment" if force.fate == "ready" and force.full:
            return f"Left to {name}: {force.points:,} of {force.full:,} points."
        case "bombardment" | "combat" | "surrendered" | "left":
            return f"The victors take {name}." if force.fate == "taken" else ""
    assert_never(event.why)


def outcomes(record: ContestRecord, lasting: bool = False) -> list[str]:
    """What the contest won and cost. With `lasting`, only what the story can show: no Glory, dice or points."""

    def in_story(event: e.Event) -> bool:
        if isinstance(event, e.Changed):
            return not event.glory and is_story_change(event)
        return isinstance(event, e.ConditionSet | e.FactSet)

    told = (step for step in record.steps if not isinstance(step.event, e.Rolled))
    return account(step for step in told if not lasting or in_story(step.event))


def account(steps: Iterable[Step]) -> list[str]:
    """The sentences for these events. What one parts with and the next gains is told as one handing over."""
    sentences: list[str] = []
    last = None
    for step in steps:
        got = step.event
        if isinstance(last, e.Changed) and isinstance(got, e.Changed) and (things := _handed(last, got)):
            sentences[-1] = f"{capital(step.after.name(got.who))} gets {things} from {step.after.name(last.who)}."
        elif text := sentence(step):
            sentences.append(text)
        last = got
    return sentences


def _handed(given: e.Changed, got: e.Changed) -> str:
    mirrored = e.Changed(given.who, got.why, purse=-got.purse, lost=got.gained, secret=got.secret)
    if given != mirrored or got.purse < 0 or not is_story_change(got):
        return ""
    return listed([*got.gained, *([money(got.purse)] if got.purse else [])])
