"""The marks' stored text, on which saved games depend, and how long each lasts."""

import pytest

from sixes.adventure import marks
from sixes.adventure.open_road import OPEN_ROAD
from sixes.adventure.progress import Progress
from sixes_engine import State

STORED = [
    (marks.RESULT["toll"], "won", "2:matter:toll", "won"),
    (marks.RESULT["toll"], marks.Failed(0), "2:matter:toll", "0"),
    (marks.TRIED_ON["ann", "osk"], 0, "2:tried:ann:osk", "0"),
    (marks.HEARD["warden", 1], True, "2:heard:warden:1", "1"),
    (marks.LOOKED["bridge"], True, "2:heard:look:bridge", "1"),
    (marks.IMPOUNDED["ann"], ["sword", "map"], "2:kit:ann", '["sword", "map"]'),
    (marks.LAST_ADDRESSED, marks.Addressed("osk", 3), "2:addressed", "osk 3"),
    (marks.RECALLED_KIND, "kin", "2:recalled:kind", "kin"),
    (marks.THREAD_ORIGIN["f1"], "", "origin:f1", " "),
    (marks.COMPANY_GRADE["osk"], 0, "company:osk", "0"),
    (marks.TURNS_TAKEN["sights", "utan"], 4, "turn:sights:utan", "4"),
    (marks.LATELY_MET, ["toll", "ford"], "road:met", "toll ford"),
]


@pytest.mark.parametrize(("slot", "value", "name", "text"), STORED)
def test_a_mark_is_written_and_read_as_saved_games_have_it(slot, value, name, text):
    assert Progress(State(marks={"run": "2"})).marking(slot.to(value)).marks == {name: text}
    assert slot.read(State(marks={"run": "2", name: text})) == value


def test_leaving_a_scene_drops_its_marks_and_a_new_adventure_drops_the_whole_runs():
    scene, adventure = {"2:addressed", "2:matter:toll"}, {"2:recalled:kind", "2:ledger"}
    state = State(marks={"run": "2"} | dict.fromkeys([*scene, *adventure, "ledger:read", "turn:cell"], "1"))
    assert marks.leaving_scene(state).marks == dict.fromkeys(scene, "")
    changed = marks.next_run(state, OPEN_ROAD).marks
    assert {name for name, text in changed.items() if not text} == scene | adventure
    assert changed["run"] == "3"
