"""The built page in headless Chromium."""

import json
import re

import pytest

from firmware.cli import main
from tests.support.command import ROOT
from tests.support.past_games import ROWS
from tests.support.player import Person
from tests.web.axe import violations
from tests.web.conftest import DESKTOP, IPHONE, PHONE
from tests.web.visitor import Visitor, unhurried

PICTURES = ROOT / "build/browser"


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
            script.says,
        )
    assert me.to_the_result().do("hold:b wait:9000").screen == "home"
    assert me.page.evaluate("idle()")
    assert me.page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_on_a_phone_it_fits_is_played_by_touch_and_survives_a_reload_with_no_network(profile, server):
    me = Visitor(profile(PHONE), f"{server.address}?seed=2", touch=True)
    assert me.page.evaluate(
        "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    ) == [360, 640]
    assert me.page.locator("#panel").bounding_box()["width"] >= 350 and not me.page.is_visible("#keys")
    assert all(box["width"] >= 44 <= box["height"] and box["y"] > 400 for box in me.places.values())
    table = me.do("a a a" + " wait:9000 a" * 4 + " wait:9000").frame
    me.page.screenshot(path=PICTURES / "upright.png", scale="css")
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
    assert min(box["width"] for box in me.places.values()) >= 44 and me.do("a a wait:3000").screen == "swap"
    me.page.screenshot(path=PICTURES / "sideways.png", scale="css")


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
    me.page.wait_for_selector("#words:has-text('Reading')")
    assert "new games 2" in me.do("wait:2000").words
    assert "Imported" in me.do("wait:1000 down a wait:2000").words
    assert "Émile,3,7.5" in me.reload().download("#scores", tmp_path / "scores.csv").read_text()


def test_a_second_tab_is_refused_and_a_sheet_can_be_shared(profile, server):
    context = profile(DESKTOP)
    me = Visitor(context, f"{server.address}?mode=score")
    assert "another tab" in Visitor(context, server.address).trouble
    assert me.do("a a a a a b up a down down a wait:100 wait:100").screen == "qr" and "Scan" in me.words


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
        "OscillatorNode.prototype.start = function () { notes++; window.playedOn = this.context; start.call(this) }"
    )
    me = Visitor(context, f"{server.address}?rules=hostel&tour=%3Cimg%20src%3Dx%20onerror%3Dalert(1)%3E")
    assert ("Check the link" in me.words, me.page.locator("img").count(), me.page.url) == (
        True,
        0,
        server.address,
    )
    assert "3 = see-through" in me.do("a").words
    heard = me.do("a a a a a wait:9000 a wait:9000").page.evaluate("notes")
    # A lock may leave the old context silent for good.
    me.page.evaluate("playedOn.resume = async () => {}; playedOn.suspend()")
    me.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert me.do("a wait:9000").page.evaluate("notes") > heard > 0
    assert me.page.evaluate("playedOn.resume().then(() => playedOn.state)") == "running"
    heard = me.page.evaluate("notes")
    me.page.click("#speaker")
    assert me.do("a wait:9000").page.evaluate("notes") == heard


def test_a_keyboard_types_names_and_scores_and_its_keys_go_by_their_place(profile, server):
    me = Visitor(profile(DESKTOP), f"{server.address}?mode=score")
    russian_z = (
        "dispatchEvent.call(document.body, new KeyboardEvent('%s', {key: 'я', code: 'KeyZ', bubbles: true}))"
    )
    me.do("down down down wait:1100")
    for half in ("keydown", "keyup"):
        me.page.evaluate(russian_z % half)
    assert "add a player" in me.words
    assert "max" in me.do("a wait:1100 type:max").words.lower() and me.screen != "speller"
    me.do("b up a a wait:1100 type:12,7")
    assert "whole number or a half" in me.announced
    for key in ("Backspace", "5"):
        me.page.keyboard.press(key)
    assert "typed 12.5" in me.words and "2 of" in me.do("a").words


def test_a_screen_reader_hears_only_what_has_changed_and_can_ask_for_the_rest(profile, server):
    me = Visitor(profile(DESKTOP), server.address).do("up")
    assert me.announced == "You are on more, row 6 of 6. Press A for settings, rules."
    me.page.keyboard.press("?")
    assert me.announced == me.words and me.words.startswith("This is Idiot's home screen.")


def test_a_puzzle_and_a_tour_are_shared_by_their_links(profile, server):
    context = profile(DESKTOP | {"permissions": ["clipboard-read", "clipboard-write"]})
    me = Visitor(context, f"{server.address}?puzzle=7f65982a")
    assert me.shares().endswith(f"in this puzzle of Idiot? {server.address}?puzzle=7f65982a")
    assert not me.do("hold:b").page.is_visible("#share")
    me.page.evaluate("navigator.share = async (shared) => (window.shared = shared); null")
    me.do("down a down down down a a").page.click("#share")
    assert re.fullmatch(rf"{server.address}\?tour=[A-Z]{{5}}1", me.page.evaluate("shared.url"))


def test_axe_finds_nothing(profile, server):
    for size in (DESKTOP, PHONE | {"user_agent": IPHONE}):
        me = Visitor(profile(size), f"{server.address}?mode=score")
        assert violations(me.page) == []
        assert violations(me.do("down down a a").page) == [] and me.page.is_visible("#typed")
        me.page.screenshot(path=PICTURES / f"typing at {size['viewport']['width']}.png", scale="css")
        me.page.click("#open-saves")
        assert violations(me.page) == []
