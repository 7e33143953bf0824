"""The built page in headless Chromium."""

import json

import pytest

from firmware.cli import main
from tests.support.command import ROOT
from tests.support.past_games import ROWS
from tests.support.player import Person
from tests.web.conftest import DESKTOP, PHONE
from tests.web.visitor import Visitor, unhurried


def test_it_is_at_most_16_mb():
    assert sum(path.stat().st_size for path in (ROOT / "build/web").rglob("*") if path.is_file()) <= 16e6


def test_by_keys_a_whole_game_has_the_scripts_frames_and_words(profile, server):
    me, script = Visitor(profile(DESKTOP), f"{server.address}?seed=7"), Person(seed=7)
    for words in (
        "",
        "down down",
        "up up a",
        "a wait:300",
        "a wait:9000",
        "b",
        "b right",
        *["a wait:9000"] * 6,
    ):
        script.do(unhurried(words))
        assert (me.do(words).frame, me.words) == (
            script.app.frame().image().tobytes(),
            ". ".join(script.text),
        )
    assert me.to_the_result().do("hold:b wait:9000").screen == "home"
    assert me.page.evaluate("idle()")
    assert me.page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_on_a_phone_it_fits_is_played_by_touch_and_survives_a_reload_with_no_network(profile, server):
    me = Visitor(profile(PHONE), f"{server.address}?seed=2", touch=True)
    assert me.page.evaluate(
        "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    ) == [360, 640]
    assert round(3 * me.page.locator("#panel").bounding_box()["width"]) % 128 == 0
    assert min(box["width"] for box in me.places.values()) >= 44
    table = me.do("a a a" + " wait:9000 a" * 4 + " wait:9000").frame
    me.page.evaluate("navigator.serviceWorker.ready")
    server.shutdown()
    server.server_close()
    assert me.reload().frame == table
    assert me.to_the_result().screen == "result"


def test_on_its_side_a_phone_has_the_panel_between_the_thumbs(profile, server):
    me = Visitor(profile(PHONE | {"viewport": {"width": 640, "height": 360}}), server.address, touch=True)
    panel, right, b = me.page.locator("#panel").bounding_box(), me.places["right"], me.places["b"]
    assert right["x"] + right["width"] <= panel["x"] < panel["x"] + panel["width"] <= b["x"]
    assert me.page.evaluate("document.documentElement.scrollHeight") == 360
    assert me.do("a a").screen == "swap"


def test_a_backup_goes_there_and_back_and_the_scores_can_be_downloaded(
    profile, server, tmp_path, capsysbinary
):
    me = Visitor(profile(DESKTOP), server.address)
    (tmp_path / "bad.json").write_text("{")
    me.page.set_input_files("#file", tmp_path / "bad.json")
    me.page.wait_for_selector("#trouble:has-text('That file is damaged')")  # with no question first
    me.page.on("dialog", lambda dialog: dialog.accept())
    me.page.set_input_files("#file", ROOT / "tests/samples/format-1.backup.json")
    me.page.wait_for_selector("#trouble:has-text('is loaded')")
    backup = me.do("wait:9000").reload().download("#backup", tmp_path / "backup.json")
    assert main(["restore", str(backup), "--data", str(tmp_path / "device")]) == 0
    theirs = json.loads((ROOT / "tests/samples/format-1.backup.json").read_text())["files"]
    assert json.loads(backup.read_text())["files"].keys() >= theirs.keys()
    capsysbinary.readouterr()
    main(["export", "--format", "spreadsheet", "--data", str(ROOT / "tests/samples/format-1")])
    assert me.download("#scores", tmp_path / "scores.csv").read_bytes() == capsysbinary.readouterr().out


def test_a_file_of_scores_is_shown_on_the_panel_and_then_added_for_good(profile, server, tmp_path):
    me = Visitor(profile(DESKTOP), server.address)
    (tmp_path / "our games.csv").write_text(ROWS)
    me.page.set_input_files("#past-games", tmp_path / "our games.csv")
    me.page.wait_for_selector("#words:has-text('READING')")
    assert "NEW GAMES 2" in me.do("wait:2000").words
    assert "IMPORTED" in me.do("wait:1000 down a wait:2000").words
    assert "Émile,3,7.5" in me.reload().download("#scores", tmp_path / "scores.csv").read_text()


def test_a_second_tab_is_refused_and_a_sheet_can_be_shared(profile, server):
    context = profile(DESKTOP)
    me = Visitor(context, f"{server.address}?mode=score")
    assert "another tab" in Visitor(context, server.address).trouble
    assert me.do("a a a a a b up a down down a wait:100 wait:100").screen == "qr" and "SCAN" in me.words


@pytest.mark.parametrize("storage", ["localStorage", "indexedDB"])
def test_blocked_storage_is_refused(profile, server, storage):
    context = profile(DESKTOP)
    context.add_init_script(
        f"Object.defineProperty(window, '{storage}', {{ get() {{ throw new DOMException('no') }} }})"
    )
    assert "blocks storage" in Visitor(context, server.address).trouble


def test_a_link_opens_a_code_once_and_stays_text_and_the_speaker_can_be_muted(profile, server):
    context = profile(DESKTOP)
    context.add_init_script(
        "window.notes = 0; const start = OscillatorNode.prototype.start;"
        "OscillatorNode.prototype.start = function () { notes++; start.call(this) }"
    )
    me = Visitor(context, f"{server.address}?rules=hostel&tour=%3Cimg%20src%3Dx%20onerror%3Dalert(1)%3E")
    assert ("CHECK THE LINK" in me.words, me.page.locator("img").count(), me.page.url) == (
        True,
        0,
        server.address,
    )
    assert "3 = SEE-THROUGH" in me.do("a").words
    heard = me.do("a a a a a wait:9000 a wait:9000").page.evaluate("notes")
    me.page.click("#speaker")
    assert me.do("a wait:9000").page.evaluate("notes") == heard > 0
