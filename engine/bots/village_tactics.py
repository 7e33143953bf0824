"""How to search a round of Village Idiot."""

from collections.abc import Callable
from random import Random

from engine.bots.tactics import WIN, Tactics, fill_hands
from engine.bots.village import plain_move, sharp, sharp_move
from engine.cards import bundle, known, spread
from engine.game import Move
from engine.village.moves import PLAYS, card_of
from engine.village.position import DECK, Village

HARD_BUDGET = 1400
EXPERT_BUDGET = 18_000


def worlds(view: Village, rng: Random) -> Callable[[], Village]:
    """Each call of the result is a whole position that this view could be of."""
    known_hands = [known(hand) for hand in view.hands]
    on_the_table = bundle(view.discard) + bundle(map(card_of, view.pile))
    unseen = spread(bundle(DECK) - sum(known_hands) - on_the_table)

    def imagine() -> Village:
        rng.shuffle(unseen)
        world = view.copy()
        fill_hands(world, known_hands, unseen)
        return world

    return imagine


def _options(view: Village) -> list[Move]:
    """A big hand has too many plays to try: these are the three likeliest, the highest, and each way to clear."""
    plays = sorted((PLAYS[move] for move in view.legal_moves() if move in PLAYS), key=sharp)
    # A Laborer's plays differ only in their number. The likeliest stands for them all.
    likeliest = sorted({play.cards: play for play in reversed(plays)}.values(), key=sharp)[:3]
    highest = sorted((play for play in plays if not play.clears), key=lambda play: -play.number)[:1]
    clearing = [play for play in plays if play.clears]
    return [play.move for play in likeliest + highest + clearing] or view.legal_moves()


def _worth(place: int, last: int) -> int:
    """Above all, be the Mayor: every other place is worth under a third of that."""
    return WIN if place == 0 else WIN * (last - place) // (3 * last)


TACTICS = Tactics(
    worlds=worlds,
    options=_options,
    own_move=sharp_move,
    plain_move=plain_move,
    worth=_worth,
    trust=3,
    hard_budget=lambda view: HARD_BUDGET,
    expert_budget=lambda view: EXPERT_BUDGET,
)
