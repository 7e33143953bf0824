"""What a traveller may carry. A souvenir changes the deal, what can be seen or what a table pays, and never a rule.

Codes decide which are offered, so this list can be neither changed nor reordered.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.cards import ACE, Rank
from engine.game import Event
from engine.idiot.moves import GAMBLE
from firmware.games.idiot.glimpses import Sight
from firmware.table.rivals import MASTER
from firmware.tour.dealing import Deal
from firmware.tour.towns import Stop

KING = 13
BIG_BURN = 5  # cards
BIG_PILE = 8  # cards
FEW_PILES = 6  # in a game
LUCKY_GAMBLES = 4  # that are paid for, in a game
RICH_FROM = 12  # coins
FREE_DEALS = 2  # at each table, with the dice


class Takings(NamedTuple):
    """All that a souvenir may pay for."""

    stop: Stop
    own_moves: Sequence[Event]
    their_moves: Sequence[Event]
    came_first: bool
    purse: int
    fresh_deals: int


class Souvenir(NamedTuple):
    """``Run`` knows the dolls, the boomerang, the dice and the amulet by their names."""

    name: str
    line: str
    stacks: Callable[[Deal, int], None] | None = None  # for the seat that carries it
    times: Callable[[Stop, int], int] = lambda stop, purse: 1  # that it stacks the deal
    shows: Sight | None = None
    pays: Callable[[Takings], int] | None = None
    tier: int = 1  # the first at which it is found
    until: int = 10  # the last stop before which it is offered
    twice: str = ""  # its line when it works twice, if that is any gain


def _blind(*ranks: Rank) -> Callable[[Deal, int], None]:
    return lambda deal, seat: deal.give(deal.downs[seat], ranks)


def _for_big_burns(takings: Takings) -> int:
    return 2 * sum(move.cleared >= BIG_BURN for move in takings.own_moves)


def _for_their_big_piles(takings: Takings) -> int:
    return 2 * min(sum(len(move.taken) >= BIG_PILE for move in takings.their_moves), 3)


def _for_few_piles(takings: Takings) -> int:
    return 7 * (sum(bool(move.taken) for move in takings.own_moves) <= FEW_PILES)


def _for_lucky_gambles(takings: Takings) -> int:
    return 2 * min(sum(move.move == GAMBLE and not move.taken for move in takings.own_moves), LUCKY_GAMBLES)


_ALL = (  # those that move blind cards come first, or they might move a gift
    Souvenir("SANDALS", "You have one blind card fewer.", Deal.lighten, twice="You have two blind cards fewer."),
    Souvenir(
        "ANCHOR", "Each rival has one blind card more.", Deal.burden_the_others,
        twice="Each rival has two blind cards more, up to five.",
    ),
    Souvenir(
        "MATCHES", "You are dealt two 10's.", lambda deal, seat: deal.give(deal.held[seat], [10, 10]),
        twice="You are dealt four 10's.",
    ),
    Souvenir("HORSESHOE", "Your worst blind card becomes a 2.", _blind(2), twice="Your two worst blind cards become 2's."),
    Souvenir("BUCKET", "No rival is dealt a 10, not even blind.", lambda deal, seat: deal.deny_the_others(seat, [10])),
    Souvenir(
        "SNOW GLOBE", "No rival is dealt an ace, not even blind.", lambda deal, seat: deal.deny_the_others(seat, [ACE]),
        tier=3,
    ),
    Souvenir(
        "FAN", "Against two rivals, two of your blind cards become a 10 and an ace.", _blind(10, ACE),
        lambda stop, purse: len(stop.rivals) > 1, tier=5, until=7,
        twice="Against two rivals, up to four of your blind cards become 10's and aces.",
    ),
    Souvenir(
        "RING", f"While you have {RICH_FROM} coins, a blind card of yours becomes an ace.", _blind(ACE),
        lambda stop, purse: purse >= RICH_FROM,
        twice=f"While you have {RICH_FROM} coins, two blind cards of yours become aces.",
    ),
    Souvenir(
        "TEAPOT", "Against Oma, two of your blind cards become a 10 and an ace.", _blind(10, ACE),
        lambda stop, purse: MASTER in stop.rivals, twice="Against Oma, up to four of your blind cards become 10's and aces.",
    ),
    Souvenir(
        "PHRASEBOOK", "For each house rule after the first, a blind card of yours becomes a king.", _blind(KING),
        lambda stop, purse: max(len(stop.twists) - 1, 0), tier=4,
        twice="For each house rule after the first, two blind cards of yours become kings.",
    ),
    Souvenir("DOLLS", "Each souvenir that changes the deal works twice."),
    Souvenir(
        "BOOMERANG", "In the swap, you may trade a card for your worst blind card.", tier=2,
        twice="In the swap, you may trade two cards for your worst blind cards.",
    ),
    Souvenir(
        "DICE", "Two fresh deals are free. Each one that you do not use pays a coin.",
        pays=lambda takings: max(FREE_DEALS - takings.fresh_deals, 0), until=7,
    ),
    Souvenir("SPYGLASS", "You see the top card of the stock.", shows="stock"),
    Souvenir("TORCH", "You always see the first of your blind cards.", shows="blind"),
    Souvenir("MIRROR", "You see the next player's hand.", shows="hand"),
    Souvenir(
        "CANDLE", f"2 coins each time that you burn {BIG_BURN} cards or more.", pays=_for_big_burns, until=7,
        twice=f"4 coins each time that you burn {BIG_BURN} cards or more.",
    ),
    Souvenir(
        "POKER CHIP", "2 coins for each gamble on the stock that fits, up to 8 coins.", pays=_for_lucky_gambles, until=7,
        twice="4 coins for each gamble on the stock that fits, up to 16 coins.",
    ),
    Souvenir(
        "CACTUS", f"2 coins each time that a rival takes {BIG_PILE} cards or more, up to 6 coins.",
        pays=_for_their_big_piles, until=7,
        twice=f"4 coins each time that a rival takes {BIG_PILE} cards or more, up to 12 coins.",
    ),
    Souvenir(
        "FEATHER", f"7 coins for a game in which you pick up {FEW_PILES} times at most.", pays=_for_few_piles, until=7,
        twice=f"14 coins for a game in which you pick up {FEW_PILES} times at most.",
    ),
    Souvenir(
        "MEDAL", "First place pays 5 coins more.", pays=lambda takings: 5 * takings.came_first, until=7,
        twice="First place pays 10 coins more.",
    ),
    Souvenir(
        "GUIDEBOOK", "Each game pays a coin, and one more for each house rule.",
        pays=lambda takings: 1 + len(takings.stop.twists), until=7,
        twice="Each game pays 2 coins, and 2 more for each house rule.",
    ),
    Souvenir(
        "PIGGY BANK", "Each game pays a coin for every 3 that you have, up to 5 coins.",
        pays=lambda takings: min(takings.purse // 3, 5), until=7,
        twice="Each game pays 2 coins for every 3 that you have, up to 10 coins.",
    ),
    Souvenir("AMULET", "The next time that you are the Idiot, you lose this, and not a life."),
)  # fmt: skip


def found_first_at(tier: int) -> list[str]:
    return [souvenir.name for souvenir in _ALL if souvenir.tier == tier]


SOUVENIRS = {souvenir.name: souvenir for souvenir in _ALL}
RIVALS_CARRY = ("SANDALS", "MATCHES", "HORSESHOE", "RING")
OMAS_KITS = (  # the code picks one
    ("SANDALS", "ANCHOR", "MATCHES", "HORSESHOE", "DOLLS"),
    ("SANDALS", "ANCHOR", "BUCKET", "HORSESHOE", "DOLLS"),
    ("SANDALS", "ANCHOR", "MATCHES", "SNOW GLOBE", "DOLLS"),
    ("SANDALS", "ANCHOR", "BUCKET", "SNOW GLOBE", "DOLLS"),
)
# What is said of those when the other side has them.
THEIRS = {
    "SANDALS": "Each rival has one blind card fewer.",
    "MATCHES": "Each rival is dealt two 10's, while there are any.",
    "HORSESHOE": "Each rival's worst blind card becomes a 2.",
    "RING": "A blind card of each rival's becomes an ace.",
    "ANCHOR": "You have one blind card more, up to five.",
    "BUCKET": "You are dealt no 10, unless a souvenir gives you one.",
    "SNOW GLOBE": "You are dealt no ace, unless a souvenir gives you one.",
    "DOLLS": "Each of their other souvenirs works twice.",
}
