from tests.support.engine import npc, pc
from tests.support.gm_screen import Screen

MENU = "Record a result without dice"


def sides(screen):
    return screen.set("Begun by", ["ann"]).set("Opposed by", ["bo"])


def test_the_gm_records_one_result_after_another(page, library):
    screen = Screen(page, library, pc("Ann", drive="guile"), npc("Bo")).set("What happens", MENU)
    assert "each winner gains 1 Glory" in sides(screen).text
    assert "Say which side won" in screen.press("do-deed").text
    screen.set("Won by", "by").set("It ended in", "guile").set("Ann wants", "to pass", -1)
    screen.set("And takes", "gold", -2).set("Which, or how much", "2", -2).press("do-deed")
    assert "Ann prevails over Bo in Guile (recorded without dice)." in screen.text
    assert "Won by Ann: to pass" in screen.text and (screen["ann"].glory, screen["ann"].purse) == (5, 700)

    sides(screen).set("It was a", "combat").set("Won by", "against").press("do-deed")
    assert "Bo prevails over Ann in combat (recorded without dice)." in screen.text
    assert screen.text.count("to pass") == 2 and "Wounds:" not in screen.text


def test_the_record_keeper_records_one_on_the_transcript_page(page, library):
    screen = Screen(page, library, pc("Ann"), npc("Bo"))
    screen.page = page("transcript")
    sides(screen).set("It ended in", "guile").set("It was a", "capture").set("Won by", "by").press("do-recorded")
    assert "Ann prevails over Bo (recorded without dice)." in screen.text and screen["bo"].status == "captive"
