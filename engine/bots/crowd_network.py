"""The master's judge at a table of three or more. ``tools/train_crowd.py`` makes its weights.

It reads the seat and the next player as a duel, and knows of the others only how far they have to go.
"""

from functools import cache
from typing import ClassVar

from engine.bots import master_network
from engine.bots.master_network import MasterNetwork
from engine.bots.network import CERTAIN, Description, face_to_face, stored_weights
from engine.cards import known
from engine.idiot.position import Idiot

MOST_CARDS = 24  # that are counted for the slowest of the others
FEWEST_CARDS = 12  # that are counted for the quickest
CROWD_FACTS = (4, MOST_CARDS + 1, FEWEST_CARDS + 1, 7, FEWEST_CARDS + 1)


def describe(view: Idiot, seat: int, blind: bool) -> Description:
    """The duel's facts; then how many others there are, the slowest, the quickest, and who plays before the seat."""
    following, *others = view.opponents(seat)
    duel = face_to_face(view, seat, following)
    duel.burnt += sum(known(view.hands[other]) + view.ups[other] for other in others)  # so not unseen
    bundles, facts = master_network.describe(duel, 0, blind)
    left = [view.cards_left(other) for other in others] or [0]
    on_the_table = max((view.cards_left(other) - len(view.hand(other)) for other in others), default=0)
    more = (
        len(others),
        min(max(left), MOST_CARDS),
        min(*left, FEWEST_CARDS),
        on_the_table,
        min(left[-1], FEWEST_CARDS),
    )
    return bundles, facts + more


class CrowdNetwork(MasterNetwork):
    """Here a win is any place but the last."""

    facts: ClassVar[tuple[int, ...]] = MasterNetwork.facts + CROWD_FACTS

    def judge(self, view: Idiot, seat: int, blind: bool = False) -> int:
        if seat in view.out:
            return -CERTAIN if view.cards_left(seat) else CERTAIN
        return self._votes(self.describe(view, seat, blind))

    def describe(self, view: Idiot, seat: int, blind: bool) -> Description:
        return describe(view, seat, blind)


@cache
def trained() -> CrowdNetwork:
    return CrowdNetwork(stored_weights("crowd"))
