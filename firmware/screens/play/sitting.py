"""A game in progress: its players, its save, and the screen that it is on."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar, Self

from engine.game import Event, Json, Move, Position
from engine.match import Match, Player
from firmware.records.stats import count_game
from firmware.screens.base import HOME, Screen
from firmware.screens.context import Context
from firmware.screens.parts.menu import Item
from firmware.screens.play.curtain import Curtain


class Host:
    """What a game leaves to its surroundings. The kiosk has its own."""

    def exits(self) -> list[Item]:
        return [Item("QUIT", lambda: HOME, "SAVE AND GO HOME")]

    def tip(self, view: Position, move: Move) -> str:
        """A line of coaching for this turn."""
        return ""

    def result(self, sitting: "Sitting") -> Screen:
        return sitting.own_screen()


class Sitting(ABC):
    game: ClassVar[str]  # the engine's name for it, and the name of its save
    usual_opponents: ClassVar[int]
    host = Host()

    def __init__(self, context: Context) -> None:
        self.context = context
        self.retried = False  # a move was taken back with knowledge of what followed
        self._holder: Player | None = None  # nobody, until a person has claimed the device

    @classmethod
    def choices(cls, context: Context) -> list[Item]:
        """This game's own rows on the new-game screen."""
        return []

    @classmethod
    @abstractmethod
    def deal(cls, context: Context, players: Sequence[Player]) -> Self: ...

    @classmethod
    @abstractmethod
    def from_json(cls, context: Context, data: Json) -> Self: ...

    @abstractmethod
    def to_json(self) -> Json: ...

    @property
    @abstractmethod
    def match(self) -> Match[Any]:
        """The deal on the table."""

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @abstractmethod
    def own_screen(self) -> Screen:
        """The screen for the game as it stands, with the right person holding the device."""

    @abstractmethod
    def rewind(self, moves: int) -> None:
        """Go back to just after this many moves of the deal on the table."""

    @abstractmethod
    def finish(self) -> list[Player]:
        """The players from the winner down, once the game is over."""

    @classmethod
    def from_save(cls, context: Context, data: Json) -> Self:
        sitting = cls.from_json(context, data)
        sitting.retried = bool(data.get("retried"))
        if not sitting.match.people:
            raise ValueError("no person plays")
        return sitting

    @classmethod
    def unfinished(cls, context: Context) -> Self | None:
        sitting = context.store.load(cls.game, partial(cls.from_save, context))
        return sitting if sitting and not sitting.over else None

    @abstractmethod
    def sentence(self, event: Event) -> str:
        """A move, for the log."""

    @property
    def holder(self) -> int:
        """The seat of the person who holds the device, or should."""
        return self.match.players.index(self._holder) if self._holder else self.wanted()

    def chooser(self) -> int | None:
        """The seat that the game is waiting for."""
        return self.match.turn

    def wanted(self) -> int:
        """The person who should hold the device. It stays where it is while bots play."""
        people, chooser = self.match.people, self.chooser()
        if chooser is not None and chooser in people:
            return chooser
        if self._holder:
            return self.holder
        coming = [] if chooser is None else self.match.view(None).opponents(chooser)
        return next((seat for seat in coming if seat in people), people[0])

    def screen(self) -> Screen:
        if self.over:
            return self.host.result(self)
        wanted = self.match.players[self.wanted()]
        if len(self.match.people) > 1 and self.match.turn is not None and wanted != self._holder:
            return Curtain(wanted.name, partial(self._hand_to, wanted))
        return self.own_screen()

    def _hand_to(self, person: Player) -> tuple[Screen, list[str]]:
        """Their screen, and what they missed if the table's one move for each player cannot tell it."""
        self._holder = person
        log = self.match.log(self.holder)
        own = [number for number, event in enumerate(log) if event.seat == self.holder]
        missed = [event for event in log[own[-1] + 1 if own else 0 :] if not event.move.startswith("up:")]
        crowded = len({event.seat for event in missed}) < len(missed)
        return self.own_screen(), [self.sentence(event) for event in missed] if crowded else []

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.match.players]

    def open(self) -> Screen:
        """Make this the game that the next start goes back to."""
        self.context.settings["open"] = self.game
        self._holder = None  # anyone may have pressed the key that led here
        return self.screen()

    def start(self) -> Screen:
        screen = self.open()
        self.save()
        return screen

    def save(self) -> None:
        self.context.store.save(self.game, self.to_json() | {"retried": self.retried})

    def play(self, move: Move) -> Event:
        event = self.match.play(move)
        self.moved()
        self.save()
        if self.over and len(self.match.people) == 1:
            self._count()
        return event

    @abstractmethod
    def moved(self) -> None:
        """Called after each move, before the save."""

    def _count(self) -> None:
        finish, me = self.finish(), self.match.players[self.holder]
        level = next(player.level for player in finish if player.level)
        count_game(
            self.context.store,
            self.game,
            level,
            won=finish[0] == me,
            idiot=finish[-1] == me,
            retried=self.retried,
        )

    def slip(self) -> int | None:
        """The number of the holder's last move, if it drew no card and none has been turned over since."""
        log = self.match.log(self.holder)
        for number, event in reversed(list(enumerate(log))):
            if event.blind or event.move.startswith("forget"):
                break
            if event.seat in self.match.people:
                blameless = event.seat == self.holder and not (event.drawn or event.move.startswith("up:"))
                return number if blameless else None
        return None

    def retry(self, moves: int) -> Screen:
        """Play on from an earlier moment. If that unsees anyone else's move, the game is counted apart."""
        self.retried |= self.over or any(event.seat != self.holder for event in self.match.log(None, moves))
        self.rewind(moves)
        return self.start()
