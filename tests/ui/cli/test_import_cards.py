from sixes_ui.cli.main import main
from tests.support.cards import FIXTURES
from tests.support.games import dock_game


def test_a_card_and_a_book_are_imported(library, capsys):
    game = dock_game(library)
    assert main(["import", str(FIXTURES / "mara-v2.json"), "--into", "The dock", "--role", "PC"]) == 0
    assert main(["import", str(FIXTURES / "saltmarsh.json"), "--into", "The dock"]) == 0
    assert main(["import", str(FIXTURES / "tobin-v1.json")]) == 0
    said = capsys.readouterr().out
    assert "Makean smuggler, is in “The dock” as a PC" in said and "4 entries of lore" in said
    game.refresh()
    assert "mara-voss" in game.state.seats
    assert library.find("Brother Tobin").state.characters["brother-tobin"].offstage
