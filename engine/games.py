"""The games, by name. A ``Game`` holds all that differs between them."""

from collections import UserDict
from collections.abc import Callable, Iterator, Mapping, MutableMapping
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from engine.bots import Bot
from engine.bots.tactics import Tactics
from engine.errors import GameError, InvalidPosition, InvalidRules, quote
from engine.game import Json, Move, Position

if TYPE_CHECKING:
    from engine.idiot.position import Idiot
    from engine.idiot.rules import Rules

# A rule set, or whatever ``Rules.from_json`` takes. None is the standard game.
HouseRules: TypeAlias = "Rules | str | Json | None"


class Game(NamedTuple):
    """What shared code may know about a game."""

    players: range
    deal: Callable[..., Position]  # takes the number of players, a Random, and any house rules
    read: Callable[[Json], Position]
    write: Callable[[Any], Json]
    bots: Mapping[str, Bot]  # from the weakest to the strongest
    tactics: Tactics | None = None  # for the bots that search
    has_house_rules: bool = True

    def bot(self, level: object) -> Bot:
        if not isinstance(level, str) or level not in self.bots:
            raise GameError(f"there is no bot {quote(level)}; there are {', '.join(self.bots)}")
        return self.bots[level]


# A start should not wait for the searches, so each is imported when its bot first moves.
def _hard(view: Position, rng: Random) -> Iterator[Move]:
    from engine.bots.search import hard

    return hard(tactics_for(view), view, rng)


def _expert(view: Position, rng: Random) -> Iterator[Move]:
    from engine.bots.search import expert

    return expert(tactics_for(view), view, rng)


def _master(view: "Idiot", rng: Random) -> Iterator[Move]:
    from engine.bots.master import master

    return master(view, rng)


def _idiot() -> Game:
    from engine.bots import idiot, idiot_tactics
    from engine.idiot import notation, position

    return Game(
        players=position.Idiot.players,
        deal=position.Idiot.deal,
        read=notation.read,
        write=notation.write,
        bots={
            "easy": idiot.easy,
            "normal": idiot.normal,
            "hard": _hard,
            "expert": _expert,
            "master": _master,
        },
        tactics=idiot_tactics.TACTICS,
    )


def _village() -> Game:
    from engine.bots import village, village_tactics
    from engine.village import notation, position

    return Game(
        players=position.Village.players,
        deal=position.Village.deal,
        read=notation.read,
        write=notation.write,
        bots={
            "easy": village.easy,
            "normal": village.normal,
            "hard": _hard,
            "expert": _expert,
            "master": _expert,
        },
        tactics=village_tactics.TACTICS,
        has_house_rules=False,
    )


class _Games(UserDict[str, Any]):
    """Imports each game when it is first asked for, so that resuming one does not wait for the other."""

    def __getitem__(self, name: str) -> Game:
        if callable(self.data[name]):
            self.data[name] = self.data[name]()
        game: Game = self.data[name]
        return game


GAMES: MutableMapping[str, Game] = _Games(idiot=_idiot, village=_village)


def game_named(name: object) -> Game:
    if not isinstance(name, str) or name not in GAMES:
        raise GameError(f"there is no game {quote(name)}; there are {', '.join(GAMES)}")
    return GAMES[name]


def house_rules(name: str, rules: HouseRules) -> list["Rules"]:
    """What to add to the arguments of this game's ``deal``."""
    if rules is None:
        return []
    from engine.idiot.rules import Rules

    if not game_named(name).has_house_rules:
        raise InvalidRules(f"{name} has no house rules")
    return [rules if isinstance(rules, Rules) else Rules.from_json(rules)]


def deal(name: str, players: int, seed: int | str = 0, rules: HouseRules = None) -> Position:
    """A new game. The same seed gives the same cards."""
    return game_named(name).deal(players, Random(seed), *house_rules(name, rules))


def tactics_for(position: Position) -> Tactics:
    tactics = GAMES[position.game].tactics
    if tactics is None:
        raise GameError(f"no bot can search {position.game}")
    return tactics


def imagine(view: Position, rng: Random) -> Position:
    """A whole position that this view could be of: its hidden cards are dealt at random from the unseen."""
    return tactics_for(view).worlds(view, rng)()


def read_position(data: object) -> Position:
    """A position of either game from its JSON. Raises ``InvalidPosition`` or ``InvalidRules``."""
    if not isinstance(data, dict):
        raise InvalidPosition("a position must be an object")
    name = data.get("game")
    if not isinstance(name, str) or name not in GAMES:
        raise InvalidPosition(f"game must be {' or '.join(GAMES)}, not {quote(name)}")
    return GAMES[name].read(data)


def write_position(position: Position) -> Json:
    """A position or a view as JSON."""
    return GAMES[position.game].write(position)
