"""Recording a contest that was played at a real table, where only the result was kept."""

from typing import Annotated, get_args

from sixes.actions.action import Action, Taker
from sixes.actions.arguments import ATTRIBUTE, NAMES, Ids, Staked, read_ids
from sixes.actions.asking import Choice, Choices, Earlier, Tick, anyone, living, titled
from sixes.actions.contests import led_parties
from sixes.adventure.progress import is_solo
from sixes.imports.nodes import Node
from sixes.imports.written import Flag, Reads, word
from sixes.play.run import Run
from sixes_engine import State
from sixes_engine import commands as c
from sixes_engine.attributes import ADDITIONAL, FORCE, Attribute
from sixes_engine.game.contest import MOST_IN_GROUP, SIDES, Party, RecordedKind, SideName
from sixes_engine.game.stakes import Stakes
from sixes_engine.words import folded

_KINDS = get_args(RecordedKind)
_UNNAMED = {"by": "The first side", "against": "The other side"}


def side_names(state: State, earlier: Earlier) -> dict[str, str]:
    return {side: state.names(earlier.get(side, ())) or _UNNAMED[side] for side in SIDES}


def _attributes(state: State, earlier: Earlier) -> dict[str, str]:
    return {each: each.title() for each in (ADDITIONAL if earlier["kind"] == "conflict" else FORCE)}


def _read_winner(node: Node, run: Run) -> str | tuple[str, ...]:
    return folded(node.text()) if node.is_text and folded(node.text()) in SIDES else read_ids(node, run)


class RecordResult(
    Action, do="result", menu="Record a result without dice", button="Record the result",
    lack="It takes two characters, in a game that is not an adventure, with no throw or choice waiting.",
):  # fmt: skip
    """A contest of which only the result is known. No dice are thrown, and no points are spent."""

    kind: Annotated[
        RecordedKind, word(_KINDS, "kind of contest"), Choice("It was a", titled(lambda _: _KINDS), in_a_row=True)
    ]
    by: Annotated[Ids, Choices("Begun by", anyone)]
    against: Annotated[Ids, Choices("Opposed by", anyone)]
    winner: Annotated[
        SideName | tuple[str, ...] | None, Reads(_read_winner, NAMES), Choice("Won by", side_names, "Pick a side")
    ]
    """`by`, `against`, or the name of anyone on the winning side."""
    attribute: Annotated[
        Attribute | None,
        ATTRIBUTE,
        Choice("It ended in", _attributes, "Not known", only_if=lambda _, earlier: earlier["kind"] != "combat"),
    ] = None
    """The one in which it ended, if that is known."""
    friendly: Annotated[Flag, Tick("It was a friendly, for no Glory")] = False
    stakes: Staked | None = None
    leader: Ids = ()

    def perform(self, run: Run) -> None:
        if is_solo(run.state):
            raise self.problem("In an adventure every contest is thrown for, so no result can be recorded.")
        by, against = map(self._with_a_leader, led_parties(self, self.by, self.against, self.leader))
        stakes = self.stakes.stakes if self.stakes else Stakes()
        run.play(
            c.RecordResult(self.kind, by, against, self._side(run.state), self.attribute, stakes, self.friendly)
        )

    def _with_a_leader(self, party: Party) -> Party:
        """A crowd argues through the first named, unless it is given another leader."""
        crowd = self.kind == "conflict" and len(party.members) > MOST_IN_GROUP
        return Party(party.members, party.leader or party.members[0]) if crowd else party

    def _side(self, state: State) -> SideName:
        if not self.winner:
            raise self.problem("Say which side won.", "winner")
        if isinstance(self.winner, str):
            return self.winner
        for side, members in zip(SIDES, (self.by, self.against), strict=True):
            if set(self.winner) <= set(members):
                return side
        raise self.problem(
            f'The winner is one side: "by" ({state.names(self.by)}) or "against" ({state.names(self.against)}).',
            "winner",
        )

    def notes(self, state: State) -> list[str]:
        notes = ["No dice are thrown and no points are spent. The story marks it as recorded without dice."]
        if not (self.friendly or self.attribute or self.kind == "combat"):
            glory = state.tables.glory.neither
            notes.append(f"With the attribute not known, each winner gains {glory} Glory, as in nobody's drive.")
        if self.kind == "capture":
            notes.append("If those who began it won, the others are held captive until their fate is decided.")
        return notes

    @classmethod
    def is_open(cls, state: State, taker: Taker = "gm") -> bool:
        return not is_solo(state) and super().is_open(state, taker) and len(living(state)) > 1
