import pytest

from sixes.play.lore import lore_for
from sixes.play.lore_keys import Scan, split_keys
from sixes_engine.view import PLAYERS
from sixes_narrator.llm.calls import estimate_tokens
from tests.support.cards import SALTMARSH, a_book, bring


@pytest.mark.parametrize(
    ("key", "text", "found"),
    [
        ("bell", "The BELL's rope", True), ("bell", "a rebellion", False), ("bell", "bellows, then a bell", True),
        ("drowned tower", "Drowned\n tower!", True), ("c++", "in C++.", True), ("Brévine", "BRE\u0301VINE", True),
        ("灯台", "あの灯台へ", True), ("/eels?/", "Eel", False), ("/eels?/gi", "Eel", True), ("/(/", "(", False),
        ("/(a|aa)+$/", "a" * 200 + "!", False), ("/((a{999}){999}){999}/", "a", False),
    ],
)  # fmt: skip
def test_keys(key, text, found):
    assert Scan(text).holds(key) == found


def test_a_comma_in_a_pattern_does_not_divide_it():
    assert split_keys("bell, /a{1,2}/i,and/or , bell") == ("bell", "/a{1,2}/i", "and/or")


@pytest.mark.parametrize(("logic", "expected"), [(0, "-++"), (1, "++-"), (2, "+--"), (3, "--+")])
def test_secondary_keys(library, logic, expected):
    entry = {"key": ["tide"], "keysecondary": ["moon", "wind"], "selectiveLogic": logic, "content": "Wade."}
    view = bring(library, None, a_book(entry)).view(PLAYERS)
    lines = ("tide", "tide moon", "tide moon wind", "moon wind")
    assert "".join("+" if lore_for(view, line, 99) else "-" for line in lines) == f"{expected}-"


def test_what_is_said_comes_first_by_its_order_then_the_constant_and_never_the_disabled(library):
    view = bring(library, None, SALTMARSH).view(PLAYERS)
    assert [each.split()[1] for each in lore_for(view, "a bell, and eels", 999)] == ["Eels", "The", "Nobody"]
    assert [each.split()[1] for each in lore_for(view, "a bell", 999, "eels")] == ["The", "Nobody", "Eels"]


@pytest.mark.parametrize("tokens", [0, 30, 200, 1000])
def test_a_long_entry_is_cut_to_fit_and_leaves_room_for_the_next(library, tokens):
    book = a_book({"key": ["fog"], "content": "Fog rolls in. " * 900}, {"key": ["fog"], "content": "Ring twice."})
    found = lore_for(bring(library, None, book).view(PLAYERS), "fog", tokens)
    assert sum(estimate_tokens(each) + 1 for each in found) <= tokens
    assert len(found) == (tokens > 0) + (tokens > 30)
