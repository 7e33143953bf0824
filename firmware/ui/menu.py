"""A list to choose from: Up and Down move, Left and Right change a value, A acts."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

from display import pages
from display.battery import ICON_WIDTH, Charge, draw_battery
from display.canvas import Canvas
from display.font import SMALL
from display.sprite import WIDTH
from firmware.ui.context import Context
from firmware.ui.screen import BACK, HOME, Go, Screen, step
from firmware.ui.speech import Says, plain
from input.keys import Key

T = TypeVar("T")

MOST_ROWS_SAID = 12


class Item(NamedTuple):
    """One row. A calls ``act``; Left and Right call ``turn`` with -1 or 1."""

    label: str
    act: Callable[[], Go] | None = None
    verb: str = "OPEN"  # what A does, for the bottom line
    value: str = ""
    turn: Callable[[int], object] | None = None
    purpose: str = ""  # what A does, to follow "press A" in speech, where the bottom line has no verb


def choice(
    label: str, values: Sequence[T], value: T, choose: Callable[[T], object], text: Callable[[T], str] = str
) -> Item:
    """A value that Left and Right run through. A moves it on too."""

    def turn(by: int) -> None:
        choose(values[(values.index(value) + by) % len(values)] if value in values else values[0])

    return Item(label, lambda: turn(1), "CHANGE", text(value).upper(), turn)


def on_off(value: bool) -> str:
    return "ON" if value else "OFF"


class Menu(Screen):
    """A subclass gives a ``title`` and its ``items``."""

    name = "menu"
    title = ""
    shown = pages.LINES
    way_out = "BACK"  # what B does, for the bottom line
    cursor = 0
    _first = 0  # the top row in sight

    def items(self) -> Sequence[Item]:
        """The rows. This is called afresh for each press and frame."""
        raise NotImplementedError

    def labels(self) -> list[str]:
        """The label of every row, in sight or not. A row with no label goes by its value."""
        return [item.label or item.value for item in self.items()]

    def aside(self) -> str:
        """A side fact for the heading."""
        return ""

    def note(self) -> str:
        """A few words for the bottom line."""
        return ""

    def press(self, key: Key) -> Go:
        if key is Key.B:
            return BACK
        items = self._settled_items()
        item = items[self.cursor]
        if key is Key.A:
            return item.act() if item.act else None
        if key in (Key.UP, Key.DOWN):
            self.cursor = (self.cursor + step(key)) % len(items)
        elif item.turn:
            item.turn(step(key))
        return None

    def says(self) -> Says:
        yield plain(self.title)
        yield plain(self.aside())
        yield from self.says_of_the_rows()

    def says_of_the_rows(self) -> Says:
        items = self._settled_items()
        item, labels = (
            items[self.cursor],
            [plain(item.label or item.value) for item in items[:MOST_ROWS_SAID]],
        )
        if 1 < len(items) <= MOST_ROWS_SAID and all(item.label for item in items):
            yield f"the rows are: {'; '.join(labels)}"
        row = ": ".join(plain(part) for part in (item.label, item.value) if part)
        yield f"you are on {row}, row {self.cursor + 1} of {len(items)}"
        yield "Left and Right change it" if item.turn else ""
        yield f"press A {item.purpose}" if item.purpose else ""

    def draw(self, canvas: Canvas) -> None:
        pages.heading(canvas, self.title, self.aside())
        item = self.draw_rows(canvas)
        pages.footer(canvas, item.verb if item.act else "", self.way_out, self.note())

    def draw_battery(self, canvas: Canvas, charge: Charge) -> None:
        """Draw it at the right of the heading, if there is a heading with room for it."""
        x = WIDTH - ICON_WIDTH - self._corner()
        if self.title and not any(label.meets(x - 2, 0, ICON_WIDTH + 2, 7) for label in canvas.labels):
            draw_battery(canvas, charge, x, 0)

    def _corner(self) -> int:
        """The width of whatever else is at the right of the heading."""
        return SMALL.width(self.aside()) + 3 if self.aside() else 0

    def draw_rows(self, canvas: Canvas, x: int = 0, y: int = pages.BODY) -> Item:
        """Draw the rows that are in sight, and return the item under the cursor."""
        items = self._settled_items()
        furthest = max(len(items) - self.shown, 0)
        self._first = max(self._first, self.cursor - self.shown + 1)
        self._first = min(self._first, self.cursor, furthest)
        rows = [pages.Row(each.label, each.value, each.turn is not None) for each in items]
        pages.rows(canvas, rows, self.cursor, self._first, x, y, self.shown)
        return items[self.cursor]

    def _settled_items(self) -> Sequence[Item]:
        """Return at least one row, and keep the cursor on a row, since rows may have gone."""
        items = self.items() or [Item(label="NOTHING HERE")]
        self.cursor = min(self.cursor, len(items) - 1)
        return items


class ListMenu(Menu):
    """A menu with fixed rows. If a screen above it can change what they should be, subclass ``Menu``."""

    def __init__(self, title: str, items: Sequence[Item], cursor: int = 0) -> None:
        self.title, self._items, self.cursor = title, items, cursor

    def items(self) -> Sequence[Item]:
        return self._items


class LongList(ListMenu):
    """Hundreds of rows, in the order of the alphabet. Left and Right go from letter to letter."""

    def __init__(self, title: str, items: list[Item]) -> None:
        super().__init__(title, items)
        initials = [item.label[:1] for item in items]
        self._starts = sorted({initials.index(letter) for letter in initials})

    def aside(self) -> str:
        return "← LETTER →"

    def says(self) -> Says:
        return plain(self.title), *self.says_of_the_rows(), "Left and Right go from letter to letter"

    def press(self, key: Key) -> Go:
        if key is Key.RIGHT:
            self.cursor = next((start for start in self._starts if start > self.cursor), 0)
        elif key is Key.LEFT:
            self.cursor = max(
                (start for start in self._starts if start < self.cursor), default=self._starts[-1]
            )
        return super().press(key)


def with_a_way_home(items: Sequence[Item]) -> Menu:
    """The list that B opens on a screen with nothing to go back to."""
    return ListMenu("MENU", [*items, Item("GO HOME", lambda: HOME, "GO HOME")])


def setting(
    context: Context, label: str, key: str, values: Sequence[Any], text: Callable[[Any], str] = str
) -> Item:
    """A row that changes one option."""
    return choice(label, values, context.settings[key], partial(context.settings.__setitem__, key), text)


def remembered(
    context: Context,
    label: str,
    key: str,
    values: Sequence[Any],
    default: object,
    text: Callable[[Any], str] = str,
) -> Item:
    """A row whose value is kept with the settings, but is not an option of the config."""
    value = context.settings.recall(key, values, default)
    return choice(label, values, value, partial(context.settings.__setitem__, key), text)
