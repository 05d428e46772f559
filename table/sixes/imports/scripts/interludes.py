"""The steps between contests: scenes, rests, gifts, the ledger, the spirits and the GM's corrections."""

from collections.abc import Callable
from dataclasses import replace
from typing import get_args

from sixes.imports.amounts import read_money, read_points
from sixes.imports.nodes import Fields, Node
from sixes.imports.parties.gear import read_gear
from sixes.imports.parties.sheets import MOST_CHARACTERS, MOST_GLORY, read_characters
from sixes.imports.scripts.answers import read_cues
from sixes.imports.scripts.cues import play_out
from sixes.imports.scripts.stage import Stage
from sixes.imports.scripts.stakes import EFFECTS, read_effects
from sixes_engine.commands import CallIn, CallSpirits, Correct, Give, Join, PassTurn, Record, Rest, Seat, SetScene
from sixes_engine.game.characters import Status
from sixes_engine.game.stakes import Fact, FactKind
from sixes_engine.game.state import Scene
from sixes_engine.words import folded, listed, money

CORRECTIONS = ("points", "full", "glory", "gold", "gear", "status")
_RECORDED: tuple[FactKind, ...] = ("debt", "promise", "grudge", "passage", "secret", "lore")


def bring_in(stage: Stage, nodes: list[Node]) -> list[str]:
    """Join those who are new, and return the ids of the rest, who keep their sheets and need only a name."""
    old, sheets = [], []
    for node in nodes:
        name = node if node.is_text else node.peek("name") if len(node.entries()) == 1 else None
        if name and (node.is_text or stage.find(name.text())):
            old.append(stage.person(name))
        else:
            sheets.append(node)
    for node, character in zip(sheets, read_characters(sheets, stage.state.tables), strict=True):
        who = stage.find(character.name)
        if who and who in stage.before.characters:
            old.append(who)
        elif len(stage.state.characters) - len(stage.before.characters) == MOST_CHARACTERS:
            raise node.problem(f"A script can bring in at most {MOST_CHARACTERS} characters. Split it up.")
        else:
            stage.do(Join(character), node)
    return old


def join(stage: Stage, step: Fields) -> None:
    if not step.items("characters"):
        raise step.node.problem('Say who joins, under "characters".')
    if old := bring_in(stage, step.items("characters")):
        now = stage.state.scene
        stage.do(SetScene(replace(now, present=(*now.present, *old))), step.node)


def scene(stage: Stage, step: Fields) -> None:
    state = stage.state
    living = tuple(who for who in state.scene.present if state.characters[who].status != "dead")
    present = stage.people(step["present"]) if "present" in step else living
    new = Scene(step["place"].line(), step.text("description"), folded(step.text("setting")), present)
    stage.do(SetScene(new), step.node)


def rest(night: bool) -> Callable[[Stage, Fields], None]:
    def take(stage: Stage, step: Fields) -> None:
        stage.do(Rest(stage.people(step.get("by")), night), step.node)

    return take


def give(stage: Stage, step: Fields) -> None:
    effects = read_effects(stage.state, step)
    if not effects:
        raise step.node.problem(f"Say what is given, with {listed(EFFECTS, 'or')}.")
    giver, taker = stage.anyone(step.get("by")), stage.anyone(step.get("to"))
    if not stage.do(Give(giver, taker, effects), step.node):
        raise step.node.problem('This gift had no effect. Check "by" and "to", or remove the step.')


def record(stage: Stage, step: Fields) -> None:
    kind = step["kind"].word(_RECORDED, "kind of entry")
    if "gold" in step and kind != "debt":
        raise step["gold"].problem('"gold" has no effect on anything but a debt. Remove it.')
    who, whom = stage.anyone(step.get("by")), stage.anyone(step.get("to"))
    weights = read_money(step["gold"]) if kind == "debt" else 0
    stage.do(Record(Fact("", kind, who, whom, step.text("text"), weights, secret=step.flag("secret"))), step.node)


def call_in(stage: Stage, step: Fields) -> None:
    debtor, creditor = stage.person(step["against"]), stage.anyone(step.get("by"))
    owed = {
        fact.id: folded(f"{fact.kind}: {fact.text or money(fact.weights)}")
        for fact in stage.state.facts.values()
        if fact.kind in ("debt", "promise") and fact.status == "open" and fact.who == debtor
        if creditor in (None, fact.whom)
    }
    meant = [fact for fact, words in owed.items() if folded(step.text("about")) in words]
    if not owed:
        raise step.node.problem(f"{stage.state.name(debtor)} has no such open debt or promise. (Rule: Stakes.)")
    if len({owed[fact] for fact in meant}) != 1:
        raise step.node.problem(
            f'Say which is meant, with some of its words in "about": {"; ".join(owed.values())}.'
        )
    play_out(stage, CallIn(meant[0]), read_cues(stage, step))


def spirits(stage: Stage, step: Fields) -> None:
    play_out(stage, CallSpirits(stage.person(step["by"])), read_cues(stage, step))


def correct(stage: Stage, step: Fields) -> None:
    if not any(key in step for key in CORRECTIONS):
        raise step.node.problem(f"Say what is corrected, with {listed(CORRECTIONS, 'or')}.")
    command = Correct(
        stage.person(step["who"]),
        read_points(step.get("points")),
        read_points(step.get("full")),
        step.number("glory", None, 0, MOST_GLORY),
        read_money(step["gold"]) if "gold" in step else None,
        read_gear(step["gear"], stage.state.tables) if "gear" in step else None,
        step["status"].word(get_args(Status), "status") if "status" in step else None,
    )
    stage.do(command, step.node)


def seat(stage: Stage, step: Fields) -> None:
    stage.do(Seat(stage.people(step["order"]), stage.anyone(step.get("turn"))), step.node)


def pass_turn(stage: Stage, step: Fields) -> None:
    stage.do(PassTurn(), step.node)
