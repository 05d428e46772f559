from dataclasses import replace

import pytest

from sixes_engine.game.stakes import Effect, Stake, Stakes
from sixes_narrator.brief.record import ContestRecord
from sixes_narrator.brief.stakes import award, stake_words
from tests.support.engine import npc, pc, start
from tests.support.games import contest


def test_a_secret_at_stake_is_not_given_away():
    assert stake_words(Stake("to know", (Effect("secret", "It was the goat"),))) == "to know [a secret]"


@pytest.mark.parametrize(
    ("stakes", "words"),
    [
        (Stakes(Stake("to cross"), Stake("a toll")), "Won by Ann: to cross. Denied to Bo: a toll."),
        (Stakes(Stake("", (Effect("gold", weights=20),))), "Won by Ann: 2 silver."),
        (Stakes(against=Stake("Ann's hat")), "Denied to Bo: Ann's hat."),
        (
            Stakes(summary="Bo wants a toll; Ann means to cross"),
            "Won by Ann: Ann means to cross. Denied to Bo: Bo wants a toll.",
        ),
        (Stakes(summary="Bo lashes out"), "Settled in favour of Ann. At issue: Bo lashes out."),
        (Stakes(summary="Bo's hat; Ann's coat"), "Settled in favour of Ann. At issue: Bo's hat; Ann's coat."),
        (Stakes(), ""),
    ],
)
def test_the_verdict_says_who_gets_what_in_the_stakes_own_words(stakes, words):
    terms = start("conflict", "ann", "bo", attribute="guile", temper=False, stakes=stakes)
    assert award(contest(terms, cast=(pc("Ann", guile=90), npc("Bo", guile=2)))) == words


def test_nobody_who_has_fled_is_said_to_be_won_as_a_captive():
    fight = start("combat", "ann", "bo", stakes=Stakes(Stake("to sell him", (Effect("captive"),))))
    record = contest(fight, cast=(pc("Ann", power=12, constitution=40), npc("Bo", constitution=9)))
    fled = ContestRecord((*record.steps[:-1], replace(record.steps[-1], event=replace(record.ended, how="fled"))))
    assert award(fled) == "Ann wanted a captive, and got none."
