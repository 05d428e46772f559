"""The steps in which people contend, and what the players do straight afterwards."""

from collections.abc import Callable
from dataclasses import replace

from sixes.imports.amounts import read_list, read_points
from sixes.imports.nodes import Fields
from sixes.imports.scripts.answers import read_cues
from sixes.imports.scripts.cues import decider, play_out
from sixes.imports.scripts.stage import Stage
from sixes.imports.scripts.stakes import read_stakes
from sixes_engine.attributes import ADDITIONAL, ATTRIBUTES
from sixes_engine.commands import CashIn, Choose, Split, Start
from sixes_engine.game.contest import Kind, Party, Terms
from sixes_engine.requests import LET_GO


def read_terms(stage: Stage, step: Fields, kind: Kind, by: Party, against: Party) -> Terms:
    """The terms of any contest between these parties."""
    leaders = stage.people(step.get("leader"))
    led = [[who for who in leaders if who in party.members] for party in (by, against)]
    if len(leaders) != sum(map(bool, led)):
        raise step["leader"].problem("Name at most one leader for each side, from among its members.")
    by, against = (
        replace(party, leader=next(iter(who), None)) for party, who in zip((by, against), led, strict=True)
    )
    return Terms(
        kind,
        by,
        against,
        read_stakes(stage.state, step.get("stakes")),
        attribute=step["attribute"].word(ADDITIONAL, "attribute") if "attribute" in step else None,
        allowed=tuple(each.word(ADDITIONAL, "attribute") for each in read_list(step.get("allowed"))),
        friendly=step.flag("friendly"),
        temper=step.flag("temper", True),
        bonus={stage.person(name): bonus.number() for name, bonus in step.entries("bonus")},
        said={stage.person(name): words.text() for name, words in step.entries("says")},
        per_six=step.number("per_six", 1, least=1),
        threaten=step.flag("threaten"),
        getaway=step.flag("getaway"),
        meddler=stage.anyone(step.get("meddler")),
    )


def contest(kind: Kind) -> Callable[[Stage, Fields], None]:
    def start(stage: Stage, step: Fields) -> None:
        by, against = Party(stage.people(step["by"])), Party(stage.people(step["against"]))
        play_out(stage, Start(read_terms(stage, step, kind, by, against)), read_cues(stage, step))

    return start


def retaliate(stage: Stage, step: Fields) -> None:
    pause = stage.state.pause
    if pause is None or pause.topic != "retaliate":
        raise step.node.problem(
            "Nobody can retaliate here. It must follow straight on a contest that was not a friendly, and "
            "takes a free loser with Glory and points to spend. (Rule: Retaliation.)"
        )
    victors = pause.terms.against.members
    if "against" in step and set(stage.people(step["against"])) != set(victors):
        raise step["against"].problem(f"A retaliation is against the winners: name {stage.state.names(victors)}.")
    choice = Choose(
        step["attribute"].word(ADDITIONAL, "attribute"),
        decider(stage.state, pause.who),
        stakes=read_stakes(stage.state, step["stakes"]) if "stakes" in step else None,
        who=stage.people(step.get("by")),
    )
    play_out(stage, choice, read_cues(stage, step))


def let_go(stage: Stage, step: Fields) -> None:
    """Decline a retaliation, if one is on offer."""
    while (pause := stage.state.pause) and pause.topic == "retaliate":
        stage.do(Choose(LET_GO, decider(stage.state, pause.who)), step.node)


def split(stage: Stage, step: Fields) -> None:
    shares = {stage.person(name): share.number() for name, share in step["points"].entries()}
    stage.do(Split(step["attribute"].word(ATTRIBUTES, "attribute"), shares), step.node)


def cash_in(stage: Stage, step: Fields) -> None:
    stage.do(CashIn(stage.person(step["by"]), read_points(step["points"])), step.node)
