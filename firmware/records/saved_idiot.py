"""A saved game of Idiot."""

from typing import Self

from engine.game import Event, Json
from engine.idiot.moves import parse
from engine.idiot.position import Idiot
from engine.match import Match, Player
from firmware.records.saved_game import SavedGame
from firmware.records.store import Store


class SavedIdiot(SavedGame):
    """One deal, from the swap to the Idiot."""

    game = Idiot.game

    def __init__(self, store: Store, match: Match[Idiot]) -> None:
        super().__init__(store)
        self._match = match
        self.moved()

    @classmethod
    def from_json(cls, store: Store, data: Json) -> Self:
        return cls(store, Match.from_json(data["match"], Idiot))

    def to_json(self) -> Json:
        return {"match": self.match.to_json()}

    @property
    def match(self) -> Match[Idiot]:
        return self._match

    @property
    def over(self) -> bool:
        return self.match.turn is None

    def finish(self) -> list[Player]:
        return [self.match.players[seat] for seat in self.match.view(None).out]

    def rewind(self, moves: int) -> None:
        self._match = self._match.rewound(moves)

    def moved(self) -> None:
        """Bots swap at once."""
        while self.match.view(None).swapping and self.match.turn not in self.match.people:
            *_, move = self.match.think()
            self.match.play(move)

    def is_final(self, event: Event) -> bool:
        return event.blind or parse(event.move).kind == "up"
