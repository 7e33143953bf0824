"""The simple bots for Idiot."""

from collections.abc import Iterator
from random import Random

from engine.cards import count, lowest, ranks, size, spread
from engine.game import Move
from engine.idiot.moves import GAMBLE, GROUPS, TAKE, face_up, flip, parse, take_with
from engine.idiot.position import Idiot


def plain_move(view: Idiot) -> Move:
    """The move of ``normal``. It is the yardstick for every other bot, so it must not change."""
    seat, rules = view.turn, view.rules
    assert seat is not None
    if view.swapping:
        return face_up(
            sorted(spread(view.hands[seat] + view.ups[seat]), key=rules.order.index)[-rules.face_up :]
        )
    playable = view.playable()
    if rules.no_finish and (rid := _before_the_finish(view, playable)):
        return rid
    if plain := playable & rules.plain_mask:
        rank = lowest(plain)
        copies = plain >> 4 * rank & 15  # count(), written out because playouts spend their time here
        if rules.join_face_up and not view.stock and copies == size(view.hands[seat]):
            copies += count(view.ups[seat], rank)
        return GROUPS[rank][copies if rules.groups else 1]
    if playable:
        for rank in rules.order[-len(rules.special) :]:
            if count(playable, rank):
                return GROUPS[rank][1]
    if view.stock and rules.stock_gamble:
        return GAMBLE
    source = view.source(seat)
    if source == "down":
        return flip(0)
    if source == "up" and rules.take_face_up:
        return take_with(min(ranks(view.ups[seat]), key=rules.order.index))
    return TAKE


def _before_the_finish(view: Idiot, playable: int) -> Move | None:
    """Play a card that may not be the last one, once only one rank is left that may."""
    seat, rules = view.mover, view.rules
    if view.stock or view.downs[seat]:
        return None
    held = ranks(view.hands[seat] + view.ups[seat])
    if len(set(held) - rules.no_finish) != 1:
        return None
    rank = next((rank for rank in rules.order if rank in rules.no_finish and count(playable, rank)), None)
    return GROUPS[rank][1] if rank else None


def options(view: Idiot) -> list[Move]:
    """The legal moves that differ: one face-down card is as good as another."""
    return [move for move in view.legal_moves() if not parse(move).place]


def normal(view: Idiot, rng: Random) -> Iterator[Move]:
    """Plays all of its weakest rank that fits, and saves the power cards."""
    yield plain_move(view)


def easy(view: Idiot, rng: Random) -> Iterator[Move]:
    """A beginner: never swaps, and half the time plays any one card that fits, even the best."""
    playable = view.playable()
    if view.swapping:
        yield face_up(spread(view.ups[view.mover]))
    elif playable and rng.random() < 0.5:
        yield GROUPS[rng.choice(ranks(playable))][1]
    else:
        yield plain_move(view)
