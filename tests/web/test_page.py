"""The built page in headless Chromium. Its clock is wound by hand wherever a bot would keep a test waiting."""

import base64
import io
import json

import pytest
from PIL import Image

from firmware.cli import main
from tests.support.command import ROOT
from tests.support.player import Person
from tests.web.conftest import DESKTOP, PHONE

KEYS = {
    "a": "Enter",
    "b": "x",
    "up": "ArrowUp",
    "down": "ArrowDown",
    "left": "ArrowLeft",
    "right": "ArrowRight",
}
# A clock that only wind(ms) moves, and that fires each timer in order.
CLOCK = """{
  let now = 0, timer = null;
  window.freeze = () => {
    now = performance.now();
    performance.now = () => now;
    window.setTimeout = (act, ms) => { timer = { act, at: now + Math.max(ms, 1) }; };
    window.clearTimeout = () => { timer = null; };
  };
  window.idle = () => timer === null;
  window.wind = (ms) => {
    const end = now + ms;
    while (timer && timer.at <= end) { const { act, at } = timer; timer = null; now = at; act(); }
    now = end;
  };
}"""


class Visitor:
    def __init__(self, context, address, touch=False):
        self.page, self.touch = context.new_page(), touch
        self.page.add_init_script(CLOCK)
        self.page.goto(address)
        self.wait_for_the_game()

    def wait_for_the_game(self):
        self.page.wait_for_selector("#loading", state="hidden")
        self.page.evaluate("freeze()")
        self.places = {key: self.page.locator(f"[data-key={key}]").bounding_box() for key in KEYS}
        return self

    def reload(self):
        self.page.reload()
        return self.wait_for_the_game()

    def middle_of(self, key):
        box = self.places[key]
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def do(self, words):
        for word in words.split():
            verb, _, what = word.partition(":")
            if verb == "wait":
                self.page.evaluate(f"wind({what})")
            elif verb == "hold":
                self.page.mouse.move(*self.middle_of(what))
                self.page.mouse.down()
                self.page.evaluate("wind(600)")
                self.page.mouse.up()
            elif self.touch:
                self.page.touchscreen.tap(*self.middle_of(word))
            else:
                self.page.keyboard.press(KEYS[word])
        return self

    def to_the_result(self):
        for _ in range(300):
            if self.do("wait:9000").screen == "result":
                return self
            self.do("a")
        raise AssertionError("the game never ended")

    def download(self, button, path):
        with self.page.expect_download() as download:
            self.page.click(button)
        download.value.save_as(path)
        return path

    @property
    def screen(self):
        return self.page.evaluate("document.body.dataset.screen")

    @property
    def words(self):
        return self.page.text_content("#words")

    @property
    def trouble(self):
        return self.page.text_content("#trouble")

    @property
    def frame(self):
        url = self.page.evaluate("document.getElementById('panel').toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))).convert("1").tobytes()


def test_it_is_at_most_16_mb():
    assert sum(path.stat().st_size for path in (ROOT / "build/web").rglob("*") if path.is_file()) <= 16e6


def test_by_keys_a_whole_game_has_the_scripts_frames_and_words(profile, server):
    me, script = Visitor(profile(DESKTOP), f"{server.address}?seed=7"), Person(seed=7)
    for words in ("", "down down", "up up a", "a", "a wait:9000", "b", "b right", *["a wait:9000"] * 6):
        script.do(words)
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


def test_a_second_tab_is_refused_full_storage_is_told_and_a_closed_tab_loses_nothing(profile, server):
    context = profile(DESKTOP)
    me = Visitor(context, f"{server.address}?mode=score")
    assert "another tab" in Visitor(context, server.address).trouble
    me.page.evaluate(
        """for (let size = 1 << 22, n = 0; size; n++)
               try { localStorage.setItem(`junk${n}`, "x".repeat(size)) } catch { size >>= 1 }"""
    )
    assert "storage is full" in me.do("a a").trouble
    me.page.evaluate(
        "Object.keys(localStorage).filter((key) => key[0] == 'j').forEach((key) => delete localStorage[key])"
    )
    assert me.do("a").trouble == ""
    marks = me.words
    assert me.do("a a b down down down down a wait:100 wait:100").screen == "qr" and "SCAN" in me.words
    me.do("b b b a b a").page.close()
    assert Visitor(context, f"{server.address}?mode=score").words == marks


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_blocked_storage_is_refused(profile, server, size):
    context = profile(size)
    context.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('no') } })"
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
    assert "GLASS 3" in me.do("a").words
    heard = me.do("a a a wait:9000 a wait:9000").page.evaluate("notes")
    me.page.click("#speaker")
    assert me.do("a wait:9000").page.evaluate("notes") == heard > 0
