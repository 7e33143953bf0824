"""The master's judge of a duel. ``tools/train_master.py`` makes its weights.

It has played more styles than the expert's, and has learnt to judge any view that a search may come to.
"""

from functools import cache
from typing import ClassVar

from engine.bots import network
from engine.bots.network import FACTS, STAGES, Description, Network, stage_of, stored_weights
from engine.cards import ACE, count, lowest
from engine.game import Move
from engine.idiot.position import Idiot

# How many values these facts take at each stage.
_ANSWERS = ACE + 1
_POWERS = 8  # with or without each of the 10, the 5 and the 2
MORE_FACTS = (len(STAGES) * _ANSWERS, len(STAGES) * _POWERS, len(STAGES) * 2)


def describe(view: Idiot, seat: int, blind: bool) -> Description:
    """The expert's facts, and then the mover's cheapest answer, their powers, and whether they can make four."""
    bundles, facts = network.describe(view, seat, blind)
    stage, playable = stage_of(view, seat, blind), view.playable()
    plain = playable & view.rules.plain_mask
    powers = 4 * (count(playable, 10) > 0) + 2 * (count(playable, 5) > 0) + (count(playable, 2) > 0)
    makes_four = bool(view.pile) and view.run() + count(playable, view.pile[-1]) >= view.rules.alike
    more = (
        _ANSWERS * stage + (lowest(plain) if plain else 0),
        _POWERS * stage + powers,
        2 * stage + makes_four,
    )
    return bundles, facts + more


class MasterNetwork(Network):
    """The expert's kind of network, with more facts."""

    facts: ClassVar[tuple[int, ...]] = FACTS + MORE_FACTS

    def describe(self, view: Idiot, seat: int, blind: bool) -> Description:
        return describe(view, seat, blind)

    def judge_swap(self, view: Idiot, move: Move) -> int:
        """Who will start is not known yet, so it is the mean of both."""
        seat, dealt, total = view.mover, view.pushed(move), 0
        dealt.swapping = False
        for starter in (0, 1):
            dealt.turn = starter
            total += self.judge(dealt, seat)
        return total // 2


@cache
def trained() -> MasterNetwork:
    return MasterNetwork(stored_weights("master"))
