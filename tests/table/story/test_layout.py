from html import unescape

import pytest

from sixes.story.blocks import BeatBlock
from sixes.story.layout import lay_out
from sixes.transcripts.exporting import export
from sixes_engine.commands import Throw
from sixes_engine.view import PLAYERS
from tests.support.games import argument, bouts, dock_game, story

ONE_HIT = Throw((6, 5, 5, 4, 4, 3))


@pytest.fixture
def under_way(library):
    game = dock_game(library, guile=77)
    game.play(argument(), ONE_HIT, ONE_HIT, at_once=False)
    return game


@pytest.mark.parametrize("form", ["txt", "html"])
def test_a_contest_under_way_is_told_alike_in_each_format_with_dice_only_if_asked_for(under_way, form):
    lines = [each.text for each in lay_out(bouts(under_way)[0]).body if isinstance(each, BeatBlock)]
    with_dice, without = (unescape(export(under_way, form, detail)) for detail in ("dice", "story"))
    assert len(lines) == 2 and all(line and line in with_dice and line in without for line in lines)
    assert (with_dice.count("1 hit"), without.count("1 hit")) == (2, 0)


def test_hidden_points_are_nowhere_in_the_words_of_the_tree_unless_asked_for(under_way):
    bout = story(under_way, PLAYERS)[-1]
    hidden, shown = lay_out(bout), lay_out(bout, points=True)
    assert "77" not in repr(hidden.body) and "77" in repr(shown.body)
    assert (hidden.pools[1].points.caption, shown.pools[1].points.caption[:8]) == ("", "76 of 77")
