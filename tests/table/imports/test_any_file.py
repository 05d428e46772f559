"""Whatever a file holds, it is read or refused in one line; and whatever is exported is read back."""

from dataclasses import replace
from pathlib import Path

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from sixes.imports.house_rules import read_house_rules
from sixes.imports.parties.party import SUFFIXES, party_csv, party_yaml
from sixes.imports.problems import FileProblem
from sixes_engine.attributes import ADDITIONAL, ATTRIBUTES
from sixes_engine.creation import as_written
from sixes_engine.game.characters import Captivity, Condition, Voice
from sixes_engine.tables.book import BOOK
from sixes_engine.words import folded
from tests.support.games import read_party

PARTIES = Path(__file__).parents[3] / "fixtures" / "parties"
SAMPLES = sorted(path for path in PARTIES.iterdir() if path.suffix != ".xls")  # Each XLS file starts a process.


def read_or_refused(reader, data, name):
    try:
        reader(data, name)
    except FileProblem as problem:
        assert str(problem).startswith(name) and str(problem).isprintable()


@given(st.binary(max_size=60) | st.text(max_size=60).map(str.encode), st.sampled_from(SUFFIXES))
def test_any_bytes(data, suffix):
    read_or_refused(read_party, data, f"any{suffix}")
    read_or_refused(read_house_rules, data, "any.yaml")


@settings(max_examples=250)
@given(st.sampled_from(SAMPLES), st.floats(0, 1), st.integers(0, 30), st.text(',;"\n\t:-[{&*²é(9 \0', max_size=4))
def test_a_damaged_party(path, where, cut, typed):
    data = path.read_bytes()
    at = int(where * len(data))
    read_or_refused(read_party, data[:at] + typed.encode() + data[at + cut :], path.name)


WORDS = st.sampled_from(
    [*BOOK.model_dump(), "sword", "aeg", "bonus", "kind", "points", "makers", "temper", "healing"]
)
VALUES = WORDS | st.integers() | st.booleans() | st.none() | st.floats() | st.text(max_size=5)


@settings(max_examples=200)
@given(st.recursive(VALUES, lambda inner: st.dictionaries(WORDS, inner) | st.lists(inner), max_leaves=6))
def test_any_house_rules(rules):
    read_or_refused(read_house_rules, yaml.safe_dump(rules).encode(), "any.yaml")


AWKWARD = st.sampled_from(
    ["No", "null", "~", "007", "=1+1", "'=x", "a, b; c", '"Hi," he said', "none", "Total", "name"]
)
LINES = (AWKWARD | st.text("aZé語😀'\"=-+@,;:#|()[] ", min_size=1, max_size=12)).map(
    lambda s: " ".join(s.split()) or "x"
)
PROSE = st.lists(LINES, max_size=2).map("\n".join)


@st.composite
def characters(draw):
    full = {attribute: draw(st.integers(1, 9999)) for attribute in ATTRIBUTES}
    role = draw(st.sampled_from(["pc", "npc"]))
    people = draw(st.sampled_from([*BOOK.peoples, "stranger", "troll"]))
    gear = LINES | st.sampled_from(["sword", "toy sword", "a net", "swrod", "x (item)", "axe and net", "and so on"])
    return replace(
        as_written(draw(LINES), role, people, full),
        drive=draw(st.sampled_from([None, *ADDITIONAL])),
        points={**full, "power": draw(st.integers(0, full["power"]))},
        glory=draw(st.integers(0, 99)),
        purse=draw(st.integers(0, 10**10)),
        gear=tuple(draw(st.lists(gear, max_size=3))),
        specialisms=tuple(draw(st.lists(st.sampled_from(list(BOOK.specialisms)), max_size=2, unique=True))),
        calling=draw(LINES),
        voice=Voice(
            draw(PROSE), draw(PROSE), draw(PROSE), tuple(draw(st.lists(LINES, max_size=2))), draw(st.booleans())
        ),
        condition=draw(st.sampled_from([Condition(), Condition(captivity=Captivity())])),
        rival=draw(st.booleans()),
    )


@settings(max_examples=100)
@given(
    st.lists(characters(), min_size=1, max_size=3, unique_by=(lambda each: each.id, lambda each: folded(each.name)))
)
def test_an_export_is_read_back_as_it_was(party):
    assert read_party(party_csv(party), "party.csv") == party
    assert read_party(party_yaml(party), "party.yaml") == party
