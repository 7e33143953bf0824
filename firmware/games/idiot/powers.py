"""Every power of a rule set, on one screen."""

from collections.abc import Callable
from math import ceil

from display import pages
from display.canvas import Canvas
from display.font import LARGE, SMALL
from display.sprite import WIDTH
from engine.cards import Rank
from engine.idiot.rules import RANK_KEYS, Rules
from firmware.games.idiot import aloud, words
from firmware.games.idiot.marks import POWER_MARKS
from firmware.games.idiot.rule_card import power_name, ranks_with
from firmware.ui.pages import Poster, go_back
from firmware.ui.screen import Go
from firmware.ui.speech import Says, joined, plain

_MARK = 7  # the room for a power's mark
_FEW = 4
_BODY_HEIGHT = 45
# A font, the distance between its lines, and that between its columns. The first that fits is used.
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


def _listed(rules: Rules, ranks: frozenset[Rank]) -> str:
    """Or those that are left out, if they are much fewer."""
    others = [rank for rank in rules.ranks if rank not in ranks]
    if len(others) > _FEW:
        return words.listed(sorted(ranks))
    return f"ALL BUT {words.listed(others)}" if others else "ALL"


class Powers(Poster):
    """Every power on one screen."""

    name = "powers"

    def __init__(
        self,
        rules: Rules,
        title: str = "TONIGHT'S POWERS",
        verb: str = "DONE",
        on: Callable[[], Go] = go_back,
    ) -> None:
        super().__init__(title, verb, on)
        self._rules = rules

    def says(self) -> Says:
        yield plain(self.title)
        powers = {power: ranks for power in RANK_KEYS if (ranks := ranks_with(self._rules, power))}
        for power, ranks in powers.items():
            yield f"the power {plain(power_name(power))} belongs to {joined(map(aloud.name, sorted(ranks)))}"
        yield "" if powers else "no card has a power"

    def draw(self, canvas: Canvas) -> None:
        self.draw_frame(canvas)
        entries = [
            (POWER_MARKS.get(power), f"{power_name(power)} {_listed(self._rules, ranks)}")
            for power in RANK_KEYS
            if (ranks := ranks_with(self._rules, power))
        ] or [(None, "NO CARD HAS A POWER")]
        for font, pitch, grid in _LAYOUTS:
            widths = [_MARK + font.width(text) for _, text in entries]
            places = _flowed(widths, grid)
            _, last_line = places[-1]
            if last_line < _BODY_HEIGHT // pitch and max(widths) <= WIDTH:
                break
        for (mark, text), (x, line) in zip(entries, places, strict=True):
            y = pages.BODY + pitch * line
            if mark:
                canvas.draw(mark, x, y + (font.height - mark.height) // 2)
            canvas.text(text, x + _MARK, y, font)
