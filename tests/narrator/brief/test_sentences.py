from sixes_engine.commands import Give, Join, Rest
from sixes_engine.game.stakes import Effect
from sixes_narrator.brief.record import steps_of
from sixes_narrator.brief.sentences import account, stop
from tests.support.engine import Game, npc, pc


def told(*commands):
    game = Game(pc("Ann", gear=["map"]), npc("Bo"))
    before, known = game.state, len(game.events)
    return account(steps_of(before, game.do(*commands).events[known:]))


def test_a_handing_over_is_one_sentence():
    gift = Give("ann", "bo", (Effect("item", "map"), Effect("gold", weights=120)))
    assert told(gift) == ["Bo gets map from Ann.", "Bo gets 1 gold 2 silver from Ann."]


def test_a_purchase_from_the_world_is_not_taken_for_one():
    purchase = Give("ann", None, (Effect("gold", weights=10),)), Give(None, "ann", (Effect("item", "rope"),))
    assert told(*purchase) == ["Ann parts with 1 silver.", "Ann gains rope."]


def test_typed_words_get_one_full_stop():
    assert [stop(text) for text in ("to go", "to go! ", "“Go.”")] == ["to go.", "to go!", "“Go.”"]


def test_those_who_rest_are_named_unless_it_is_everyone():
    assert told(Rest(("bo",), night=False)) == ["A lull, and time for Bo to recover."]
    assert told(Rest(("ann",))) == ["Sleep restores spent points to Ann."]
    assert told(Join(pc("Cat")), Rest(("ann", "bo")))[-1] == "Sleep restores spent points to Ann and Bo."
    assert told(Join(pc("Cat")), Rest())[-1] == "Sleep restores spent points."
