"""One deal, played out. Only the match holds the true position; everyone else gets a view."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Generic, NamedTuple, TypeVar

from engine.errors import GameError, InvalidPosition
from engine.game import Event, Json, Move, Position
from engine.games import GAMES, read_position, write_position

P = TypeVar("P", bound=Position)


class Player(NamedTuple):
    """A person, or a bot of some level."""

    name: str
    level: str | None = None  # None is a person


class Match(Generic[P]):
    """A deal, its players and its moves. ``seed`` decides every chance after the deal."""

    def __init__(self, deal: P, players: Sequence[Player], seed: int) -> None:
        if len(players) != len(deal.hands):
            raise InvalidPosition(f"{len(players)} players for {len(deal.hands)} seats")
        for player in players:
            if player.level is not None:
                GAMES[deal.game].bot(player.level)
        self.players = list(players)
        self.seed = seed
        self._deal = deal.copy()
        self._position = deal.copy()
        self._position.seen = [0] * len(players)
        self._log: list[Event] = []

    @property
    def turn(self) -> int | None:
        return self._position.turn

    @property
    def people(self) -> list[int]:
        """The seats that are not bots."""
        return [seat for seat, player in enumerate(self.players) if player.level is None]

    def __len__(self) -> int:
        """The number of moves made."""
        return len(self._log)

    def view(self, seat: int | None) -> P:
        return self._position.view(seat)

    def log(self, seat: int | None, since: int = 0) -> list[Event]:
        """What has happened, as this seat saw it."""
        return [event.seen_by(seat) for event in self._log[since:]]

    def play(self, move: Move) -> Event:
        """Make the next move. Returns it as an onlooker sees it."""
        self._log.append(self._position.play(move))
        return self._log[-1].seen_by(None)

    def rewound(self, moves: int) -> "Match[P]":
        """A new match that has only the first moves of this one."""
        earlier = Match(self._deal, self.players, self.seed)
        for event in self._log[:moves]:
            earlier.play(event.move)
        return earlier

    def rng_for(self, purpose: str) -> Random:
        """Chance that depends only on the seed and the number of moves, so that a restart changes nothing."""
        return Random(f"{self.seed} {len(self)} {purpose}")

    luck = rng_for  # its released name

    def think(self) -> Iterator[Move]:
        """The thoughts of the bot whose turn it is."""
        seat = self._position.mover
        return GAMES[self._deal.game].bot(self.players[seat].level)(self.view(seat), self.rng_for("bot"))

    def to_json(self) -> Json:
        # The dealt cards and the bots' moves are stored, so no later shuffle or bot can change an old game.
        return {
            "players": [player._asdict() for player in self.players],
            "seed": self.seed,
            "deal": write_position(self._deal),
            "moves": " ".join([event.move for event in self._log]),
        }

    @staticmethod
    def from_json(data: Json, kind: type[P]) -> "Match[P]":
        """The match that ``to_json`` stored. Raises ``GameError`` if it is not a sound game of this kind."""
        deal = read_position(data["deal"])
        if not isinstance(deal, kind) or "?" in str(data["deal"]):
            raise GameError(f"this is not a whole deal of {kind.game}")
        match = Match(deal, [Player(str(p["name"]), p["level"]) for p in data["players"]], int(data["seed"]))
        for move in data["moves"].split():
            match.play(move)
        return match
