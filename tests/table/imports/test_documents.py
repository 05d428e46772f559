import pickle

import pytest

from sixes.imports.decoding import MOST_BYTES, read_file
from sixes.imports.documents import read_document
from sixes.imports.problems import FileProblem


def read(text):
    return read_document(text if isinstance(text, bytes) else text.encode(), "a.yaml")


def problem(action):
    with pytest.raises(FileProblem) as raised:
        action()
    return str(raised.value)


@pytest.mark.parametrize(
    "typed", ["No", "012345", "111111", "1:30", "1e3", "2024-01-02", "0x1F", "on", "Null", "="]
)
def test_what_is_typed_stays_as_typed(typed):
    assert read(f"value: {typed}").fields("value").text("value") == typed


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_keys_forgive_case_and_spacing_and_lines_are_counted_with_any_ending(end):
    top = read(end.join(["\ufeff# note", "Roll Off : 010", "PER-SIX:", "\u00a0\u00a0- Yes"])).fields(
        "roll_off", "per_six"
    )
    assert (top["roll_off"].number(), top["roll_off"].place) == (10, "line 2")
    assert [(item.flag(), item.place) for item in top.items("per_six")] == [(True, "line 4")]


def test_a_merge_fills_in_only_what_is_not_given():
    _, second = read("- &one {a: 1, b: 2}\n- {B: 3, <<: *one}").items()
    assert [second.fields("a", "b")[key].number() for key in "ab"] == [1, 3]


def test_a_problem_names_the_part_that_it_is_in():
    step = read("- {n: [x]}").items()[0].within("step 1")
    line = problem(lambda: step.fields("n").items("n")[0].number(1, 6))
    assert line == 'a.yaml, line 1, step 1: "n" takes a whole number from 1 to 6, in plain digits, not "x".'


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
TOWER = "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(30))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a: 1\nb: 2\nA: 3", 'line 3: "A" is already given on line 1'),
        ("a:\n\tb: 1", "line 2: This is not valid YAML"),
        ("a:\n\tb: 1", "spaces, not tabs"),
        ("a: 1\nb: [1, 2\nc: 3\n", "line 2"),
        ("a: he said: go", "in quotes"),
        ("```yaml\na: 1\n```", "backticks"),
        ("a: 1\n---\nb: 2", "line 3: A second document"),
        ("a: !!python/name:os.getcwd x", "tags are not read"),
        ("a: &a [*a]", "Nothing above has the anchor"),
        ("[a]: 1", "A key must be plain text"),
        ("a: 1\nb: \x00", "line 2: There is a control character"),
        ("a: 1\nb: é".encode("cp1252"), "line 2: This is not UTF-8"),
        ("a: 1".encode("utf-16"), "not UTF-8"),
        pytest.param("[" * 100_000, "nested more than 20", id="deep"),
        pytest.param(TOWER, "nested more than 20", id="deep aliases"),
        pytest.param(BOMB, "aliases written out", id="many aliases"),
        pytest.param(f"- &a {'x' * 500_000}\n" + "- *a\n" * 5, "aliases written out", id="long aliases"),
        pytest.param("#" * (MOST_BYTES + 1), "over the limit", id="large"),
    ],
)
def test_a_bad_document_is_refused_with_its_cause(text, words):
    assert words in problem(lambda: read(text))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("{wants:gold}", "space after the colon"),
        ("{wants: gold, and plenty}", "put that text in quotes"),
        ("{own lines: 1, own_lines: 2}", "given twice"),
        ('{wants: "\\e[2J"}', '"\\x1b[2J"'),
    ],
)
def test_a_slip_in_a_mapping_is_explained(text, words):
    assert words in problem(lambda: read(text).fields("wants", "own_lines").text("wants"))


def test_a_path_that_cannot_be_read_is_a_problem(tmp_path):
    file = tmp_path / "a.yaml"
    assert "no such file" in problem(lambda: read_file(file))
    assert "folder" in problem(lambda: read_file(tmp_path))
    file.write_bytes(b"12345")
    assert read_file(file) == b"12345"
    assert "over the limit of 4 bytes" in problem(lambda: read_file(file, most=4))
    assert problem(lambda: read_file(file / "inside")).startswith(str(file))


def test_a_problem_is_one_line_even_after_crossing_processes():
    assert str(pickle.loads(pickle.dumps(FileProblem("a\nb", "c\n d", "line 1")))) == "a b, line 1: c d"


def test_accents_and_invisible_marks_make_no_difference_to_a_name():
    assert read("name: \u200bZoe\u0308").fields("name").text("name") == "Zo\u00eb"
