import pytest

from sixes.gm.arrival import arrive
from sixes.imports.gazetteer import FOLDER, read_gazetteer, save_article
from sixes.play import noting
from sixes.play.editing import edit
from sixes.play.records import Ref
from sixes.play.run import Run
from sixes.play.starts import adventures
from sixes.story.memory import Memory, memory_of, summaries
from sixes_engine.commands import Describe, Say
from sixes_engine.view import PLAYERS
from sixes_narrator.llm.calls import Message, prompt_tokens
from sixes_prompts.gazetteer import SECTIONS, shipped
from tests.support.game_master import NARRATE, talk


def time_passes(table, moves):
    words = "The river goes by under the bridge, brown and in no hurry, for hour number {}."
    table.game.commit([("play", [Say(words.format(number))]) for number in range(moves)])


def last(provider, task):
    return next(each for each in reversed(provider.requests) if each.task == task)


@pytest.mark.parametrize("context", [4096, 8192, 32768])
def test_an_old_thing_is_found_when_it_comes_up_and_the_prompt_uses_the_context(seat, script, provider, context):
    table = seat(context_tokens=context)
    table.say(script.on("Any pets?", talk("Osk"), says="I had a jackdaw called Tuppence."))
    time_passes(table, 600)
    table.say("I stretch")
    assert "Tuppence" not in last(provider, "Ruling").prompt
    table.say(script.on("What became of your jackdaws?", talk("Osk")))
    assert all("Tuppence" in last(provider, task).prompt for task in ("Ruling", "Telling"))
    sent = tuple(Message(each["role"], each["content"]) for each in last(provider, "Ruling").body["messages"])
    assert context / 4 < prompt_tokens(sent) < context - 500 and "hour number 599" in sent[-1].text


def test_another_branch_is_forgotten_and_an_edit_and_a_new_name_are_followed(table, script):
    history, memory = table.game.history, memory_of(table.game.history)
    table.say(script.on("I dig", NARRATE, story="You find a zqcrown."))
    table.game.undo()
    table.say(script.on("I fish", NARRATE, story="Osk eyes your zqboot."), "Stand on your dignity")
    table.see_out()
    edit(table.game, Ref(5, 0), ["Osk eyes your zqpike."])
    assert not memory.search(table.game.info.head, "zqcrown zqboot", 99) and memory.search(5, "zqpike", 99)
    table.game.play(Describe("osk", name="Wim"))
    entries = memory.entries(table.game.info.head)
    assert "Wim eyes your zqpike." in [each.text for each in entries]
    assert entries == Memory(history).entries(table.game.info.head)


def test_what_drops_out_is_summed_up_on_this_branch_and_can_be_corrected(table, provider):
    table.say("I sit")
    assert not summaries(table.game.view(PLAYERS))
    time_passes(table, 100)
    table.say("I stand", "I sit again")
    (summary,) = summaries(table.game.view(PLAYERS))
    assert "I sit" in last(provider, "Summary").prompt and summary.text in last(provider, "Ruling").prompt
    noting.correct(table.game, summary.number, "I sat, and was zqwise.")
    table.say("I think")
    assert "zqwise" in last(provider, "Ruling").prompt and "zqwise" not in " ".join(table.lines())
    table.game.go_to(1)
    table.say("I start afresh")
    assert "zqwise" not in last(provider, "Ruling").prompt


def test_every_people_and_town_has_a_few_hundred_words():
    assert {
        "aeg",
        "mund",
        "hai",
        "ythan",
        "makean",
        "oretean",
        "vendjomois",
        "aprinian",
        "ergan",
    } < shipped().keys()
    for article in shipped().values():
        assert (
            set(SECTIONS[1:]) <= article.sections.keys() and len(" ".join(article.sections.values()).split()) > 200
        )


def test_a_prompt_draws_on_the_gazetteer_as_a_player_has_changed_it(table, provider, library):
    aeg = shipped()["aeg"]
    table.say("I try to recall the gods of the Aeg")
    assert "Hrauth" in last(provider, "Telling").prompt
    save_article(library.home, "aeg", aeg.title, "Aeg", {**aeg.sections, "gods": "The Aeg worship: a zqturnip."})
    (library.home / FOLDER / "Eels.yml").write_text("keys: eel, eels\nlaw: Eels are zqsacred.")
    (library.home / FOLDER / "bad.yaml").write_text("title: Bad\ngodz: none")
    table.say("Do the gods of the Aeg eat eels?")
    prompt, (articles, problems) = last(provider, "Telling").prompt, read_gazetteer(library.home)
    assert "zqturnip" in prompt and "zqsacred" in prompt and "Hrauth, who" not in prompt
    assert articles["aeg"].changed == {"gods"} and "bad.yaml, line 2" in problems[0]


def test_the_game_master_looks_up_in_its_own_words_what_a_line_only_hints_at(table, script, provider):
    table.say(script.on("Any pets?", talk("Osk"), says="I had a jackdaw called Tuppence."))
    time_passes(table, 600)
    table.say(script.on("I mourn the bird", NARRATE))
    assert "Tuppence" not in last(provider, "Telling").prompt
    table.say(script.on("I mourn the bird again", NARRATE, look_up="crow jackdaw parrot"))
    assert "Tuppence" in last(provider, "Telling").prompt


@pytest.mark.parametrize("context", [4096, 5000, 8000])
def test_a_long_line_in_a_busy_scene_is_ruled_on_in_a_small_context(seat, provider, context):
    table = seat(adventure=adventures()[0], context_tokens=context, rivals=3)
    arrive(run := Run(table.state), "bell")
    table.game.commit([("play", run.commands)])
    table.say("I look at the bell, and think of all the bells that I have known. " * 10)
    assert [each.task for each in provider.requests][:2] == ["Ruling", "Telling"]
