"""A rule set for Idiot: which ranks have which powers, and what goes on what."""

from dataclasses import dataclass, fields, replace
from enum import Enum, auto
from functools import cached_property
from itertools import combinations
from typing import Any

from engine.cards import JOKER, RANKS, Rank, deck, mask
from engine.errors import InvalidRules, quote
from engine.game import Json
from engine.idiot.moves import NAMES, RANK_NAMED

# A rank has at most one main power; it may steer the play besides. They are listed from the least prized.
MAIN_POWERS = ("low", "glass", "reset", "burn", "pick_up")
STEERING_POWERS = ("skip", "turn", "again")
JOKER_POWERS = ("reset", "burn", "glass", "pick_up")  # a joker needs one of these
POWERS = (*MAIN_POWERS, *STEERING_POWERS)
RIVALS = (*combinations(MAIN_POWERS, 2), ("skip", "again"))  # no rank has both of a pair
RANK_KEYS = (*POWERS, "always")
NUMBERS = {
    "jokers": (0, 1, 2, 3, 4),
    "face_down": (3, 4, 5),
    "decks": (1, 2),
    "face_up": (3, 4, 5),
    "hand": (3, 4, 5, 6, 7),
    "refill": (3, 4, 5, 6, 7),
    "alike": (3, 4, 5),
}
STARTERS = ("lowest", "dealer", "dealt")
NOTHING = 0  # what there is to beat on an empty pile


class Fit(Enum):
    """Why a rank goes on a card, or why not."""

    ANYTHING_GOES = auto()  # there is nothing to beat
    IN_ORDER = auto()  # higher, or on a low card lower; or equal, if the rules allow
    GOES_ON_ANYTHING = auto()
    OUT_OF_ORDER = auto()
    NO_BURN_ON_LOW = auto()

    @property
    def legal(self) -> bool:
        return self not in (Fit.OUT_OF_ORDER, Fit.NO_BURN_ON_LOW)


@dataclass(frozen=True)
class Rules:
    """One table's rules. The defaults are the standard game, and docs/house-rules.md explains each key.

    >>> Rules(low=frozenset({7})).goes_on(9, top=7)
    False

    Raises ``InvalidRules`` if the keys contradict each other.
    """

    reset: frozenset[Rank] = frozenset({2})
    low: frozenset[Rank] = frozenset({5})
    burn: frozenset[Rank] = frozenset({10})
    glass: frozenset[Rank] = frozenset()
    skip: frozenset[Rank] = frozenset()
    turn: frozenset[Rank] = frozenset()
    always: frozenset[Rank] = frozenset({2, 5, 10})
    jokers: int = 0
    face_down: int = 3
    fours_burn: bool = True
    fours_through_glass: bool = True
    burn_on_low: bool = True
    stock_gamble: bool = True
    free_take: bool = True
    take_face_up: bool = False
    join_face_up: bool = False
    first_out_wins: bool = False
    starter: str = "lowest"
    decks: int = 1
    again: frozenset[Rank] = frozenset()
    pick_up: frozenset[Rank] = frozenset()
    face_up: int = 3
    hand: int = 3
    refill: int = 3
    lead_lowest: bool = False
    turn_up: bool = False
    equal: bool = True
    low_equal: bool = True
    alike: int = 4
    jump_in: bool = False
    free_gamble: bool = True
    groups: bool = True
    swap: bool = True
    burn_again: bool = True
    up_to_hand: bool = False
    finish_on_power: bool = True

    def __post_init__(self) -> None:
        for key, allowed in NUMBERS.items():
            if getattr(self, key) not in allowed:
                raise InvalidRules(f"{key} must be {' or '.join(map(str, allowed))}")
        if self.starter not in STARTERS:
            raise InvalidRules(f"starter must be {' or '.join(STARTERS)}")
        for one, other in RIVALS:
            if both := getattr(self, one) & getattr(self, other):
                raise InvalidRules(f"{NAMES[min(both)]} cannot be both {one} and {other}")
        if self.jokers and not any(JOKER in getattr(self, power) for power in JOKER_POWERS):
            raise InvalidRules("jokers need a power: list X, the joker, under reset, burn, glass or pick_up")
        if self.refill > self.hand:
            raise InvalidRules(f"refill cannot be more than hand, which is {self.hand}")
        if self.turn_up and self.lead_lowest:
            raise InvalidRules(
                "turn_up and lead_lowest contradict: the lowest card may not go on the turned one"
            )

    @cached_property
    def cards(self) -> tuple[Rank, ...]:
        """The whole deck."""
        return tuple(deck(self.jokers, self.decks))

    @property
    def most_players(self) -> int:
        """How many players the cards can be dealt to."""
        return len(self.cards) // self.dealt_to_each

    @property
    def dealt_to_each(self) -> int:
        return self.face_down + self.face_up + self.hand

    @cached_property
    def ranks(self) -> range:
        """The ranks in the deck."""
        return RANKS if self.jokers else RANKS[:-1]

    def powers(self, rank: Rank) -> list[str]:
        """The names of a rank's powers, its main one first."""
        return [power for power in POWERS if rank in getattr(self, power)]

    def fit(self, rank: Rank, top: Rank) -> Fit:
        """How a rank stands to the card that it must beat."""
        if top in (NOTHING, JOKER) or top in self.reset:
            return Fit.ANYTHING_GOES
        if rank == JOKER:
            return Fit.GOES_ON_ANYTHING
        on_low = top in self.low
        beats = rank < top if on_low else rank > top
        if beats or (rank == top and (self.low_equal if on_low else self.equal)):
            return Fit.IN_ORDER
        if rank not in self.always:
            return Fit.OUT_OF_ORDER
        if on_low and rank in self.burn and not self.burn_on_low:
            return Fit.NO_BURN_ON_LOW
        return Fit.GOES_ON_ANYTHING

    def goes_on(self, rank: Rank, top: Rank) -> bool:
        return self.fit(rank, top).legal

    @cached_property
    def answers(self) -> tuple[int, ...]:
        """For each card to beat, the mask of the ranks that go on it."""
        return tuple(mask(r for r in self.ranks if self.goes_on(r, top)) for top in range(JOKER + 1))

    @cached_property
    def special(self) -> frozenset[Rank]:
        """The ranks worth saving: those that go on anything, and those that clear the pile."""
        return (self.always | self.clearing | {JOKER}).intersection(self.ranks)

    @cached_property
    def clearing(self) -> frozenset[Rank]:
        """The ranks that never lie on the pile."""
        return self.burn | self.pick_up

    @cached_property
    def no_finish(self) -> frozenset[Rank]:
        """The ranks that fail as a player's very last cards."""
        return frozenset() if self.finish_on_power else self.always | self.burn | {JOKER}

    @cached_property
    def powerless_mask(self) -> int:
        """The mask of the ranks that have no power. The lowest of them decides who starts."""
        return mask(rank for rank in self.ranks if not self.powers(rank))

    @cached_property
    def order(self) -> tuple[Rank, ...]:
        """The ranks from the first to be rid of to the last."""

        def worth(rank: Rank) -> int:
            if rank not in self.special:
                return 0
            main = [power for power in self.powers(rank) if power in MAIN_POWERS]
            return 2 + MAIN_POWERS.index(main[0]) if main else 1

        return tuple(sorted(self.ranks, key=worth))

    @cached_property
    def steering(self) -> frozenset[Rank]:
        """The ranks that change who plays next."""
        return self.skip | self.turn | self.again

    @cached_property
    def plain_mask(self) -> int:
        """The mask of the ranks that are not special."""
        return mask(set(self.ranks) - self.special)

    def to_json(self) -> str | Json:
        """A preset's name, or the keys that differ from ``idiot``."""
        for name, preset in PRESETS.items():
            if self == preset:
                return name
        return {
            key: [NAMES[rank] for rank in sorted(value)] if key in RANK_KEYS else value
            for key in KEYS
            if (value := getattr(self, key)) != getattr(IDIOT, key)
        }

    @staticmethod
    def from_json(data: object) -> "Rules":
        """From a preset's name, or from the keys that differ from ``idiot``."""
        if isinstance(data, str) and data in PRESETS:
            return PRESETS[data]
        if not isinstance(data, dict):
            raise InvalidRules(f"rules must be an object or one of {', '.join(PRESETS)}, not {quote(data)}")
        return replace(IDIOT, **{key: _read(key, value) for key, value in data.items()})


def _read(key: str, value: object) -> Any:
    if key not in KEYS:
        raise InvalidRules(f"there is no rule {quote(key)}; there are {', '.join(KEYS)}")
    if key in RANK_KEYS:
        if isinstance(value, list) and all(str(name).upper() in RANK_NAMED for name in value):
            return frozenset(RANK_NAMED[str(name).upper()] for name in value)
        raise InvalidRules(f'{key} must be a list of ranks such as ["7", "J"]')
    if key != "starter" and type(value) is not (int if key in NUMBERS else bool):
        raise InvalidRules(f"{key} must be {'a whole number' if key in NUMBERS else 'true or false'}")
    return value


KEYS = tuple(field.name for field in fields(Rules))

IDIOT = Rules()
_NO_LOW = Rules(low=frozenset(), always=frozenset({2, 10}), stock_gamble=False)
_HOSTEL = Rules(
    low=frozenset({7}),
    glass=frozenset({3}),
    skip=frozenset({8}),
    always=frozenset({2, 3, 10}),
    burn_on_low=False,
    stock_gamble=False,
)
PRESETS = {
    "idiot": IDIOT,
    "classic": replace(_NO_LOW, take_face_up=True),
    "sevens": Rules(low=frozenset({7}), always=frozenset({2, 10})),
    "hostel": _HOSTEL,
    "palace": replace(_NO_LOW, first_out_wins=True),
    "nordic": Rules(low=frozenset(), always=frozenset({2, 10}), again=frozenset({2})),
    "party": replace(_HOSTEL, jokers=2, pick_up=frozenset({JOKER}), jump_in=True, finish_on_power=False),
}
