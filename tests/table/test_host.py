import threading

import pytest

from sixes import Host
from sixes.narration import edit
from sixes.npcs import last_npc_choice, npc_pick
from sixes.story import Moment
from sixes_engine.commands import Record, Rest
from sixes_engine.game.stakes import Fact
from sixes_narrator.model import save_settings
from tests.support.fake_provider import MODEL, FakeProvider, fails, hangs, says, well_behaved
from tests.support.games import argument, bouts, dock_game, story, texts

KEY = "sk-not-a-real-key-0123456789"


def hosting(library, provider, **settings):
    save_settings(library.home, provider.settings(key=KEY, **settings))
    return Host(library)


def held(gate):
    """Answer well, but only once `gate` is set."""
    return lambda exchange: gate.wait(30) and well_behaved()(exchange)


def test_a_models_telling_is_a_note_on_a_move_that_is_already_made(library):
    gate, game = threading.Event(), dock_game(library)
    with FakeProvider(held(gate)) as provider:
        host = hosting(library, provider)
        host.play(game, argument())
        state, ref = game.state, bouts(game)[0].ref
        assert host.desk.writing(game, patience=60)[ref].lines == ()
        assert host.desk.writing(game, patience=0)[ref].lines == bouts(game)[0].take.lines
        host.play(game, Rest())
        gate.set()
        host.desk.wait()
    game.undo()
    assert game.state == state
    assert bouts(game)[0].take.narrator == MODEL
    assert len(game.history.takes[ref]) == 2
    assert game.tokens() == sum(call.prompt_tokens + call.reply_tokens for _, call in game.calls(ref)) > 0


def test_a_late_reply_does_not_cover_a_players_edit(library):
    gate, game = threading.Event(), dock_game(library)
    with FakeProvider(held(gate)) as provider:
        host = hosting(library, provider)
        host.play(game, argument())
        bout = bouts(game)[0]
        edit(game, bout.ref, ["My own words.", *texts(bout.take)[1:]])
        gate.set()
        host.desk.wait()
    assert texts(bouts(game)[0].take)[0] == "My own words."
    assert MODEL in [take.narrator for take in game.history.takes[bout.ref].values()]


@pytest.mark.parametrize(
    "failure",
    [
        fails(401, "invalid_api_key", f"Bad key {KEY}"),
        fails(429, "insufficient_quota"),
        says("1. Half a", finish=None),
        hangs(),
    ],
)
def test_when_the_provider_fails_the_storytellers_take_stands_and_the_key_is_nowhere(
    library, home, failure, caplog
):
    game = dock_game(library)
    with FakeProvider(failure) as provider:
        host = hosting(library, provider, deadline_seconds=3)
        host.play(game, argument())
        host.desk.wait()
    assert bouts(game)[0].take.narrator == "the storyteller"
    notice = host.desk.notices[game.id]
    assert notice.endswith(".")
    stored = b"".join(path.read_bytes() for path in home.glob("sixes.db*"))
    assert KEY not in notice + caplog.text
    assert KEY.encode() not in stored


def test_a_retelling_keeps_the_dice_and_the_players_line_and_takes_can_be_switched(library):
    game, host = dock_game(library), Host(library)
    host.play(game, argument())
    state, bout = game.state, bouts(game)[0]
    edit(game, bout.ref, ["My own words.", *texts(bout.take)[1:]])
    host.retell(game, bout.ref)
    again = bouts(game)[0].take
    assert texts(again)[0] == "My own words."
    assert not set(texts(again)) & set(texts(bout.take))
    assert [line.throws for line in again.lines] == [line.throws for line in bout.take.lines]
    game.show(bout.take)
    assert texts(bouts(game)[0].take) == texts(bout.take)
    assert game.state == state


def test_a_direction_reaches_the_model_and_shorter_works_without_one(library):
    game = dock_game(library, guile=25)
    Host(library).play(game, argument())
    ref = bouts(game)[0].ref
    Host(library).retell(game, ref, "Shorter")
    assert len(bouts(game)[0].take.lines) <= 5
    with FakeProvider() as provider:
        host = hosting(library, provider)
        host.retell(game, ref, "more menace")
        host.desk.wait()
    assert "more menace" in provider.requests[0].prompt
    assert bouts(game)[0].take.direction == "more menace"


def test_the_prompt_remembers_this_branch_only(library):
    game = dock_game(library)
    game.play(Record(Fact("", "lore", text="Bo fears geese")))
    game.undo()
    game.play(Record(Fact("", "lore", text="Bo keeps bees")))
    game.note("Bo is the changeling", "secret")
    with FakeProvider() as provider:
        host = hosting(library, provider)
        host.play(game, argument())
        host.desk.wait()
    prompt = provider.requests[0].prompt
    assert ("bees" in prompt, "geese" in prompt, "changeling" in prompt) == (True, False, False)


def test_the_model_chooses_for_an_npc_says_why_and_is_never_asked_again(library):
    game = dock_game(library, glory=2)
    with FakeProvider() as provider:
        host = hosting(library, provider, decision_seconds=30)
        host.play(game, argument())
        assert npc_pick(game.state).topic == "retaliate"
        host.consult_model(game)
        host.desk.wait()
        state, asked = game.state, len(provider.requests)
        game.undo()
        assert not bouts(game)
        host.play(game, argument())
        assert (game.state, len(provider.requests)) == (state, asked)
    assert last_npc_choice(game)[2].decider == "model"
    assert [each.reason for each in story(game) if isinstance(each, Moment)] == [
        "It is what my mother would have done."
    ]
    assert "seldom" in provider.requests[0].prompt


@pytest.mark.parametrize("answer", [says("Option ninety."), hangs()])
def test_the_policy_chooses_when_the_model_does_not(library, answer):
    by_policy, game = dock_game(library, glory=2), dock_game(library, glory=2)
    Host(library).play(by_policy, argument())
    with FakeProvider(answer, well_behaved()) as provider:
        host = hosting(library, provider, decision_seconds=0.5)
        host.play(game, argument())
        host.consult_model(game)
        host.desk.stop(game)
    assert last_npc_choice(game)[2] == last_npc_choice(by_policy)[2]
    host.desk.wait()


def test_a_gm_overrules_an_npc_as_a_move_of_its_own(library):
    game, host = dock_game(library, glory=2), Host(library)
    host.play(game, argument())
    first = last_npc_choice(game)[2]
    host.overrule(game, "wealth")
    assert bouts(game)[1].record.terms.attribute == "wealth" != first.option
    assert len(game.history.leaves()) == 2


def test_a_damaged_settings_file_does_not_stop_play(library, home):
    game, host = dock_game(library), Host(library)
    (home / "settings.json").write_text("{")
    host.play(game, argument())
    assert bouts(game)[0].take
    assert "settings.json" in host.settings_problem
