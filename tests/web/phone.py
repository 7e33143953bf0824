"""Somebody with a phone at a table."""

import time

from tests.web.axe import violations
from tests.web.conftest import PHONE

PATIENCE = 300  # seconds
NARROW = PHONE | {"viewport": {"width": 320, "height": 568}}
# One turn, by the buttons alone: the lowest cards that fit, or else whatever else is offered.
TAKE_A_TURN = """() => {
    const one = (selector) => document.querySelector(selector);
    const card = one(".mine .card[aria-disabled=false]:not(.chosen)");
    const ready = one(".mine .main:enabled");
    const target = ready ?? card ?? one(".mine button.back") ?? one(".mine [data-kind=take]");
    if (document.body.classList.contains("cut-off") || !target) return false;
    target.click();
    if (target === card && card.dataset.count && document.querySelectorAll(".chosen").length === 1) {
        // A pair, if that goes.
        one(".mine .chosen").click();
        if (!one(".mine .chosen")) one(`[data-key=${card.dataset.key}]`).click();
    }
    return true;
}"""


class Phone:
    def __init__(self, context, address):
        self.page = context.new_page()
        self.page.goto(address)

    def join(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.tap("Take a seat")
        self.page.wait_for_selector("#name", state="detached")
        return self

    def tap(self, label):
        self.page.get_by_role("button", name=label).first.tap()
        return self

    def sees(self, words):
        self.page.locator("main, dialog, #trouble").get_by_text(words).first.wait_for()
        return self

    @property
    def screen(self):
        return self.page.evaluate("document.body.dataset.screen")

    @property
    def at(self):
        return int(self.page.evaluate("document.body.dataset.at") or 0)

    @property
    def cards(self):
        return self.page.eval_on_selector_all(
            ".mine .card", "cards => cards.map(card => card.ariaLabel.replace(/, . chosen/, ''))"
        )

    def photograph(self, path):
        """For people to look at. Nothing may stick out at the sides, or trouble axe."""
        path.parent.mkdir(parents=True, exist_ok=True)
        self.page.screenshot(path=path, full_page=True, animations="disabled", scale="css")
        assert violations(self.page) == []
        assert self.page.evaluate(
            "document.documentElement.scrollWidth <= document.documentElement.clientWidth"
        )


def play_until(phones, done):
    give_up = time.monotonic() + PATIENCE
    while time.monotonic() < give_up:
        if done():
            return
        moved = [phone.page.evaluate(TAKE_A_TURN) for phone in phones]
        if not any(moved):
            phones[0].page.wait_for_timeout(30)
    raise AssertionError(f"the game does not end: {[phone.page.inner_text('main') for phone in phones]}")
