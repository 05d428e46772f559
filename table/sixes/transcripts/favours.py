"""What in a move came from neither the rules, the seed nor the adventure, each with its figure."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from sixes.gm.allowance import Allowance
from sixes_engine import State
from sixes_engine import commands as c
from sixes_engine import events as e
from sixes_engine.creation import STRANGER, as_written, most_points
from sixes_engine.game.characters import Character
from sixes_engine.game.contest import SIDES, Terms, other
from sixes_engine.game.stakes import Fact
from sixes_engine.rules.captivity.captives import ransom_for
from sixes_engine.tables.book import BOOK
from sixes_engine.words import GOLD, capital, listed, money
from sixes_narrator.brief import sentences
from sixes_narrator.brief.record import ContestRecord, steps_of
from sixes_narrator.brief.stakes import award, effect_words

# No NPC that Sixes makes up has more gold than this for each point of Wealth.
_RICHEST = 6


class Replayed(NamedTuple):
    before: State
    command: c.Command
    events: Sequence[e.Event]
    after: State


def favours(move: Sequence[Replayed]) -> Iterator[str]:
    if move:
        allowance = Allowance(move[0].before, move[-1].after)
        for played in move:
            yield from filter(None, _favours(played, allowance))


def recorded_results(move: Sequence[Replayed]) -> Iterator[str]:
    """Each contest that has no dice to check, with its stakes and its Glory."""
    for before, command, events, _ in move:
        if isinstance(command, c.RecordResult):
            steps = steps_of(before, events)
            record = ContestRecord(tuple(step for step in steps if step.before.contest))
            glory = (sentences.sentence(s) for s in steps if isinstance(s.event, e.Changed) and s.event.glory)
            yield " ".join(filter(None, [sentences.verdict(record), award(record), *glory]))


def _favours(played: Replayed, allowance: Allowance) -> Iterator[str]:
    state, command, events, after = played
    match command:
        case c.Correct() | c.CorrectPool():
            account = _account(played)
            yield account if "GM" in account or not account else f"By the GM's correction, {account}"
        case c.SetHouseRules():
            changes = "; ".join(_settings(after.tables.model_dump(), BOOK.model_dump()))
            yield f"House rules: {changes}." if changes else ""
        case c.GetAway(who) if not allowance.lets_go:
            yield f"The GM rules that {state.name(who)} gets away."
        case c.Choose(decider=decider) if decider == "gm" or (decider == "player" and _is_npcs(state)):
            chose = next(event for event in events if isinstance(event, e.Chose))
            yield f"The GM rules for {state.names(chose.who) or 'the world'}: {sentences.stop(chose.label)}"
        case c.Join():
            joined = next(event.character for event in events if isinstance(event, e.SheetSet))
            yield "" if allowance.brings_on(joined) else _sheet(after, joined, stranger=allowance.in_adventure)
        case c.Give(giver, taker, effects) if not (giver and state.characters[giver].is_played):
            if given := [each for each in effects if not allowance.spend(each)]:
                things, source = listed(map(effect_words, given)), state.name(giver or "nowhere")
                yield f"{capital(state.name(taker or 'the world'))} is given {things}, from {source}."
        case c.Record(fact) if not allowance.records(state, fact):
            yield _entry(state, fact)
        case c.Start(terms):
            yield from _terms(state, terms, allowance)
        case c.TakeContract(assassin, _, fee, patron) if fee and not allowance.offers_fee(fee):
            if patron is None or allowance.in_adventure:
                payer = state.name(patron or "nobody")
                yield f"{capital(state.name(assassin))} is offered a fee of {money(fee)}, by {payer}."
        case c.PayRansom(captive, _, int(weights)) if not allowance.asks_ransom(state, captive, weights):
            usual = ransom_for(state, captive)
            if weights != usual:
                yield f"{capital(state.name(captive))} is ransomed for {money(weights)}, not {money(usual)}."
        case c.Rest(who) if allowance.in_adventure and not allowance.rests(who):
            yield f"{capital(state.names(who) or 'everyone')} rests, with no time spent."
        case c.PlaceObstacle(resistance=int()) | c.Muster(points=int()) if not allowance.places(command):
            yield f"At the GM's own figures. {_account(played)}"
        case c.Muster(soldier=int(points)):
            yield f"At the GM's own figure of {points:,} points for a soldier. {_account(played)}"
    if isinstance(command, c.Choose) and command.stakes and after.contest:
        yield from _stakes(after, after.contest.terms, allowance)


def _is_npcs(state: State) -> bool:
    return state.pause is not None and not any(state.characters[who].is_pc for who in state.pause.who)


def _account(played: Replayed) -> str:
    return " ".join(filter(None, map(sentences.sentence, steps_of(played.before, played.events))))


def _settings(here: object, book: object, *path: str) -> Iterator[str]:
    """Each value of the tables that is not the book's."""
    if isinstance(here, Mapping):
        for name, value in here.items():
            yield from _settings(value, book.get(name) if isinstance(book, Mapping) else None, *path, name)
    elif here != book:
        yield f"{' > '.join(path)} is {listed(here) if isinstance(here, list | tuple) else here}"


def _sheet(state: State, who: Character, stranger: bool) -> str:
    """How a newcomer differs from what the rules start one with. An NPC's attributes are the GM's to choose."""
    usual, points = as_written(who.name, who.role, who.people, who.full), sum(who.full.values())
    people = who.people if who.people in state.tables.peoples else STRANGER
    most = most_points(people, state.tables)
    limit = usual.purse if who.is_pc else _RICHEST * usual.purse + GOLD
    oddities = {
        f"{who.glory:,} Glory, not {usual.glory}": who.glory > usual.glory,
        f"{money(who.purse)}, not {money(usual.purse)}": who.purse > limit,
        f"{points:,} points in attributes, where a build has at most {most}": who.is_pc and points > most,
        f"{who.condition.boon:,} bonus points": bool(who.condition.boon),
        f"{points:,} points in attributes, though the adventure has no such person": stranger and not who.is_pc,
    }
    found = [words for words, holds in oddities.items() if holds]
    return f"{capital(who.name)} starts with {'; '.join(found)}." if found else ""


def _entry(state: State, fact: Fact) -> str:
    """Lore and threads are only words, and a secret's words are not given away."""
    if fact.kind in ("lore", "thread"):
        return ""
    words = sentences.fact_sentence(state, replace(fact, text="…") if fact.kind == "secret" else fact)
    if (old := state.facts.get(fact.id)) is None:
        return f"The GM writes in the ledger: {words}"
    was = f", from {money(old.weights)}" if old.weights != fact.weights else ""
    return f"The GM corrects the ledger ({fact.status}{was}): {words}"


def _terms(state: State, terms: Terms, allowance: Allowance) -> Iterator[str]:
    for who, bonus in terms.bonus.items():
        if bonus and not allowance.gives_bonus(state, terms, who):
            yield f"{capital(state.name(who))} is given a bonus of {bonus:,}."
    if terms.per_six != 1:
        yield f"Each six takes {terms.per_six:,} points."
    if allowance.in_adventure and not terms.friendly and not allowance.calls_for(terms):
        by, against = state.party_name(terms.by), state.party_name(terms.against)
        yield f"{capital(by)} against {against} is played for Glory, and is no part of the adventure."
    yield from _stakes(state, terms, allowance)


def _stakes(state: State, terms: Terms, allowance: Allowance) -> Iterator[str]:
    """At a GM's table people stake what they like, but the world pays whatever is won from a thing."""
    for side in SIDES:
        party, giver = terms.party(side), terms.party(other(side))
        theirs = any(state.characters[who].is_played for who in party.members)
        goods = (each for each in terms.stake(side).effects if each.kind in ("gold", "item"))
        prizes = listed(effect_words(each) for each in goods if not allowance.stakes(each, giver))
        if prizes and (theirs if allowance.in_adventure else not giver.members):
            yield f"{capital(state.party_name(party))} plays for {prizes}, put up by the GM."
