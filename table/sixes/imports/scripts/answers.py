"""The keys with which a step answers the game's questions, or breaks in between its throws."""

from collections.abc import Callable, Iterator
from typing import Literal

from sixes.imports.amounts import read_list
from sixes.imports.nodes import FLAGS, Fields, Node
from sixes.imports.scripts.cues import Answer, Cues, Timed
from sixes.imports.scripts.stage import MOST_COMMANDS, Stage
from sixes_engine import State
from sixes_engine.attributes import ADDITIONAL, FORCE
from sixes_engine.commands import Board, CorrectPool, Withdraw
from sixes_engine.game.contest import SIDES, PickTopic
from sixes_engine.requests import BACK_DOWN
from sixes_engine.rules.table.spirits import HINT
from sixes_engine.words import folded

# By key: the question's topic, the words that answer it, and why it might not be asked.
_WORDS: dict[str, tuple[PickTopic, tuple[str, ...], str]] = {
    "answer": ("threat", ("resist", "give_in", "fight"), 'no threat was made (that takes "threaten: true")'),
    "joins": ("butt_in", (*SIDES, "stay_out"), 'no "meddler" had the chance to butt in'),
    "fate": ("captive", ("hold", "ransom", "rob", "free", "execute"), "no captor had that captive to decide on"),
    "way": ("dash_way", ("away", "face"), "the dash did not come to row 4"),
    "reply": ("promise", ("keep", "break", "stall"), "nothing was called in"),
    "wreck": ("wreck", ("swim", "surrender"), "no ship sank under such a PC"),
    "breach": ("breach", ("surrender", "fight_on"), "no fortress was breached"),
}
_BY_NAME = ("fate", "wreck")


def read_cues(stage: Stage, step: Fields) -> Cues:
    """All the cues in a step. Which keys it may hold has been settled by then."""
    answers = [*_worded(stage, step), *_attributes(step), *_weapons(stage, step), *_gifts(stage, step)]
    return Cues(step, answers, [*_boardings(step), *_pools(step), *_exits(stage, step)])


def _worded(stage: Stage, step: Fields) -> Iterator[Answer]:
    for key, (topic, words, idle) in _WORDS.items():
        node = step.get(key)
        if node and node.is_mapping and key in _BY_NAME:
            for name, word in node.entries():
                yield Answer(word, topic, word.word(words, key), idle, _subject(stage.person(name)))
        elif node:
            yield Answer(node, topic, node.word(words, f"{key} option"), idle)


def _subject(who: str) -> Callable[[State], bool]:
    def fits(state: State) -> bool:
        assert state.pause is not None
        return who == (state.pause.captive if state.pause.topic == "captive" else state.pause.who[0])

    return fits


def _arguing(state: State) -> bool:
    return state.contest is not None and state.contest.terms.then is not None


def _attributes(step: Fields) -> Iterator[Answer]:
    if node := step.get("argue"):
        attribute = node.word(ADDITIONAL, "attribute")
        yield Answer(node, "object", "argue", 'nobody butted in (that takes "meddler" and "joins")')
        yield Answer(node, "attribute", attribute, "", _arguing)
    if step.flag("back_down"):
        yield Answer(step["back_down"], "attribute", BACK_DOWN, "the search was interrupted")
    if node := step.get("swim"):
        yield Answer(node, "attribute", node.word(FORCE, "attribute for swimming"), "nobody swam for it")
    if node := step.get("attribute"):
        yield Answer(node, "attribute", node.word(ADDITIONAL, "attribute"), "")


def _weapons(stage: Stage, step: Fields) -> Iterator[Answer]:
    idle = "no argument came to blows with them armed and the choice still open"
    if node := step.get("draw"):
        if node.is_text and folded(node.text()) in FLAGS and not stage.find(node.text()):
            yield from [Answer(node, "draw", "draw", idle)] if node.flag() else []
        else:
            yield Answer(node, "draw", "draw", idle, _armed_among(stage.people(node)))
    weapons = [name for name, row in stage.state.tables.gear.items() if row.kind == "weapon"]
    for item in read_list(step.get("find")):
        yield Answer(item, "find", item.word(weapons, "weapon"), "no such weapon turned up", lasting=False)


def _armed_among(people: tuple[str, ...]) -> Callable[[State], bool]:
    return lambda state: state.pause is not None and bool(set(people) & set(state.pause.who))


def _gifts(stage: Stage, step: Fields) -> Iterator[Answer]:
    if node := step.get("hint"):
        yield Answer(node, "gift", HINT + stage.person(node), "a hint takes two hits, and someone else present")


def _throw_number(node: Node) -> int:
    return node.number(1, MOST_COMMANDS)


def _exits(stage: Stage, step: Fields) -> Iterator[Timed]:
    ways: dict[str, Literal["fled", "yielded"]] = {"flee": "fled", "yield": "yielded"}
    attackers = {stage.find(name.text()) for name in stage.names(step.get("by"))}
    for key, how in ways.items():
        together: dict[tuple[int, bool], tuple[str, ...]] = {}
        for name, number in step.entries(key):
            who = stage.person(name)
            moment = (_throw_number(number), who in attackers)
            together[moment] = (*together.get(moment, ()), who)
        for (before, _), leavers in together.items():
            yield Timed(step[key], before, Withdraw(leavers, how))


def _boardings(step: Fields) -> Iterator[Timed]:
    for side, number in step.entries("board"):
        yield Timed(number, _throw_number(number), Board(side.word(SIDES, "side")))


def _pools(step: Fields) -> Iterator[Timed]:
    for node in step.items("correct_pool"):
        pool = node.fields("side", "before", "points", "constitution")
        side, points = pool["side"].word(SIDES, "side"), pool["points"].number(0, 10**12)
        yield Timed(
            node, _throw_number(pool["before"]), CorrectPool(side, points, pool.number("constitution", None))
        )
