"""The attract loop. It lies under every other screen of the kiosk, so going home means coming here."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count

from display import attract
from display.canvas import Canvas
from display.font import capitals
from engine.bots import choose
from engine.game import Position
from engine.games import GAMES
from firmware.games import KINDS
from firmware.screens.base import Go, Screen
from firmware.screens.context import Context
from firmware.screens.idle import Timeouts
from firmware.screens.kiosk.attraction import Attraction
from firmware.screens.kiosk.lock import Lock
from firmware.screens.kiosk.still_there import StillThere
from firmware.screens.kiosk.visit import Visit
from firmware.screens.play.new_game import BOT_NAMES
from input.keys import Key

DAY = 24 * 3600 * 1000  # counted from power-on, since a Pi does not know the date
MOVE, DRIFT = 1400, 250  # ms
LONGEST_GAME = 60  # moves

Picture = Callable[[Canvas, int], None]


class Demo(Screen):
    """Shows one picture after another until any key is pressed."""

    name = "demo"
    unattended = True

    def __init__(self, context: Context, unlocked: Callable[[], Go]) -> None:
        self._context, self._lock = context, Lock(context, unlocked)
        self._opened = context.now
        self._day, self._tally = 0, [0, 0]  # games won by the machine, and by visitors
        self._beats = count()
        self._view: Position | None = None

    @property
    def holds(self) -> tuple[Key, ...]:
        return ()

    def timeouts(self) -> Timeouts:
        settings = self._context.settings
        ask, blank = settings["kiosk.ask_after"], settings["kiosk.blank_after"]
        if blank:  # never while a visitor's game is still up
            blank = max(blank, ask + settings["kiosk.leave_after"])
        return Timeouts(blank=blank, ask=ask)

    def still_there(self) -> Screen:
        return StillThere(self._context)

    def show(self) -> Go:
        self._loop, self._view = self._pictures(), None
        return self.tick()

    def tick(self) -> Go:
        self._picture, duration = next(self._loop)
        self._beat, self.due = next(self._beats), self._context.now + duration
        return None

    def press(self, key: Key) -> Go:
        return Visit(self._context, self._lock.items(), self._count).deal(
            self._context.settings["kiosk.game"]
        )

    def draw(self, canvas: Canvas) -> None:
        self._picture(canvas, self._beat)

    def position(self) -> Position | None:
        return self._view

    def _today(self) -> list[int]:
        if (day := (self._context.now - self._opened) // DAY) != self._day:
            self._day, self._tally = day, [0, 0]
        return self._tally

    def _count(self, visitor_won: bool) -> None:
        self._today()[1 if visitor_won else 0] += 1

    def _pictures(self) -> Iterator[tuple[Picture, int]]:
        message = capitals(self._context.settings["kiosk.message"])
        while True:
            for kind in KINDS.values():
                machine, visitors = self._today()
                yield from [(attract.draw_title, DRIFT)] * 40
                tally = f"TODAY\nVISITORS {visitors}\nTHE MACHINE {machine}"
                for text in filter(None, (message, tally, f"WATCH A GAME OF {kind.title}")):
                    yield from [(partial(attract.draw_words, text=text), DRIFT)] * 20
                yield from self._game(kind.attraction())
                self._view = None
                yield from [(partial(attract.draw_words, text=""), DRIFT)] * 64  # a rest for the panel

    def _game(self, attraction: Attraction) -> Iterator[tuple[Picture, int]]:
        game = attraction.demo_deal(self._context.rng)
        names, bot = BOT_NAMES["normal"][: len(game.hands)], GAMES[game.game].bots["normal"]
        for _ in range(LONGEST_GAME):
            event = game.play(choose(bot, game, self._context.rng)).seen_by(None)
            view = self._view = game.view(None)
            pile, news, lesson = attraction.commentary(event, view)
            players = [(name, view.cards_left(seat)) for seat, name in enumerate(names)]
            yield (
                partial(
                    attract.draw_game,
                    players=players,
                    pile=pile,
                    news=f"{names[event.seat]} {news}",
                    lesson=lesson,
                ),
                MOVE,
            )
            if view.out:
                return
