"""A game of Idiot in progress."""

from collections.abc import Sequence
from typing import Self

from display.idiot import words
from engine.game import Event, Json
from engine.idiot.position import Idiot
from engine.idiot.rules import Rules
from engine.match import Match, Player
from firmware.records.rule_sets import RuleSets
from firmware.screens.base import Screen
from firmware.screens.context import Context
from firmware.screens.idiot.result import Result
from firmware.screens.idiot.swap import Swap
from firmware.screens.idiot.table import IdiotTable
from firmware.screens.parts.menu import Item, choice
from firmware.screens.play.sitting import Sitting


class IdiotSitting(Sitting):
    game = "idiot"
    usual_opponents = 1

    def __init__(self, context: Context, match: Match[Idiot]) -> None:
        super().__init__(context)
        self._match = match
        self.moved()

    @classmethod
    def choices(cls, context: Context) -> list[Item]:
        shelf = RuleSets(context.store)
        return [choice("RULES", list(shelf.sets), shelf.name, shelf.choose)]

    @classmethod
    def deal(cls, context: Context, players: Sequence[Player], rules: Rules | None = None) -> Self:
        deal = Idiot.deal(len(players), context.rng, rules or RuleSets(context.store).tonight)
        return cls(context, Match(deal, players, context.rng.getrandbits(32)))

    @classmethod
    def from_json(cls, context: Context, data: Json) -> Self:
        return cls(context, Match.from_json(data["match"], Idiot))

    def to_json(self) -> Json:
        return {"match": self.match.to_json()}

    @property
    def match(self) -> Match[Idiot]:
        return self._match

    @property
    def over(self) -> bool:
        return self.match.turn is None

    def own_screen(self) -> Screen:
        if self.over:
            return Result(
                self, lambda: self.deal(self.context, self.match.players, self.match.view(None).rules).start()
            )
        return Swap(self) if self.match.view(None).swapping else IdiotTable(self)

    def sentence(self, event: Event) -> str:
        return words.sentence(event, self.names)

    def rewind(self, moves: int) -> None:
        self._match = self._match.rewound(moves)

    def finish(self) -> list[Player]:
        return [self.match.players[seat] for seat in self.match.view(None).out]

    def moved(self) -> None:
        """Bots swap at once."""
        while self.match.view(None).swapping and self.match.turn not in self.match.people:
            *_, move = self.match.think()
            self.match.play(move)
