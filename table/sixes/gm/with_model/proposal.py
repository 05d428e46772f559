"""A contest as a model proposes it, in words and bands, and the sums and the plan that those come to."""

from dataclasses import replace
from typing import Annotated

from sixes.actions.asking import Choice, Earlier, Words
from sixes.adventure import marks
from sixes.adventure.progress import Progress
from sixes.adventure.schema import Matter
from sixes.gm.approaches import APPROACHES
from sixes.gm.english import sum_named
from sixes.gm.matters import far_matters, is_anyones
from sixes.gm.with_model import limits, stakes
from sixes.gm.with_model.bands import RESISTANCES, Band
from sixes.gm.with_model.dealing import carried
from sixes.gm.with_model.stakes import Spoils
from sixes.gm.with_model.step import Step, Unseen
from sixes.gm.with_model.steps import among
from sixes_engine import State
from sixes_engine.attributes import FORCE, Attribute
from sixes_engine.commands import Mark
from sixes_engine.game.characters import Character
from sixes_engine.words import money
from sixes_narrator.llm.prompt import clip

NO_MATTER = "something else"
LONGEST_STAKE = 200
NO_MONEY = "winning brings you no money"


def _matters(state: State, earlier: Earlier) -> dict[str, str]:
    progress = Progress(state)
    return {
        **{each.id: progress.words(each.want) for each in (*progress.open_matters, *far_matters(progress))},
        "": NO_MATTER,
    }


def _swaps(state: State, earlier: Earlier) -> dict[str, str]:
    return {"": "nothing", **carried(state, earlier)}


class Proposal(Step):
    how: Annotated[str, among(APPROACHES)]
    against: Annotated[str, Words("Who or what resists")]
    it_is: Annotated[str, among(("a person", "a thing"))]
    over: Annotated[str, Choice("The matter that it would settle", _matters)]
    goal: Annotated[str, Words("What the player wants")]
    prize: Annotated[str, among(stakes.PRIZES)]
    what: Annotated[str, Words("The thing, or what is promised")]
    swap: Annotated[str, Choice("What the player hands over on winning", _swaps)]
    uses_up: Annotated[str, Choice("What the attempt uses up, win or lose", _swaps)]
    pays: Annotated[str, Words("The sum that the player offers, if any")] = ""
    pledge: Annotated[str, Words("What the player promises in return, if anything")] = ""
    difficulty: Annotated[Band, among(RESISTANCES)]
    if_lost: Annotated[str, Words("What the other side is after")]
    risk: Annotated[str, among(stakes.RISKS)]
    unseen: Unseen = False

    @property
    def is_hidden(self) -> bool:
        """An unseen plan is kept from others by `story/stealth.py`, which lets the player's company know of it."""
        return False

    @property
    def is_impersonal(self) -> bool:
        return self.it_is == "a thing" and APPROACHES[self.how].attributes[0] in FORCE

    @property
    def _is_by_stealth(self) -> bool:
        """A bargain has to be remembered by both sides."""
        bargain = self.prize in (stakes.PARTNER, stakes.PROMISE, stakes.BARGAIN) or self.price
        return (self.unseen or self.how == "theft") and not (bargain or limits.unless_nothing(self.pledge))

    @property
    def seeks_money(self) -> bool:
        return self.prize == stakes.MONEY or any(map(limits.is_money, limits.things_named(self.what)))

    @property
    def price(self) -> int:
        """What the player pays on winning. A bribe is paid beforehand, and a ware's lower price later."""
        otherwise = self.paid or self.how == "bribe" or self.seeks_money or self.prize == stakes.BARGAIN
        return 0 if otherwise else self.sum_quoted(self.pays)

    @property
    def sum_at_issue(self) -> int:
        """The bribe, or the money that is sought."""
        words = self.pays if self.how == "bribe" else money(sum_named(self.goal))
        return 0 if self.paid else self.sum_offered(words)

    def priced_besides(self, progress: Progress, matter: Matter, other: Character | None) -> Spoils:
        """The keeper's gear, wares or money that an argument over a matter also asks for."""
        attempt = replace(APPROACHES[self.how], weights=self.sum_at_issue)
        if other is None or attempt.kind != "conflict":
            return Spoils()
        named = limits.things_named(self.what) if self.prize in (stakes.THING, stakes.MONEY) else []
        cash = self.seeks_money and not limits.pays_money(matter)
        return stakes.priced_among(progress, other, attempt, named, cash)

    def far_matter(self, progress: Progress, against: str) -> Matter | None:
        """Anyone may stand for its own opponent, unless an author has made it something that only they can give."""
        named = next((each for each in far_matters(progress) if each.id == self.over), None)
        held = named and named.win.effects and not is_anyones(progress, named)
        return None if named and held and against not in progress.free_ids(named.against) else named

    def planning(
        self, progress: Progress, against: str, matter: Matter | None, far: Matter | None, spoils: Spoils
    ) -> Mark:
        brings = stakes.LASTING.get(self.prize) if against or self.prize == stakes.SHELTER else None
        plan = marks.Plan(
            progress.actor.id, against, self.goal, self.if_lost, bool(matter), brings,
            bool(against) and self.risk == stakes.GRUDGE, "\n".join(spoils.things), self.swap,
            far.id if far else "", clip(limits.unless_nothing(self.pledge), LONGEST_STAKE) if against else "",
            self.price if against else 0, bool(against) and self._is_by_stealth,
        )  # fmt: skip
        return progress.marking(marks.PLAN.to(plan))


def with_points(actor: Character, attributes: tuple[Attribute, ...]) -> Attribute:
    best = max(attributes, key=actor.points.__getitem__)
    if not actor.points[best]:
        raise limits.Declined(f"{actor.name} has no {best.title()} left. Try another way, or rest.")
    return best
