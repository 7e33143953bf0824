"""The question that a chip's guess at a low battery raises."""

from collections.abc import Callable, Sequence

from display import pages
from display.canvas import Canvas
from firmware.device.battery import Battery
from firmware.device.gauges import NAMES
from firmware.ui.menu import Item, Menu
from firmware.ui.screen import BACK, Go
from firmware.ui.speech import Says, plain


class IsThereABattery(Menu):
    """The cursor starts on the answer that changes nothing."""

    title = "LOW BATTERY?"
    must_be_read = True
    shown = 3

    def __init__(self, battery: Battery) -> None:
        self._battery, self._gauge = battery, NAMES[battery.gauge or ""]

    def items(self) -> Sequence[Item]:
        def answer(label: str, act: Callable[[], None]) -> Item:
            def choose() -> Go:
                act()
                return BACK

            return Item(label, choose, "CHOOSE")

        return [
            Item("I AM NOT SURE", lambda: BACK, "CHOOSE"),
            answer("YES, IT DOES", self._battery.confirm),
            answer("NO, IT DOES NOT", self._battery.deny),
        ]

    def says(self) -> Says:
        return plain(self.title), f"does this device have a {plain(self._gauge)}?", *self.says_of_the_rows()

    def draw(self, canvas: Canvas) -> None:
        pages.heading(canvas, self.title)
        pages.lines(canvas, ["DOES THIS DEVICE HAVE A", f"{self._gauge}?"])
        self.draw_rows(canvas, y=pages.BODY + 2 * pages.LINE)
        pages.footer(canvas, "CHOOSE")
