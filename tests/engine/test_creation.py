import pytest

from sixes_engine import Refused
from sixes_engine.attributes import ATTRIBUTES
from sixes_engine.creation import Build, as_written, budget, built, specialism_cost
from sixes_engine.tables.book import BOOK


def row(text):
    """The four Basic Attributes, then Power, Pride, Allure, Craft, Greed, Guile, Wealth and Wisdom."""
    return dict(zip(ATTRIBUTES, map(int, text.split()), strict=True))


RAIKLIN = Build("aprinian", row("8 2 8 1 4 4 1 4 4 5 3 10"), ("scholarship",))
KAEA = Build("hai", row("1 1 1 1 0 0 0 0 0 0 0 0"), ("magic",))
JANSEN = Build("stranger", row("8 7 8 5 5 4 2 8 7 10 1 10"), ("alchemy", "patter"), "guile")


@pytest.mark.parametrize(
    ("build", "sheet", "drive", "glory", "gold"),
    [
        (RAIKLIN, "8 2 8 1 5 11 6 10 8 7 6 36", "wisdom", 2, 6),
        (KAEA, "1 1 1 1 6 4 8 5 3 7 2 1", "allure", 0, 2),
        (JANSEN, "8 7 8 5 5 4 2 24 7 20 1 10", "guile", 3, 1),
    ],
)
def test_the_characters_of_the_book_can_be_built(build, sheet, drive, glory, gold):
    character = built("Somebody", build)
    assert character.full == character.points == row(sheet)
    assert (character.drive, character.glory, character.purse, character.role) == (drive, glory, gold * 100, "pc")


@pytest.mark.parametrize(("basics", "glory"), [("6 6 3 8", 2), ("6 6 6 6", 2), ("7 6 6 6", 3), ("2 1 1 1", 1)])
def test_starting_glory_is_a_tenth_of_the_basics_rounded(basics, glory):
    assert as_written("Irqual", "pc", "makean", row(basics + " 5" * 8)).glory == glory


@pytest.mark.parametrize(
    ("people", "name", "cost"),
    [
        ("aprinian", "scholarship", 10),
        ("oretean", "patter", 10),
        ("ythan", "alchemy", 15),
        ("mund", "magic", 30),
        ("aeg", "alchemy", 30),
        ("hai", "magic", 60),
        ("stranger", "scholarship", 10),
    ],
)
def test_another_peoples_specialism_costs_double(people, name, cost):
    assert specialism_cost(BOOK, people, name) == cost


def test_the_budget_is_shown_while_a_build_is_unfinished():
    account = budget(Build("ythan", dict.fromkeys(ATTRIBUTES, 2), ("alchemy",)))
    assert (account.total, account.on_specialisms, account.on_attributes, account.left) == (64, 15, 24, 25)
    assert account.full["craft"] == (2 + 8) * 3
    assert account.problems == ("Points still to spend: 25.",)


@pytest.mark.parametrize(
    ("build", "saying"),
    [
        (Build("aeg", row("6 6 6 6 5 5 5 5 5 5 5 6")), "over budget: 1"),
        (Build("aeg", row("6 6 6 6 5 5 5 5 5 5 5 4")), "still to spend: 1"),
        (Build("aeg", row("11 1 6 6 5 5 5 5 5 5 5 5")), "Experience takes 1 to 10"),
        (Build("aeg", row("6 6 6 6 5 5 5 5 5 5 10 0")), "Wisdom takes 1 to 10"),
        (Build("mund", row("10 10 4 3 1 1 1 1 1 1 1 0"), ("magic",)), "Wisdom takes 1 to 10"),
        (Build("hai", row("1 1 1 0 1 0 0 0 0 0 0 0"), ("magic",)), "Constitution takes 1 to 10"),
        (Build("oretean", row("4 4 4 4 4 4 4 4 3 3 3 3"), ("patter", "patter")), "only once"),
        (Build("stranger", row("6 6 6 6 6 6 6 6 6 6 5 5"), ("magic",), "guile"), "cannot buy Magic"),
        (
            Build("stranger", row("6 6 6 6 6 5 5 5 5 5 5 5"), ("alchemy", "patter", "scholarship"), "guile"),
            "at most two",
        ),
        (Build("stranger", JANSEN.personal, JANSEN.specialisms), "picks one of the eight"),
        (Build("stranger", JANSEN.personal, JANSEN.specialisms, "dexterity"), "picks one of the eight"),
        (Build("dwarf", RAIKLIN.personal), "cannot be of the people dwarf"),
        (Build("hai", KAEA.personal, ("magick",)), "Did you mean magic"),
    ],
)
def test_an_illegal_build_is_refused(build, saying):
    with pytest.raises(Refused, match=saying) as caught:
        built("Somebody", build)
    assert caught.value.rule == "Characters"


def test_a_people_has_its_drive_however_its_name_is_typed():
    character = as_written("Kaea", "pc", " Hai", KAEA.personal)
    assert (character.people, character.drive) == ("hai", "allure")


def test_a_sheet_with_an_attribute_missing_is_refused():
    with pytest.raises(Refused, match="Osk has no Wealth or Wisdom"):
        as_written("Osk", "npc", "ythan", dict.fromkeys(ATTRIBUTES[:-2], 5))
