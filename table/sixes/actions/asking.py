"""How an argument is asked for. A form draws each of these as a widget, and a model's reply has it as a field."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any

from sixes_engine import State
from sixes_engine.game.characters import Character
from sixes_engine.refusal import MOST_POINTS

# The arguments that have been chosen so far, by name.
Earlier = Mapping[str, Any]
Options = Callable[[State, Earlier], dict[str, str]]


@dataclass(frozen=True)
class _Labelled:
    """`now` is what it stands at in the game, if it is there to be changed."""

    label: str
    _: KW_ONLY
    only_if: Callable[[State, Earlier], object] = lambda state, earlier: True
    now: Callable[[State, Earlier], Any] | None = None


@dataclass(frozen=True)
class Choice(_Labelled):
    """One of the `options`. `blank` says what none means, if that is allowed. With `or_own`, any words will do."""

    options: Options
    blank: str = ""
    first: str | None = None
    or_own: bool = False
    in_a_row: bool = False


@dataclass(frozen=True)
class Choices(_Labelled):
    options: Options
    blank: str = "Nobody"
    or_own: bool = False


@dataclass(frozen=True)
class Words(_Labelled):
    example: str = ""
    long: bool = False


@dataclass(frozen=True)
class Sum(_Labelled):
    """Money. With `usual`, it may be left blank, and that says what is then paid."""

    usual: Callable[[State, Earlier], str] | None = None


@dataclass(frozen=True)
class Count(_Labelled):
    """With no `first` value it may be left blank, for the one in the tables."""

    first: int | None = None
    least: int = 1
    most: int | None = MOST_POINTS


@dataclass(frozen=True)
class Tick(_Labelled):
    first: bool = False


@dataclass(frozen=True)
class Each(_Labelled):
    """A number or a tick for each of some people or attributes, by id. The `parts` have labels of their own."""

    parts: Callable[[State, Earlier], Mapping[str, Count | Tick]]


Ask = Choice | Choices | Words | Sum | Count | Tick | Each


def living(state: State, fits: Callable[[Character], object] = lambda each: True) -> dict[str, str]:
    """Names by id: the players first, then the scene, then everyone else from the latest."""
    ids = dict.fromkeys([*state.seats, *state.scene.present, *reversed(list(state.characters))])
    return {each.id: each.name for each in map(state.character, ids) if each.status != "dead" and fits(each)}


def anyone(state: State, earlier: Earlier) -> dict[str, str]:
    return living(state)


def anyone_free(state: State, earlier: Earlier) -> dict[str, str]:
    return living(state, lambda each: each.status == "free")


def anyone_else(state: State, earlier: Earlier) -> dict[str, str]:
    return living(state, lambda each: each.id not in earlier.values())


def among(ids: Callable[[State], Iterable[str]]) -> Options:
    """The living who are among these, in the usual order."""

    def options(state: State, earlier: Earlier) -> dict[str, str]:
        found = set(ids(state))
        return living(state, lambda each: each.id in found)

    return options


def fixed(options: Mapping[Any, str]) -> Options:
    return lambda state, earlier: dict(options)


def titled(names: Callable[[State], Iterable[str]]) -> Options:
    return lambda state, earlier: {each: each.title() for each in names(state)}
