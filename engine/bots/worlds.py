"""What a search needs of each game: worlds that fit a view, the moves worth trying, and a quick way to play."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from engine.bots import idiot, village
from engine.cards import SIZE, Bundle, Rank, bundle, deck, spread
from engine.game import Move, Position
from engine.idiot.moves import parse
from engine.idiot.position import Idiot
from engine.village.moves import PLAYS, card_of
from engine.village.position import DECK, Village


def known(hand: Bundle) -> Bundle:
    return bundle(filter(None, spread(hand)))


def _deal_hands(world: Position, seen: list[Bundle], pool: list[Rank]) -> list[Rank]:
    """Fill each hand up from the pool, and return what is left."""
    for seat, hand in enumerate(world.hands):
        if missing := hand - seen[seat] & SIZE:
            world.hands[seat] = seen[seat] + bundle(pool[:missing])
            pool = pool[missing:]
    return pool


def idiot_unseen(view: Idiot) -> list[Rank]:
    shown = sum([*map(known, view.hands), *view.ups]) + view.burnt + bundle(view.pile)
    return spread(bundle(deck(view.rules.jokers)) - shown)


def _idiot_worlds(view: Idiot, rng: Random) -> Callable[[], Idiot]:
    seen, unseen = [*map(known, view.hands)], idiot_unseen(view)

    def imagine() -> Idiot:
        rng.shuffle(unseen)
        world = view.copy()
        pool = _deal_hands(world, seen, unseen)
        for seat, row in enumerate(view.downs):
            world.downs[seat], pool = tuple(pool[: len(row)]), pool[len(row) :]
        world.stock = tuple(pool[: len(view.stock)])
        return world

    return imagine


def _village_worlds(view: Village, rng: Random) -> Callable[[], Village]:
    seen = [*map(known, view.hands)]
    unseen = spread(bundle(DECK) - sum(seen) - bundle(view.discard) - bundle(map(card_of, view.pile)))

    def imagine() -> Village:
        rng.shuffle(unseen)
        world = view.copy()
        _deal_hands(world, seen, unseen)
        return world

    return imagine


def idiot_options(view: Idiot) -> list[Move]:
    """One face-down card is as good as another."""
    return [move for move in view.legal_moves() if not parse(move).place]


def _village_options(view: Village) -> list[Move]:
    """A big hand has too many plays to try: these are the three likeliest, the highest, and each way to clear."""
    plays = sorted((PLAYS[move] for move in view.legal_moves() if move in PLAYS), key=village.sharp)
    likeliest = {play.cards: play for play in reversed(plays)}.values()
    highest = sorted((play for play in plays if not play.clears), key=lambda play: -play.number)[:1]
    chosen = [*sorted(likeliest, key=village.sharp)[:3], *highest, *(play for play in plays if play.clears)]
    return [play.move for play in chosen] or view.legal_moves()


class Knowledge(NamedTuple):
    worlds: Callable[[Any, Random], Callable[[], Position]]
    options: Callable[[Any], list[Move]]
    own_move: Callable[[Any], Move]  # how the searching seat plays on in a playout
    plain_move: Callable[[Any], Move]  # and how the others do


KNOWLEDGE = {
    Idiot.game: Knowledge(_idiot_worlds, idiot_options, idiot.plain_move, idiot.plain_move),
    Village.game: Knowledge(_village_worlds, _village_options, village.sharp_move, village.plain_move),
}
