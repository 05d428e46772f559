import pytest

from sixes.adventure.schema import Need
from sixes.gm.offers import offers
from sixes.gm.with_model.callers import TURNS_BETWEEN
from sixes.gm.with_model.newcomers import meant
from sixes.transcripts.exporting import export
from sixes_engine.commands import Correct, Give, PassTurn, Record
from sixes_engine.game.stakes import Fact
from tests.support.fake_provider import contest
from tests.support.game_master import LEAVES, NARRATE, PAY, go, hand_over, meet, notice, offer, record, talk


def test_a_person_is_sent_their_card_and_what_they_saw_and_nothing_else(table, script, provider):
    table.game.play(Record(Fact("", "debt", "oily-jansen", "ebba", "for zqdebt", 30)))
    table.game.note("zqnote")
    table.say(
        script.on("I tell Osk that I am a bishop", talk("Osk"), says="My feet hurt, your grace."),
        script.on("zqasked?", {"do": "answer"}, story="It is zqanswered."),
        script.on(
            "zqpalmed", {"do": "narrate", "unseen": True}, records=[record("a lasting fact", "zqfact holds")]
        ),
        script.on("to a hut", go("The eel hut", "It is zqhut.")),
        script.on("zqconfessed", meet("Father Odo"), talk("Father Odo"), says="I am zqodo."),
    )
    odo = provider.requests[-1].prompt
    table.say("Go back: The toll bridge", script.on("How are the feet?", talk("Osk")))
    ruling, osk = (each.prompt for each in provider.requests[-2:])
    assert all(word in ruling for word in ("zqdebt", "zqnote", "zqanswered", "zqfact", "zqhut", "zqodo"))
    assert "zq" not in osk and "con artist" not in osk and "bishop" not in odo and "ford" not in odo
    assert all(words in osk for words in ("You are Osk", "a bishop", "My feet hurt", "There is a ford", "Ythan"))
    assert not any(word in each.prompt for each in provider.requests for word in ("brandy", "pots are stolen"))


def test_a_topic_that_is_told_in_other_words_still_opens_its_way(table, script):
    table.say(script.on("any other way over?", talk("Osk"), says="One can wade.", does="Osk coughs.", told=["2"]))
    assert table.lines()[-1] == '"One can wade." Osk coughs.' and table.progress.meets([Need("has", "ford")])


def test_a_person_cannot_act_for_the_player(table, script, provider):
    table.say(script.on("I glare", talk("Osk"), does="Oily Jansen apologises."))
    assert table.lines()[-1].startswith('Osk: "') and "apologises" not in table.lines()[-1]
    table.say(script.on("I glare on", talk("Osk"), says="", does="I wave Jansen off."))
    assert table.lines()[-1] == "I glare on" and "no words or deed of Osk's own" in provider.requests[-1].prompt


def test_a_small_deed_in_a_line_of_talk_is_told_and_kept_within_two_calls(table, script, provider):
    found = [record("they pick up an object that nobody would miss", "a coat and a crab")]
    line = "I search the coat. Hungry, Ebba?"
    table.say(script.on(line, NARRATE, talk("Ebba"), story="It has a crab in it.", says="No.", records=found))
    assert table.lines() == [line, "It has a crab in it.", 'Ebba: "No."'] and len(provider.requests) == 2
    assert table.progress.actor.gear[-2:] == ("coat", "crab")
    assert " ".join(export(table.game, "txt", "story").split()).count("(Told by") == 2


@pytest.mark.parametrize("first", [talk("Ebba"), hand_over("aprinian soporific", "Ebba")])
def test_a_small_deed_that_follows_the_words_is_told_after_the_answer(table, script, first):
    line = script.on("My soporific, Ebba? Then I sit.", first, NARRATE, story="The bank is wet.", says="Thanks.")
    if table.say(line):
        table.say("yes")
    assert table.lines()[-2:] == ['Ebba: "Thanks."', "The bank is wet."]


def test_a_word_and_a_gift_to_one_person_get_one_answer(table, script, provider):
    gift = hand_over("aprinian soporific", "Ebba")
    table.say(script.on("I thank Ebba, and give her my soporific", talk("Ebba"), gift), "yes")
    assert [each.task for each in provider.requests] == ["Ruling", "Telling"] and table.turns.shown is None


def test_a_person_can_agree_and_leave_but_not_desert_a_matter_or_give_up_their_goods(table, script):
    table.say(script.on("go away, Osk", talk("Osk"), records=[record(LEAVES)]))
    table.say(
        script.on("your dagger?", talk("Ebba"), records=[record("I hand over or lend an object", "my dagger")])
    )
    assert len(table.lines()) == 2 and "osk" in table.state.scene.present
    leaving = [record("I agree to something", "to say nothing"), record(LEAVES)]
    table.say(script.on("go away, Ebba", talk("Ebba"), records=leaving))
    assert table.lines()[-1] == "Ebba leaves." and table.facts("lore")[0].text == "Ebba has agreed: to say nothing"
    assert meant(table.progress, "Ebba") is None


@pytest.mark.parametrize(
    ("kind", "words"), [("I now bear a grudge", "a grudge"), ("I ask a favour", "asks a favour")]
)
def test_someone_comes_back_once_with_a_grudge_or_a_want(table, script, provider, kind, words):
    table.say(script.on("you smell", talk("Ebba"), records=[record(kind, "an apology"), record(LEAVES)]))
    table.say(script.on("good day", talk("Osk")), *(f"I wait, {number}" for number in range(TURNS_BETWEEN - 2)))
    assert "ebba" not in table.state.scene.present
    table.say(script.on("I wait on", NARRATE))
    told = next(each.prompt for each in reversed(provider.requests) if each.task == "Telling")
    assert "ebba" in table.state.scene.present and words in told.partition("Ebba turning up")[2]


@pytest.mark.parametrize(
    ("words", "who"),
    [
        ("Osk", "osk"),
        ("the warden", "osk"),
        ("Warden Osk", "osk"),
        ("the Hai pedlar", "ebba"),
        ("Osk's wife", None),
    ],
)
def test_whom_a_model_means(table, words, who):
    assert getattr(meant(table.progress, words), "id", None) == who


@pytest.mark.parametrize("pledged", [False, True])
def test_rivals_take_a_hand_in_the_players_own_affairs_unless_they_have_given_their_word(seat, script, pledged):
    table = seat(rivals=2)
    assert "racing you for Glory" in table.lines()[0]
    for rival in table.state.seats[1:] * pledged:
        table.game.play(Record(Fact("", "promise", rival, "oily-jansen", "to help")))
    table.say(
        script.on("a priest", meet("Father Odo"), talk("Odo"), records=[record("I ask a favour", "the thumb")])
    )
    table.say(script.on("to a hut", go("The eel hut")))
    for _ in range(12):
        table.host.play(table.game, PassTurn())
    news = " ".join(each.text for each in table.facts("lore"))
    assert ("has been to see Father Odo" in news) == ("offered to do better" in news) == (not pledged)
    assert offers(table.state)


def test_someone_goes_along_and_then_stays_where_they_are_left(table, script):
    along, stay = record("I go along with them from now on"), record("I stop going along, and stay here")
    table.say(script.on("come, priest", meet("Father Odo"), talk("Odo"), records=[along]))
    table.say(script.on("to a hut", go("The eel hut")), script.on("wait here", talk("Odo"), records=[stay]))
    table.say("Go back: The toll bridge")
    assert "father-odo" not in table.state.scene.present and not table.progress.company
    table.say("Go to: The eel hut")
    assert "father-odo" in table.state.scene.present


def test_one_of_a_scenes_own_people_is_not_found_there_once_left_elsewhere(table, script):
    table.say(script.on("we go to a hut", {"do": "take_along", "who": "Ebba"}, go("The eel hut")))
    table.say(script.on("wait here", talk("Ebba"), records=[record("I stop going along, and stay here")]))
    table.say("Go back: The toll bridge")
    assert "osk" in table.state.scene.present and "ebba" not in table.state.scene.present


def test_whoever_keeps_a_place_answers_someone_who_walks_in_asking(table, script):
    table.say(script.on("I go and hail the woodsman", offer("Go into the wood"), talk("the woodsman")))
    assert table.lines()[-1].startswith("Osk:")


def test_a_gift_of_nothing_is_not_put_on_the_sheet(table, script):
    gear = table.progress.actor.gear
    table.say(script.on("well?", talk("Ebba"), records=[record("I hand over or lend an object", "nothing, yet")]))
    assert table.lines()[-1].startswith("Ebba:") and table.progress.actor.gear == gear


def test_a_friend_is_taken_along_with_no_further_call_but_not_someone_with_trouble_in_hand_or_a_grudge(
    table, script, provider
):
    def along(who):
        return {"do": "take_along", "who": who}

    table.say(script.on("We all go to a hut", along("Ebba"), go("The eel hut"), along("Osk")))
    assert (
        table.progress.company == ("ebba",) and "ebba" in table.state.scene.present and len(provider.requests) == 2
    )
    assert {"Ebba comes along.", "Osk has business in hand, and cannot go anywhere yet."} <= set(table.lines())
    table.say(
        script.on("You smell", meet("Odo"), talk("Odo"), records=[record("I now bear a grudge", "an insult")])
    )
    table.say(script.on("Come, Odo", along("Osk"), along("Odo")))
    assert "will not come" in table.lines()[-1] and table.progress.company == ("ebba",)


def test_a_person_hears_what_the_player_only_refers_to(table, script, provider):
    table.say(script.on("I tell Ebba all about it", talk("Ebba", passes_on="The priest has the thumb.")))
    assert "comes to this: The priest has the thumb." in provider.requests[-1].prompt


def test_a_thread_is_not_tied_off_for_sharing_a_name(table, script):
    table.say(
        script.on("Hello", meet("Widow Tace"), talk("Tace"), records=[record("I ask a favour", "find Liora")])
    )
    for words, status in (("Widow Tace, indoors", "open"), ("find Liora", "kept")):
        table.say(script.on(f"It is done: {words}", talk("Ebba"), records=[record("a thread is settled", words)]))
        assert [each.status for each in table.facts("thread")] == [status]


def test_the_keeper_of_a_quiet_matter_can_come_along(table, script):
    table.say(script.on("Come, Osk", {"do": "take_along", "who": "Osk"}, go("The eel hut")))
    assert "osk" in table.state.scene.present and table.state.scene.place == "The eel hut"


@pytest.mark.parametrize("deed_first", [True, False])
def test_a_hidden_deed_in_a_line_of_talk_never_reaches_the_person(table, script, provider, deed_first):
    steps = [{"do": "narrate", "unseen": True}, talk("Osk", their_part='"Is it far?"')]
    line = script.on('I palm a zqspoon. "Is it far?"', *steps[:: 1 if deed_first else -1], story="It is zqcold.")
    table.say(line, "yes", script.on("And after that?", talk("Osk"), says="Farther."))
    osks = [each.prompt for each in provider.requests if "You are Osk" in each.prompt]
    assert len(osks) == 2 and "Is it far?" in osks[0] and not any("zq" in each for each in osks)
    assert "It is zqcold." in table.lines()


def remembered_by(who, table, script, provider):
    table.say(script.on(f"Any news, {who}?", talk(who), says=f"None that {who} knows of."))
    prompt = next(each.prompt for each in reversed(provider.requests) if each.task == "Telling")
    assert f"You are {who}" in prompt
    return prompt


@pytest.mark.parametrize("unseen", [True, False])
@pytest.mark.parametrize("terms", ["for good", "only some of it", "on loan"])
def test_a_drug_that_is_poured_unseen_is_remembered_by_nobody(table, script, provider, terms, unseen):
    pouring = hand_over("aprinian soporific", terms=terms, unseen=unseen)
    table.say(script.on("I tip the soporific into the zqjug", pouring, story="It clouds the zqmilk."), "yes")
    prompt = remembered_by("Osk", table, script, provider)
    assert "It clouds the zqmilk." in table.lines() and ("zqjug" in prompt) == ("zqmilk" in prompt) == (not unseen)


def test_a_hidden_pouring_is_not_passed_to_whoever_is_spoken_to_next(table, script, provider):
    steps = hand_over("aprinian soporific", unseen=True), talk("Osk", their_part='"Thirsty?"')
    table.say(script.on('I tip the soporific into the zqjug. "Thirsty?"', *steps, story="It is zqdone."), "yes")
    (osks,) = (each.prompt for each in provider.requests if "You are Osk" in each.prompt)
    assert "Thirsty?" in osks and "zq" not in osks and "parted with" not in osks


@pytest.mark.parametrize(
    ("step", "kept"),
    [
        (talk("Ebba", unseen=True), "zqplot"),
        (hand_over("aprinian soporific", "Ebba", unseen=True), "handed this to Ebba"),
        (PAY | {"unseen": True}, "handed this to Ebba"),
    ],
)
def test_what_passes_in_private_is_remembered_by_that_person_alone(table, script, provider, step, kept):
    line = "Behind my hand, I tell Ebba of the soporific and the zqplot. " + "It is a long tale. " * 49
    table.say(script.on(line.strip(), step, says="I am zqgame."), "yes")
    ebbas, osks = (remembered_by(who, table, script, provider) for who in ("Ebba", "Osk"))
    assert kept in ebbas and "zqgame" in ebbas and "zq" not in osks and "handed this" not in osks


@pytest.mark.parametrize("over", ["something else", "to cross for nothing"])
@pytest.mark.parametrize("at_once", [True, False])
@pytest.mark.parametrize(("way", "known"), [({"how": "theft"}, False), ({"unseen": True}, False), ({}, True)])
def test_a_plan_by_stealth_is_known_only_to_the_players_company(table, script, provider, way, known, at_once, over):
    table.say(script.on("Come, Ebba", {"do": "take_along", "who": "Ebba"}))
    table.turns.at_once = at_once
    table.game.play(Correct("oily-jansen", full={"craft": 60}, points={"craft": 60}))
    plan = contest("Osk", "to copy his zqkey", over=over, difficulty="easy", **way)
    table.say(script.on("I press it into zqwax", plan, story="The zqlikeness is yours."), "yes")
    table.see_out()
    table.host.wait()
    assert table.state.last.winner == "by"
    ebbas, osks = (remembered_by(who, table, script, provider) for who in ("Ebba", "Osk"))
    assert "zqwax" in ebbas and "zqkey" in ebbas and ("zq" in osks) == known
    assert ("The bar goes up" in osks) == (known and over != "something else")


def test_a_part_that_the_player_did_not_type_is_not_put_in_their_mouth(table, script, provider):
    table.say(script.on("I ask the way", talk("Osk", their_part="I confess to zqarson")))
    assert "just now: I ask the way" in provider.requests[-1].prompt and "zq" not in provider.requests[-1].prompt


def test_each_person_remembers_their_own_part_of_a_line_and_nobody_elses(table, script, provider):
    line = "I go to a hut and tell the priest of my zqsins"
    table.say(
        script.on(line, go("The hut"), meet("Odo"), talk("Odo", their_part="tell the priest of my zqsins")),
        script.on("Well?", talk("Odo"), says="Be off."),
    )
    assert "zqsins" in provider.requests[-1].prompt and "go to a hut" not in provider.requests[-1].prompt
    table.say("Go back: The toll bridge", script.on("Any news?", talk("Osk"), says="None."))
    assert "zq" not in provider.requests[-1].prompt


@pytest.mark.parametrize(("kind", "comes"), [("I ask a favour", False), ("I now bear a grudge", True)])
def test_only_a_grudge_brings_someone_from_where_they_were_left(table, script, kind, comes):
    table.say(script.on("Ebba, with me", {"do": "take_along", "who": "Ebba"}, go("The chapel")))
    table.say(script.on("Wait here", {"do": "leave_behind", "who": "Ebba"}))
    table.say(script.on("I may be some time", talk("Ebba"), records=[record(kind, "an apology")]))
    table.say("Go back: The toll bridge", script.on("good day", talk("Osk")))
    table.say(*(script.on(f"I wait, {number}", NARRATE) for number in range(TURNS_BETWEEN)))
    assert ("ebba" in table.state.scene.present) == comes


def test_nobody_comes_back_in_a_part_of_a_line_that_goes_untold(table, script):
    table.say(script.on("you smell", talk("Ebba"), records=[record("I ask a favour", "an apology")]))
    table.say(*(script.on(f"good day, {number}", talk("Osk")) for number in range(TURNS_BETWEEN)))
    table.say(script.on("Bye. I seek Odo", talk("Osk"), go("The eel hut"), meet("Odo")))
    assert table.state.scene.place == "The eel hut" and "ebba" not in table.state.scene.present


@pytest.mark.parametrize("guarded", [False, True])
def test_a_companion_keeps_the_purse_safe_through_a_rest(seat, script, guarded):
    rests = []
    for seed in range(1, 7):
        table = seat(seed=seed)
        table.say(script.on("To the chapel", *[{"do": "take_along", "who": "Ebba"}] * guarded, go("The chapel")))
        rests.append(next(each for each in offers(table.state) if each.kind == "rest"))
    assert all(("Ebba keeps watch" if guarded else "not safe") in each.detail for each in rests)
    assert any(isinstance(command, Give) for each in rests for command in each.commands) != guarded


def test_a_companion_is_left_behind_in_the_line_that_goes_on_without_them(table, script):
    table.say(script.on("Ebba, with me", {"do": "take_along", "who": "Ebba"}, go("The chapel")))
    table.say(script.on("Leave her here and go to the mill", {"do": "leave_behind", "who": "Ebba"}, go("The mill")))
    assert "Ebba stays behind." in table.lines() and "ebba" not in table.state.scene.present
    table.say(script.on("Back to the chapel", go("The chapel")))
    assert "ebba" in table.state.scene.present and not table.progress.company


def test_a_narrator_can_have_a_bystander_go_but_not_someone_with_business_in_hand(table, script):
    table.say(script.on("I glare about", NARRATE, records=[record("this person goes away", "Ebba")]))
    table.say(script.on("I glare again", NARRATE, records=[record("this person goes away", "Osk")]))
    assert table.state.scene.present == ("oily-jansen", "osk")


def test_a_newcomer_is_hot_headed_only_if_the_story_says_so(table, script):
    names = ["Ada", "Bo", "Cai", "Dag", "Eir", "Fen", "Gil", "Hob", "Ivo", "Jon"]
    for name in names:
        table.say(script.on(f"I look for {name}", meet(name, manner="hot-headed" if name == "Bo" else "soft")))
    assert [each for each in names if "hot-headed" in table.state.character(each.lower()).voice.temperament] == [
        "Bo"
    ]


def test_someone_who_will_not_come_along_knows_it_when_they_are_asked(table, script, provider):
    table.game.play(Record(Fact("", "grudge", "ebba", "oily-jansen", "a slight")))
    table.say(script.on("Coming, Ebba?", talk("Ebba"), {"do": "take_along", "who": "Ebba"}))
    assert "You will not go anywhere with them" in provider.requests[-1].prompt and not table.progress.company


def test_someone_whom_a_new_place_is_said_to_hold_can_be_spoken_to_there(table, script):
    table.say(script.on("To the square", go("The square", "Everyone has come, and Ebba has brought a chair.")))
    table.say(script.on("Well, Ebba?", talk("Ebba"), says="Well.", does=""))
    assert table.lines()[-1] == 'Ebba: "Well."'


def test_a_return_says_who_comes_and_who_is_there(table, script):
    table.say(script.on("Ebba, with me", {"do": "take_along", "who": "Ebba"}, go("The chapel")))
    table.say(script.on("back", go("The toll bridge")))
    assert table.state.scene.description == "You come back with Ebba, and find Osk here."


def test_two_who_are_taken_along_together_are_two_people(table, script):
    table.say(script.on("Come, lads", {"do": "take_along", "who": "Big Oru and Tam"}))
    assert [table.state.name(who) for who in table.progress.company] == ["Big Oru", "Tam"]


def test_a_hidden_deed_is_not_given_away_by_being_told_with_another(table, script, provider):
    wondering = {"do": "oracle", "question": "Is it raining?", "likelihood": "even"}
    table.say(
        script.on("I hide a zqfish. Rain?", NARRATE | {"unseen": True}, wondering, story="The zqfish is hid.")
    )
    table.say(script.on("Evening", talk("Osk")))
    assert "The zqfish is hid." in table.lines() and "zqfish" not in provider.requests[-1].prompt


def test_an_answer_that_copies_its_own_blank_is_never_shown(table, script):
    table.say(script.on("Good day", talk("Ebba"), says="Well. Only the words you speak, 66 at most."))
    assert table.lines()[-1] == "Good day" and "copied the blanks" in notice(table)


@pytest.mark.parametrize(
    ("does", "line"),
    [
        ("Osk pats his coat", '"Not today." Osk pats his coat.'),
        ("pats his coat", '"Not today." Osk pats his coat.'),
        ("... pats his coat", '"Not today." Osk pats his coat.'),
        ("Pats his coat", 'Osk: "Not today." Pats his coat.'),
        ("", 'Osk: "Not today."'),
    ],
)
def test_an_answer_names_its_speaker_once_however_the_deed_is_put(table, script, does, line):
    table.say(script.on("May I cross?", talk("Osk"), says="Not today.", does=does))
    assert table.lines()[-1] == line
