import threading

import pytest

from sixes import Host, Library
from sixes.gm.npc_choices import by_policy, npc_choices, npc_pick
from sixes.play.editing import edit
from sixes.prep.flavour import FlavourRequest, models_version
from sixes.story.passages import Moment
from sixes.transcripts.exporting import export
from sixes_engine.commands import CallIn, Choose, Join, Record, Rest, Say, SetScene, TakeContract, Throw
from sixes_engine.game.stakes import Effect, Fact
from sixes_engine.game.state import Scene
from sixes_narrator.llm import save_settings
from tests.support.engine import npc, staking
from tests.support.fake_provider import MODEL, FakeProvider, answers, fails, hangs, held, says, well_behaved
from tests.support.games import argument, bouts, dock_game, story, texts

KEY = "sk-not-a-real-key-0123456789"


def hosting(library, provider, **settings):
    save_settings(library.home, provider.settings(key=KEY, **settings))
    return Host(library)


def test_a_models_telling_is_a_note_on_a_move_that_is_already_made(library):
    gate, game = threading.Event(), dock_game(library)
    with FakeProvider(held(gate)) as provider:
        host = hosting(library, provider)
        host.play(game, argument())
        state, ref = game.state, bouts(game)[0].ref
        assert [host.writing(game, wait)[ref] for wait in (60, 0)] == [(MODEL, (), False), (MODEL, (), True)]
        host.play(game, Rest())
        gate.set()
        host.wait()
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
        host.wait()
    assert texts(bouts(game)[0].take)[0] == "My own words."
    assert MODEL in [take.narrator for take in game.history.takes[bout.ref].values()]


@pytest.mark.parametrize(
    "failure",
    [
        fails(401, "invalid_api_key", f"Bad key {KEY}"),
        fails(429, "insufficient_quota"),
        says("Half a", finish=None),
        hangs(),
    ],
)
def test_when_the_provider_fails_the_storytellers_take_stands_and_the_key_is_nowhere(
    library, home, failure, caplog
):
    game = dock_game(library)
    with FakeProvider(failure) as provider:
        host = hosting(library, provider, wait_seconds=3)
        host.play(game, argument())
        host.wait()
    assert bouts(game)[0].take.narrator == "the storyteller"
    notice = host.queue.notices[game.id]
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
        host.wait()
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
        host.wait()
    prompt = provider.requests[0].prompt
    assert ("bees" in prompt, "geese" in prompt, "changeling" in prompt) == (True, False, False)


def test_the_model_chooses_for_an_npc_first_speaks_the_choice_in_its_place_and_is_never_asked_again(library):
    game = dock_game(library, glory=2)
    with FakeProvider() as provider:
        host = hosting(library, provider)
        host.play(game, argument())
        host.wait()
        state, asked = game.state, len(provider.requests)
        game.undo()
        assert not bouts(game)
        host.play(game, argument())
        host.wait()
        assert (game.state, len(provider.requests)) == (state, asked)
    assert npc_choices(game)[0][2].decider == "model"
    assert "Let it go" in provider.requests[0].asks_for["choice"] and "seldom" in provider.requests[0].prompt
    (spoken,) = [each for each in story(game) if isinstance(each, Moment)]
    assert spoken.take.by_model and "Bo lifts" in spoken.text
    assert all(
        words in provider.requests[-1].prompt for words in ("let the matter rest", texts(bouts(game)[0].take)[-1])
    )
    assert [export(game, form, "story").count(f"Told by {MODEL}") for form in ("md", "txt", "html")] == [2, 2, 2]


def test_an_edit_made_while_its_telling_waits_in_the_queue_is_not_covered(library):
    gate, game = threading.Event(), dock_game(library, glory=2)
    with FakeProvider(held(gate)) as provider:
        host = hosting(library, provider)
        host.play(game, argument(), consult=False)
        decision = next(each.ref for each in story(game) if isinstance(each, Moment))
        edit(game, decision, ["Bo only shrugs."])
        gate.set()
        host.wait()
    assert texts(game.history.chosen(decision)) == ["Bo only shrugs."]


def test_a_decision_that_the_policy_made_is_spoken_too(library):
    game = dock_game(library)
    game.play(Record(Fact("", "promise", "bo", "ann", "to lend his boat")))
    with FakeProvider() as provider:
        host = hosting(library, provider)
        host.play(game, CallIn("fact-1"), consult=False)
        host.wait()
    (request,) = provider.requests
    assert (
        request.speaker == "Bo" and "lend his boat" in request.prompt and "make good what you owe" in request.prompt
    )
    assert story(game)[-1].take.by_model


@pytest.mark.parametrize("answer", [says("Option ninety."), answers(choice="Retaliate in Magic"), hangs()])
def test_the_policy_chooses_when_the_model_does_not_and_the_table_is_told(library, answer):
    plain, game = dock_game(library, glory=2), dock_game(library, glory=2)
    Host(library).play(plain, argument())
    with FakeProvider(lambda each: (answer if "choice" in each.asks_for else well_behaved())(each)) as provider:
        host = hosting(library, provider, wait_seconds=3)
        host.play(game, argument())
        host.wait()
    assert npc_choices(game)[0][2] == npc_choices(plain)[0][2]
    assert host.queue.notices[game.id].endswith("Temperament decided for Bo.")


def test_a_slow_models_choice_is_waited_for_until_somebody_will_not(library):
    gate, game = threading.Event(), dock_game(library, glory=2)
    with FakeProvider(held(gate)) as provider:
        host = hosting(library, provider)
        host.play(game, argument())
        host.carry_on(game)
        assert npc_pick(game.state).topic == "retaliate"
        assert [job.urgent for job in host.queue.jobs(game)] == [False, True]
        host.carry_on(game, consult=False)
        gate.set()
        host.wait()
    assert npc_choices(game)[0][2].decider == "policy" and len(game.history.leaves()) == 1
    assert game.id not in host.queue.notices


def test_urgent_work_goes_between_two_turns_and_never_beside_one(library):
    gate, asked, game = threading.Event(), threading.Event(), dock_game(library)
    with FakeProvider(lambda each: asked.set() or held(gate)(each)) as provider:
        host = hosting(library, provider)
        host.play(game, argument())
        assert asked.wait(60)
        job = host.ask(lambda job: models_version(job.model, FlavourRequest("place", "Gullhaven")), urgent=True)
        assert len(provider.requests) == 1
        gate.set()
        host.wait()
    assert job.result and "Gullhaven" in provider.requests[1].prompt
    assert bouts(game)[0].take.narrator == MODEL


def test_a_telling_is_dropped_once_play_has_taken_another_branch(library):
    gate, game = threading.Event(), dock_game(library)
    with FakeProvider(held(gate)) as provider:
        host = hosting(library, provider)
        host.play(game, argument())
        game.undo()
        assert host.writing(game)
        host.play(game, Rest())
        assert not host.writing(game)
        host.wait()
        gate.set()
    assert game.id not in host.queue.notices


def test_a_retelling_that_fails_leaves_the_good_take_on_show(library):
    game = dock_game(library)
    with FakeProvider() as provider:
        host = hosting(library, provider)
        host.play(game, argument())
        host.wait()
        good, provider.behaviours[:] = bouts(game)[0].take, [fails(500)]
        host.retell(game, good.ref)
        host.wait()
    assert bouts(game)[0].take == good and good.by_model
    assert "stays as it was" in host.queue.notices[game.id]


def test_the_plan_the_scene_and_what_was_just_said_reach_the_model(library):
    game = dock_game(library)
    game.play(SetScene(Scene("The ropewalk", "It reeks of tar.")), Say("You again, says Bo.", "bo", "speech"))
    with FakeProvider() as provider:
        host = hosting(library, provider)
        host.play(game, Say("I claim to be his aunt", "ann", "action"), argument(), at_once=False)
        host.play(game, Throw())
        host.wait()
    turns = [each for each in provider.requests if each.speaker]
    assert all("reeks of tar" in each.prompt and "You again" in each.prompt for each in turns)
    assert all(("his aunt" in each.prompt) == (each.speaker == "Ann") for each in turns)


def test_a_plan_outlasts_the_question_of_who_butts_in(library):
    game = dock_game(library)
    game.play(Join(npc("Cy", glory=0)))
    with FakeProvider() as provider:
        host = hosting(library, provider)
        host.play(game, Say("I claim to be his aunt", "ann", "action"), argument(meddler="cy"), consult=False)
        while not bouts(game):
            host.play(game, Choose("accept"), consult=False)
        host.wait()
    turns = [each for each in provider.requests if each.speaker == "Ann"]
    assert any("Your plan" in each.prompt and "his aunt" in each.prompt for each in turns)


def test_a_line_is_not_let_in_twice_in_one_game(library):
    game, same = dock_game(library, guile=1), answers(i_say="I have heard all that before, and from better.")
    with FakeProvider(same, well_behaved()) as provider:
        host = hosting(library, provider)
        host.play(game, argument())
        host.wait()
        provider.behaviours[:] = [same, well_behaved()]
        host.play(game, argument("pride"))
        host.wait()
    assert export(game, "txt").count("from better") == 1 and all(each.take.by_model for each in bouts(game))


def test_a_gm_overrules_an_npc_as_a_move_of_its_own(library):
    game, host = dock_game(library, glory=2), Host(library)
    host.play(game, argument())
    first = npc_choices(game)[0][2]
    host.overrule(game, npc_choices(game)[0][0], "wealth")
    assert bouts(game)[1].record.terms.attribute == "wealth" != first.option
    assert len(game.history.leaves()) == 2


def test_an_overrule_can_be_overruled(library):
    game, host = dock_game(library, glory=2), Host(library)
    host.play(game, argument())
    for option in ("wealth", "pride"):
        host.overrule(game, npc_choices(game)[-1][0], option)
        assert bouts(game)[1].record.terms.attribute == option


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
    monkeypatch.setattr("sixes.play.host.by_policy", overtaken)
    host.play(game, argument())
    assert len(game.history.leaves()) == 1
    assert npc_pick(game.state) is None


@pytest.mark.parametrize(
    "reply", ["{" * 3000, "1" * 4400, '{"choice": "Odd \ud800 words"}', '{"choice": "\\ud800"}']
)
def test_no_reply_can_stop_play(library, reply):
    game = dock_game(library, glory=2)
    with FakeProvider(says(reply, size=500), well_behaved()) as provider:
        host = hosting(library, provider)
        host.play(game, argument())
        host.wait()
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
        host.wait()
    assert [fact.kind for fact in game.state.facts.values()] == ["contract", "secret"]
    assert not any("zebra" in each.prompt or "contract on" in each.prompt for each in provider.requests)
