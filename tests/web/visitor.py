"""Somebody at the built page. Its clock is wound by hand wherever a bot would keep a test waiting."""

import base64
import io
import re

from PIL import Image

KEYS = {
    "a": "Enter",
    "b": "Escape",
    "up": "ArrowUp",
    "down": "ArrowDown",
    "left": "ArrowLeft",
    "right": "ArrowRight",
}
# A clock that only wind(ms) moves, and that fires each of the game's timers in order.
CLOCK = """{
  let now = 0, timer = null;
  const [realSet, realClear] = [setTimeout, clearTimeout];
  window.freeze = () => {
    now = performance.now();
    Performance.prototype.now = () => now;
    window.setTimeout = (act, ms, ...rest) => {
      if (act.name !== "step") return realSet(act, ms, ...rest);
      timer = { act, at: now + Math.max(ms, 1) };
      return "the game's";
    };
    window.clearTimeout = (which) => (which === "the game's" ? (timer = null) : realClear(which));
  };
  window.idle = () => timer === null;
  window.wind = (ms) => {
    const end = now + ms;
    while (timer && timer.at <= end) { const { act, at } = timer; timer = null; now = at; act(); }
    now = end;
  };
}"""
CAUGHT_UP = """new Promise((done) => {
  const behind = () => Object.keys(localStorage).some((key) => /^idiot(-unstored|[/])/.test(key));
  const watch = setInterval(() => behind() || done(clearInterval(watch)), 20);
})"""
STORED = """new Promise((done) => {
  indexedDB.open("idiot").onsuccess = ({ target: { result: database } }) => {
    const shelf = database.transaction("files").objectStore("files");
    const names = shelf.getAllKeys(), texts = shelf.getAll();
    texts.onsuccess = () => done(Object.fromEntries(names.result.map((name, n) => [name, texts.result[n]])));
    database.close();
  };
})"""


def unhurried(words):
    """With time to read before each A and B, so that none counts as tapping."""
    return re.sub(r"(?<!\S)[ab](?!\S)", r"wait:1100 \g<0>", words)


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
        for word in unhurried(words).split():
            verb, _, what = word.partition(":")
            if verb == "wait":
                self.page.evaluate(f"wind({what})")
            elif verb == "type":
                self.page.keyboard.type(what)
                self.page.keyboard.press("Enter")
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

    def load(self, backup):
        self.page.set_input_files("#file", backup)
        return self

    def is_told(self, words):
        wanted = f"#trouble:has-text('{words}')" if words else "#trouble:empty"
        self.page.wait_for_selector(wanted, state="attached")
        return self

    def stored(self):
        """The database's files, once it has caught up."""
        self.page.evaluate(CAUGHT_UP)
        return self.page.evaluate(STORED)

    def download(self, button, path):
        self.page.click("#open-saves")
        with self.page.expect_download() as download:
            self.page.click(button)
        download.value.save_as(path)
        return path

    def shares(self):
        """What the button for sharing copies."""
        self.page.click("#share")
        return self.is_told("Copied").page.evaluate("navigator.clipboard.readText()")

    @property
    def screen(self):
        return self.page.evaluate("document.body.dataset.screen")

    @property
    def words(self):
        return self.page.text_content("#words")

    @property
    def announced(self):
        return self.page.text_content("#announced p:last-child")

    @property
    def trouble(self):
        return self.page.text_content("#trouble")

    @property
    def frame(self):
        url = self.page.evaluate("document.getElementById('panel').toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))).convert("1").tobytes()
