import pytest

from sixes.adventure.loading import read_adventure, shipped
from sixes.adventure.open_road import OPEN_ROAD
from sixes.adventure.progress import Progress
from sixes.gm.autoplay import autoplay
from sixes.gm.director import next_move
from sixes.gm.npc_choices import by_policy, npc_pick
from sixes.gm.offers import offers
from sixes.play.run import Run
from sixes_engine.commands import Record
from sixes_engine.game.stakes import Fact
from tests.support.toll_bridge import ADVENTURE, Table

WANT, CALLING = b"want: to cross for nothing", b"calling: bridge warden"


def table_with(library, temper="", temperament=""):
    text = ADVENTURE.replace(WANT, WANT + f"\n        temper: {temper}".encode() * bool(temper))
    text = text.replace(CALLING, CALLING + f"\n    temperament: {temperament}".encode())
    return Table(library, adventure=read_adventure(text, "toll.yaml"))


@pytest.mark.parametrize(
    ("temper", "temperament", "line", "warning"),
    [
        ("", "", "insult Osk", ""),
        ("true", "", "charm Osk", "it is a sore point with Osk"),
        ("", "Rather hot headed", "charm Osk", "Osk is hot-headed"),
        ("", "proud", "Stand on your dignity", "Osk is proud"),
        ("", "proud", "charm Osk", ""),
        ("", "not proud", "insult Osk", ""),
        ("false", "hot-headed", "insult Osk", ""),
    ],
)
def test_tempers_are_lost_only_on_a_sore_point_and_the_offer_says_so(library, temper, temperament, line, warning):
    table = table_with(library, temper, temperament)
    offer = table.rule(line).offers[0]
    assert offer.terms.temper == bool(offer.odds(table.state).brawl) == ("blows" in offer.detail) == bool(warning)
    assert warning in offer.detail


def test_a_grudge_is_a_sore_point(library):
    table = Table(library)
    table.game.play(Record(Fact("", "grudge", "osk", "oily-jansen", "a slight")))
    assert "Osk bears you a grudge" in next(each for each in offers(table.state) if each.terms).detail


def settled(state, commands):
    run = Run(state).play(*commands)
    while pick := npc_pick(run.state):
        run.play(by_policy(run.state, pick))
    return run.state


@pytest.mark.parametrize("adventure", [*shipped().values(), OPEN_ROAD], ids=lambda each: each.id)
def test_an_offer_with_no_dice_names_whatever_it_takes(library, adventure):
    table, costly = Table(library, "Talithea", adventure=adventure), 0
    for _, run in autoplay(table.state, 50):
        state = run.state
        for offer in (each for each in offers(state) if not each.side and not next_move(state)):
            was, after = Progress(state).actor, settled(state, offer.commands)
            now, words = after.characters[was.id], f"{offer.label} {offer.detail}"
            new = [fact for key, fact in after.facts.items() if key not in state.facts]
            if now.purse < was.purse or any((each.kind, each.who) == ("debt", was.id) for each in new):
                costly += 1
                assert any(each in words for each in ("gold", "silver", "weight", "money", "purse")), words
            assert all(item in words or "gear" in words for item in was.gear if item not in now.gear), words
            assert "grudge" in words or not any((each.kind, each.whom) == ("grudge", was.id) for each in new), words
            assert "Glory" in words or now.glory >= was.glory, words
    assert costly
