"""The names of seeded throws and choices. If one changes, saved games no longer verify."""

import pytest

from sixes_engine.game import pauses as p
from sixes_engine.game.contest import Party, Terms
from sixes_engine.luck import pause_subject

ANN = ("ann",)
TERMS = Terms("conflict", Party(ANN), Party(("cy",)))


@pytest.mark.parametrize(
    ("pause", "subject"),
    [
        (p.PlainRoll("dash", ANN), "682ea78b20062067"),
        (p.OracleRoll("Is it Wet?", 3), "bb6d536588b85bf3"),
        (p.GiftPick(ANN, 2), "100efeff495dc3cd"),
        (p.ThreatPick(ANN, "craft"), "d6ef44ea37311f8e"),
        (p.ObjectPick(ANN, "bo", TERMS), "536d4abdecf64e57"),
        (p.CaptivePick(ANN, "bo"), "2cd44557b0423e31"),
        (p.FindPick(ANN, "bo"), "385940947d9f67af"),
        (p.PromisePick(ANN, "bo"), "187810c115e26497"),
        (p.WreckPick(ANN, "bo"), "fedc69d0e5fa67c7"),
        (p.WreckPick(ANN), "b3a74e1dfec93379"),
        (p.BreachPick(ANN, "bo", TERMS), "1d8fa78ffc27ce6c"),
    ],
)
def test_a_pause_keeps_the_name_of_its_dice(pause, subject):
    assert pause_subject(pause) == subject
