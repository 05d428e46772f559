"""A typed line's steps, as one move that is yet to be made."""

from dataclasses import dataclass, replace

from sixes.gm.english import sum_named
from sixes.gm.offer import Offer
from sixes.gm.with_model.step import Cue, Step
from sixes_engine.commands import Command


@dataclass(frozen=True)
class Turn:
    """If it has `costs`, it waits for a yes. The `cue` is told once it is played, and then the `rest` are taken.

    One that is `cut_short` stops where the model could not have known what is open, so it must rule again.
    `look_up` are its own words for something earlier that the line brings up. One that is `in_doubt` ends on a
    written scene that the model has to check. If its line is `said`, that is in the story already.
    """

    typed: str
    author: str
    steps: tuple[Step, ...]
    commands: tuple[Command, ...]
    costs: tuple[Offer, ...] = ()
    cue: Cue | None = None
    rest: tuple[Step, ...] = ()
    cut_short: bool = False
    look_up: str = ""
    in_doubt: bool = False
    said: bool = False
    has_passages: bool = False

    def after(self, *commands: Command) -> "Turn":
        return replace(self, commands=(*commands, *self.commands))

    @property
    def requests(self) -> int:
        """What it takes to tell, as a move of the player's."""
        return bool(self.cue) + (self.has_passages and (self.said or not self.is_answered))

    @property
    def is_answered(self) -> bool:
        """Whether its telling leaves no request for its written passages. After a yes, a person's answer does."""
        return self.cue is not None and not (self.cue.speaker and self.costs and self.has_passages)

    @property
    def offer(self) -> Offer:
        """All of it, as one thing to say yes to."""
        if not self.costs:
            return Offer("other", "Go on with the rest of it", self.commands)
        *earlier, last = self.costs
        details = filter(None, [last.detail, *(f"{each.label}: {each.detail}" for each in earlier if each.detail)])
        label = ", and then ".join(each.label for each in self.costs)
        terms = [each.detail for each in self.costs if each.detail]
        # The same terms are said once, but every sum is shown.
        in_turn = "; then ".join(each for at, each in enumerate(terms) if sum_named(each) or each not in terms[:at])
        return replace(
            last, label=label, commands=self.commands, detail="; ".join(details) if last.side else in_turn
        )
