"""Why a move is good. Each reason is a fact that the mover's view proves."""

from enum import Enum, auto
from typing import NamedTuple

from engine.cards import HIDDEN, Rank, ranks
from engine.game import Move, Position
from engine.idiot.moves import parse
from engine.idiot.position import Idiot
from engine.village.moves import FOLK, PLAYS, TAKE
from engine.village.position import Village

SMALL_PILE = 3


class Why(Enum):
    """The kinds of reason. Those that come with numbers or cards say so."""

    BEST_FACE_UP = auto()
    GOES_OUT = auto()
    BURNS = auto()  # ``number`` cards
    CLEARS = auto()
    NO_ANSWER = auto()
    ONLY_MOVE = auto()
    ONLY_RANK = auto()
    WEAKEST = auto()
    LOWEST_PLAIN = auto()
    SHEDS = auto()  # ``number`` cards
    HARD_TO_FOLLOW = auto()  # ``number`` ``out_of`` the unseen cards go on it
    NOTHING_FITS = auto()
    PRIZES = auto()  # the ``cards`` worth having in the pile
    SMALL_PILE = auto()  # of ``number`` cards
    SURE_TO_FIT = auto()
    MAY_FIT = auto()  # ``number`` ``out_of`` the unseen cards do
    TRIALS = auto()  # the search liked it, and no plainer reason holds
    GIVES = auto()  # ``number`` cards to the next player


class Reason(NamedTuple):
    """A kind of reason, and its particulars."""

    why: Why
    number: int = 0
    out_of: int = 0
    cards: tuple[Rank, ...] = ()


def _next_hand_is_known(after: Position, seat: int) -> bool:
    return after.turn not in (None, seat) and HIDDEN not in after.hand(after.mover)


def _unseen_that_fit(view: Idiot, top: Rank) -> tuple[int, int]:
    unseen = view.unseen()
    return sum(view.rules.goes_on(rank, top) for rank in unseen), len(unseen)


def idiot_reason(view: Idiot, move: Move) -> Reason:
    kind = parse(move).kind
    if kind == "up":
        return Reason(Why.BEST_FACE_UP)
    if kind == "play":
        return _for_a_play(view, move)
    if kind == "take":
        return _for_taking(view)
    fit, unseen = _unseen_that_fit(view, view.to_beat())
    return Reason(Why.SURE_TO_FIT) if fit == unseen else Reason(Why.MAY_FIT, fit, unseen)


def _for_a_play(view: Idiot, move: Move) -> Reason:
    cards, fitting = parse(move).cards, ranks(view.playable())
    after = view.copy()
    event = after.play(move)
    if event.went_out:
        return Reason(Why.GOES_OUT)
    if event.taken:  # they were the last cards, and may not be gone out on
        return Reason(Why.TRIALS)
    if event.cleared:
        return Reason(Why.BURNS, event.cleared)
    if event.given:
        return Reason(Why.GIVES, len(event.given))
    if (
        _next_hand_is_known(after, view.mover)
        and after.source(after.mover) != "down"
        and not after.playable()
    ):
        return Reason(Why.NO_ANSWER)
    if fitting == [cards[0]]:
        return Reason(Why.ONLY_RANK)
    if cards[0] == min(fitting, key=view.rules.order.index):
        return Reason(Why.WEAKEST)
    if len(cards) > 1:
        return Reason(Why.SHEDS, len(cards))
    fit, unseen = _unseen_that_fit(view, after.to_beat())
    if after.turn != view.mover and 2 * fit < unseen:
        return Reason(Why.HARD_TO_FOLLOW, fit, unseen)
    return Reason(Why.TRIALS)


def _for_taking(view: Idiot) -> Reason:
    if not view.playable() and view.source(view.mover) != "down" and not view.stock:
        return Reason(Why.NOTHING_FITS)
    if prizes := view.rules.special.intersection(view.pile):
        return Reason(Why.PRIZES, cards=tuple(sorted(prizes)))
    if len(view.pile) <= SMALL_PILE:
        return Reason(Why.SMALL_PILE, len(view.pile))
    return Reason(Why.TRIALS)


def village_reason(view: Village, move: Move) -> Reason:
    legal = view.legal_moves()
    if len(legal) == 1:
        return Reason(Why.ONLY_MOVE)
    after, play = view.copy(), PLAYS[move]
    if after.play(move).went_out:
        return Reason(Why.GOES_OUT)
    if play.clears:
        return Reason(Why.CLEARS)
    if _next_hand_is_known(after, view.mover) and after.legal_moves() == [TAKE]:
        return Reason(Why.NO_ANSWER)
    if len(play.cards) == 2:
        return Reason(Why.SHEDS, 2)
    plain = [PLAYS[each].number for each in legal if PLAYS[each].cards[0] not in FOLK]
    if plain and play.cards[0] == min(plain):
        return Reason(Why.LOWEST_PLAIN)
    return Reason(Why.TRIALS)
