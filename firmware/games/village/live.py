"""A saved game of Village Idiot."""

from collections.abc import Generator
from typing import Self

from engine.game import Event, Json
from engine.match import Match, Player
from engine.village.moves import is_penalty
from engine.village.position import Village
from firmware.games.village.evening import Evening
from firmware.games.village.penalties import Penalties
from firmware.storage.jobs import part_of
from firmware.storage.store import Store
from firmware.table.live_game import SavedGame
from firmware.table.ranking import Ranking, by_totals


class SavedVillage(SavedGame):
    """All the rounds so far, and any penalty that is still owed."""

    game = Village.game

    def __init__(self, store: Store, evening: Evening) -> None:
        super().__init__(store)
        self.evening = evening
        self.penalties = Penalties(evening)

    @classmethod
    def from_json(cls, store: Store, data: Json) -> Self:
        saved = cls(store, Evening.from_json(data["evening"]))
        saved.penalties.load(data["penalties"])
        return saved

    @classmethod
    def opens_at_once(cls, data: Json) -> bool:
        return all("checkpoint" in each for each in data["evening"]["rounds"])

    @classmethod
    def brought_up_to_date(cls, data: Json) -> Generator[float, None, Json]:
        old, new = data["evening"]["rounds"], list[Json]()
        for each in old:
            match = yield from part_of(Match.replayed(each, Village), len(new), len(old))
            new.append(match.to_json())
        return data | {"evening": data["evening"] | {"rounds": new}}

    def to_json(self) -> Json:
        return {"evening": self.evening.to_json(), "penalties": self.penalties.to_json()}

    @property
    def match(self) -> Match[Village]:
        return self.evening.match

    @property
    def over(self) -> bool:
        return self.evening.over

    @property
    def has_begun(self) -> bool:
        return len(self.evening.rounds) > 1 or super().has_begun

    def ranking(self) -> Ranking[Player]:
        return by_totals(self.evening.totals(), self.evening.flips())

    def rewind(self, moves: int) -> None:
        self.evening.rounds[-1] = self.match.rewound(moves)

    def moved(self) -> None:
        self.penalties.settle()

    def is_final(self, event: Event) -> bool:
        return is_penalty(event.move)

    def chooser(self) -> int | None:
        mayor = self.penalties.choosing_mayor()
        return self.match.turn if mayor is None else mayor

    def undo_point(self, seat: int) -> int | None:
        return None if self.penalties.due else super().undo_point(seat)
