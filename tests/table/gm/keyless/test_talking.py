from sixes.adventure.schema import Need
from sixes.gm.keyless import hearing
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


def test_a_line_of_many_clauses_is_not_read_in_every_way_that_it_could_be_divided(library, monkeypatch):
    real, read = hearing.readings_of, []

    def counted(progress, line, open_now):
        read.append(line)
        assert len(read) < 100
        return real(progress, line, open_now)

    monkeypatch.setattr(hearing, "readings_of", counted)
    line = ", and ".join(f"look at the warden {count} times" for count in range(25))
    assert hearing.hear(Table(library).state, hearing.Heard(line)).offers
