"""Which screen goes with a saved game as it stands, and who should be holding the device."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from display import pages
from display.canvas import Canvas
from engine.game import Event, Move, Position
from engine.match import Match, Player
from firmware.pocket.saves import LAST_RESULT
from firmware.table.curtain import Curtain
from firmware.table.live_game import SavedGame
from firmware.ui.context import Context
from firmware.ui.menu import Item
from firmware.ui.screen import HOME, Go, Screen, instead

if TYPE_CHECKING:
    from firmware.table.table_screen import Table
    from firmware.tour.route import Run

S = TypeVar("S", bound=SavedGame)


class Host:
    """What a game leaves to its surroundings. The kiosk has its own."""

    allows_undo = True
    hint_price = ""
    menu_needs_a_long_press = False
    run: "Run | None" = None  # on the tour

    def hint(self, show: Callable[[], Screen]) -> Go:
        """Where asking for a hint leads, from a menu over the table."""
        return instead(show())

    def draw_footer(self, canvas: Canvas, verb: str, note: str = "") -> None:
        """A table's bottom line, on the holder's turn."""
        if self.menu_needs_a_long_press:
            pages.footer(canvas, verb, b="", note=note or "HOLD B: MENU")
        else:
            pages.footer(canvas, verb, "MENU", note)

    def exits(self) -> list[Item]:
        """The last rows of the table's menu."""
        return [Item("QUIT", lambda: HOME, "SAVE AND GO HOME")]

    def tip(self, view: Position, move: Move) -> str:
        """A line of coaching for this turn."""
        return ""

    def is_over(self, saved: SavedGame) -> bool:
        return saved.over

    def result(self, sitting: "Sitting[Any]") -> Screen:
        """The screen for a game that is over."""
        return sitting.own_screen()


class Sitting(ABC, Generic[S]):
    """A saved game in people's hands. Nothing here is stored."""

    game: ClassVar[str]
    host = Host()
    slot = ""  # the name of its save, if that is not the game's

    def __init__(self, context: Context, saved: S) -> None:
        self.context, self.saved = context, saved
        self._holder: Player | None = None  # nobody, until a person has claimed the device

    @classmethod
    def choices(cls, context: Context) -> list[Item]:
        """This game's own rows on the new-game screen."""
        return []

    @classmethod
    def remark(cls, context: Context, players: int) -> str:
        """Anything unexpected about a deal to so many."""
        return ""

    @classmethod
    def help_rows(cls, context: Context) -> list[Item]:
        """This game's rows under HELP."""
        return []

    @classmethod
    def referee_rows(cls, context: Context) -> list[Item]:
        """This game's rows under REFEREE."""
        return []

    @classmethod
    @abstractmethod
    def deal(cls, context: Context, players: Sequence[Player]) -> Self:
        """A new game, as ``choices`` has set it up."""

    @abstractmethod
    def own_screen(self) -> Screen:
        """The screen for the game as it stands, with the right person holding the device."""

    @abstractmethod
    def sentence(self, event: Event) -> str:
        """A move, for the log."""

    def curtain_note(self) -> str:
        """A line for whoever is about to take the device."""
        return ""

    def on_leaving(self, seat: int) -> Callable[[], Screen] | None:
        """What gives this person's seat to a bot, if the game allows that."""
        return None

    @abstractmethod
    def copy_at(self, moves: int) -> "Sitting[Any]":
        """This deal as it stood after so many moves. Nothing that is done to the copy is saved or counted."""

    @abstractmethod
    def table(self) -> "Table[Any]":
        """The table, as the holder sees it."""

    def keep_up(self) -> None:
        """Review a lone player's moves as they go, so that the review opens at once."""
        if len(self.match.people) == 1:
            self.context.spare_work = self.saved.review_work()

    def is_news(self, event: Event) -> bool:
        """Whether someone who missed this move should be told of it."""
        return True

    @property
    def match(self) -> Match[Any]:
        return self.saved.match

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.match.players]

    def is_you(self, player: Player) -> bool:
        """Whether to speak to this player rather than of them: they are the only person at the table."""
        return player.level is None and len(self.match.people) == 1

    @property
    def holder(self) -> int:
        """The seat of the person who holds the device, or should."""
        return self.match.players.index(self._holder) if self._holder else self.wanted()

    def wanted(self) -> int:
        """The person who should hold the device. It stays where it is while bots play."""
        people, chooser = self.match.people, self.saved.chooser()
        if chooser is not None and chooser in people:
            return chooser
        if self._holder:
            return self.holder
        coming = [] if chooser is None else self.match.view(None).opponents(chooser)
        return next((seat for seat in coming if seat in people), people[0])

    def screen(self) -> Screen:
        """The result, a curtain if the device must change hands, or else the game's own screen."""
        if self.host.is_over(self.saved):
            self.context.settings["has_finished_a_game"] = True
            self.context.settings[LAST_RESULT] = self.slot or self.game
            return self.host.result(self)
        wanted = self.match.players[self.wanted()]
        if len(self.match.people) > 1 and self.match.turn is not None and wanted != self._holder:
            return Curtain(
                wanted.name,
                partial(self._hand_to, wanted),
                self.on_leaving(self.wanted()),
                self.curtain_note(),
                way_out=not self.host.menu_needs_a_long_press,
            )
        return self.own_screen()

    def _hand_to(self, person: Player) -> tuple[Screen, list[str]]:
        """Their screen, and what they missed if the table's one move for each player cannot tell it."""
        self._holder = person
        log = self.match.recent(self.holder)
        own = [number for number, event in enumerate(log) if event.seat == self.holder]
        missed = [event for event in log[own[-1] + 1 if own else 0 :] if self.is_news(event)]
        crowded = len({event.seat for event in missed}) < len(missed)
        return self.own_screen(), [self.sentence(event) for event in missed] if crowded else []

    def open(self) -> Screen:
        """Make this the game that the next start goes back to."""
        self.context.settings["open"] = self.slot or self.game
        self._holder = None  # anyone may have pressed the key that led here
        return self.screen()

    def start(self) -> Screen:
        """Open a game that is not saved yet."""
        screen = self.open()
        self.saved.save()
        return screen

    def undo(self, moves: int) -> Screen:
        """Play on from just after this many moves."""
        self.saved.go_back(moves, self.holder)
        return self.start()
