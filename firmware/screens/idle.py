"""What happens while nobody presses anything."""

from typing import NamedTuple

CONTRASTS = (8, 48, 112, 200, 255)  # for each brightness
DIM = 1


class Timeouts(NamedTuple):
    """Seconds after the last press. 0 is never."""

    dim: int = 0
    blank: int = 0
    off: int = 0
    ask: int = 0  # whether anyone is there


def in_words(seconds: int) -> str:
    if not seconds:
        return "NEVER"
    return f"{seconds} S" if seconds % 60 else f"{seconds // 60} MIN"
