"""The app under a simulated clock, driven by words."""

from engine.errors import quote
from engine.game import Json
from engine.games import write_position
from firmware.app import App
from firmware.errors import Refusal
from input.keys import Edge, Key

LONGEST_WAIT = 31 * 24 * 3600 * 1000

_EDGES = {key.value: Edge(key, "tap") for key in Key}
_EDGES |= {f"{kind}:{key.value}": Edge(key, kind) for key in Key for kind in ("hold", "press", "release")}


def wait(app: App, duration: int) -> None:
    """Fire every timer that falls due, in order."""
    end = app.context.now + duration
    while not app.finished and (due := app.due) is not None and due <= end:
        app.step([], max(due, app.context.now))
    app.step([], end)


def obey(app: App, word: str) -> None:
    """Act on one word of a script."""
    verb, _, amount = word.lower().partition(":")
    if edge := _EDGES.get(word.lower()):
        app.step([edge], app.context.now)
    elif verb != "wait":
        raise Refusal(
            f"{quote(word)} is not a word; use up down left right a b hold:b press:b release:b wait:500"
        )
    elif amount.isascii() and amount.isdigit() and len(amount) < 12 and int(amount) <= LONGEST_WAIT:
        wait(app, int(amount))
    else:
        raise Refusal(f"{quote(word)}: a wait is a whole number of milliseconds, up to {LONGEST_WAIT}")


def describe(app: App) -> Json:
    """One line of ``idiot script``."""
    text = [label.text for label in app.frame().labels]
    position = app.screen.position()
    line = {
        "screen": app.screen.name,
        "text": text,
        "lit": app.lit,
        "position": position and write_position(position),
    }
    return line | ({"error": app.screen.error} if app.screen.error else {})
