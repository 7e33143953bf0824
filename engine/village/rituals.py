"""Mayor's rules that can be kept, and forgotten, with buttons."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from engine.cards import size
from engine.game import Move
from engine.village.moves import FOOL, LABORER, PEASANT, PLAYS, TAKE
from engine.village.position import Village
from engine.village.scores import COUNSELOR, MAYOR, VILLAGE_IDIOT, title

Gesture = Literal["up", "down", "left", "right"]


class Turn(NamedTuple):
    """The public facts that a ritual may hang on."""

    held: int
    played: tuple[int, ...]
    takes: bool
    leads: bool


class Ritual(NamedTuple):
    """A Mayor's rule: a deed, when it is owed, and the button that stands for it."""

    name: str  # saves hold this, so it never changes
    deed: str
    when: str
    gesture: Gesture
    trigger: Callable[[Turn], bool]
    binds: str | None = None  # a title, or everyone


RITUALS = {
    ritual.name: ritual
    for ritual in (
        Ritual("thank", "thank the Mayor", "before playing", "up", lambda turn: not turn.takes),
        Ritual("flap", "flap", "with three cards or fewer", "left", lambda turn: turn.held <= 3),
        Ritual("high-five", "high-five the Village Idiot", "before taking", "right", lambda turn: turn.takes),
        Ritual("bow", "bow", "before playing a Fool", "down", lambda turn: FOOL in turn.played),
        Ritual("moo", "moo", "before playing a Peasant", "left", lambda turn: PEASANT in turn.played),
        Ritual(
            "whistle", "whistle", "before playing a Laborer", "right", lambda turn: LABORER in turn.played
        ),
        Ritual("clap", "clap", "before playing a pair", "up", lambda turn: len(turn.played) == 2),
        Ritual("knock", "knock", "before leading to an empty pile", "down", lambda turn: turn.leads),
        Ritual(
            "salute",
            "salute",
            "before playing 13 or 14",
            "right",
            lambda turn: bool({13, 14} & {*turn.played}),
        ),
        Ritual("wave", "wave goodbye", "before going out", "up", lambda turn: len(turn.played) == turn.held),
        Ritual("groan", "groan", "with twelve cards or more", "down", lambda turn: turn.held >= 12),
        Ritual("hiss", "hiss", "before playing a 7", "left", lambda turn: 7 in turn.played),
        Ritual("grovel", "grovel", "before every turn", "down", lambda turn: True, VILLAGE_IDIOT),
        Ritual("toast", "raise a toast", "before every turn", "right", lambda turn: True, MAYOR),
        Ritual("nod", "nod wisely", "before playing", "left", lambda turn: not turn.takes, COUNSELOR),
    )
}


def owed(rituals: Iterable[Ritual], view: Village, move: Move) -> list[Ritual]:
    """The rituals that the mover must do before this move. Seats are in the last round's finishing order."""
    seat = view.mover
    turn = Turn(
        size(view.hands[seat]), PLAYS[move].cards if move in PLAYS else (), move == TAKE, not view.pile
    )
    held = title(seat, len(view.hands))
    return [ritual for ritual in rituals if ritual.binds in (None, held) and ritual.trigger(turn)]
