"""The end of a game of Idiot."""

from collections.abc import Callable, Sequence
from functools import partial

from display import art, pages
from display.canvas import Canvas
from display.font import LARGE, SMALL
from display.sprite import WIDTH, Sprite, block
from engine.game import Event
from engine.idiot.position import Idiot
from firmware.games.idiot.live_idiot import IdiotView
from firmware.games.idiot.tally import Tally
from firmware.games.idiot.words import highlight
from firmware.table.ending import Ending
from firmware.table.nameplates import ordinal
from firmware.table.surroundings import Surroundings
from firmware.ui.context import Clock
from firmware.ui.menu import Item
from firmware.ui.pages import Confirm, Poster
from firmware.ui.screen import Close, Go, Screen, instead
from firmware.ui.speech import Says, called, plain, some

_ROWS = 3  # of the finishing order


class Result(Ending):
    """The finishing order, with a rematch, the same deal and the tally."""

    def __init__(
        self,
        clock: Clock,
        view: IdiotView,
        log: Sequence[Event],
        coach: Surroundings,
        rematch: Callable[[], Screen],
        same_deal: Callable[[], Screen],
    ) -> None:
        """``view`` is a lone player's own, or else an onlooker's."""
        super().__init__(clock, None if view.seat is None else coach)
        self._rematch, self._same_deal = rematch, same_deal
        self._seat, self._names, self._view, self._tally = view.seat, view.names, view.position, view.tally
        self.fact = highlight(log, view.names, view.seat)

    def position(self) -> Idiot:
        return self._view

    def go_on(self) -> Go:
        return instead(self._rematch())

    def rows(self) -> list[Item]:
        return [
            Item("WINS SO FAR", partial(_TallyBoard, self._tally, self._names), "LOOK"),
            Item("THE SAME DEAL AGAIN", self._ask_to_deal_again, "DEAL"),
        ]

    def _ask_to_deal_again(self) -> Go:
        text = "EVERYONE GETS THE CARDS THAT THEY HAD. IT COUNTS UNDER WINS SO FAR, BUT IN NO OTHER RECORD."
        return Confirm("THE SAME DEAL AGAIN?", text, "DEAL", lambda: Close(self, self._same_deal()))

    def _title(self) -> tuple[str, Sprite]:
        out = self._view.out
        if self._seat is None:
            return f"{self._names[out[0]]} WINS!", art.CROWN
        place = out.index(self._seat)
        if place == len(out) - 1:
            return "YOU ARE THE IDIOT!", art.JESTER
        return (f"YOU CAME {ordinal(place)}", art.ROSETTE) if place else ("YOU WIN!", art.CROWN)

    def says(self) -> Says:
        *others, idiot = (called(self._names[seat]) for seat in self._view.out)
        yield plain(self._title()[0])
        yield "it was a stalemate" if self._view.stalemate else ""
        yield f"{', then '.join(others)} went out"
        yield "" if self._view.out[-1] == self._seat else f"{idiot} is the Idiot"
        yield from super().says()

    def draw(self, canvas: Canvas) -> None:
        title, picture = self._title()
        game = f"GAME {self._tally.games}" if self._tally.games > 1 else ""
        pages.heading(canvas, title, "STALEMATE" if self._view.stalemate else game)
        names = self._names
        # Two columns of long names need the picture's room.
        left = 0 if len(names) > _ROWS and max(map(LARGE.width, names)) > 18 else 35
        if left:
            canvas.draw(picture, 16 - picture.width // 2, 24 - picture.height // 2)
        self._draw_order(canvas, left)
        super().draw(canvas)

    def _draw_order(self, canvas: Canvas, left: int) -> None:
        """From the second game on, a star counts each player's wins."""
        out, tally = self._view.out, self._tally
        pitch = (WIDTH - left) // 2 - 3  # the second column has the word IDIOT too
        for place, seat in enumerate(out):
            column, row = divmod(place, _ROWS)
            x, y = left + pitch * column, 12 + 9 * row + (4 if len(out) == 2 else 0)
            last = place == len(out) - 1
            if len(out) <= _ROWS:
                canvas.text("IDIOT" if last else ordinal(place), x + 6, y)
            else:
                canvas.text(str(place + 1), x, y)
            end = canvas.text(self._names[seat], x + (35 if len(out) <= _ROWS else 8), y)
            if seat == self._seat:
                canvas.invert(
                    block(LARGE.width(self._names[seat]) + 2, 9),
                    end - LARGE.width(self._names[seat]) - 1,
                    y - 1,
                )
            if last and len(out) > _ROWS:
                canvas.text("IDIOT", end + 4, y + 1, SMALL)
            elif tally.games > 1 and tally.won[seat]:
                canvas.text(f"★{min(tally.won[seat], 99)}", end + 3, y + 1, SMALL)


class _TallyBoard(Poster):
    name = "tally"

    def __init__(self, tally: Tally, names: list[str]) -> None:
        super().__init__("")
        self._tally, self._names = tally, names

    def says(self) -> Says:
        yield f"you have played {some(self._tally.games, 'game')}"
        for name, won, idiot in zip(self._names, self._tally.won, self._tally.idiot, strict=True):
            yield f"{called(name)} won {won}, and came last in {idiot}"

    def draw(self, canvas: Canvas) -> None:
        tally = self._tally
        seats = sorted(range(len(self._names)), key=lambda seat: (-tally.won[seat], tally.idiot[seat]))
        lines = [("1 GAME" if tally.games == 1 else f"{tally.games} GAMES", "WON", "IDIOT")]
        lines += [(self._names[seat], str(tally.won[seat]), str(tally.idiot[seat])) for seat in seats]
        pitch = 8 if len(seats) > 4 else 11
        for number, (name, won, idiot) in enumerate(lines):
            canvas.text(name, 0, pitch * number)
            canvas.text(won, 88, pitch * number, align="right")
            canvas.text(idiot, WIDTH, pitch * number, align="right")
        pages.footer(canvas)
