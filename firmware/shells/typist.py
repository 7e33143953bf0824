"""Typing with a real keyboard, where a screen wants a name, a code or a number."""

from functools import partial

from display.font import capitals
from engine.errors import GameError
from firmware.app import App
from firmware.ui.screen import Entry, Go
from input.keys import Edge, Key


def fill(app: App, text: str, now: int) -> None:
    """Change the screen's entry to this."""
    if entry := _entry_after_a_keystroke(app, now):
        app.act(partial(app.screen.fill, "".join(filter(str.isprintable, text))[: entry.longest]))
        app.attention.take_as_read()


def enter(app: App, now: int) -> None:
    """Finish the screen's entry."""
    if (entry := _entry_after_a_keystroke(app, now)) and entry.is_on_the_pad:
        app.step([Edge(Key.A, "tap")], now)
    elif entry and app.attention.heeds(Key.A, now):
        app.act(partial(_hand_over, app, entry.text), Key.A)


def _hand_over(app: App, text: str) -> Go:
    try:
        return app.screen.take(text)
    except GameError as error:
        app.warn(capitals(str(error)))
        return None


def _entry_after_a_keystroke(app: App, now: int) -> Entry | None:
    """The key that wakes a dark panel does nothing else."""
    was_lit = app.lit
    app.note_a_keystroke(now)
    return app.screen.entry if was_lit else None
