"""``firmware.screens.village.penalties``, from before the penalties were part of the engine."""

from collections.abc import Container

from engine.game import Move
from engine.village import penalties
from engine.village.penalties import FORGETS, NOTICES
from engine.village.rituals import Gesture, Ritual

__all__ = ["FORGETS", "NOTICES", "Penalties"]


class Penalties(penalties.Penalties):
    """The engine's penalties, with the method that names who noticed."""

    def noticed(self, move: Move, gestures: Container[Gesture]) -> tuple[str, Ritual] | None:
        if not (lapse := self.lapse(move, gestures)):
            return None
        return lapse.caught_by.name if lapse.caught_by else "THE TABLE", lapse.ritual
