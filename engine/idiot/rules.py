"""A rule set for Idiot: which ranks have which powers, and what goes on what."""

from dataclasses import dataclass, fields, replace
from enum import Enum, auto
from functools import cached_property
from itertools import combinations
from typing import Any

from engine.cards import JOKER, RANKS, Rank, mask
from engine.errors import InvalidRules, quote
from engine.game import Json
from engine.idiot.moves import NAMES, RANK_NAMED

# A rank has at most one main power; it may skip or turn besides. They are listed from the least prized.
MAIN_POWERS = ("low", "glass", "reset", "burn")
STEERING_POWERS = ("skip", "turn")
JOKER_POWERS = ("reset", "burn", "glass")  # a joker needs one of these
POWERS = (*MAIN_POWERS, *STEERING_POWERS)
RANK_KEYS = (*POWERS, "always")
NUMBERS = {"jokers": (0, 2), "face_down": (3, 4, 5)}
NOTHING = 0  # what there is to beat on an empty pile


class Fit(Enum):
    """Why a rank goes on a card, or why not."""

    ANYTHING_GOES = auto()  # there is nothing to beat
    IN_ORDER = auto()  # equal or higher; on a low card, equal or lower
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

    def __post_init__(self) -> None:
        for key, allowed in NUMBERS.items():
            if getattr(self, key) not in allowed:
                raise InvalidRules(f"{key} must be {' or '.join(map(str, allowed))}")
        for one, other in combinations(MAIN_POWERS, 2):
            if both := getattr(self, one) & getattr(self, other):
                raise InvalidRules(f"{NAMES[min(both)]} cannot be both {one} and {other}")
        if self.jokers and not any(JOKER in getattr(self, power) for power in JOKER_POWERS):
            raise InvalidRules("jokers need a power: list X, the joker, under reset, burn or glass")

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
        in_order = rank <= top if on_low else rank >= top
        if in_order:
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
        """The ranks worth saving: those that go on anything, and those that burn."""
        return (self.always | self.burn | {JOKER}).intersection(self.ranks)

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
        return self.skip | self.turn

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
    if type(value) is not (int if key in NUMBERS else bool):
        raise InvalidRules(f"{key} must be {'a whole number' if key in NUMBERS else 'true or false'}")
    return value


KEYS = tuple(field.name for field in fields(Rules))

IDIOT = Rules()
_NO_LOW = Rules(low=frozenset(), always=frozenset({2, 10}), stock_gamble=False)
PRESETS = {
    "idiot": IDIOT,
    "classic": replace(_NO_LOW, take_face_up=True),
    "sevens": Rules(low=frozenset({7}), always=frozenset({2, 10})),
    "hostel": Rules(
        low=frozenset({7}),
        glass=frozenset({3}),
        skip=frozenset({8}),
        always=frozenset({2, 3, 10}),
        burn_on_low=False,
        stock_gamble=False,
    ),
    "palace": replace(_NO_LOW, first_out_wins=True),
}
