"""The choice of a souvenir, after each table."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.game import Json
from firmware.tour.run import Run
from firmware.tour.saved import SavedTour
from firmware.tour.shelf import Shelf
from firmware.tour.spending import BeforeChoosing
from firmware.ui.context import Context
from firmware.ui.pages import Confirm
from firmware.ui.screen import Go, Screen, from_home
from input.keys import Key


class Offer(Shelf):
    """Three souvenirs. With every pocket full, taking one asks which to leave."""

    name = "souvenir"
    must_be_read = True
    title = "CHOOSE ONE"
    verb, way_out = "TAKE", "MORE"

    def __init__(self, context: Context, saved: SavedTour, run: Run, onward: Callable[[], Screen]) -> None:
        super().__init__(run)
        self._context, self._saved, self._onward = context, saved, onward

    @property
    def names(self) -> Sequence[str]:
        return self.run.offered

    def facts(self) -> Json:
        return self.run.facts()

    def press(self, key: Key) -> Go:
        if key is Key.B:
            return BeforeChoosing(self._context, self._saved, self.run, lambda: from_home(self._onward()))
        return super().press(key)

    def choose(self, name: str) -> Go:
        def take(leaving: str = "") -> Go:
            self.run.take(name, leaving)
            self._saved.save()
            return from_home(self._onward())

        def ask(leaving: str) -> Go:
            text = f"YOU LEAVE THE {leaving} BEHIND, AND TAKE THE {name}."
            return Confirm("CHANGE THEM?", text, "CHANGE", partial(take, leaving))

        return take() if len(self.run.carried) < self.run.pockets else MakeRoom(self.run, ask)


class MakeRoom(Shelf):
    """Which souvenir to leave behind."""

    must_be_read = True
    title = "LEAVE WHICH?"
    verb = "LEAVE"

    def __init__(self, run: Run, leave: Callable[[str], Go]) -> None:
        super().__init__(run)
        self._leave = leave

    def choose(self, name: str) -> Go:
        return self._leave(name)
