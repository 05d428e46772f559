"""A typed turn with a model, as its words come."""

import threading

from playwright.sync_api import expect

from tests.support.fake_provider import MODEL, FakeProvider
from tests.support.game_master import Script, talk


def test_words_stream_in_as_text_and_outlast_a_reload(server, open_tab):
    script, gate = Script(), threading.Event()

    def halting(exchange):
        exchange.start_stream()
        exchange.send_delta(content='{"says": "Mind ![the](x.png) 2*3*4 step')
        gate.wait(120)
        exchange.send_delta("stop", content=', it is wet.", "does": "Dorrin points.", "told": [], "records": []}')

    with FakeProvider(script, halting) as provider:
        server.start(**provider.environment())
        tab = open_tab()
        tab.click("Start on the dock at Port Ergan")
        tab.field("Say or do").fill(script.on("Good evening", talk("Dorrin")))
        tab.field("Say or do").press("Enter")
        story = tab.page.locator(".st-key-story")
        expect(story).to_contain_text(f"Mind ![the](x.png) 2*3*4 step{MODEL} is writing…")
        expect(tab.field("Say or do")).to_have_value("")
        tab.page.reload()
        expect(story).to_contain_text("2*3*4 step")
        expect(tab.button("Stop")).to_be_visible()
        expect(tab.button("Talk your way out of it")).to_be_enabled()
        gate.set()
        expect(story).to_contain_text(f"it is wet.” Dorrin points.Told by {MODEL}")
        assert not [url for url in tab.requested if "x.png" in url]
