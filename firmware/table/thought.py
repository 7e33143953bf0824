"""A bot's thinking, a slice at a time, so that the buttons stay live."""

from collections.abc import Iterator

from engine.game import Move

LONGEST_THOUGHT = 2000  # ms


class Thought:
    """``best`` is the move to make whenever the thinking stops."""

    def __init__(self, thoughts: Iterator[Move], deadline: int) -> None:
        self._thoughts, self._deadline = thoughts, deadline
        self.best: Move = ""

    def goes_on(self, now: int) -> bool:
        """Think for one slice. False once the bot has finished, or its time is up."""
        if self.best and now >= self._deadline:
            return False
        move = next(self._thoughts, None)
        self.best = move or self.best
        return move is not None
