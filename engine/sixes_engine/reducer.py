"""Applying an event to a state. No rule runs here, so a change to the rules never changes a saved game."""

from collections.abc import Iterable, Mapping
from functools import reduce
from typing import TypeVar, assert_never

from sixes_engine import events as e
from sixes_engine.attributes import BASIC, Attribute, Points
from sixes_engine.game.characters import Character
from sixes_engine.game.contest import Contest, Side, SideName, other
from sixes_engine.game.replacing import replace
from sixes_engine.game.shared_map import with_entry, without_entry
from sixes_engine.game.state import Lesson, Result, Staging, State
from sixes_engine.luck import attempt, contest_subject, pause_subject
from sixes_engine.tables.house import tables_with

T = TypeVar("T")


def apply(state: State, event: e.Event) -> State:
    """The state after `event`."""
    match event:
        case e.Threw() | e.Engaged() | e.Heated() | e.Left():
            assert state.contest is not None
            rolls = state.rolls + isinstance(event, e.Threw)
            return replace(state, rolls=rolls, contest=_in_contest(state.contest, event))
        case e.Changed():
            return _changed(state, event)
        case e.Paused(pause):
            if state.contest:
                # What a search turns up is settled before the searches and the choice that still wait.
                waiting = state.contest.pauses
                pauses = (pause, *waiting) if pause.topic == "find" else (*waiting, pause)
                return replace(state, contest=replace(state.contest, pauses=pauses))
            return replace(state, pauses=(*state.pauses, pause))
        case e.Chose() | e.Rolled():
            return _answered(state, event)
        case e.Opened(terms):
            # A retaliation follows at once, so it adds to the chance to cash in rather than ending it.
            busy = () if terms.retaliation else terms.by.members + terms.against.members
            lessons, subject = reduce(without_entry, busy, state.lessons), contest_subject(terms)
            contest = Contest(terms, terms.kind, attempt=attempt(state, subject))
            return replace(state, contest=contest, losses=(), lessons=lessons, tries=_tried(state, subject))
        case e.Ended():
            assert state.contest is not None
            return _closed(state, event, state.contest.engaged, state.contest.used)
        case e.Recorded(attribute=attribute):
            assert state.contest is not None
            # It was no try at the dice, so the same contest, thrown for later, gets those that it would have had.
            state = replace(state, tries=_untried(state, contest_subject(state.contest.terms)))
            return _closed(state, event.as_ended, event.winners + event.losers, (attribute,) if attribute else ())
        case e.Said():
            return state
        case e.Marked(changed):
            marks = {**state.marks, **changed}
            for name in (name for name, value in changed.items() if not value):
                del marks[name]
            return replace(state, marks=marks)
        case e.Shared(loss):
            others = (each for each in state.losses if (each.draws, each.had) != (loss.draws, loss.had))
            return replace(state, losses=(*others, loss))
        case e.Rested(rested, night):
            lessons = reduce(without_entry, rested, state.lessons)
            return replace(state, day=state.day + night, losses=(), lessons=lessons)
        case e.ConditionSet(who, _, condition):
            return _with_character(state, replace(state.characters[who], condition=condition))
        case e.SheetSet(character):
            return _with_character(state, character)
        case e.Entered(who):
            staging = Staging(state.staging.set, with_entry(state.staging.entered, who, None))
            return _with_character(replace(state, staging=staging), replace(state.characters[who], offstage=False))
        case e.TookSeat(who):
            return replace(state, seats=(*state.seats, who))
        case e.FactSet(fact):
            return replace(state, facts=with_entry(state.facts, fact.id, fact), index=state.index.with_fact(fact))
        case e.ObstacleSet(obstacle):
            return replace(state, obstacles=with_entry(state.obstacles, obstacle.id, obstacle))
        case e.ForceSet(force):
            return replace(state, forces=with_entry(state.forces, force.id, force))
        case e.SceneSet(scene):
            return replace(state, staging=Staging(scene))
        case e.Seated(seats, turn):
            return replace(state, seats=seats, turn=turn)
        case e.RulesSet(house):
            return replace(state, house=house, tables=tables_with(house))
        case e.Began(seed):
            return replace(state, seed=seed)


def apply_all(state: State, events: Iterable[e.Event]) -> State:
    for event in events:
        state = apply(state, event)
    return state


def _closed(state: State, ended: e.Ended, engaged: Iterable[str], used: tuple[Attribute, ...]) -> State:
    assert state.contest is not None
    lessons = state.lessons
    for who in engaged:
        old = lessons.get(who, Lesson())
        taken = {each: points for each, points in old.taken.items() if each not in BASIC + used}
        lessons = with_entry(lessons, who, Lesson(_united(old.used, used), taken))
    last = Result(ended.winner, ended.how, ended.winners, state.contest.attempt)
    return replace(state, contest=None, lessons=lessons, last=last)


def _with_character(state: State, new: Character) -> State:
    index = state.index.with_character(state.characters.get(new.id), new)
    return replace(state, characters=with_entry(state.characters, new.id, new), index=index)


def _tried(state: State, subject: str) -> Mapping[str, int]:
    return with_entry(state.tries, subject, state.tries.get(subject, 0) + 1)


def _untried(state: State, subject: str) -> Mapping[str, int]:
    earlier = state.tries[subject] - 1
    return with_entry(state.tries, subject, earlier) if earlier else without_entry(state.tries, subject)


def _in_contest(contest: Contest, event: e.Threw | e.Engaged | e.Heated | e.Left) -> Contest:
    match event:
        case e.Threw():
            target = other(event.side)
            old = contest.side(target)
            struck = replace(
                old,
                points=old.points - event.damage,
                constitution=old.constitution - event.wounds,
                hurt=old.hurt + event.damage,
            )
            throws, rolls = contest.throws + 1, contest.rolls + 1
            contest = replace(contest, next=target, throws=throws, rolls=rolls, last_dice=event.dice)
            return _with_side(contest, target, struck)
        case e.Engaged():
            return replace(
                contest,
                kind=event.kind,
                attribute=event.attribute,
                by=event.by,
                against=event.against,
                next=event.next,
                last_dice=contest.last_dice if event.why == "correction" else (),
                used=_united(contest.used, [event.attribute] if event.attribute else []),
                engaged=_united(contest.engaged, event.by.ids + event.against.ids),
            )
        case e.Heated():
            return replace(contest, heated=True)
        case e.Left():
            fled = contest.fled + (event.who if event.how == "fled" else ())
            return _with_side(replace(contest, fled=fled), event.side, event.rest)


def _with_side(contest: Contest, name: SideName, side: Side) -> Contest:
    return replace(contest, by=side) if name == "by" else replace(contest, against=side)


def _answered(state: State, event: e.Chose | e.Rolled) -> State:
    rolled = isinstance(event, e.Rolled)
    if state.contest is None:
        tries = _tried(state, pause_subject(state.pauses[0])) if rolled else state.tries
        return replace(state, rolls=state.rolls + rolled, pauses=state.pauses[1:], tries=tries)
    lots = dict(state.contest.lots)
    if isinstance(event, e.Rolled) and event.topic == "lots":
        lots[event.who[0]] = (*lots.get(event.who[0], ()), event.result)
    contest = replace(state.contest, pauses=state.contest.pauses[1:], lots=lots, rolls=state.contest.rolls + rolled)
    return replace(state, rolls=state.rolls + rolled, contest=contest)


def _changed(state: State, event: e.Changed) -> State:
    old = state.characters[event.who]
    gear = list(old.gear)
    for item in event.lost:
        gear.remove(item)
    new = replace(
        old,
        points=_added(old.points, event.points),
        full=_added(old.full, event.full),
        glory=old.glory + event.glory,
        purse=old.purse + event.purse,
        gear=(*gear, *event.gained),
    )
    match event.why:
        case "cash_in":
            lesson = state.lessons[event.who]
            lessons = with_entry(state.lessons, event.who, Lesson(lesson.used, _added(lesson.taken, event.full)))
            state = replace(state, lessons=lessons)
        case "glory":
            if new.is_pc and state.contest and state.contest.terms.key:
                state = replace(state, rewarded=with_entry(state.rewarded, state.contest.terms.key, None))
        case (
            "loss" | "rest" | "wounds" | "split" | "correction" | "retaliation" | "dash" | "back_down" | "give_in"
            | "stakes" | "gift" | "ransom" | "fee" | "debt" | "capture" | "search" | "found" | "release" | "wreck"
        ):  # fmt: skip
            pass
        case _:
            assert_never(event.why)
    return _with_character(state, new)


def _added(points: Points, change: Points) -> Points:
    if not change:
        return points
    return {**points, **{attribute: points.get(attribute, 0) + by for attribute, by in change.items()}}


def _united(first: Iterable[T], second: Iterable[T]) -> tuple[T, ...]:
    return tuple(dict.fromkeys((*first, *second)))
