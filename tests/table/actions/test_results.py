"""A contest that is recorded by its result alone, from the action to everything that tells of it."""

import json

import jsonschema
import pytest
import yaml

from sixes import Host, Refused
from sixes.actions import open_to
from sixes.imports.problems import FileProblem
from sixes.imports.scripts import play_script, script_schema
from sixes.play.editing import retell
from sixes.play.narration import untold
from sixes.play.prompt_context import just_said
from sixes.play.records import Ref
from sixes.story.layout import lay_out
from sixes.story.memory import memory_of
from sixes.story.previously import previously
from sixes.transcripts.archive import read_archive
from sixes.transcripts.exporting import export, has_secrets
from sixes.transcripts.importing import import_game
from sixes.transcripts.search import search
from sixes.transcripts.verifying import verify
from sixes_engine import commands as c
from tests.support.engine import npc
from tests.support.games import argument, bouts, dock_game
from tests.support.toll_bridge import Table

VERDICT = "Ann prevails over Bo in Guile (recorded without dice)."
STAKES = {"by": {"words": "to board unsearched", "gold": 2}, "against": {"secret": "The eels are stolen."}}


def record(game, library, **changes):
    known = {"kind": "conflict", "by": "Ann", "against": "Bo", "winner": "Ann", "stakes": STAKES}
    return Host(library).act(game, "result", **known | changes)


@pytest.fixture
def game(library):
    game = dock_game(library, glory=3)
    record(game, library, attribute="guile")
    return game


def flat(game, *how, **options):
    return " ".join(export(game, *how, **options).split())


def test_it_is_a_contest_with_a_verdict_and_no_telling(game):
    (bout,) = bouts(game)
    block = lay_out(bout)
    assert (block.title, block.verdict.text) == ("Ann against Bo · conflict in Guile", VERDICT)
    assert not (block.body or block.pools or block.credits or game.history.takes)
    assert not untold(game.history, game.history.moves.values())
    with pytest.raises(Refused):
        retell(game, bout.ref)


@pytest.mark.parametrize("form", ["md", "txt", "html"])
@pytest.mark.parametrize("detail", ["dice", "story", "recap"])
def test_every_export_has_it_and_keeps_its_secret(game, form, detail):
    text = flat(game, form, detail).replace("\\", "")
    assert VERDICT in text and "to board unsearched" in text and "Ann gets 2 gold from Bo" in text
    assert "Ann takes the session with 2 Glory" in text and "eels" not in text


def test_the_gm_alone_reads_a_secret_that_was_not_won(game):
    assert has_secrets(game) and "not won: The eels are stolen" in flat(game, "txt", secrets=True)
    assert not search(game, "eels") and search(game, "eels", secrets=True)


def test_it_is_found_and_remembered(game):
    history, head = game.history, game.info.head
    assert [each.text for each in search(game, "without dice")] == [VERDICT]
    assert "Ann got the better of Bo in a bid to board unsearched (recorded without dice)." in previously(
        history, head
    )
    for told in ([each.text for each in memory_of(history).entries(head)], just_said(history, Ref(head, 99))):
        text = " ".join(told)
        assert VERDICT in text and "to board unsearched" in text and "eels" not in text


def test_an_unknown_attribute_is_said_to_be_unknown_unless_no_glory_hangs_on_it(library):
    game = dock_game(library)
    record(game, library, friendly=True)
    assert "not known" not in flat(game, "txt")
    record(game, library)
    assert "The attribute is not known" in flat(game, "txt") and game.state.characters["ann"].glory == 4


def test_a_new_name_reaches_it_and_undo_takes_it_back(game):
    game.play(c.Describe("bo", "Boris"))
    assert "Ann prevails over Boris" in flat(game, "txt")
    game.undo()
    game.undo()
    assert not bouts(game) and game.state.characters["ann"].glory == 3


def test_verify_takes_it_on_trust_but_checks_what_it_gave(game, library):
    written = export(game, "json")
    archive = read_archive(written.encode(), "game.json")
    lines = verify(archive).lines()
    at = lines.index("Contests recorded without dice, which are taken on trust: 1.")
    assert lines[at + 1].startswith(f"  Move 2: {VERDICT} Won by Ann") and "2 Glory" in lines[at + 1]
    assert lines[-1] == "It all adds up." and "eels" not in "".join(lines)
    assert VERDICT in flat(import_game(library, archive, "game.json"), "txt")
    forged = json.loads(written)
    next(each for each in forged["moves"][1]["events"] if each.get("why") == "glory")["glory"] = 4
    assert "has glory 4" in verify(read_archive(json.dumps(forged).encode(), "game.json")).faults[0]


def test_nobody_takes_it_in_mid_contest_and_a_model_never(library):
    game = dock_game(library)

    def takers():
        return [each for each in ("gm", "table", "model") if "result" in {e.do for e in open_to(game.state, each)}]

    assert takers() == ["gm", "table"]
    game.play(argument(), at_once=False)
    assert not takers()
    with pytest.raises(Refused):
        record(game, library)


def test_the_player_of_an_adventure_cannot_declare_a_win(library):
    table = Table(library)
    player, other = table.state.seats[0], next(e.id for e in table.state.characters.values() if not e.is_pc)
    assert "result" not in {each.do for each in open_to(table.state, "table")}
    with pytest.raises(Refused, match="In an adventure"):
        record(table.game, library, by=player, against=other, winner="by")


def test_a_crowd_argues_through_its_first_named(library):
    game, names = dock_game(library), [f"Hand {letter}" for letter in "ABCDEF"]
    game.play(*(c.Join(npc(name)) for name in names))
    record(game, library, against=names, winner="against", attribute="greed", stakes="the wages")
    assert [each.name for each in game.state.characters.values() if each.glory > 3] == ["Hand A"]


SCRIPT = """
steps:
  - {do: result, kind: Combat, by: Ann, against: Bo, winner: WINNER, stakes: {against: {gold: 1}}}
"""


@pytest.mark.parametrize("winner", ["bo", "Against", "[Bo]"])
def test_a_script_names_the_winner_or_their_side(game, winner):
    script = SCRIPT.replace("WINNER", winner)
    jsonschema.validate(yaml.safe_load(script), script_schema())
    assert play_script(script.encode(), "paper.yaml", game.state).result["results"] == [
        {"step": 1, "kind": "combat", "attribute": "power", "pools": None, "throws": 0}
        | {"winners": ["Bo"], "losers": ["Ann"], "ended": "recorded"}
    ]


@pytest.mark.parametrize(
    ("winner", "saying"),
    [
        ("[Ann, Bo]", "The winner is one side"),
        ("Boo", "Did you mean Bo"),
        ("", "winner"),
        ("Bo, dice: [1]", "dice"),
    ],
)
def test_a_slip_in_a_script_is_named_at_its_line(game, winner, saying):
    with pytest.raises(FileProblem, match=f"line 3.*{saying}"):
        play_script(SCRIPT.replace("WINNER", winner).encode(), "paper.yaml", game.state)
