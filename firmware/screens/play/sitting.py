"""A game in progress: its players, its save, and the screen that it is on."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar, Self

from engine.game import Event, Json, Move
from engine.match import Match, Player
from firmware.context import Context
from firmware.screens.base import Screen
from firmware.screens.menu import Item


class Sitting(ABC):
    game: ClassVar[str]  # the engine's name for it, and the name of its save
    title: ClassVar[str]
    usual_opponents: ClassVar[int]

    def __init__(self, context: Context) -> None:
        self.context = context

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
    def screen(self) -> Screen:
        """The screen for the game as it stands."""

    @classmethod
    def unfinished(cls, context: Context) -> Self | None:
        sitting = context.store.load(cls.game, partial(cls.from_json, context))
        return sitting if sitting and not sitting.over else None

    @property
    def holder(self) -> int:
        """The seat of the person who holds the device."""
        return self.match.people[0]

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.match.players]

    def open(self) -> Screen:
        """Make this the game that the next start goes back to."""
        self.context.settings["open"] = self.game
        return self.screen()

    def start(self) -> Screen:
        screen = self.open()
        self.save()
        return screen

    def save(self) -> None:
        self.context.store.save(self.game, self.to_json())

    def play(self, move: Move) -> Event:
        event = self.match.play(move)
        self.save()
        return event
