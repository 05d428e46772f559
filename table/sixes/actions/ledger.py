"""Actions on sheets and the ledger: gifts, entries, debts, Glory and the GM's corrections."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, get_args

from pydantic import Field

from sixes.actions.action import Action
from sixes.actions.arguments import PERSON, Goods, Id, PointsByAttribute, Someone, by_person
from sixes.actions.asking import Choice, Choices, Count, Each, Earlier, Sum, Words, anyone, fixed, titled
from sixes.imports.parties.gear import read_gear
from sixes.imports.parties.sheets import MOST_GLORY
from sixes.imports.written import MONEY, TEXT, Flag, Reads, Text, number, one_or_many, word
from sixes.play.run import Run
from sixes_engine import State, legal
from sixes_engine import commands as c
from sixes_engine.attributes import ATTRIBUTES, Attribute
from sixes_engine.game.characters import Status
from sixes_engine.game.contest import Loss
from sixes_engine.game.stakes import Fact, FactKind
from sixes_engine.words import folded, listed, money
from sixes_narrator.brief.sentences import fact_sentence

_RECORDED: tuple[FactKind, ...] = ("debt", "promise", "grudge", "passage", "secret", "lore")
_WORLD = "The world at large"


class Give(Action, Goods, do="give", menu="Hand something over", button="Hand it over"):
    """Hands things over. Leave out `by` or `to` for the world at large."""

    by: Annotated[Someone, Choice("From", anyone, _WORLD)] = None
    to: Annotated[Someone, Choice("To", anyone, _WORLD)] = None

    def perform(self, run: Run) -> None:
        if not self.effects:
            raise self.problem(f"Say what is given, with {listed(Goods.file_keys(), 'or')}.")
        seen = len(run.events)
        if len(run.play(c.Give(self.by, self.to, self.effects)).events) == seen:
            raise self.problem("This gift had no effect. Check who gives it and who takes it.")


class Record(Action, do="record", any_time=True):
    """Writes an entry in the ledger."""

    kind: Annotated[FactKind, word(_RECORDED, "kind of entry"), Choice("Kind", fixed({k: k for k in _RECORDED}))]
    by: Annotated[Someone, Choice("Whose it is", anyone, "Nobody's")] = None
    to: Annotated[Someone, Choice("The other party", anyone, "Nobody")] = None
    text: Annotated[Text, Words("Words")] = ""
    gold: Annotated[int | None, MONEY, Sum("Sum", lambda state, earlier: "For a debt")] = None
    secret: Flag = False

    def perform(self, run: Run) -> None:
        if self.gold is not None and self.kind != "debt":
            raise self.problem('"gold" has no effect on anything but a debt. Remove it.', "gold")
        if self.gold is None and self.kind == "debt":
            raise self.problem('"gold" is missing. Give it a value.')
        run.play(c.Record(Fact("", self.kind, self.by, self.to, self.text, self.gold or 0, secret=self.secret)))


def owed(state: State) -> list[Fact]:
    """The debts and promises that can be called in."""
    return [state.facts[each.fact] for each in legal.commands(state, c.CallIn)]


def _entries(state: State, earlier: Earlier) -> dict[str, str]:
    return {fact.id: fact_sentence(state, fact) for fact in owed(state)}


class CallIn(
    Action, do="call_in", menu="Call in a debt or promise", button="Call it in",
    lack="Nobody owes a debt or a promise.",
):  # fmt: skip
    """Calls in a debt or promise. A script picks it out by who owes it, and by words in `about`."""

    entry: Annotated[Text, Choice("Which", _entries)] = ""
    by: Someone = None
    against: Someone = None
    about: Text = ""

    def perform(self, run: Run) -> None:
        run.play(c.CallIn(self.entry or self._meant(run.state)))

    def _meant(self, state: State) -> str:
        if self.against is None:
            raise self.problem('"against" is missing. Give it a value.')
        theirs = (fact for fact in owed(state) if fact.who == self.against and self.by in (None, fact.whom))
        words = {fact.id: folded(f"{fact.kind}: {fact.text or money(fact.weights)}") for fact in theirs}
        meant = [fact for fact in words if folded(self.about) in words[fact]]
        if not words:
            raise self.problem(f"{state.name(self.against)} has no such open debt or promise. (Rule: Stakes.)")
        if len({words[fact] for fact in meant}) != 1:
            raise self.problem(
                f'Say which is meant, with some of its words in "about": {"; ".join(words.values())}.'
            )
        return meant[0]


def _shares(state: State, earlier: Earlier) -> dict[str, Count]:
    loss: Loss = earlier["loss"]
    return {who: Count(state.name(who), share, 0, sum(loss.had[who])) for who, share in loss.shares.items()}


class Split(Action, do="split", button="Share it this way", any_time=True):
    """Shares out a group's last loss, by character."""

    attribute: Annotated[Attribute, word(ATTRIBUTES, "attribute")]
    points: Annotated[
        Mapping[str, int], by_person(number()), Each("Shares", _shares, now=lambda _, so_far: so_far["loss"])
    ]

    def perform(self, run: Run) -> None:
        run.play(c.Split(self.attribute, self.points))


def _room(state: State, earlier: Earlier) -> dict[str, Count]:
    """What was just used comes first."""
    who = earlier["by"]
    full, room = state.characters[who].full, legal.cash_ins(state)[who]
    return {
        each: Count(f"{each.title()} ({full[each]})", 0, 0, max(room[each], 0))
        for each in sorted(room, key=lambda each: each not in state.lessons[who].used)
    }


class CashIn(Action, do="cash_in", button="Cash in", any_time=True):
    """Turns Glory into points, by attribute."""

    by: Id
    points: Annotated[PointsByAttribute, Each("Points", _room, now=lambda _, earlier: earlier["by"])]

    def perform(self, run: Run) -> None:
        run.play(c.CashIn(self.by, self.points))


def _on_sheet(part: str) -> Callable[[State, Earlier], Any]:
    return lambda state, earlier: getattr(state.characters[earlier["who"]], part)


def _one_attribute(label: str, part: str) -> Each:
    """A form corrects one attribute at a time, which it gives as `attribute`."""

    def now(state: State, earlier: Earlier) -> dict[str, int]:
        return {earlier["attribute"]: _on_sheet(part)(state, earlier)[earlier["attribute"]]}

    return Each(label, lambda *at: {each: Count(label, points, 0) for each, points in now(*at).items()}, now=now)


class Correct(Action, do="correct", button="Correct the sheet", any_time=True):
    """The GM sets values on a sheet."""

    who: Annotated[str, PERSON]
    points: Annotated[PointsByAttribute, _one_attribute("Current", "points")] = Field(default_factory=dict)
    full: Annotated[PointsByAttribute, _one_attribute("Full", "full")] = Field(default_factory=dict)
    glory: Annotated[int | None, number(0, MOST_GLORY), Count("Glory", 0, 0, None, now=_on_sheet("glory"))] = None
    gold: Annotated[int | None, MONEY, Sum("Money", now=_on_sheet("purse"))] = None
    gear: Annotated[
        tuple[str, ...] | None,
        Reads(lambda node, run: read_gear(node, run.state.tables), one_or_many(TEXT)),
        Choices("Gear", titled(lambda state: state.tables.gear), or_own=True, now=_on_sheet("gear")),
    ] = None
    status: Annotated[
        Status | None,
        word(get_args(Status), "status"),
        Choice("Status", titled(lambda _: get_args(Status)), now=_on_sheet("status")),
    ] = None

    def perform(self, run: Run) -> None:
        if self.model_fields_set == {"who"}:
            raise self.problem(f"Say what is corrected, with {listed(list(self.file_keys())[1:], 'or')}.")
        run.play(c.Correct(self.who, self.points, self.full, self.glory, self.gold, self.gear, self.status))
