"""A game of Village Idiot in progress."""

from collections.abc import Sequence
from typing import Self

from display.village import words
from engine.game import Event, Json
from engine.match import Match, Player
from engine.village.evening import Evening
from engine.village.penalties import Penalties
from engine.village.position import Village
from firmware.screens.base import Screen
from firmware.screens.context import Context
from firmware.screens.parts.menu import Item, on_off
from firmware.screens.play.sitting import Sitting
from firmware.screens.settings import remembered
from firmware.screens.village.interval import round_over
from firmware.screens.village.table import VillageTable

LENGTHS = (1, 3, 6)


class VillageSitting(Sitting):
    game = "village"
    usual_opponents = 3

    def __init__(self, context: Context, evening: Evening) -> None:
        super().__init__(context)
        self.evening = evening
        self.penalties = Penalties(evening)

    @classmethod
    def choices(cls, context: Context) -> list[Item]:
        return [
            remembered(context, "ROUNDS", "village.rounds", LENGTHS, 6),
            remembered(context, "MAYOR'S RULES", "village.rituals", (False, True), True, on_off),
        ]

    @classmethod
    def deal(cls, context: Context, players: Sequence[Player]) -> Self:
        settings = context.settings
        length, rituals = (
            settings.recall("village.rounds", LENGTHS, 6),
            settings.recall("village.rituals", (False, True), True),
        )
        return cls(context, Evening.deal(players, context.rng, length, rituals, settings["score.points"]))

    @classmethod
    def from_json(cls, context: Context, data: Json) -> Self:
        sitting = cls(context, Evening.from_json(data["evening"]))
        sitting.penalties.load(data["penalties"])
        return sitting

    def to_json(self) -> Json:
        return {"evening": self.evening.to_json(), "penalties": self.penalties.to_json()}

    @property
    def match(self) -> Match[Village]:
        return self.evening.match

    @property
    def over(self) -> bool:
        return self.evening.over

    def chooser(self) -> int | None:
        mayor = self.penalties.choosing_mayor()
        return self.match.turn if mayor is None else mayor

    def sentence(self, event: Event) -> str:
        return words.sentence(event, self.names)

    def moved(self) -> None:
        self.penalties.settle()

    def slip(self) -> int | None:
        return None if self.penalties.due else super().slip()

    def rewind(self, moves: int) -> None:
        self.evening.rounds[-1] = self.match.rewound(moves)

    def finish(self) -> list[Player]:
        return self.evening.standings()

    def own_screen(self) -> Screen:
        if self.match.turn is None:
            return round_over(self, self.evening, self._rematch)
        return VillageTable(self, self.evening, self.penalties)

    def _rematch(self) -> Screen:
        old = self.evening
        fresh = Evening.deal(
            old.rounds[0].players, self.context.rng, old.length, old.with_rituals, old.points
        )
        return type(self)(self.context, fresh).start()
