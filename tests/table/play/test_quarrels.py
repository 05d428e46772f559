import pytest

from sixes.adventure.loading import read_adventure, shipped
from sixes.adventure.open_road import OPEN_ROAD
from sixes.gm.autoplay import autoplay
from sixes.gm.offers import offers
from sixes.imports.problems import FileProblem
from sixes.play.editing import retell
from sixes.play.run import Run
from sixes.story.passages import Bout, latest
from sixes_engine import request
from sixes_engine.commands import Choose, Correct, Say, Throw
from sixes_engine.view import PLAYERS
from sixes_prompts.exchanges import script, script_names
from tests.support import games
from tests.support.toll_bridge import ADVENTURE, Table

WAY = b"{do: Stand on your dignity, attribute: pride}"
WRITTEN = ADVENTURE.replace(
    WAY,
    b"""do: Stand on your dignity
            attribute: pride
            exchanges:
              - {open: '{pc} opens.', answer: {weak: Osk mumbles., strong: Osk thunders.}, press: '{pc} presses.',
                 counter: Osk counters., clinch: '{pc} clinches.', yield: Osk yields., rebuff: Osk rebuffs.,
                 fail: '{pc} fails.'}
              - {open: Again., clinch: Clinch., yield: Yield., rebuff: Rebuff., fail: Fail.}""",
).replace(
    b"risk: a fine", b"over: the toll\n        stands: Osk stands.\n        temper: true\n        risk: a fine"
)
NONE, ONE, THREE = (5, 5, 4, 4, 3, 3), (6, 5, 5, 4, 4, 3), (6, 6, 6, 5, 5, 4)


def bouts(table):
    return [each for each in latest(table.game.view(PLAYERS)) if isinstance(each, Bout) and not each.offstage]


def told(table):
    return [line.text for line in bouts(table)[-1].take.lines]


def thrown(table, commands, *dice):
    """Any dice that the contest has no use for are not thrown."""
    run = Run(table.state).play(*commands)
    for each in dice:
        run.play(*[Throw(each)] * bool(run.state.contest))
    table.game.play(*run.commands)
    return told(table)


@pytest.fixture
def table(library):
    table = Table(library, adventure=read_adventure(WRITTEN, "toll.yaml"))
    points = {"pride": 4, "guile": 4, "power": 4}
    table.game.play(*(Correct(who, points, points, glory=3) for who in ("oily-jansen", "osk")))
    return table


def dignity(table):
    return next(each for each in offers(table.state) if each.label == "Stand on your dignity").commands


def first_written(table, *dice):
    lines = thrown(table, dignity(table), *dice)
    if "Again." in lines:
        retell(table.game, bouts(table)[-1].ref)
    return told(table)


def test_an_exchange_follows_the_throws_to_a_win(table):
    assert first_written(table, NONE, ONE, THREE, ONE, NONE, THREE) == [
        "Osk stands.", "Oily Jansen opens.", "Osk thunders.", "Oily Jansen presses.", "Osk counters.",
        "Oily Jansen clinches.", "Osk yields.",
    ]  # fmt: skip


def test_an_exchange_follows_the_throws_to_a_loss(table):
    assert first_written(table, NONE, ONE, ONE, ONE, THREE) == [
        "Osk stands.", "Oily Jansen opens.", "Osk mumbles.", "Oily Jansen presses.", "Osk rebuffs.",
        "Oily Jansen fails.",
    ]  # fmt: skip


def test_a_second_try_is_told_by_the_other_exchange(table):
    start = table.game.info.head
    first = thrown(table, dignity(table), NONE, THREE, NONE, THREE)[1:]
    table.game.go_to(start)
    assert not set(first) & set(thrown(table, dignity(table), NONE, THREE, ONE, THREE))


def test_a_brawl_and_a_retaliation_say_what_they_are_over(table):
    table.game.play(*dignity(table), Throw((5, 5, 5, 5, 4, 3)), Throw((4, 4, 4, 5, 5, 3)))
    while getattr(request(table.state), "topic", "") == "draw":
        table.game.play(Choose("fists"))
    assert "the toll" in " ".join(thrown(table, [], THREE, NONE, THREE))
    assert table.state.last.winner == "against"
    again = thrown(table, [Choose("pride")], THREE, NONE, THREE)
    assert " ".join(again).count("the toll") == 2 and "opens" not in " ".join(again)


def test_a_typed_plan_is_told_in_its_own_words_and_the_stakes(table):
    shown = table.rule("I pull rank on Osk, as Margrave of {Sull}")
    text = " ".join(thrown(table, shown.offers[0].commands, NONE, THREE, NONE, THREE))
    assert '"I pull rank on Osk, as Margrave of {Sull}".' in text and "to cross for nothing" in text
    assert "Osk stands." in text and "opens" not in text and "Again." not in text


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [(b"'{pc} opens.'", b"'{me} opens.'", "{me} is not a slot"), (b"yield: Yield., ", b"", "yield")],
)
def test_a_faulty_exchange_is_refused_by_name(old, new, why):
    with pytest.raises(FileProblem, match=why):
        read_adventure(WRITTEN.replace(old, new), "toll.yaml")


@pytest.mark.parametrize("adventure", [*shipped().values(), OPEN_ROAD], ids=lambda each: each.id)
def test_each_shipped_argument_is_told_by_a_written_exchange(library, adventure):
    table = Table(library, "Kaea", adventure=adventure, rivals=1, seed=5)
    table.game.commit([plan for plan, _ in autoplay(table.state, 70)])
    written = {entry.id for name in script_names() for each in script(name).exchanges.values() for entry in each}
    fought = [each for each in bouts(table) if each.record.throws and each.record.terms.kind == "conflict"]
    first_bouts = [each for each in fought if not each.record.terms.retaliation]
    assert len(first_bouts) > 2
    for bout in first_bouts:
        assert written & {source for line in bout.take.lines for source in line.sources}, bout.record.terms.key
        assert not [line.text for line in bout.take.lines if "{" in line.text]


def test_the_lines_of_one_who_is_dead_are_not_given_to_the_next_in_the_group(library):
    table = Table(library, adventure=shipped()["ythan-customs"])
    lead = table.progress.who(table.progress.matters[0].against[0])
    table.game.play(Correct(lead, status="dead"))
    table.take(next(each for each in offers(table.state) if each.terms))
    assert table.state.name(lead) not in " ".join(line.text for line in bouts(table)[0].take.lines)


def test_a_plan_that_a_gm_takes_down_is_told_in_its_own_words(library):
    game = games.dock_game(library, guile=2)
    game.play(Say("I point at the sky and run", "ann", "action"), games.argument())
    assert "I point at the sky and run" in " ".join(line.text for line in games.bouts(game)[0].take.lines)
