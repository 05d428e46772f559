import threading

from sixes.adventure.schema import Need
from sixes.gm.offers import offers
from sixes.gm.typed_actions import Heard, Intent
from sixes.play.editing import edit
from sixes.transcripts.exporting import export
from tests.support.fake_provider import MODEL, FakeProvider, answers, held, well_behaved
from tests.support.toll_bridge import Table

REMARK = "Nobody asks after my feet, and I stand on them all day."


def ask(table, text):
    """Talk to Osk, with no request for a ruling."""
    table.heard = Heard(text, Intent("talk", "osk"))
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


def test_a_model_adds_to_a_clue_replaces_a_brush_off_remembers_and_is_credited(library):
    with FakeProvider(answers(speech=REMARK), well_behaved(), answers(speech="She is well.")) as provider:
        table = Table(library, settings=provider.settings())
        ask(table, "Is there a ford?")
        assert table.lines()[-1] == f'"There is a ford," says Osk.\n\n"{REMARK}"'
        ask(table, "How is your mother?")
        assert table.lines()[-1] == 'Osk: "She is well."'
    prompt = provider.requests[2].prompt
    assert all(words in prompt for words in ("Is there a ford?", REMARK, "Tolls have gone up", "your mother"))
    assert "brandy" not in prompt and len(table.game.calls()) == 4
    text = export(table.game, "txt", "story")
    assert f"with the last words by {MODEL}" in text and f"(Told by {MODEL}.)" in text


def test_words_that_would_settle_something_do_not_stand(library):
    with FakeProvider(answers(speech="Very well, you may pass.", settles_something=True)) as provider:
        table = Table(library, settings=provider.settings())
        ask(table, "How is your mother?")
        assert "may pass" not in table.lines()[-1]
    assert "The written answer stands" in table.host.queue.notices[table.game.id]


def test_the_written_answer_is_there_first_and_a_late_reply_never_covers_an_edit(library):
    gate = threading.Event()
    with FakeProvider(held(gate)) as provider:
        table = Table(library, settings=provider.settings())
        ask(table, "Is there a ford?")
        (ref,) = table.host.writing(table.game)
        assert "There is a ford" in table.game.history.chosen(ref).lines[0].text
        edit(table.game, ref, ["Osk only points."])
        gate.set()
        assert table.lines()[-1] == "Osk only points."
