"""One place at a game in play."""

from collections.abc import Iterator
from random import Random
from typing import Any, Generic, TypeVar, cast

from engine.game import Event
from firmware.table.live_game import LiveGame
from firmware.table.views import Action, View
from firmware.ui.context import Clock

V = TypeVar("V", bound=View[Any])


class Seat(Generic[V]):
    """All that a screen is given of a game. There is no way to ask it for another seat's view."""

    def __init__(self, game: LiveGame[Any], number: int, clock: Clock) -> None:
        self._game, self.number, self._clock = game, number, clock

    def view(self) -> V:
        return cast(V, self._game.view(self.number))

    def events(self, since: int) -> list[Any]:
        return self._game.events(self.number, since)

    def submit(self, action: Action) -> None:
        self._game.submit(self.number, action, self._clock.now)

    @property
    def due(self) -> int | None:
        return self._game.due

    def tick(self) -> bool:
        return self._game.tick(self._clock.now)

    def restart_the_turn(self) -> None:
        self._game.restart_the_turn()

    def recall(self) -> Iterator[float]:
        """A job after which ``log`` and an undo cost nothing, even in a long game that has just been opened."""
        return self._game.match.recall()

    def log(self) -> list[Event]:
        return self._game.match.log(self.number)

    def chance_for_a_hint(self) -> Random:
        """The same at every asking, so that a hint and the review agree."""
        return self._game.match.rng_for("hint")


class Onlooker(Seat[V]):
    """It looks at the table from behind a seat, and sees no hand."""

    def view(self) -> V:
        return cast(V, self._game.view(None))
