"""Every screen and row that the product has, which of them have been reached, and the way to the rest."""

import ast
import pkgutil
from collections import Counter, defaultdict
from functools import cache, partial
from importlib import import_module

import firmware
from firmware.house_rules.editor import Editor, Section
from firmware.ui.pages import ErrorScreen
from firmware.ui.screen import Screen
from tests.support.command import ROOT

ROW_MAKERS = {"Item": 0, "choice": 0, "item": 0, "setting": 1, "remembered": 1}  # and where the label is
NEAR = 1 / 8  # what an untried row is worth for being one menu further on


@cache
def screen_classes():
    for module in pkgutil.walk_packages(firmware.__path__, "firmware."):
        import_module(module.name)
    found, parents = set(), [Screen]
    while parents:
        children = parents.pop().__subclasses__()
        found.update(child for child in children if child.__module__.startswith("firmware."))
        parents += children
    return {each for each in found if each.draw is not Screen.draw} - {
        ErrorScreen
    }  # to reach that one is a fault


@cache
def written_labels():
    """Those that stand in the source as they are shown, so that a row which never shows is missed."""
    labels = set()
    for path in (ROOT / "firmware").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if (
                isinstance(node, ast.Call)
                and (place := ROW_MAKERS.get(getattr(node.func, "id", ""))) is not None
            ):
                labels.update(
                    each.value for each in node.args[place : place + 1] if isinstance(each, ast.Constant)
                )
    return labels - {""}


def row_key(menu, item):
    """The same for one row wherever it shows. Rows that differ only in a name or a number are one row."""
    act = item.act
    while isinstance(act, partial):
        act = act.func
    does = getattr(act, "__qualname__", "")
    is_fixed = item.label in written_labels() or isinstance(menu, Section | Editor)
    return type(menu).__name__, item.label.rstrip(" 0123456789") if is_fixed else "*", does


class Atlas:
    def __init__(self):
        self.screens, self.led_home, self.modes = set(), set(), set()
        self.seen, self.pressed = set(), Counter()
        self._leads_to, self._last = defaultdict(set), None

    def note_screen(self, screen):
        self.screens.update(type(screen).__mro__)

    def note_press(self, menu, item):
        self.note_rows(menu)
        self._last = row_key(menu, item)
        self.pressed[self._last] += 1

    def note_rows(self, menu):
        keys = [row_key(menu, item) for item in menu.items()]
        self.seen.update(keys)
        if self._last and self._last not in keys:
            self._leads_to[self._last].update(keys)
        return keys

    def turned_back(self):
        self._last = None

    def most_promising(self, menu, rng):
        """The place of a row that is untried, or that has led towards one, or else of any."""
        keys = self.note_rows(menu)
        worth = [self._worth(key) for key in keys]
        return rng.choices(range(len(keys)), worth)[0]

    def _worth(self, key):
        reached, edge, worth = set(), {key}, 1000
        while edge and worth > 1:
            if any(not self.pressed[each] for each in edge):
                return worth
            reached |= edge
            edge, worth = {far for near in edge for far in self._leads_to[near]} - reached, worth * NEAR
        return 1

    def has_more(self, menu):
        return any(self._worth(key) > 1 for key in self.note_rows(menu))

    def has_tried(self, menu):
        return all(self.pressed[key] for key in self.note_rows(menu))

    def missing(self):
        labels = {label for _, label, _ in self.pressed}
        return [
            *sorted(f"the mode {mode}" for mode in {"play", "score", "kiosk"} - self.modes),
            *sorted(f"the screen {each.__name__}" for each in screen_classes() - self.screens),
            *sorted(f"the row {label}" for label in written_labels() - labels),
            *sorted(f"the row {key}" for key in self.seen if not self.pressed[key]),
        ]
