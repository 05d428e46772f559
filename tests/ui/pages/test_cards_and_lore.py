from sixes.play.lore import entries, lore_for
from sixes.play.starts import adventures, start_adventure
from sixes_engine.view import PLAYERS
from tests.support.cards import MARA, SALTMARSH, TOBIN, a_card, bring, png


def uploading(page, name, data):
    page.one("file_uploader", "A card").set_value((name, data, "application/octet-stream"))
    return page.run()


def test_cards_are_previewed_imported_and_brought_on(page, game):
    files = uploading(page("characters", "Import and export"), "mara.png", png(chara=MARA))
    assert "data:image/jpeg" in files.markup and "Makean smuggler" in files.text and "system prompt" in files.text
    assert "Both wait off stage" in files.set("selectbox", "Calling", "spy").click("Import the card").text
    uploading(files, "tobin.json", TOBIN).set("radio", "As", "pc").click("Import the card")
    mara, tobin = (game.state.characters[who] for who in ("mara-voss", "brother-tobin"))
    assert (mara.calling, mara.offstage, tobin.role, tobin.people) == ("spy", True, "pc", "stranger")
    cast = page("characters", "The cast")
    cast.button("cast-mara-voss").click()
    cast.run().click("Save the card", Wants="peace").click("Bring on")
    now = game.state.characters["mara-voss"]
    assert (now.voice.wants, now.portrait, now.offstage) == ("peace", mara.portrait, False)


def test_a_pc_joins_an_adventure_and_their_numbers_can_be_edited(page, library):
    game = bring(library, start_adventure(library, adventures()[0]), MARA, role="pc")
    assert game.state.seats[1] == "mara-voss"
    cast = page("characters", "The cast")
    cast.button("cast-mara-voss").click()
    cast.run()
    for glory in (7, 9):
        cast.set("number_input", "Glory", glory).click("Correct the sheet")
        assert game.state.characters["mara-voss"].glory == glory


def test_a_taken_name_can_be_changed(page, game):
    files = uploading(
        page("characters", "Import and export"), "bo.json", a_card(name="Bo", description="{{char}} rows.")
    )
    assert "already someone called Bo" in files.text and not files.all("button", "Import the card")
    files.set("text_input", "Name", "Bo Two").click("Import the card")
    assert "bo-two" in game.state.characters and "Bo Two rows." in str(game.history.notes)


def test_lore_is_searched_edited_switched_off_and_removed(page, library, game):
    bring(library, bring(library, game, SALTMARSH), MARA)
    lore = page("journal", "Lore")
    assert "Mara" not in lore.text and "Mara" in lore.set("toggle", "With the lore", True).text
    assert "Eels" not in lore.set("text_input", "Find lore", "DROWNED bell").text
    assert "is faulty" in lore.click("Edit").click("Save the entry", Keys="/(/").text
    lore.click("Save the entry", Words="It tolls <b>twice</b>.", Keys="chime, knell")
    assert "<b>twice</b>" in lore.text and "tolls" in lore_for(game.view(PLAYERS), "a knell", 99)[0]
    lore.click("Switch off")
    assert "tolls" not in str(lore_for(game.view(PLAYERS), "a knell", 99))
    lore.click("Remove")
    assert len(entries(game.view(PLAYERS))) == 3
    lore.click("Bring it back")
    assert len(entries(game.view(PLAYERS))) == 4
