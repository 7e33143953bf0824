"""The games, by name. All that differs between them stands in one ``Game`` each."""

from collections.abc import Callable, Iterator, Mapping
from random import Random
from typing import Any, NamedTuple

from engine.bots import Bot
from engine.bots.tactics import Tactics
from engine.errors import GameError, InvalidPosition, InvalidRules, quote
from engine.game import Json, Move, Position
from engine.idiot import bots as idiot_bots
from engine.idiot import notation as idiot_notation
from engine.idiot import tactics as idiot_tactics
from engine.idiot.position import Idiot
from engine.idiot.rules import Rules
from engine.village import bots as village_bots
from engine.village import notation as village_notation
from engine.village import tactics as village_tactics
from engine.village.position import Village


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


# The search reads GAMES, so it is imported only when one of these two first moves.
def _hard(view: Position, rng: Random) -> Iterator[Move]:
    from engine.bots.strong import hard

    return hard(view, rng)


def _expert(view: Position, rng: Random) -> Iterator[Move]:
    from engine.bots.strong import expert

    return expert(view, rng)


GAMES = {
    Idiot.game: Game(
        players=Idiot.players,
        deal=Idiot.deal,
        read=idiot_notation.read,
        write=idiot_notation.write,
        bots={"easy": idiot_bots.easy, "normal": idiot_bots.normal, "hard": _hard, "expert": _expert},
        tactics=idiot_tactics.TACTICS,
    ),
    Village.game: Game(
        players=Village.players,
        deal=Village.deal,
        read=village_notation.read,
        write=village_notation.write,
        bots={"easy": village_bots.easy, "normal": village_bots.normal, "hard": _hard, "expert": _expert},
        tactics=village_tactics.TACTICS,
        has_house_rules=False,
    ),
}


def game_named(name: object) -> Game:
    if not isinstance(name, str) or name not in GAMES:
        raise GameError(f"there is no game {quote(name)}; there are {', '.join(GAMES)}")
    return GAMES[name]


def house_rules(name: str, rules: Rules | str | Json | None) -> list[Rules]:
    """What to add to the arguments of this game's ``deal``. ``rules`` may be as ``Rules.from_json`` takes them."""
    if rules is None:
        return []
    if not game_named(name).has_house_rules:
        raise InvalidRules(f"{name} has no house rules")
    return [rules if isinstance(rules, Rules) else Rules.from_json(rules)]


def deal(name: str, players: int, seed: int | str = 0, rules: Rules | str | Json | None = None) -> Position:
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
