"""The app under a simulated clock, driven by words."""

from engine.errors import quote
from engine.game import Json
from engine.games import write_position
from firmware.app import App
from firmware.errors import Refusal
from firmware.shells import typist
from firmware.ui.menu import Menu
from firmware.ui.speech import as_text
from input.keys import Edge, Key

LONGEST_WAIT = 31 * 24 * 3600 * 1000
WORDS = "up down left right a b hold:b press:b release:b wait:500 choose:IDIOT type:Ann"

_EDGES = {key.value: Edge(key, "tap") for key in Key}
_EDGES |= {f"{kind}:{key.value}": Edge(key, kind) for key in Key for kind in ("hold", "press", "release")}


def _step(app: App, now: int) -> None:
    app.step([], now)
    if app.lit:
        app.frame()  # as a panel would be sent it


def wait(app: App, duration: int) -> None:
    """Fire every timer that falls due, in order, and draw each frame."""
    end = app.context.now + duration
    while not app.finished and (due := app.due) is not None and due <= end:
        _step(app, max(due, app.context.now))
    _step(app, end)


def _press(app: App, edge: Edge) -> None:
    # No thumb presses twice in no time. This is a program, which has been given the screen.
    if edge.kind != "release" and app.attention.last_press == app.context.now:
        app.attention.take_as_read()
    app.step([edge], app.context.now)


def _choose(app: App, label: str) -> None:
    menu = app.screen
    if not isinstance(menu, Menu):
        raise Refusal(f"there is no row {quote(label)}: the screen {quote(menu.name)} is not a list")
    labels = menu.labels()
    places = [place for place, row in enumerate(labels) if label.upper() in (row, row.rstrip("."))]
    if not places:
        raise Refusal(f"there is no row {quote(label)}; the rows are {' | '.join(labels)}")
    if not app.lit:
        _press(app, _EDGES["down"])  # which only wakes it
    app.attention.take_as_read()
    for _ in range((places[0] - menu.cursor) % len(labels)):
        _press(app, _EDGES["down"])
    _press(app, _EDGES["a"])


def _type(app: App, text: str) -> None:
    if not (entry := app.screen.entry):
        raise Refusal(f"the screen {quote(app.screen.name)} takes no typing")
    app.attention.take_as_read()
    if text:
        typist.fill(app, entry.text + text, app.context.now)
    typist.enter(app, app.context.now)


def obey(app: App, word: str) -> None:
    """Act on one word of a script."""
    verb, _, amount = word.lower().partition(":")
    if edge := _EDGES.get(word.lower()):
        _press(app, edge)
    elif verb == "choose":
        _choose(app, word.partition(":")[2].replace("_", " "))
    elif verb == "type":
        _type(app, word.partition(":")[2].replace("_", " "))
    elif verb != "wait":
        raise Refusal(f"{quote(word)} is not a word; use {WORDS}")
    elif amount.isascii() and amount.isdigit() and len(amount) < 12 and int(amount) <= LONGEST_WAIT:
        wait(app, int(amount))
    else:
        raise Refusal(f"{quote(word)}: a wait is a whole number of milliseconds, up to {LONGEST_WAIT}")


def describe(app: App) -> Json:
    """One line of ``idiot script``."""
    says = as_text(app.says())
    text = [label.text for label in app.frame().labels]
    screen = app.screen
    position = screen.position()
    line = {
        "screen": screen.name,
        "text": text,
        "says": says,
        "lit": app.lit,
        "position": position and write_position(position),
    }
    if isinstance(screen, Menu):
        line |= {"rows": screen.labels(), "row": screen.cursor}
    for each in app.stack:
        line |= each.facts()
    if screen.error:
        line["error"] = screen.error
    return line
