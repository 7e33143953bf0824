"""What ``engine.bots.worlds`` and ``engine.bots.strong`` offered before each game had its own tactics."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from engine import cards
from engine.cards import Bundle, Rank
from engine.game import Move, Position
from engine.idiot import tactics as idiot
from engine.idiot.bots import options as idiot_options
from engine.idiot.position import Idiot
from engine.village import tactics as village

__all__ = ["KNOWLEDGE", "Knowledge", "idiot_options", "idiot_unseen", "known"]


class Knowledge(NamedTuple):
    """What the search knew of a game, before ``Tactics``."""

    worlds: Callable[[Any, Random], Callable[[], Position]]
    options: Callable[[Any], list[Move]]
    own_move: Callable[[Any], Move]
    plain_move: Callable[[Any], Move]


def known(hand: Bundle) -> Bundle:
    return cards.known(hand)


def idiot_unseen(view: Idiot) -> list[Rank]:
    return view.unseen()


KNOWLEDGE = {"idiot": Knowledge(*idiot.TACTICS[:4]), "village": Knowledge(*village.TACTICS[:4])}
HARD = {"idiot": idiot.HARD, "village": village.HARD}
EXPERT = {"idiot": idiot.EXPERT, "village": village.EXPERT}
TRUST = {"idiot": idiot.TACTICS.trust, "village": village.TACTICS.trust}
