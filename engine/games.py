"""The games, by name."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from engine.bots import Bot
from engine.bots import idiot as idiot_bots
from engine.bots import village as village_bots
from engine.bots.strong import expert, hard
from engine.errors import GameError, InvalidPosition, quote
from engine.game import Json, Position
from engine.idiot import notation as idiot_notation
from engine.idiot.position import Idiot
from engine.village import notation as village_notation
from engine.village.position import Village


class Game(NamedTuple):
    players: range
    deal: Callable[..., Position]  # takes the number of players and a Random
    read: Callable[[Json], Position]
    write: Callable[[Any], Json]
    bots: Mapping[str, Bot]  # from the weakest to the strongest

    def bot(self, level: object) -> Bot:
        if not isinstance(level, str) or level not in self.bots:
            raise GameError(f"there is no bot {quote(level)}; there are {', '.join(self.bots)}")
        return self.bots[level]


GAMES = {
    "idiot": Game(
        Idiot.players,
        Idiot.deal,
        idiot_notation.read,
        idiot_notation.write,
        {"easy": idiot_bots.easy, "normal": idiot_bots.normal, "hard": hard, "expert": expert},
    ),
    "village": Game(
        Village.players,
        Village.deal,
        village_notation.read,
        village_notation.write,
        {"easy": village_bots.easy, "normal": village_bots.normal, "hard": hard, "expert": expert},
    ),
}


def read_position(data: object) -> Position:
    if not isinstance(data, dict):
        raise InvalidPosition("a position must be an object")
    name = data.get("game")
    if not isinstance(name, str) or name not in GAMES:
        raise InvalidPosition(f"game must be {' or '.join(GAMES)}, not {quote(name)}")
    return GAMES[name].read(data)


def write_position(position: Position) -> Json:
    return GAMES[position.game].write(position)
