"""The first visit, installing, and a new build."""

import re

from tests.web.conftest import PHONE, QUIET
from tests.web.visitor import Visitor


def test_a_first_visit_is_under_6_mb_and_the_handheld_shows_before_the_game_has_come(profile, server):
    page, held_back = profile(PHONE).new_page(), []
    page.route("**/parts.json", lambda route: held_back.append(route))
    page.goto(server.address, wait_until="commit")
    page.wait_for_selector("[data-key=a]")
    assert page.is_visible("#progress") and page.locator("#panel").bounding_box()["width"] > 300
    page.close()
    server.sent = 0
    Visitor(profile(PHONE), server.address).page.evaluate("navigator.serviceWorker.ready")
    assert 5e6 < server.sent < 6e6


def test_chromium_would_install_it_and_its_links_lead_somewhere(chromium, server, tmp_path):
    # It installs nothing in a profile that keeps nothing.
    context = chromium.browser_type.launch_persistent_context(
        tmp_path / "profile", executable_path=chromium.program, args=QUIET.split()
    )
    page = Visitor(context, server.address).page
    assert context.new_cdp_session(page).send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    preview = page.get_attribute("meta[property='og:image']", "content")
    assert (server.site / preview).is_file() and (
        server.site / page.get_attribute("#about a", "href")
    ).is_file()
    context.close()


def test_a_new_build_says_so_and_takes_over_at_home_with_the_saves_whole(profile, server):
    me = Visitor(profile(PHONE), f"{server.address}?seed=7")
    me.page.evaluate("navigator.serviceWorker.ready")
    table = me.reload().do("a a a wait:9000 a wait:9000").frame
    for name, old, new in (
        ("offline.js", r'BUILD = "\w+"', 'BUILD = "next"'),
        ("index.html", "<body", "<body id=next"),
    ):
        (server.site / name).write_text(re.sub(old, new, (server.site / name).read_text()))
    server.sent = 0
    me.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    me.is_told("A new version is ready").do("wait:60000").page.wait_for_timeout(1500)
    assert me.screen == "table" and not me.page.is_visible("#next") and server.sent < 1e5
    me.do("hold:b wait:4000").page.wait_for_selector("#next")
    assert me.wait_for_the_game().is_told("This is the new version").frame == table
    assert len(me.page.evaluate("caches.keys()")) == 1
