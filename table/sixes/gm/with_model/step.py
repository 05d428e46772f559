"""What a step of a model's ruling is: an action that may cost something, and may leave something to be told."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from sixes.actions.action import Action
from sixes.actions.asking import Tick, Words
from sixes.adventure.progress import Progress
from sixes.gm.english import subjects_in, sum_named, sums_named
from sixes.gm.offer import Offer
from sixes.play.run import Run
from sixes_engine.commands import Say
from sixes_engine.words import folded

Unseen = Annotated[bool, Tick("Nobody else could notice it")]
# Whether a small deed comes before the words that go with it, or after them.
Besides = Literal["", "before", "after"]


@dataclass(frozen=True)
class Cue:
    """What is left to tell, by the `speaker` or else by the narrator. Either is given the `news`.

    `tasks` are for the narrator alone. An `answer` is the game master's to the player, outside the story.
    With `besides`, the line has a small deed in it, and a speaker's reply also tells what comes of that. If the
    speaker has `heard` only a part of the line, they are sent no more. What is `unwitnessed` is known to its
    speaker alone, if it has one.
    """

    tasks: tuple[str, ...] = ()
    speaker: str = ""
    unwitnessed: bool = False
    answer: bool = False
    news: tuple[str, ...] = ()
    besides: Besides = ""
    heard: str = ""

    @property
    def is_hidden_from_all(self) -> bool:
        return self.unwitnessed and not self.speaker

    def then(self, other: "Cue") -> "Cue":
        """One telling for both. If it holds anything that is hidden, no bystander witnesses it."""
        speaker = other.speaker or self.speaker
        besides = self.besides or ("after" if self.speaker and other.besides else other.besides)
        unwitnessed, news = self.unwitnessed or other.unwitnessed, self.news + other.news
        heard = "" if besides else " ".join(filter(None, [self.heard, other.heard]))
        return Cue(self.tasks + other.tasks, speaker, unwitnessed, news=news, besides=besides, heard=heard)


@dataclass(frozen=True)
class Done:
    """What came of a step. A `cost` is shown to the player, and none of the turn is played without their yes.

    If it is `thwarted`, the steps that were to follow it are dropped. If it `cuts_short` the ruling, the rest of
    the line is ruled on afterwards.
    """

    cue: Cue | None = None
    cost: Offer | None = None
    thwarted: bool = False
    cuts_short: bool = False


class Step(Action, takers=("model",)):
    """`typed` is the player's line, and `lately` what has been said and done before it.

    With `together`, the players pool their points. If they have `arrived`, an earlier step has changed the scene,
    and if they have `paid`, one has spent the sum that the line names. `means` is the model's own word for it.
    `ruled_in` is the scene that the model had before it, unless the line has been ruled on twice already.
    """

    means: str = ""
    typed: str = ""
    lately: str = ""
    ruled_in: str = ""
    together: bool = False
    arrived: bool = False
    paid: bool = False

    def take(self, run: Run) -> Done:
        """Play its commands. Raises `Refused` with a reason that a model can act on."""
        raise NotImplementedError

    def perform(self, run: Run) -> None:
        self.take(run)

    def own_words(self) -> list[str]:
        """What the model wrote in it, as against what it chose."""
        return [
            self.means,
            *(getattr(self, name) for name, ask in self.questions().items() if isinstance(ask, Words)),
        ]

    def mentions(self, thing: str) -> bool:
        """Whether the line or its meaning names it. A small model would part with whatever is to hand."""
        return any(folded(word) in folded(f"{self.typed} {self.means}") for word in subjects_in(thing) or [thing])

    @property
    def sum_typed(self) -> int:
        """Of the sums in the line, the one that this step means, or else the first."""
        meant = sum_named(self.means)
        return meant if meant in sums_named(self.typed) else sum_named(self.typed)

    def sum_quoted(self, words: str) -> int:
        """The sum in these words of the model's, if the player or the story has named it. It cannot make one up."""
        parts = sums_named(words)
        return sum(parts) if set(parts) <= set(sums_named(f"{self.typed} {self.lately}")) else 0

    def sum_offered(self, words: str) -> int:
        """The quoted one, or else the line's, which may be about something else and so gives way to a lesser."""
        return self.sum_quoted(words) or min(self.sum_typed, sum_named(words) or self.sum_typed)

    @property
    def is_hidden(self) -> bool:
        """Whether anyone who is here would miss some of it."""
        return bool(dict(self).get("unseen"))

    def was_ruled_blind(self, progress: Progress) -> bool:
        """Whether the model should rule on it again, now that it can see the scene."""
        return False

    def moves_on(self, progress: Progress) -> bool:
        """Whether it leaves the scene or the day, so that anything before it has to be told first."""
        return False

    @property
    def is_a_walk(self) -> bool:
        return False


def as_meant(steps: Iterable[Step]) -> str:
    """In the model's own words."""
    return "; then ".join(each.means for each in steps if any(map(str.isalpha, each.means)))


def play_offer(run: Run, offer: Offer) -> None:
    """The player's own words stand in the story in place of its label."""
    run.play(*(each for each in offer.commands if not (isinstance(each, Say) and each.kind == "action")))


def costing(offer: Offer, note: str = "") -> Done:
    return Done(cost=replace(offer, detail="; ".join(filter(None, [offer.detail, note]))))
