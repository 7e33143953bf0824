"""Cards that the rules hide, and that a souvenir on the tour lets a person see."""

from collections.abc import Container
from typing import Literal, NamedTuple

from engine.cards import Rank
from engine.idiot.position import Idiot

Sight = Literal["stock", "blind", "hand"]


class Glimpse(NamedTuple):
    """Each is empty unless it may be seen."""

    stock: tuple[Rank, ...] = ()  # its top card
    blind: tuple[Rank, ...] = ()  # the first of the seat's own face-down cards
    hand: tuple[Rank, ...] = ()  # the next player's


def glimpse(whole: Idiot, seat: int, sights: Container[Sight]) -> Glimpse:
    following = whole.opponents(seat)[:1] if "hand" in sights else []
    return Glimpse(
        whole.stock[:1] if "stock" in sights else (),
        whole.downs[seat][:1] if "blind" in sights else (),
        tuple(rank for other in following for rank in whole.hand(other)),
    )
