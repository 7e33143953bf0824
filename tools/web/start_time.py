"""Times the page from its address to the home screen, in Chromium. Run: python -m tools.web.start_time [FOLDER]

The site is ``web`` in that folder. A first visit comes at 10 Mbit/s, from a host that compresses nothing.
"""

import shutil
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from tests.web.conftest import QUIET
from tests.web.host import serving

RUNS = 3
LINE = {"offline": False, "latency": 40, "downloadThroughput": 10e6 / 8, "uploadThroughput": -1}


def to_home(page: Page, address: str) -> float:
    page.goto(address, wait_until="commit")
    page.wait_for_selector("body[data-screen=home]", timeout=120_000)
    return float(page.evaluate("performance.now()")) / 1000


def main(folder: str = "build") -> None:
    cold, warm, sent = [], [], 0
    with serving(Path(folder)) as server, sync_playwright() as playwright:
        for _ in range(RUNS):
            with TemporaryDirectory() as profile:
                browser = playwright.chromium.launch_persistent_context(
                    profile, executable_path=shutil.which("chromium"), args=QUIET.split()
                )
                page, server.sent = browser.new_page(), 0
                browser.new_cdp_session(page).send("Network.emulateNetworkConditions", LINE)
                cold.append(to_home(page, server.address))
                page.evaluate("navigator.serviceWorker.ready")
                sent = server.sent
                page.close()
                warm.append(to_home(browser.new_page(), server.address))
                browser.close()
    print(f"a first visit: {sent / 1e6:.1f} MB, {median(cold):.1f} s; a later one: {median(warm):.1f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
