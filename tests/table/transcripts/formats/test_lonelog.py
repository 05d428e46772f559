import re

import pytest
import yaml
from markdown_it import MarkdownIt

from sixes.play.editing import edit
from sixes.transcripts.exporting import export
from sixes.transcripts.sessions import name_session, sessions
from sixes_engine.commands import Consult, Describe, Say, SetScene, Throw
from sixes_engine.game.stakes import Stake, Stakes
from sixes_engine.game.state import Scene
from tests.support.games import argument, bouts, dock_game
from tests.table.transcripts.campaigns import five_sessions, random_plans, retell

NOTATION = re.compile(
    r'@(\([^()]+\))? .+|(\?|d:|->|=>) .+|(PC|N) \([^()]*\): "[^"]+"|\(note: .+\)|\[(PC|N|L):[^\[\]]+\]'
)
SIGNS = re.compile(r"(?m)```|->|=>|[\[\]@|]|\b(?:d|tbl|gen|PC):|N \(\w+\):|\(\w+:|^[?!#]|^S\d|---")


def read(text):
    """The lines inside fences, and the blocks outside them."""
    tokens = MarkdownIt("commonmark").parse(text.split("---\n", 2)[2])
    fenced = [line for each in tokens if each.type == "fence" for line in each.content.splitlines()]
    return fenced, [each.content for each in tokens if each.type == "inline"]


def test_a_campaign_has_sessions_scenes_and_notation(library):
    text = export(five_sessions(library), "lonelog")
    front, (fenced, prose) = yaml.safe_load(text.split("---\n")[1]), read(text)
    assert (front["title"], str(front["start_date"])) == ("The Ergan Road", "2026-03-06")
    assert re.findall(r"(?m)^## Session (\d)\n\*Date: 2026", text) == list("12345")
    assert "### S1 *The dock at Port Ergan*" in text and "### S2 *The Ythan customs post" in text
    wanted = [
        "[L:The dock at Port Ergan]",
        "[PC:Irqual|Makean]",
        "@(Irqual) against Oily Jansen · conflict in Guile",
        "d: Oily Jansen 6d6=(6) (6) (4+2) 3 1 -> 3 hits, 0–17, typed",
        "-> Oily Jansen prevails in Guile.",
        "=> Oily Jansen gains 2 Glory.",
        "[PC:Oily Jansen|Glory 5]",
    ]
    rest = iter(fenced)
    assert [line for line in wanted if line in rest] == wanted
    assert sum(line.startswith("[N:Dorrin") for line in fenced) == 1 and any("Irqual" in each for each in prose)


@pytest.mark.parametrize("detail", ["story", "dice", "recap"])
def test_every_fenced_line_of_any_game_is_notation_and_no_throw_is_lost(library, detail):
    game = library.start("Random", random_plans(1, 150))
    fenced, _ = read(export(game, "lonelog", detail))
    assert fenced and not [line for line in fenced if not NOTATION.fullmatch(line)]
    thrown = sum(len(bout.record.throws) for bout in bouts(game)) * (detail == "dice")
    assert sum(bool(re.match(r"d: .* -> \d+ hit", line)) for line in fenced) == thrown


def test_speech_actions_the_oracle_and_asides(library):
    game = dock_game(library)
    game.play(Say("Try the door", "ann", "action"), Consult("Is it locked?"), Throw((6,) * 6))
    game.play(Say('Ann says: "Drat."', "ann", "speech"), Say("Who goes?\nSpeak!", speaker="A voice"))
    game.play(Say("It rains.\n\nIt pours."))
    game.note("Pizza (again)", "talk")
    text = export(game, "lonelog")
    assert "@(Ann) Try the door\n? Is it locked?\nd: 6d6=6 6 6 6 6 6 -> Yes, and more besides.\n" in text
    assert 'PC (Ann): "Drat."\nN (A voice): "Who goes?"\nN (A voice): "Speak!"\n' in text
    assert "\\---\n\nIt rains.\n\nIt pours.\n\n---\\\n" in text and "(note: Table talk: Pizza (again))" in text
    assert "? Is it locked?\n-> Yes, and more besides.\n" in export(game, "lonelog", "story")


@pytest.mark.parametrize(
    "typed",
    [
        "x\n```\n# y\n~~~",
        "x) -\x01> a => b [N:c|d] @(e)",
        "? a\nd: 6\nPC: b\nN (c): d",
        "x\n---\\\n\\---\n! a\nS9 b",
        '" [note: a] tbl: b',
    ],
)
@pytest.mark.parametrize("detail", ["dice", "recap", "chapters"])
def test_typed_text_neither_leaves_its_fence_nor_forges_notation(library, typed, detail):
    def log(words):
        game = dock_game(library)
        game.play(Describe("ann", " ".join(words.split())), SetScene(Scene(words, words)))
        retell(game, 1, "chapter", words, words)
        game.play(Say(words, "ann", "action"), Say(" ".join(words.split()), "ann", speaker="Ann"), Say(words))
        game.play(argument(stakes=Stakes(Stake(words), Stake(words), summary=words)), at_once=False)
        while game.state.contest:
            game.play(Throw((6,) * 6 if game.state.contest.next == "by" else (1, 1, 2, 3, 4, 5)), at_once=False)
        edit(game, (bout := bouts(game)[0]).ref, [words for _ in bout.take.lines])
        game.note(words)
        name_session(game, sessions(game)[0], words)
        return export(game, "lonelog", detail).split("---\n", 2)[2]

    text = log(typed)
    assert SIGNS.findall(text) == SIGNS.findall(log("Plain"))
    assert all(NOTATION.fullmatch(line) for line in read(f"---\n---\n{text}")[0])
    assert all(line.count("(") == line.count(")") for line in text.splitlines() if line.startswith("(note"))
