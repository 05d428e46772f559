"""What each viewer may see of a state and of an event. Whatever is not let through here is hidden."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar, assert_never

from sixes_engine import events as e
from sixes_engine.game import pauses as p
from sixes_engine.game import replacing
from sixes_engine.game.characters import Character, Condition
from sixes_engine.game.contest import Contest, Terms
from sixes_engine.game.stakes import Fact, Stake
from sixes_engine.game.state import State
from sixes_engine.reasons import ConditionReason
from sixes_engine.rules.contest.pools import best_item

T = TypeVar("T")

_NOTHING = State()


@dataclass(frozen=True, slots=True)
class Viewer:
    """With nothing set, a bystander, who knows only what is common knowledge.

    The `players` know what any of their characters does. `who` is one character. `sheets` opens the sheet of
    everyone on stage, for players who have no GM to handle the NPCs.
    """

    gm: bool = False
    players: bool = False
    who: str | None = None
    sheets: bool = False

    def plays(self, character: Character) -> bool:
        return self.gm or character.id == self.who or (self.players and character.is_played)

    def sees(self, character: Character) -> bool:
        return self.plays(character) or not character.offstage

    def reads(self, character: Character) -> bool:
        """Whether they may see the figures on this sheet."""
        shown = self.sheets or character.is_pc or character.revealed
        return self.plays(character) or (shown and not character.offstage)

    def knows(self, state: State, fact: Fact) -> bool:
        if self.gm:
            return True
        if not all(self.sees(state.characters[who]) for who in (fact.who, fact.whom) if who):
            return False
        parties = (fact.who, fact.patron, fact.whom if fact.kind in ("debt", "promise") else None)
        return not fact.is_private or any(self.plays(state.characters[who]) for who in parties if who)


GM = Viewer(gm=True)
PLAYERS = Viewer(players=True)
PLAYERS_WITHOUT_GM = Viewer(players=True, sheets=True)


class Filtered(Mapping[str, T]):
    """A mapping as `seen` lets it through. Each entry is worked out when it is asked for."""

    def __init__(self, whole: Mapping[str, T], seen: Callable[[T], T | None]) -> None:
        self._whole, self._seen = whole, seen

    def __getitem__(self, key: str) -> T:
        if (value := self._seen(self._whole[key])) is None:
            raise KeyError(key)
        return value

    def __iter__(self) -> Iterator[str]:
        return (key for key, value in self._whole.items() if self._seen(value) is not None)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __repr__(self) -> str:
        return repr(dict(self))


def state_for(state: State, viewer: Viewer) -> State:
    """A state to be read and not played on. It is made in the same time however large the game is.

    The points in a contest's pools are let through, since anyone who counts the hits can work them out.
    """
    if viewer.gm:
        return state
    return replacing.replace(
        _NOTHING,
        day=state.day,
        house=state.house,
        tables=state.tables,
        staging=state.staging,
        characters=Filtered(state.characters, lambda each: _character(state, each, viewer)),
        obstacles=state.obstacles,
        forces=state.forces,
        facts=Filtered(state.facts, lambda each: _fact(state, each, viewer)),
        seats=state.seats,
        turn=state.turn,
        contest=state.contest and _contest(state.contest),
        pauses=state.pauses and tuple(filter(None, (_pause(state, each, viewer) for each in state.pauses))),
        losses=state.losses and tuple(each for each in state.losses if _reads_all(state, each.had, viewer)),
        last=state.last,
    )


def event_for(event: e.Event, after: State, viewer: Viewer) -> e.Event | None:
    """The event that led to the state `after`, or as much of it as the viewer may know, or None."""
    if viewer.gm:
        return event
    people = after.characters
    match event:
        case e.Threw() | e.Heated() | e.Left() | e.Ended() | e.Rolled() | e.Said() | e.SceneSet() | e.Entered():
            return event
        case e.Seated() | e.TookSeat() | e.RulesSet() | e.ObstacleSet() | e.ForceSet() | e.Recorded():
            return event
        case e.Began() | e.Marked():
            return None
        case e.Changed(who):
            known = not event.secret or viewer.knows(after, after.facts[event.secret]) or viewer.plays(people[who])
            return event if known and (viewer.reads if _shows_sheet(event) else viewer.sees)(people[who]) else None
        case e.ConditionSet(who, why, condition):
            if viewer.reads(people[who]):
                return event
            shown = viewer.sees(people[who]) and _is_outward(why)
            return replace(event, condition=_outward(condition)) if shown else None
        case e.SheetSet(character):
            seen = _character(after, character, viewer)
            return replace(event, character=seen) if seen else None
        case e.FactSet(fact):
            entry = _fact(after, fact, viewer)
            return replace(event, fact=entry) if entry else None
        case e.Rested(rested):
            return replace(event, who=tuple(who for who in rested if viewer.sees(people[who])))
        case e.Opened(terms):
            return e.Opened(_terms(terms))
        case e.Paused(pause):
            waiting = _pause(after, pause, viewer)
            return e.Paused(waiting) if waiting else None
        case e.Chose():
            return event if event.topic != "promise" or viewer.knows(after, after.facts[event.fact]) else None
        case e.Engaged():
            sheets = _reads_all(after, event.by.ids + event.against.ids, viewer)
            return event if sheets or event.why != "correction" else None
        case e.Shared(loss):
            return event if _reads_all(after, loss.had, viewer) else None
    assert_never(event)


def on_show(event: e.Event) -> tuple[str, ...]:
    """The people whom this event names to everyone."""
    match event:
        case e.Said(who=who) if who:
            return (who,)
        case e.SceneSet(scene):
            return scene.present
        case e.Opened(terms):
            return terms.by.members + terms.against.members
        case e.Paused(pause):
            return _named_in(pause)
        case e.ForceSet(force):
            return force.members
        case e.ObstacleSet(obstacle):
            return obstacle.holds
        case e.ConditionSet(who, "captured", Condition(captivity=held)) if held and held.captor:
            return (who, held.captor)
    return ()


def _named_in(pause: p.Pause) -> tuple[str, ...]:
    match pause:
        case p.PromisePick():
            return ()
        case p.CaptivePick():
            return (*pause.who, pause.captive)
        case p.RetaliatePick() | p.ButtInPick() | p.ObjectPick() | p.BreachPick():
            return pause.who + pause.terms.by.members + pause.terms.against.members
        case (
            p.PlainRoll() | p.OracleRoll() | p.AttributePick() | p.DrawPick() | p.ThreatPick() | p.FindPick()
            | p.DashWayPick() | p.GiftPick() | p.WreckPick()
        ):  # fmt: skip
            return pause.who
    assert_never(pause)


def _shows_sheet(change: e.Changed) -> bool:
    match change.why:
        case "correction":
            return True
        case (
            "loss" | "rest" | "wounds" | "split" | "glory" | "cash_in" | "retaliation" | "dash" | "back_down"
            | "give_in" | "stakes" | "gift" | "ransom" | "fee" | "debt" | "capture" | "search" | "found" | "release"
            | "wreck"
        ):  # fmt: skip
            return bool(change.points or change.full)
    assert_never(change.why)


def _is_outward(why: ConditionReason) -> bool:
    match why:
        case "boon":
            return False
        case (
            "captured" | "hold" | "ransom" | "recovered" | "dressed" | "loose" | "watched" | "unwatched" | "freed"
            | "ransomed" | "died" | "hunted" | "got_away" | "called" | "boon_spent" | "rest" | "correction"
        ):  # fmt: skip
            return True
    assert_never(why)


def _reads_all(state: State, people: Iterable[str], viewer: Viewer) -> bool:
    return all(viewer.reads(state.characters[who]) for who in people)


def _character(state: State, character: Character, viewer: Viewer) -> Character | None:
    """Without the sheet, there is what anyone could see, and the voice card by which a narrator plays them."""
    if viewer.reads(character):
        return character
    if not viewer.sees(character):
        return None
    contest = state.contest
    fighting = contest and contest.wounding and character.id in contest.engaged
    weapon = best_item(state.tables, character, contest.kind, contest.attribute)[0] if contest and fighting else ""
    return Character(
        character.id, character.name, character.role, character.people, character.drive, {}, {}, 0, 0,
        gear=(weapon,) if weapon else (), pronouns=character.pronouns, calling=character.calling,
        voice=character.voice, condition=_outward(character.condition), portrait=character.portrait,
    )  # fmt: skip


def _outward(condition: Condition) -> Condition:
    return replace(condition, boon=0) if condition.boon else condition


def _fact(state: State, fact: Fact, viewer: Viewer) -> Fact | None:
    if not viewer.knows(state, fact):
        return None
    return replace(fact, patron=None) if fact.patron and not viewer.sees(state.characters[fact.patron]) else fact


def _pause(state: State, pause: p.Pause, viewer: Viewer) -> p.Pause | None:
    match pause:
        case p.PromisePick():
            return pause if viewer.knows(state, state.facts[pause.fact]) else None
        case p.RetaliatePick() | p.ButtInPick() | p.ObjectPick() | p.BreachPick():
            return replace(pause, terms=_terms(pause.terms))
        case (
            p.PlainRoll() | p.OracleRoll() | p.AttributePick() | p.DrawPick() | p.ThreatPick() | p.FindPick()
            | p.DashWayPick() | p.GiftPick() | p.WreckPick() | p.CaptivePick()
        ):  # fmt: skip
            return pause
    assert_never(pause)


def _contest(contest: Contest) -> Contest:
    terms = _terms(contest.terms)
    return contest if terms is contest.terms else replace(contest, terms=terms)


def _terms(terms: Terms) -> Terms:
    """A secret at stake is told only by the entry that it makes in the winner's ledger."""
    stakes = terms.stakes
    if not terms.then and "secret" not in [each.kind for each in stakes.by.effects + stakes.against.effects]:
        return terms

    def sealed(stake: Stake) -> Stake:
        effects = (replace(each, text="") if each.kind == "secret" else each for each in stake.effects)
        return replace(stake, effects=tuple(effects))

    stakes = replace(stakes, by=sealed(stakes.by), against=sealed(stakes.against))
    return replace(terms, stakes=stakes, then=terms.then and _terms(terms.then))
