"""What happens while nobody presses anything."""

from typing import NamedTuple

CONTRASTS = (32, 64, 112, 200, 255)  # for each brightness
DIM = 16  # 10 is reported to show on an SSD1306, and 0 is black on some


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
