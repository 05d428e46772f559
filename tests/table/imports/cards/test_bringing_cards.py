from contextlib import closing
from dataclasses import replace

import pytest

from sixes import Host, Library
from sixes.drawing.cards import card
from sixes.imports.problems import FileProblem
from sixes.play.lore import entries, lore_for
from sixes.storage.store import Writer
from sixes.transcripts.archive import read_archive
from sixes.transcripts.exporting import export
from sixes.transcripts.importing import import_game
from sixes_engine import Refused
from sixes_engine.commands import Correct, Describe, Join, Say, SetScene
from sixes_engine.game.characters import Voice
from sixes_engine.game.state import Scene
from sixes_engine.view import GM, PLAYERS
from sixes_narrator.llm import save_settings
from tests.support.cards import MARA, SALTMARSH, a_book, a_card, bring, png
from tests.support.engine import npc, start
from tests.support.fake_provider import FakeProvider, well_behaved
from tests.support.games import argument, dock_game


@pytest.fixture
def game(library):
    return bring(library, dock_game(library), png(chara=MARA))


def test_an_npc_and_their_lore_wait_off_stage(game):
    assert not entries(game.view(PLAYERS)) and entries(game.view(GM))
    assert not lore_for(game.view(GM), "Mara's Heron", 999) and "Mara" not in export(game, "html")
    game.play(Say("Evening.", "mara-voss", "speech"))
    assert all(words in str(lore_for(game.view(PLAYERS), "Mara's Heron", 999)) for words in ("keel", "owes Ann"))
    game.undo()
    assert not entries(game.view(PLAYERS))


def test_a_portrait_outlasts_edits_and_is_shown_without_the_sheet(game):
    portrait = game.state.characters["mara-voss"].portrait
    game.play(Describe("mara-voss", "Nan Tern", voice=Voice("curt")), Correct("mara-voss", full={"guile": 3}))
    game.play(SetScene(Scene("A quay", present=("mara-voss",))))
    seen = game.view(PLAYERS).state.characters["mara-voss"]
    assert portrait and not seen.has_sheet and f'src="data:image/jpeg;base64,{portrait}"' in card(seen)
    assert "Nan Tern is a Makean smuggler" in str(lore_for(game.view(PLAYERS), "I ask Nan", 999))


def test_a_portrait_can_only_be_an_image(library, game):
    with pytest.raises(Refused, match="not a small JPEG"):
        game.play(Join(replace(npc("Cy"), portrait='/9j/" title="')))
    altered = export(game, "json").replace('"portrait":"', '"portrait":"picture.svg#')
    with pytest.raises(FileProblem, match="not a small JPEG"):
        import_game(library, read_archive(altered.encode(), "g"), "g")


def test_a_name_that_is_taken_is_refused_unless_it_is_the_same_card(library, game):
    before = export(game, "json")
    for name in ("ann", "Mara Voss"):
        with pytest.raises(Refused, match="already someone called"):
            bring(library, game, a_card(name=name, description="Somebody else."))
    assert export(bring(library, game, MARA), "json") == before
    bring(library, game, MARA.replace(b"false keel", b"hollow mast"))
    assert "false keel" not in str(found := entries(game.view(GM))) and "hollow mast" in str(found)


def test_a_book_replaces_only_its_own_entries(library, game):
    bring(library, game, SALTMARSH)
    bring(library, game, a_book({"key": ["fog"], "content": "Fog."}), "weather.json")
    bring(library, game, a_book({"key": ["bell"], "content": "It is cracked."}), "elsewhere/Saltmarsh.json")
    assert [each.note.text for each in entries(game.view(PLAYERS))] == ["Fog.", "It is cracked."]
    assert len(entries(game.view(PLAYERS), removed=True)) == 4


def test_nothing_is_half_saved(library, monkeypatch):
    game, put = dock_game(library), Writer.put
    before = export(game, "json")

    def failing(writer, margin):
        if "Gullet" in getattr(margin, "text", ""):
            raise Refused("The disk is full.")
        return put(writer, margin)

    monkeypatch.setattr(Writer, "put", failing)
    for into in (game, None):
        with pytest.raises(Refused, match="disk"):
            bring(library, into, MARA)
    assert export(game, "json") == before and len(library.games()) == 1


def test_lore_is_in_json_and_backups_and_no_readable_export(library, game, tmp_path):
    bring(library, game, SALTMARSH).play(Say("Evening.", "mara-voss", "speech"))
    saved, lore = export(game, "json"), entries(game.view(GM))
    copy = import_game(library, read_archive(saved.encode(), "g"), "g")
    assert "zq" not in saved and entries(copy.view(GM)) == lore and copy.state == game.state
    (tmp_path / "other").mkdir()
    library.backup(tmp_path / "copy.db").rename(tmp_path / "other" / "sixes.db")
    with closing(Library(tmp_path / "other")) as other:
        assert entries(other.open(game.id).view(GM)) == lore
    readable = "".join(export(game, form, secrets=True) for form in ("md", "txt", "html"))
    assert "keel" not in readable and "whistles" not in readable


def test_a_contests_telling_draws_on_lore_but_never_on_a_cards_instructions(library, game):
    bring(library, game, SALTMARSH).play(Say("I ask after the Heron and the bell.", "ann", "action"))
    with FakeProvider(well_behaved) as provider:
        save_settings(library.home, provider.settings(context_tokens=8192))
        host = Host(library)

        def sent(contest):
            before = len(provider.requests)
            host.play(game, contest, consult=False)
            host.wait()
            return " ".join(each.prompt for each in provider.requests[before:])

        first = sent(argument())
        game.undo()
        second = sent(start("conflict", "ann", "mara-voss", attribute="guile", temper=False))
    assert "rings under the marsh" in first and "keel" not in first and "Mara" not in first
    assert "false keel" in second and "gutted herring" in second and "zq" not in first + second
