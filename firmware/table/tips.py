"""Explaining a game to a beginner, one thing at a time."""

from collections.abc import Callable
from typing import Any

from engine.game import Move

TipsFor = Callable[[Any, Move], list[str]]  # all that bears on a move in a position, the most pressing first


class Tips:
    """Each is given once, when it first comes up."""

    def __init__(self, tips_for: TipsFor, given: list[str]) -> None:
        """Each tip is added to ``given``."""
        self._tips_for, self._given = tips_for, given

    def next(self, position: Any, move: Move) -> str:
        tip = next((tip for tip in self._tips_for(position, move) if tip not in self._given), "")
        if tip:
            self._given.append(tip)
        return tip
