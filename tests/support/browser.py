"""The real `sixes` command serving a scratch folder, and a browser tab at its table."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

from sixes_ui.cli.launch import is_listening

SIXES = str(Path(sys.executable).with_name("sixes"))


def spare_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    def __init__(self, home):
        self.home, self.port, self.process = home, spare_port(), None
        self.url = f"http://127.0.0.1:{self.port}"
        self._log = home.parent / f"server-{self.port}.log"
        self._log.touch()

    def start(self, seed=1, command=None, **environment):
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                command or [SIXES, "--no-browser", "--port", str(self.port)],
                env={**os.environ, "SIXES_HOME": str(self.home), "SIXES_SEED": str(seed), **environment},
                stdout=log,
                stderr=log,
            )
        while not is_listening(self.port):
            assert self.process.poll() is None, self.log
            time.sleep(0.05)
        return self

    def stop(self):
        """With no warning, as a power cut would."""
        if self.process:
            self.process.kill()
            self.process.wait()

    @property
    def log(self):
        return self._log.read_text()


class Tab:
    def __init__(self, page, url):
        self.page, self.requested = page, []
        page.on("request", lambda request: self.requested.append(request.url))
        page.goto(url)
        page.wait_for_selector(".sixes")
        self.settle()

    def settle(self):
        """Wait for the redraw, and for long enough that the next click is not taken for half of a double one."""
        self.page.wait_for_timeout(200)
        self.page.wait_for_selector("[data-test-script-state=notRunning]")
        self.page.wait_for_timeout(500)
        assert not self.page.get_by_test_id("stException").count()

    def reload(self):
        self.page.reload()
        self.page.wait_for_selector(".sixes")
        self.settle()

    def field(self, name):
        return self.page.get_by_role("textbox", name=name).first

    def unfold(self, title):
        folded = self.page.locator("details:not([open]) > summary", has_text=title)
        if folded.count():
            self.click(folded.first)

    def button(self, name):
        return self.page.get_by_role("button", name=name).first

    def click(self, target):
        (self.button(target) if isinstance(target, str) else target).click()
        self.settle()

    def go(self, title):
        self.click(self.page.get_by_role("link", name=title, exact=True))

    def pick(self, label, *options):
        for option in options:
            box = self.page.get_by_role("combobox", name=label).first
            box.click()
            box.fill(option)
            self.page.get_by_role("option", name=option).first.click()
            box.blur()
            self.settle()

    def dice(self):
        return self.page.locator(".bout .dice").evaluate_all("dice => dice.map(each => each.title)")

    def standings(self):
        return self.page.locator(".standings .row").all_text_contents()

    def text(self):
        return self.page.locator("body").text_content()
