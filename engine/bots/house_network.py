"""The master's judge of a duel under house rules. ``tools/train_house.py`` makes its weights.

It reads a view as the master's network does. Then it reads again the cards whose powers are not the standard ones.
"""

from dataclasses import replace
from functools import cache, lru_cache
from typing import ClassVar

from engine.bots import master_network
from engine.bots.master_network import MasterNetwork
from engine.bots.network import BUNDLES, STAGES, Description, face_to_face, stored_weights
from engine.cards import ACE, JOKER, mask
from engine.idiot.position import Idiot
from engine.idiot.rules import IDIOT, Rules

_NONE = frozenset[int]()
# The values that it has learnt of each rule. They cover the presets and the tour.
LEARNT: dict[str, tuple[object, ...]] = {
    "low": (IDIOT.low, _NONE, frozenset({7})),
    "glass": (_NONE, frozenset({3})),
    "skip": (_NONE, frozenset({8}), frozenset({11}), frozenset({8, 11})),
    "again": (_NONE, frozenset({2})),
    "jokers": (0, 2),
    "face_down": (3, 4),
    "hand": (3, 4),
    "alike": (4, 3),
    "burn_on_low": (True, False),
    "stock_gamble": (True, False),
    "free_take": (True, False),
    "take_face_up": (False, True),
    "burn_again": (True, False),
    "finish_on_power": (True, False),
    "jump_in": (False, True),
    "first_out_wins": (False, True),
}
_TOPS = ACE + 1
HOUSE_FACTS = (len(STAGES) * _TOPS, 2, 2, *map(len, LEARNT.values()))
_LARGEST = tuple(values - 1 for values in MasterNetwork.facts)
_ACES = mask([ACE])


def learnt_rules(values: dict[str, object]) -> Rules:
    """The standard rules with these values of ``LEARNT``, and what follows from them."""
    rules = replace(IDIOT, pick_up=frozenset({JOKER}), **values)  # type: ignore[arg-type]
    always = IDIOT.always - (IDIOT.low - rules.low) | rules.glass
    return replace(rules, always=always, refill=rules.hand, pick_up=rules.pick_up if rules.jokers else _NONE)


@lru_cache(maxsize=16)
def _knows(rules: Rules) -> bool:
    values = {key: getattr(rules, key) for key in LEARNT}
    return all(values[key] in LEARNT[key] for key in LEARNT) and rules == learnt_rules(values)


def as_house_duel(view: Idiot) -> Idiot | None:
    """The view as a game of two with the mover in seat 0, if the network has learnt its rules."""
    if len(view.hands) - len(view.out) != 2 or not _knows(view.rules):
        return None
    return face_to_face(view, view.mover, *view.opponents(view.mover))


class HouseNetwork(MasterNetwork):
    """The master's kind of network, with twice the bundles."""

    bundles: ClassVar[int] = 2 * BUNDLES
    facts: ClassVar[tuple[int, ...]] = MasterNetwork.facts + HOUSE_FACTS
    _rules: Rules | None = None  # that it was last asked about

    def describe(self, view: Idiot, seat: int, blind: bool) -> Description:
        """After the master's facts: the card to beat if its power is changed, a fourth card face down, the rules."""
        if (rules := view.rules) is not self._rules:
            changed = [rank for rank in range(2, JOKER) if rules.powers(rank) != IDIOT.powers(rank)]
            self._rules, self._changed = rules, mask(changed)
            self._house = [values.index(getattr(rules, key)) for key, values in LEARNT.items()]
        bundles, facts = master_network.describe(view, seat, blind)
        # Jokers are counted in the place of aces, which never have a power.
        again = [cards & self._changed | cards >> 4 & _ACES for cards in bundles]
        top = view.to_beat()
        more = (
            facts[0] if self._changed >> 4 * top & 1 else 0,
            len(view.downs[seat]) > 3,
            len(view.downs[1 - seat]) > 3,
        )
        return (*bundles, *again), (*map(min, facts, _LARGEST), *more, *self._house)


@cache
def trained() -> HouseNetwork:
    return HouseNetwork(stored_weights("house"))
