import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

from tests.support.command import ROOT

QUIET = (
    "--disable-gpu --disable-quic --disable-background-networking --disable-component-update --disable-sync"
)
# Those of stock nginx that matter here. It has none for .mjs.
NGINX_TYPES = {
    "html": "text/html",
    "css": "text/css",
    "js": "application/javascript",
    "json": "application/json",
    "wasm": "application/wasm",
    "zip": "application/zip",
}
DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {
    "viewport": {"width": 360, "height": 640},
    "device_scale_factor": 3,
    "is_mobile": True,
    "has_touch": True,
}


class Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        return NGINX_TYPES.get(path.rpartition(".")[2], "application/octet-stream")

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    """Under a path, as a host of many sites would serve it."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=ROOT / "build")) as serving:
        threading.Thread(target=serving.serve_forever, args=(0.05,), daemon=True).start()
        serving.address = f"http://127.0.0.1:{serving.server_port}/web/"
        yield serving
        serving.shutdown()


@pytest.fixture(scope="session")
def chromium():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    assert program, "these tests need Chromium on the path"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET.split())


@pytest.fixture
def profile(chromium, server):
    """Makes a browser with storage of its own. None may meet an error, or ask any other host for anything."""
    made, faults = [], []

    def make(size):
        made.append(context := chromium.new_context(**size))
        context.set_default_timeout(60_000)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on(
            "request",
            lambda asked: asked.url.startswith((server.address, "blob:")) or faults.append(asked.url),
        )
        return context

    yield make
    for context in made:
        context.close()
    assert faults == []
