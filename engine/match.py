"""One deal, played out. Only the match holds the true position; everyone else gets a view."""

from collections.abc import Generator, Iterator, Sequence
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from engine.bots import Bot
from engine.bots.jumping import quickest
from engine.cards import bundle, spread
from engine.errors import GameError, InvalidPosition
from engine.game import Event, Json, Move, Position
from engine.games import GAMES, read_position, write_position
from engine.seal import is_sealed, sealed

P = TypeVar("P", bound=Position)

STRIDE = 16  # moves in one slice of a replay, and between the positions that are kept for rewinding


class Player(NamedTuple):
    """A person, or a bot of some level."""

    name: str
    level: str | None = None  # None is a person


class Match(Generic[P]):
    """A deal, its players and its moves. ``seed`` decides every chance after the deal.

    Its JSON has a checkpoint, so that a match of any length opens at once. Such a match knows only its recent
    events, until ``recall`` has replayed the others or something asks for them.
    """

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
        self._moves: list[Move] = []
        self._log: list[Event] = []  # of the latest moves, and of all once they are recalled
        self._bookmarks = [self._position.copy()]  # after each STRIDE moves, if the log is whole
        self._written: Json | None = None  # until the next move

    @property
    def turn(self) -> int | None:
        return self._position.turn

    @property
    def people(self) -> list[int]:
        """The seats that are not bots."""
        return [seat for seat, player in enumerate(self.players) if player.level is None]

    def __len__(self) -> int:
        """The number of moves made."""
        return len(self._moves)

    def view(self, seat: int | None) -> P:
        return self._position.view(seat)

    def peek(self) -> P:
        """A copy of the true position, for a host that lets somebody see more than the rules do."""
        return self._position.copy()

    def log(self, seat: int | None, since: int = 0) -> list[Event]:
        """What has happened, as this seat saw it."""
        since, _, _ = slice(since, None).indices(len(self))
        if since < self._forgotten:
            self._recall_at_once()
        return [event.seen_by(seat) for event in self._log[since - self._forgotten :]]

    def event(self, number: int) -> Event:
        """The move of this number, counted from 0, as an onlooker saw it."""
        if number < self._forgotten:
            self._recall_at_once()
        return self._log[number - self._forgotten].seen_by(None)

    def recent(self, seat: int | None) -> list[Event]:
        """The end of the log, back to the last move of everyone who is still in."""
        return [event.seen_by(seat) for event in self._recent()]

    def _recent(self) -> list[Event]:
        unheard = set(range(len(self.players))) - set(self._position.out)
        start = len(self._log)
        while start and unheard:
            start -= 1
            unheard.discard(self._log[start].seat)
        return self._log[start:]

    @property
    def _forgotten(self) -> int:
        """How many moves at the start have no event in the log."""
        return len(self._moves) - len(self._log)

    def play(self, move: Move) -> Event:
        """Make the next move. Returns it as an onlooker sees it."""
        event = self._position.play(move)
        self._moves.append(event.move)
        self._log.append(event)
        self._written = None
        if len(self) % STRIDE == 0 and not self._forgotten:
            self._bookmarks.append(self._position.copy())
        return event.seen_by(None)

    def _catch_up(self, moves: Sequence[Move]) -> Iterator[float]:
        """Play those of these moves that are still to come. Yields the share done, between slices."""
        while len(self) < len(moves):
            yield len(self) / len(moves)
            for move in moves[len(self) : len(self) + STRIDE]:
                self.play(move)

    def recall(self) -> Iterator[float]:
        """Make the log whole, in slices. Yields the share done. Play may go on meanwhile."""
        if self._forgotten:
            again = Match(self._deal, self.players, self.seed)
            yield from again._catch_up(self._moves)
            self._log, self._bookmarks = again._log, again._bookmarks

    def _recall_at_once(self) -> None:
        for _ in self.recall():
            pass

    def rewound(self, moves: int) -> "Match[P]":
        """A new match that has only the first moves of this one."""
        earlier, kept = Match(self._deal, self.players, self.seed), self._moves[:moves]
        if kept:
            self._recall_at_once()
            earlier._moves, earlier._log = kept, self._log[: len(kept)]
            earlier._bookmarks = self._bookmarks[: len(kept) // STRIDE + 1]
            earlier._position = earlier._bookmarks[-1].copy()
            for move in kept[len(kept) // STRIDE * STRIDE :]:
                earlier._position.push(move)
        return earlier

    def rng_for(self, purpose: str) -> Random:
        """Chance that depends only on the seed and the number of moves, so that a restart changes nothing."""
        return Random(f"{self.seed} {len(self)} {purpose}")

    def think(self, bot: Bot | None = None) -> Iterator[Move]:
        """The thoughts of the bot whose turn it is, or of another in its seat."""
        seat = self._position.mover
        bot = bot or GAMES[self._deal.game].bot(self.players[seat].level)
        return bot(self.view(seat), self.rng_for("bot"))

    def bots_jump(self) -> Move | None:
        """The jump that some bot has seen and would make now, if any."""
        jumps = self._position.jumps()
        levels = [player.level for player in self.players]
        return quickest(jumps, levels, self.rng_for("jump")) if jumps else None

    def hand_over(self, seat: int, player: Player) -> None:
        """Let another player have this seat from now on."""
        self.players[seat], self._written = player, None

    def to_json(self) -> Json:
        """The same object until the next move, so leave it as it is.

        It holds the dealt cards and the bots' moves, so no later shuffle or bot can change an old game.
        """
        if not self._written:
            game = {
                "players": [player._asdict() for player in self.players],
                "seed": self.seed,
                "deal": write_position(self._deal),
                "moves": " ".join(self._moves),
            }
            checkpoint = {
                "position": write_position(self._position),
                "seen": [spread(cards) for cards in self._position.seen],
                "recent": self._recent(),
            }
            self._written = game | {"checkpoint": sealed(checkpoint, _history(game))}
        return self._written

    @staticmethod
    def from_json(data: Json, kind: type[P]) -> "Match[P]":
        """The match that ``to_json`` stored. Raises ``GameError`` if it is not a sound game of this kind."""
        match, moves = Match._as_dealt(data, kind), data["moves"].split()
        if is_sealed(data.get("checkpoint"), _history(data)):
            checkpoint = data["checkpoint"]
            match._position = _read_whole(checkpoint["position"], kind)
            match._position.seen = [bundle(cards) for cards in checkpoint["seen"]]
            match._moves, match._written = moves, data
            match._log = [_read_event(fields) for fields in checkpoint["recent"]]
            if not match._forgotten:  # a whole log needs its bookmarks, and so few moves are soon replayed
                match = Match._as_dealt(data, kind)
        for move in moves[len(match) :]:
            match.play(move)
        return match

    @staticmethod
    def replayed(data: Json, kind: type[P]) -> Generator[float, None, "Match[P]"]:
        """The same as ``from_json``, in slices and with no need of a checkpoint. Yields the share done."""
        match = Match._as_dealt(data, kind)
        yield from match._catch_up(data["moves"].split())
        return match

    @staticmethod
    def _as_dealt(data: Json, kind: type[P]) -> "Match[P]":
        players = [Player(str(each["name"]), each["level"]) for each in data["players"]]
        return Match(_read_whole(data["deal"], kind), players, int(data["seed"]))


def _read_event(fields: list[Any]) -> Event:
    """Saves hold an event's fields in order, and older ones lack the last few. So a new field goes last."""
    values: list[Any] = [tuple(each) if isinstance(each, list) else each for each in fields]
    return Event(*values)


def _history(data: Json) -> list[object]:
    return [data["deal"], data["moves"]]


def _read_whole(written: object, kind: type[P]) -> P:
    position = read_position(written)
    if not isinstance(position, kind) or "?" in str(written):
        raise GameError(f"this is not a whole deal of {kind.game}")
    return position
