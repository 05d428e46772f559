import threading

import pytest

from sixes import Host, Library
from sixes.narration import edit
from sixes.npcs import by_policy, npc_choices, npc_pick
from sixes.story import Moment
from sixes_engine.commands import Record, Rest, TakeContract
from sixes_engine.game.stakes import Effect, Fact, Stake, Stakes
from sixes_narrator.model import save_settings
from tests.support.engine import staking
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
    assert npc_choices(game)[0][2].decider == "model"
    assert [each.reason for each in story(game) if isinstance(each, Moment)] == [
        "It is what my mother would have done."
    ]
    assert "seldom" in provider.requests[0].prompt


@pytest.mark.parametrize("answer", [says("Option ninety."), hangs()])
def test_the_policy_chooses_when_the_model_does_not(library, answer):
    plain, game = dock_game(library, glory=2), dock_game(library, glory=2)
    Host(library).play(plain, argument())
    with FakeProvider(answer, well_behaved()) as provider:
        host = hosting(library, provider, decision_seconds=0.5)
        host.play(game, argument())
        host.consult_model(game)
        host.desk.stop(game)
    assert npc_choices(game)[0][2] == npc_choices(plain)[0][2]
    host.desk.wait()


def test_a_gm_overrules_an_npc_as_a_move_of_its_own(library):
    game, host = dock_game(library, glory=2), Host(library)
    host.play(game, argument())
    first = npc_choices(game)[0][2]
    host.overrule(game, npc_choices(game)[0][0], "wealth")
    assert bouts(game)[1].record.terms.attribute == "wealth" != first.option
    assert len(game.history.leaves()) == 2


def test_a_damaged_settings_file_does_not_stop_play(library, home):
    game, host = dock_game(library), Host(library)
    (home / "settings.json").write_text("{")
    host.play(game, argument())
    assert bouts(game)[0].take
    assert "settings.json" in host.settings_problem


def test_an_overrule_that_is_undone_can_be_redone_even_after_the_page_has_redrawn(library):
    game, host = dock_game(library, glory=2), Host(library)
    host.play(game, argument())
    as_chosen = game.state
    host.overrule(game, npc_choices(game)[0][0], "wealth")
    overruled = game.state
    game.undo()
    host.carry_on(game)
    assert game.state == as_chosen
    game.redo()
    assert game.state == overruled


def test_a_move_is_not_called_refused_because_another_window_answered_it_first(library, home):
    game, host, elsewhere = dock_game(library, glory=2), Host(library), Library(home)

    def overtaken(state, pick):
        monkeypatch.undo()
        Host(elsewhere).carry_on(elsewhere.open(game.id))
        return by_policy(state, pick)

    monkeypatch = pytest.MonkeyPatch()
    monkeypatch.setattr("sixes.host.by_policy", overtaken)
    host.play(game, argument())
    assert len(game.history.leaves()) == 1
    assert npc_pick(game.state) is None


@pytest.mark.parametrize(
    "reply", ['1. "H' + "ah" * 2500 + ' and that is that."', "1" * 4400, '1. "Odd \ud800 words indeed."']
)
def test_no_reply_can_stop_play(library, reply):
    game = dock_game(library, glory=2)
    with FakeProvider(says(reply, size=500), well_behaved()) as provider:
        host = hosting(library, provider, decision_seconds=30)
        host.play(game, argument())
        host.consult_model(game)
        host.desk.wait()
    assert npc_pick(game.state) is None
    assert bouts(game)[0].take.narrator == MODEL


def test_shorter_works_when_a_player_has_typed_opening_words(library):
    game, host = dock_game(library, guile=25), Host(library)
    host.play(game, argument(said={"ann": "Hello"}))
    host.retell(game, bouts(game)[0].ref, "shorter")
    assert texts(bouts(game)[0].take)[0] == 'Ann says: "Hello"'
    assert len(bouts(game)[0].take.lines) <= 5


def test_an_npcs_plot_or_secret_is_in_no_prompt(library):
    game = dock_game(library, guile=60)
    game.play(TakeContract("bo", "ann", 500))
    with FakeProvider() as provider:
        host = hosting(library, provider)
        stakes = staking(against=[Effect("secret", "The zebra is king")])
        host.play(game, argument(stakes=stakes, friendly=True))
        host.play(game, argument("pride", friendly=True))
        host.desk.wait()
    assert [fact.kind for fact in game.state.facts.values()] == ["contract", "secret"]
    assert not any("zebra" in each.prompt or "contract on" in each.prompt for each in provider.requests)


def test_a_guided_model_that_is_slow_hides_none_of_the_storytellers_lines(library):
    gate, asked, game = threading.Event(), threading.Event(), dock_game(library)
    with FakeProvider(well_behaved(), lambda exchange: asked.set() or held(gate)(exchange)) as provider:
        host = hosting(library, provider, latitude="guided")
        host.play(game, argument(stakes=Stakes(Stake("to cross the bridge"), Stake("to keep the bridge shut"))))
        assert asked.wait(30)
        bout = bouts(game)[0]
        shown = host.desk.writing(game, patience=0)[bout.ref]
        gate.set()
        host.desk.wait()
    assert texts(shown) != texts(bout.take)
    assert all(old in new for old, new in zip(texts(bout.take), texts(shown), strict=True))
