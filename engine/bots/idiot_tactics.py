"""How to search a game of Idiot."""

from collections.abc import Callable
from functools import partial
from random import Random

from engine.bots.idiot import options, plain_move
from engine.bots.tactics import WIN, Guide, Tactics, fill_hands
from engine.cards import known
from engine.idiot.position import Idiot

HARD_BUDGET = 1400
EXPERT_BUDGET = 4000
CROWDED_BUDGET = 8000  # the expert's at a table of three or more, where playouts are longer


def worlds(view: Idiot, rng: Random) -> Callable[[], Idiot]:
    """Each call of the result is a whole position that this view could be of."""
    known_hands, unseen = [known(hand) for hand in view.hands], view.unseen()

    def imagine() -> Idiot:
        rng.shuffle(unseen)
        world = view.copy()
        pool = fill_hands(world, known_hands, unseen)
        for seat, row in enumerate(view.downs):
            world.downs[seat], pool = tuple(pool[: len(row)]), pool[len(row) :]
        world.stock = tuple(pool[: len(view.stock)])
        return world

    return imagine


def _worth(place: int, last: int) -> int:
    """Above all, do not be the Idiot: every other place is worth three quarters of a win or more."""
    return 0 if place == last else WIN - WIN * place // (4 * last)


def _hard_budget(view: Idiot) -> int:
    return 0 if view.swapping else HARD_BUDGET


def _expert_budget(view: Idiot) -> int:
    if view.swapping:
        return 0
    return CROWDED_BUDGET if len(view.hands) > 2 else EXPERT_BUDGET


def _guide(view: Idiot) -> Guide | None:
    """The network, where it knows the game: the standard rules, and only two players still in."""
    from engine.bots import network  # only the expert pays for it

    if view.swapping or not (duel := network.as_duel(view)):
        return None
    chance = partial(network.trained().chance, duel)
    if view.stock:
        return Guide(chance, doubt=0.06, votes=60, budget=EXPERT_BUDGET)
    # Playouts are now short and sure, so they get more say.
    return Guide(chance, doubt=0.25, votes=20, budget=EXPERT_BUDGET)


TACTICS = Tactics(
    worlds=worlds,
    options=options,
    own_move=plain_move,
    plain_move=plain_move,
    worth=_worth,
    trust=1,
    hard_budget=_hard_budget,
    expert_budget=_expert_budget,
    guide=_guide,
)
