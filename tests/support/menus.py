"""Working a list by the names of its rows."""

from firmware.ui.menu import Menu


class NamesRows:
    """For whoever has an ``app``, and presses its keys with ``do``."""

    def point_at(self, label):
        """Move down a menu to the row that starts with these words."""
        menu = self.app.screen
        assert isinstance(menu, Menu), menu.name
        for _ in menu.labels():
            if menu.labels()[menu.cursor].startswith(label):
                return self
            self.do("down")
        raise AssertionError(f"no {label} in {menu.labels()}")

    def choose(self, *labels):
        for label in labels:
            self.point_at(label).do("a")
        return self

    def set(self, label, value):
        menu = self.point_at(label).app.screen
        for _ in range(40):
            if menu.items()[menu.cursor].value == value:
                return self
            self.do("right")
        raise AssertionError(f"{label} has no {value}")
