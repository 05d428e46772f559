"""What an action is: typed arguments, who may take it, and the commands that it comes to."""

from typing import Any, ClassVar, Literal, Self

from sixes.actions.asking import Ask, Choice, Choices
from sixes.imports.written import Written
from sixes.play.run import Run
from sixes_engine import Refused, State
from sixes_engine.commands import Command
from sixes_engine.events import Decider
from sixes_engine.view import PLAYERS, state_for

# The `table` is players with no GM: they may do all that a GM may, but know no secrets. A `model` has actions of
# its own, in `gm/with_model`, which hold it to the solo GM's limits.
Taker = Literal["gm", "table", "model"]


class Action(Written):
    """Each field is an argument. Its type says how a script gives it, and an `Ask` on it how it is asked for.

    Subclasses name themselves with keywords: `class Dash(Action, do="dash", menu="Dash for freedom")`.

    - `do` is its name in scripts and in a model's reply.
    - `menu` is its name on the GM's menu, if it is there, with its `button` and the `lack` that keeps it shut.
    - `takers` may take it.
    - `asks` lists the arguments to ask for, if not all that have an `Ask`, in their order.
    - With `any_time`, it need not wait for a throw or a choice.
    """

    do: ClassVar[str]
    menu: ClassVar[str] = ""
    button: ClassVar[str] = ""
    lack: ClassVar[str] = ""
    takers: ClassVar[tuple[Taker, ...]] = ("gm", "table")
    asks: ClassVar[tuple[str, ...]] = ()
    any_time: ClassVar[bool] = False

    def __init_subclass__(cls, **description: Any) -> None:
        super().__init_subclass__()
        for name, value in description.items():
            assert name in Action.__class_vars__, f"An action has no {name}."
            setattr(cls, name, value)

    def perform(self, run: Run) -> None:
        """Play its commands. Raises `Refused`, or a `FileProblem` if it was read from a file."""
        raise NotImplementedError

    def notes(self, state: State) -> list[str]:
        """What someone should know before taking it."""
        return []

    def commands(self, state: State) -> list[Command]:
        self.perform(run := Run(state))
        return run.commands

    def if_legal(self, state: State) -> tuple[Command, ...]:
        """Its commands, or none if the rules refuse them."""
        try:
            return tuple(self.commands(state))
        except Refused:
            return ()

    @classmethod
    def of(cls, **arguments: Any) -> Self:
        """From values that are already of their types, with ids for people and things."""
        return cls.model_construct(**arguments)

    @classmethod
    def questions(cls) -> dict[str, Ask]:
        found = {
            name: each
            for name, field in cls.model_fields.items()
            for each in field.metadata
            if isinstance(each, Ask)
        }
        return {name: found[name] for name in cls.asks or found}

    @classmethod
    def options(cls, name: str, state: State, earlier: dict[str, Any], taker: Taker = "gm") -> dict[str, str]:
        """What an argument can be, given the `earlier` ones: a label for each id."""
        ask = cls.questions()[name]
        assert isinstance(ask, Choice | Choices)
        found = ask.options(state, earlier)
        if taker == "gm":
            return found
        # Whoever runs the table may bring someone on. Nobody else is told who is off stage.
        seen = state_for(state, PLAYERS)
        people = state.characters if taker == "table" else seen.characters
        return {
            each: label
            for each, label in found.items()
            if (each in seen.facts or each not in state.facts) and (each in people or each not in state.characters)
        }

    @classmethod
    def is_open(cls, state: State, taker: Taker = "gm") -> bool:
        """Whether this taker could take it now: the moment is right, and there is something for each choice."""
        waiting = state.contest or state.pauses
        if taker not in cls.takers or (waiting and not cls.any_time):
            return False
        earlier: dict[str, Any] = {}
        for name, ask in cls.questions().items():
            if isinstance(ask, Choice) and not ask.blank and ask.only_if(state, earlier):
                if not (options := cls.options(name, state, earlier, taker)):
                    return False
                earlier[name] = next(iter(options))
        return True


def scripted_by(state: State) -> Decider:
    """Who is recorded as making the waiting choice, when it is written down in advance."""
    assert state.pause is not None
    return "player" if any(state.characters[who].is_pc for who in state.pause.who) else "script"
