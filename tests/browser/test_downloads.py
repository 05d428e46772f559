from tests.support.books import Book
from tests.table.transcripts.campaigns import dock, retell


def test_a_book_and_then_a_lonelog_without_table_talk(library, server, open_tab):
    game = dock(library)
    retell(game, 1, "chapter", "The dock, retold.")
    game.note("Who wants pizza", "talk")
    server.start()
    tab = open_tab(f"transcript?game={game.id}")

    def download(form):
        tab.pick("Format", form)
        with tab.page.expect_download() as found:
            tab.click("Download")
        return found.value.suggested_filename, found.value.path().read_bytes()

    name, data = download("E-book")
    assert name == "the-ergan-road.epub" and all(each in Book(data).text() for each in ("retold", "pizza"))
    tab.click(tab.page.get_by_text("Leave out table talk"))
    name, data = download("Lonelog")
    assert name == "the-ergan-road.lonelog.md" and b"\nd: Irqual" in data and b"pizza" not in data
