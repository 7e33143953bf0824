"""The day's puzzle and the day's deal, at the table."""

from collections.abc import Callable
from datetime import date

from display import pages
from display.canvas import Canvas
from engine.game import Position
from firmware.daily.days import puzzle_of
from firmware.daily.saved import RECORD, Day, SavedDays
from firmware.games.idiot.live_idiot import LiveIdiot
from firmware.games.pass_and_play import PassAndPlay
from firmware.pocket.playing import coach_of, note_that_it_was_played
from firmware.puzzles.attempts import Attempts
from firmware.storage.settings import OPEN
from firmware.table.ending import Ending
from firmware.table.surroundings import Surroundings
from firmware.ui.context import Context
from firmware.ui.menu import Item
from firmware.ui.screen import Go, Screen, Shareable, from_home
from firmware.ui.speech import Says, plain


def puzzle_in_brief(went: Day) -> str:
    """A cross for each miss, and a nought once it is solved."""
    crosses = "X" * went.misses if went.misses < 5 else f"{went.misses}X"
    return "SHOWN" if went.puzzle == "shown" else crosses + "O" * bool(went.puzzle)


def deal_in_brief(went: Day) -> str:
    return f"WON IN {went.turns}{'*' * went.hinted}" if went.deal == "won" else went.deal.upper()


def in_brief(went: Day) -> list[str]:
    """It spoils nothing."""
    parts = {"PUZZLE": puzzle_in_brief(went), "DEAL": deal_in_brief(went), "STREAK": str(went.streak)}
    return [f"{what} {how}" for what, how in parts.items() if how]


def link_to(day: date, went: Day) -> Shareable:
    if not went.streak:
        return Shareable("today's challenge", "Idiot has a puzzle and a deal for today.", "today")
    return Shareable("my result", f"IDIOT {day} - {' / '.join(in_brief(went))}", "today")


class DailyAttempts(Attempts):
    """Every try is counted until it is solved or shown. The rating is left alone."""

    def __init__(self, context: Context, day: date) -> None:
        super().__init__(context, False, puzzle_of(day))
        self._saved, self._day, self._has_missed = SavedDays.load(context.store), day, False
        self.is_the_first &= not self._saved.best

    def _note(self, done: str = "", misses: int = 0) -> None:
        went = self._saved.on(self._day)
        if not went.puzzle:
            self._saved.note(self._day, went._replace(puzzle=done, misses=went.misses + misses))
        self.standing = f"DAILY STREAK: {self._saved.streak(self._day)}"

    def count(self, solved: bool) -> None:
        if solved or not self._has_missed:
            self._note("solved" if solved else "", misses=not solved)
        self._has_missed = not solved

    def try_again(self) -> None:
        self._has_missed = False

    def at_stake(self) -> str:
        return "" if self._saved.on(self._day).puzzle else "TODAY'S RESULT WILL SAY THAT IT WAS SHOWN."

    def show_the_way(self) -> None:
        self._note("shown")


def at_the_table(context: Context, onward: Callable[[], Screen]) -> Screen:
    """The latest daily deal, or its result."""
    saved = SavedDays.load(context.store)
    game = saved.game
    assert game

    def result() -> Screen | None:
        if not game.over:
            return None
        note_that_it_was_played(context, game)
        return DealResult(context, saved, game, surroundings, onward)

    if not game.over:
        context.settings[OPEN] = RECORD
    surroundings = coach_of(context, game, saved.save_unless_replaced).surroundings()
    return PassAndPlay(context, game, surroundings, result).screen()


class DealResult(Ending):
    """How the day's deal went."""

    verb = "GO ON"

    def __init__(
        self,
        context: Context,
        saved: SavedDays,
        game: LiveIdiot,
        coach: Surroundings,
        onward: Callable[[], Screen],
    ) -> None:
        super().__init__(context.clock, coach)
        self._view, self._went, self._onward = game.view(0), saved.on(saved.dealt_on), onward
        self.link = link_to(saved.dealt_on, self._went)

    def position(self) -> Position:
        return self._view.position

    def go_on(self) -> Go:
        return from_home(self._onward())

    def rows(self) -> list[Item]:
        return []

    def _lines(self) -> list[str]:
        went, rival = self._went, self._view.names[1]
        came = f"YOU BEAT {rival} IN {went.turns} TURNS!" if went.deal == "won" else "YOU ARE THE IDIOT!"
        return [came, f"DAILY STREAK: {went.streak}"]

    def says(self) -> Says:
        return "the day's deal is over", *map(plain, self._lines()), *super().says()

    def draw(self, canvas: Canvas) -> None:
        pages.heading(canvas, "THE DAY'S DEAL")
        pages.lines(canvas, self._lines(), y=16)
        super().draw(canvas)
