import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import Server, Tab

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if path is None:
        pytest.skip("Chromium is not on the PATH.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


@pytest.fixture
def server(home):
    served = Server(home)
    yield served
    served.stop()
    assert "Traceback" not in served.log


@pytest.fixture
def open_tab(chromium, server):
    context = chromium.new_context(viewport={"width": 1366, "height": 768})
    context.set_default_timeout(30_000)
    yield lambda path="": Tab(context.new_page(), f"{server.url}/{path}")
    context.close()
