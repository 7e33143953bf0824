"""Every power of a rule set, on one screen."""

from collections.abc import Callable
from math import ceil

from display import pages
from display.canvas import Canvas
from display.font import LARGE, SMALL
from display.sprite import WIDTH
from engine.cards import JOKER
from engine.idiot.rules import RANK_KEYS, Rules
from firmware.games.idiot import words
from firmware.games.idiot.marks import POWER_MARKS
from firmware.games.idiot.rule_card import power_name
from firmware.ui.pages import GO_BACK, Poster
from firmware.ui.screen import Go

_MARK = 7  # the room for a power's mark
# A font, its lines' pitch and its columns'.
_LAYOUTS = ((LARGE, 11, 64), (LARGE, 9, 64), (SMALL, 6, 64), (SMALL, 6, 1))


def _flowed(widths: list[int], grid: int) -> list[tuple[int, int]]:
    """The x and the line of each entry, with as many on a line as fit."""
    places, x, line = [], 0, 0
    for width in widths:
        if x and x + width > WIDTH:
            x, line = 0, line + 1
        places.append((x, line))
        x = ceil((x + width + 4) / grid) * grid
    return places


class Glance(Poster):
    """Every power on one screen."""

    name = "powers"

    def __init__(
        self,
        rules: Rules,
        title: str = "TONIGHT'S POWERS",
        verb: str = "DONE",
        on: Callable[[], Go] = GO_BACK[1],
    ) -> None:
        super().__init__(title, verb, on)
        self._rules = rules

    def draw(self, canvas: Canvas) -> None:
        self.draw_frame(canvas)
        rules = self._rules
        powers = {key: getattr(rules, key) for key in RANK_KEYS} | {"always": rules.always | {JOKER}}
        entries = [
            (POWER_MARKS.get(key), f"{power_name(key)} {text}")
            for key, ranks in powers.items()
            if (text := words.listed(sorted(ranks.intersection(rules.ranks))))
        ] or [(None, "NO CARD HAS A POWER")]
        for font, pitch, grid in _LAYOUTS:
            places = _flowed([_MARK + font.width(text) for _, text in entries], grid)
            if places[-1][1] < 45 // pitch and all(font.width(text) <= WIDTH - _MARK for _, text in entries):
                break
        for (mark, text), (x, line) in zip(entries, places, strict=True):
            y = pages.BODY + pitch * line
            if mark:
                canvas.draw(mark, x, y + (font.height - mark.height) // 2)
            canvas.text(text, x + _MARK, y, font)
