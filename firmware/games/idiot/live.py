"""A saved game of Idiot."""

from collections.abc import Generator, Iterator
from typing import Self

from engine.game import Event, Json
from engine.idiot.moves import parse
from engine.idiot.position import Idiot
from engine.match import Match, Player
from engine.seal import is_sealed, sealed
from firmware.games.idiot.suits import Suits
from firmware.games.idiot.tally import Tally
from firmware.storage.store import Store
from firmware.table.live_game import SavedGame
from firmware.table.ranking import Ranking, by_order


class SavedIdiot(SavedGame):
    """One deal, from the swap to the Idiot."""

    game = Idiot.game

    def __init__(self, store: Store, match: Match[Idiot]) -> None:
        super().__init__(store)
        self._match = match
        self._suits: Suits | None = None
        self.tally = Tally.fresh(len(match.players))  # of the games before this one
        self.moved()

    @classmethod
    def from_json(cls, store: Store, data: Json) -> Self:
        match = Match.from_json(data["match"], Idiot)
        suits = Suits.from_json(data["suits"], match) if is_sealed(data.get("suits"), data["match"]) else None
        saved = cls(store, match)
        saved._suits = suits
        if "tally" in data:
            saved.tally = Tally.from_json(data["tally"], len(match.players))
        return saved

    @classmethod
    def opens_at_once(cls, data: Json) -> bool:
        return "checkpoint" in data["match"]

    @classmethod
    def brought_up_to_date(cls, data: Json) -> Generator[float, None, Json]:
        match = yield from Match.replayed(data["match"], Idiot)
        return data | SavedIdiot(Store(), match).to_json()

    def to_json(self) -> Json:
        match = self.match.to_json()
        return {"match": match, "suits": sealed(self.suits.to_json(), match), "tally": self.tally._asdict()}

    @property
    def suits(self) -> Suits:
        self._suits = self._suits or Suits.at_the_deal(self.match)
        self._suits.catch_up(self.match)
        return self._suits

    @property
    def match(self) -> Match[Idiot]:
        return self._match

    @property
    def over(self) -> bool:
        return self.match.turn is None

    @property
    def final_tally(self) -> Tally:
        """With this game, once it is over."""
        return self.tally.after(self.match.view(None).out)

    @property
    def has_begun(self) -> bool:
        return len(self.match) >= 2 * len(self.match.players)

    def ranking(self) -> Ranking[Player]:
        return by_order(self.match.players[seat] for seat in self.match.view(None).out)

    def rewind(self, moves: int) -> None:
        self._match, self._suits = self._match.rewound(moves), None

    def review_work(self) -> Iterator[object]:
        yield from super().review_work()
        if self.over and any(note.turns for note in self.review.notes):
            from firmware.puzzles.progress import collect_missed_win

            yield from collect_missed_win(self.store, self.review)

    def hand_to_a_bot(self, seat: int) -> None:
        """It plays as the other bots do. The game is then nobody's own, so it is not counted."""
        players = self.match.players
        level = next((player.level for player in players if player.level), "normal")
        self.match.hand_over(seat, Player(players[seat].name, level))
        if len(people := self.match.people) == 1:
            self.match.hand_over(people[0], Player("YOU"))
        self.id = ""
        self.moved()
        self.save()

    def moved(self) -> None:
        """Bots swap at once."""
        while self.match.view(None).swapping and self.match.turn not in self.match.people:
            *_, move = self.match.think()
            self.match.play(move)

    def is_final(self, event: Event) -> bool:
        return event.blind or parse(event.move).kind == "up"
