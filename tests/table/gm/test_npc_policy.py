from collections import Counter
from dataclasses import replace

from sixes.gm.npc_policy import seeded_choice, weigh
from sixes_engine import request
from sixes_engine.commands import CallIn, DecideFate, Record
from sixes_engine.game.characters import Voice
from sixes_engine.game.stakes import Fact
from tests.support.engine import Game, npc, pc


def choices(situation, people):
    states = [situation(people, seed).state for seed in range(100)]
    return Counter(seeded_choice(state, request(state)) for state in states)


def promised(people, seed):
    game = Game(pc("Ann"), npc("Bo", people), seed=seed)
    return game.do(Record(Fact("", "promise", "bo", "ann", "a berth")), CallIn("fact-1"))


def captured(people, seed):
    return Game(pc("Ann"), npc("Bo", people), seed=seed).capture("bo", "ann").do(DecideFate("ann"))


def beaten(people, seed):
    return Game(pc("Ann", wisdom=30), npc("Bo", people, power=20), seed=seed).argue("ann", "bo").win("by")


def test_a_makean_seldom_keeps_his_word_and_a_mund_nearly_always_does():
    assert choices(promised, "makean")["keep"] < 35
    assert choices(promised, "mund")["keep"] > 90


def test_an_aprinian_takes_no_ransom_and_an_aeg_would_rather_rob():
    assert set(choices(captured, "aprinian")) == {"hold", "free"}
    assert choices(captured, "aeg").most_common(1)[0][0] == "rob"


def test_an_npc_retaliates_where_the_odds_are_good_and_never_where_they_are_hopeless():
    state = beaten("aeg", 1).state
    weights = weigh(state, request(state))
    assert max(weights.keys() - {"let_go"}, key=weights.get) == "power"
    assert "wisdom" not in weights


def test_the_same_situation_gets_the_same_answer():
    assert choices(captured, "hai") == choices(captured, "hai")
    assert len(choices(captured, "hai")) == 4


def test_a_proud_and_a_timid_npc_of_one_people_choose_differently():
    def retaliations(temperament):
        bo = replace(npc("Bo", "hai", power=20), voice=Voice(temperament=temperament))
        states = [
            Game(pc("Ann", wisdom=30), bo, seed=seed).argue("ann", "bo").win("by").state for seed in range(40)
        ]
        return sum(seeded_choice(state, request(state)) != "let_go" for state in states)

    assert retaliations("timid") <= 2 < retaliations("") < 20 <= retaliations("Proud, and gloomy")
