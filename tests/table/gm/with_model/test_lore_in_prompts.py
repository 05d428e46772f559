from sixes_narrator.llm.calls import estimate_tokens
from sixes_ui.widgets.amending import entrance
from tests.support.cards import MARA, SALTMARSH, a_book, bring
from tests.support.game_master import NARRATE, talk


def test_the_game_master_and_each_person_get_their_lore_and_no_instructions(library, table, script, provider):
    bring(library, bring(library, table.game, SALTMARSH), MARA)
    table.say(script.on("I listen for the bell, and look for a cutter", NARRATE))
    for prompt in (each.prompt for each in provider.requests):
        assert "rings under the marsh" in prompt and "whistles" in prompt
        assert not any(words in prompt for words in ("Mara", "keel", "scrap", "sticks of"))
    table.game.play(*entrance(table.state, "mara-voss"))
    table.say(script.on("Mara, what of the tide at the new moon?", talk("Mara")))
    mara = provider.requests[-1].prompt
    assert all(words in mara for words in ("You are Mara Voss", "dry sentences", "Gullet", "owes Oily Jansen"))
    table.say(script.on("Osk, who is Mara?", talk("Osk")))
    assert "You are Osk" in provider.requests[-1].prompt and "herring" not in provider.requests[-1].prompt
    assert not any("zq" in each.prompt or "@@" in each.prompt for each in provider.requests)


def test_a_large_book_fits_a_small_context(library, seat, script, provider):
    table = seat(context_tokens=4096)
    bring(library, table.game, a_book(*({"constant": True, "content": f"Fog {n}. " * 400} for n in range(50))))
    table.say(script.on("How are the feet?", talk("Osk")))
    assert len(provider.requests) == 2
    assert all("Fog 0" in each.prompt and estimate_tokens(each.prompt) < 4096 for each in provider.requests)
