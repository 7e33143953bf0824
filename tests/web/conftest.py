import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.support.command import ROOT
from tests.web.host import serving

QUIET = (
    "--disable-gpu --disable-quic --disable-background-networking --disable-component-update --disable-sync"
)
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Safari/604.1"
)
DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {
    "viewport": {"width": 360, "height": 640},
    "device_scale_factor": 3,
    "is_mobile": True,
    "has_touch": True,
}


@pytest.fixture
def server(tmp_path):
    shutil.copytree(ROOT / "build/web", tmp_path / "host/web")
    with serving(tmp_path / "host") as server:
        server.site = tmp_path / "host/web"
        yield server


@pytest.fixture(scope="session")
def chromium():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    assert program, "these tests need Chromium on the path"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=QUIET.split())
        browser.program = program
        yield browser


@pytest.fixture
def profile(chromium, server):
    """Makes a browser with storage of its own. None may meet an error, or ask any other host for anything."""
    made, faults = [], []

    def make(size):
        made.append(context := chromium.new_context(**size))
        context.set_default_timeout(60_000)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on(
            "console", lambda line: line.text.startswith(("  File", "Refused")) and faults.append(line.text)
        )
        context.on(
            "request",
            lambda asked: asked.url.startswith((server.address, "blob:")) or faults.append(asked.url),
        )
        return context

    yield make
    for context in made:
        context.close()
    assert faults == []
