"""Whatever a script holds, it is played or refused in one line."""

from pathlib import Path

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from sixes.imports.problems import FileProblem
from sixes.imports.scripts import play_script
from sixes.imports.scripts.steps import keys_of
from sixes_engine import State, play

FOLDER = Path(__file__).parents[4] / "fixtures" / "scripts"
TEXTS = [path.read_text("utf-8") for path in sorted(FOLDER.glob("*.yaml"))]
LOADER, DUMPER = getattr(yaml, "CSafeLoader", yaml.SafeLoader), getattr(yaml, "CSafeDumper", yaml.SafeDumper)
SEEN = [pair for text in TEXTS for step in yaml.load(text, LOADER)["steps"] for pair in step.items()]
WORDS = st.sampled_from(["Sefa", "Irqual", "Osk", "by", "guile", "true", "", "-1", "0", "3", "99999", ","])
JUNK = st.recursive(
    WORDS | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner),
    max_leaves=4,
)


def played_or_refused(data):
    try:
        played = play_script(data, "any.yaml")
    except FileProblem as problem:
        assert str(problem).startswith("any.yaml") and str(problem).isprintable()
        return
    state = State()
    for move in played.moves:
        assert move
        for command in move:
            state, _ = play(state, command)
    assert state == played.state and not state.contest and not state.pauses


@settings(max_examples=300)
@given(st.sampled_from(TEXTS), st.data())
def test_an_example_with_a_key_changed_or_a_step_moved(text, data):
    script = yaml.load(text, LOADER)
    steps = script["steps"]
    if data.draw(st.booleans()):
        for step in steps:
            step.pop("dice", None)
        steps.insert(0, steps.pop(data.draw(st.integers(0, len(steps) - 1))))
    step = data.draw(st.sampled_from(steps))
    key = data.draw(st.sampled_from(["do", *keys_of(step["do"])]))
    step[key] = data.draw(JUNK | st.sampled_from([value for name, value in SEEN if name == key] or [None]))
    played_or_refused(yaml.dump(script, Dumper=DUMPER).encode())


@settings(max_examples=150)
@given(
    st.sampled_from(TEXTS), st.integers(0, 1500), st.integers(0, 9), st.text(":-[]{},&*!#'\" \n\t?|>a1", max_size=4)
)
def test_an_example_with_a_slip_of_the_keys(text, at, cut, typed):
    played_or_refused((text[:at] + typed + text[at + cut :]).encode())
