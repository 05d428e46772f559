"""What the server exposes, and what the page does with awkward text."""

import http.client
from dataclasses import replace

import psutil
from playwright.sync_api import expect

from sixes.play.library import Library
from sixes_engine.commands import Begin, Join, Say, SetScene
from sixes_engine.game.state import Scene
from tests.support.engine import npc, pc

AWKWARD = "2*3*4 [GM]: ![](/fetched.png) <b>:red[x] :smile: $y$ `z` -> www.a.test"


def test_awkward_text_stays_text_in_the_story_the_cards_and_the_buttons(server, open_tab, home):
    cast = replace(pc("Ann"), name=AWKWARD), npc("Bo", guile=40)
    Library(home).start(
        AWKWARD, [("play", [Begin(1), SetScene(Scene(AWKWARD, AWKWARD)), *map(Join, cast), Say(AWKWARD)])]
    )
    server.start()
    tab = open_tab()
    assert AWKWARD in tab.text()
    tab.click("Resume")
    tab.pick("Against", "Bo")
    tab.click(tab.page.get_by_text("Stakes and opening words"))
    expect(tab.page.locator("label", has_text="wants").first).to_have_text(f"{AWKWARD} wants")
    tab.click(tab.page.locator(".st-key-begin-guile button"))
    expect(tab.page.locator(".bout h3")).to_contain_text(AWKWARD)
    for title in ("Journal", "Transcript", "Characters", "GM's screen"):
        tab.go(title)
        assert not tab.page.locator("a[href*='a.test'], img[src*='fetched'], .katex").count()
    assert not [url for url in tab.requested if "fetched" in url]


def test_the_server_keeps_to_loopback_and_its_own_name_whatever_the_environment_says(server):
    server.start(STREAMLIT_SERVER_ADDRESS="127.0.0.2", STREAMLIT_BROWSER_GATHER_USAGE_STATS="true")
    sockets = psutil.Process(server.process.pid).net_connections()
    assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1"}

    def handshake(host):
        connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)
        upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13"}
        names = {"Host": f"{host}:{server.port}", "Origin": f"http://{host}:{server.port}"}
        connection.request(
            "GET", "/_stcore/stream", headers={**upgrade, **names, "Sec-WebSocket-Key": "A" * 22 + "=="}
        )
        status = connection.getresponse().status
        connection.close()
        return status

    assert (handshake("127.0.0.1"), handshake("elsewhere.test")) == (101, 403)
