"""Mayor's rules that can be kept, and forgotten, with buttons. Each is a deed, a trigger, and whom it binds."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple, get_args

from engine.cards import size
from engine.errors import GameError, quote
from engine.game import Move
from engine.village.moves import FOOL, LABORER, PEASANT, PLAYS, TAKE
from engine.village.position import Village
from engine.village.scores import COUNSELOR, MAYOR, VILLAGE_IDIOT, title

Gesture = Literal["up", "down", "left", "right", "a"]  # one for each of the five rules of a game
GESTURES: tuple[Gesture, ...] = get_args(Gesture)


class Turn(NamedTuple):
    """The public facts that a ritual may hang on."""

    held: int
    played: tuple[int, ...]
    takes: bool
    leads: bool


class Ritual(NamedTuple):
    """A Mayor's rule: a deed, when it is owed, and the button that stands for it."""

    name: str  # of the deed; saves hold this, so it never changes
    deed: str
    when: str  # saves hold this too
    gesture: Gesture
    binds: str | None = None  # a title, or everyone

    @property
    def decree(self) -> str:
        """The action by which a Mayor makes this rule."""
        return f"decree:{self.name}/{self.when}/{self.binds or ''}"


# Each is a rule's ``when``. From the most often owed to the least.
TRIGGERS: dict[str, Callable[[Turn], bool]] = {
    "before every turn": lambda turn: True,
    "before playing": lambda turn: not turn.takes,
    "before playing a pair": lambda turn: len(turn.played) == 2,
    "with twelve cards or more": lambda turn: turn.held >= 12,
    "before leading to an empty pile": lambda turn: turn.leads,
    "with three cards or fewer": lambda turn: turn.held <= 3,
    "before playing 13 or 14": lambda turn: bool({13, 14} & {*turn.played}),
    "before playing a Peasant": lambda turn: PEASANT in turn.played,
    "before playing a Laborer": lambda turn: LABORER in turn.played,
    "before playing a 7": lambda turn: 7 in turn.played,
    "before playing a Fool": lambda turn: FOOL in turn.played,
    "before going out": lambda turn: len(turn.played) == turn.held,
    "before taking": lambda turn: turn.takes,
}
_READY_MADE = (
    Ritual("thank", "thank the Mayor", "before playing", "up"),
    Ritual("flap", "flap", "with three cards or fewer", "left"),
    Ritual("high-five", "high-five the Village Idiot", "before taking", "right"),
    Ritual("bow", "bow", "before playing a Fool", "down"),
    Ritual("moo", "moo", "before playing a Peasant", "left"),
    Ritual("whistle", "whistle", "before playing a Laborer", "right"),
    Ritual("clap", "clap", "before playing a pair", "up"),
    Ritual("knock", "knock", "before leading to an empty pile", "down"),
    Ritual("salute", "salute", "before playing 13 or 14", "right"),
    Ritual("wave", "wave goodbye", "before going out", "up"),
    Ritual("groan", "groan", "with twelve cards or more", "down"),
    Ritual("hiss", "hiss", "before playing a 7", "left"),
    Ritual("grovel", "grovel", "before every turn", "down", VILLAGE_IDIOT),
    Ritual("toast", "raise a toast", "before every turn", "right", MAYOR),
    Ritual("nod", "nod wisely", "before playing", "left", COUNSELOR),
)
RITUALS = {ritual.name: ritual for ritual in _READY_MADE}
MAY_BE_COMPOSED = [when for when in TRIGGERS if when != "before taking"]  # nobody calls a taker out
DONE_TO = {"thank": MAYOR, "high-five": VILLAGE_IDIOT}


def unused_deeds(in_force: Sequence[Ritual]) -> list[str]:
    return [deed for deed in RITUALS if all(deed != ritual.name for ritual in in_force)]


def compose(deed: str, when: str, binds: str | None, in_force: Sequence[Ritual] = ()) -> Ritual:
    """``deed`` is a key of ``RITUALS``. It keeps its usual gesture unless a rule in force has that."""
    usual, taken = RITUALS[deed], {ritual.gesture for ritual in in_force}
    gesture = next((each for each in (usual.gesture, *GESTURES) if each not in taken), usual.gesture)
    if when not in TRIGGERS:
        raise GameError(f"no rule hangs on {quote(when)}")
    return usual._replace(when=when, binds=binds, gesture=gesture)


def owed(rituals: Iterable[Ritual], view: Village, move: Move) -> list[Ritual]:
    """The rituals that the mover must do before this move. Seats are in the last round's finishing order."""
    seat = view.mover
    turn = Turn(
        size(view.hands[seat]), PLAYS[move].cards if move in PLAYS else (), move == TAKE, not view.pile
    )
    held = title(seat, len(view.hands))
    return [ritual for ritual in rituals if ritual.binds in (None, held) and TRIGGERS[ritual.when](turn)]
