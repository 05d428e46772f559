import threading

import pytest

from sixes.narration import edit
from sixes.solo.adventure import Need
from sixes.solo.offers import offers
from sixes.solo.rulings import Heard, Reading
from tests.support.fake_provider import FakeProvider, fails, says
from tests.support.toll_bridge import Table

REMARK = "Nobody asks after my feet, and I stand on them all day."


def ask(table, text):
    """Talk to Osk, with no request for a ruling."""
    table.heard = Heard(text, Reading("talk", "osk"))
    table.take(table.heard.ruling(table.state).offers[0])


def test_a_question_finds_its_topic_and_sets_its_flag(library):
    table = Table(library)
    assert table.do("ask Osk whether the river can be waded").at_once
    assert table.lines()[-1] == '"There is a ford," says Osk.'
    assert table.progress.meets([Need("has", "ford")]) and "Wade the ford" in [o.label for o in offers(table.state)]


def test_small_talk_gets_the_next_topic_and_anything_else_a_fresh_brush_off(library):
    table = Table(library)
    table.do("greet the warden")
    assert "Tolls have gone up" in table.lines()[-1]
    for _ in range(2):
        table.do("ask him about the magistrate's brandy")
    first, second = table.lines()[-3::2]
    assert first != second and "Osk" in first and "waters" not in first + second
    assert not table.progress.meets([Need("has", "ford")])


def test_looking_and_asking_prices(library):
    table = Table(library)
    table.do("look at the warden")
    assert table.lines()[-1] == "A narrow man in a wide hat. Carrying: sword."
    table.do("ask Ebba how much the lantern is")
    assert "lantern at 4 silver" in table.lines()[-1]


def test_a_model_adds_to_a_clue_replaces_a_brush_off_and_remembers(library):
    with FakeProvider(says(REMARK)) as provider:
        table = Table(library, settings=provider.settings())
        ask(table, "Is there a ford?")
        assert table.lines()[-1] == f'"There is a ford," says Osk.\n\n"{REMARK}"'
        ask(table, "How is your mother?")
        assert table.lines()[-1] == f'Osk answers. "{REMARK}"'
    prompt = provider.requests[1].prompt
    assert all(words in prompt for words in ("Is there a ford?", REMARK, "Tolls have gone up", "your mother"))
    assert "brandy" not in prompt and len(table.game.calls()) == 2


@pytest.mark.parametrize(
    ("reply", "fault"),
    [
        ("Take this key, and welcome.", "gives something away"),
        ("I will gladly help you across.", "promises"),
        ("Very well, you may pass.", "changes the scene"),
        ("You had better ask old Grimble.", "names someone"),
        ('I turn to the warden, "A fine bridge."', "narrates"),
        ("Yes, I water the brandy.", "secret"),
    ],
)
def test_words_that_would_change_the_game_do_not_stand(library, reply, fault):
    with FakeProvider(says(reply)) as provider:
        table = Table(library, settings=provider.settings())
        ask(table, "Do you water the brandy?")
        assert reply not in table.lines()[-1]
    assert fault in table.game.calls()[0][1].fault


def test_the_written_answer_is_there_first_and_a_late_reply_never_covers_an_edit(library):
    gate = threading.Event()
    with FakeProvider(lambda exchange: gate.wait(30) and says(REMARK)(exchange)) as provider:
        table = Table(library, settings=provider.settings())
        ask(table, "Is there a ford?")
        (ref,) = table.host.desk.writing(table.game)
        assert "There is a ford" in table.game.history.chosen(ref).lines[0].text
        edit(table.game, ref, ["Osk only points."])
        gate.set()
        assert table.lines()[-1] == "Osk only points."


def test_a_local_server_that_is_answering_is_not_asked_for_a_ruling(library):
    gate, asked = threading.Event(), threading.Event()

    def slowly(exchange):
        asked.set()
        gate.wait(30)
        fails(400)(exchange)

    with FakeProvider(slowly) as provider:
        table = Table(library, settings=provider.settings())
        ask(table, "Is there a ford?")
        assert asked.wait(30) and table.rule("lie to Osk").offers and len(provider.requests) == 1
        gate.set()
        assert table.lines()[-1] == '"There is a ford," says Osk.'
