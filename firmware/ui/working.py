"""A progress bar, for work that would otherwise keep the buttons waiting."""

from collections.abc import Callable

from display import pages
from display.canvas import Canvas
from firmware.storage.jobs import Job, finish
from firmware.ui.context import Context
from firmware.ui.screen import BACK, STILL, Close, Go, Screen, instead
from firmware.ui.speech import Says, plain
from input.keys import Key


class Working(Screen):
    """Runs a job a slice at a time, and then gives way to whatever ``then`` returns. B gives up."""

    name = "working"

    def __init__(
        self, context: Context, text: str, job: Job, then: Callable[[], Go], share: float = 0
    ) -> None:
        self._context, self._text, self._job, self._then = context, text, job, then
        self._share = share
        self.due = context.now + 1

    def tick(self) -> Go:
        shown, share = int(pages.BAR * self._share), next(self._job, None)
        if share is None:
            return Close(self, self._then())
        self._share, self.due = share, self._context.now + 1
        return STILL if int(pages.BAR * share) == shown else None

    def press(self, key: Key) -> Go:
        return BACK if key is Key.B else None

    def says(self) -> Says:
        return plain(self._text), "please wait"

    def draw(self, canvas: Canvas) -> None:
        pages.progress(canvas, self._text, self._share)
        pages.footer(canvas)


def after(context: Context, text: str, job: Job, then: Callable[[], Go]) -> Go:
    """Do a job and go on. The bar shows only if there is anything to do, and real time to do it in."""
    if not context.real_time:
        finish(job)
    share = next(job, None)
    return then() if share is None else Working(context, text, job, then, share)


def in_place(go: Go) -> Go:
    """Let the bar, or the screen that follows it, take the place of the question that led to it."""
    return instead(go) if isinstance(go, Screen) else go
