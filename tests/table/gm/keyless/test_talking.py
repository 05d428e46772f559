from sixes.adventure.schema import Need
from sixes.gm.offers import offers
from tests.support.toll_bridge import Table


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
