"""Results as QR codes, for a phone to read into the group's chat."""

from collections.abc import Sequence

from display import pages, qr
from display.canvas import Canvas
from display.font import LARGE, SMALL
from display.sprite import WIDTH
from firmware.ui.context import Context
from firmware.ui.screen import BACK, Go, Screen, Shareable, step
from firmware.ui.speech import Says, page_of, plain
from input.keys import Key

LONGEST_TITLE = 16
FIRST_FRAME = 50  # ms for which the screen asks for a moment, since the first code is slow to make


class Share(Screen):
    """A table as a QR code, or as several if it is long."""

    name = "qr"
    stays_on = True

    def __init__(
        self, context: Context, title: str, entries: Sequence[str], shows_it: bool = False, query: str = ""
    ) -> None:
        """``shows_it`` is for entries that are short enough to stand beside the code."""
        self._beside = entries if shows_it else ()
        self._texts = qr.paged(title[:LONGEST_TITLE].strip(), entries)
        self._page = 0
        self.link = Shareable("the result", f"{title} - {' / '.join(entries)}", query)
        self.due = context.now + FIRST_FRAME

    def press(self, key: Key) -> Go:
        last = self._page == len(self._texts) - 1
        if key is Key.B or (key is Key.A and last):
            return BACK
        self._page = (self._page + (1 if key is Key.A else step(key))) % len(self._texts)
        return None

    def says(self) -> Says:
        if self.due is not None:
            return ["one moment"]
        text = self._texts[self._page].replace(" / ", "; ")
        return (
            "scan this QR code, and paste it in your chat",
            page_of(self._page, len(self._texts)),
            f"it says: {plain(text)}",
        )

    def draw(self, canvas: Canvas) -> None:
        if self.due is not None:
            canvas.text("ONE MOMENT...", WIDTH // 2, 24, align="centre")
            return
        left = WIDTH - qr.GROUND
        qr.draw_code(canvas, self._texts[self._page], left)
        pages.lines(canvas, LARGE.wrap("SCAN IT, AND PASTE IT IN YOUR CHAT", left - 3), y=0)
        for number, entry in enumerate(self._beside):
            canvas.text(SMALL.fit(entry, left - 2), 0, 32 + 7 * number, SMALL)
        canvas.text(pages.page_mark(self._page, len(self._texts)), 0, 44, SMALL)
        pages.footer(canvas, "DONE" if self._page == len(self._texts) - 1 else "NEXT", b="")
