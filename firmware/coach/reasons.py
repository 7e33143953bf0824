"""Why one move beats another. Each reason is a difference between the two that the mover's view proves."""

from collections.abc import Iterator
from enum import Enum, auto
from math import comb
from typing import NamedTuple

from engine.bots.idiot import options
from engine.cards import HIDDEN, Rank, count, known_size, ranks, spread
from engine.game import Move, Position
from engine.games import tactics_for
from engine.idiot.moves import CARDS_OF, parse
from engine.idiot.position import Idiot
from engine.village.moves import FOLK, PLAYS, TAKE
from engine.village.position import Village
from firmware.games.idiot.rule_card import powers_of

SMALL_PILE = 3
QUEEN = 12  # the least that is worth taking a pile for, without a power
WORTH_KEEPING = 7  # the least that is worth splitting a group for
TELLING = 0.1  # the least difference between two chances that is worth a sentence


class Why(Enum):
    """The kinds of reason. "They" are the next player. Those that come with numbers or cards say so."""

    ONLY_MOVE = auto()
    GOES_OUT = auto()
    PROVEN = auto()  # out in ``number`` turns
    LOWEST = auto()  # of the ``cards`` that fit
    PRESSES = auto()  # these ``cards`` are higher than the other move's
    LOWER = auto()  # in Village Idiot, it uses a ``number`` where the other move uses one as high
    NO_PRIZES = auto()  # the other move takes a pile of weak cards
    TOGETHER = auto()  # these ``cards`` go in one turn
    EMPTIES = auto()  # the hand, with no stock to fill it
    COLLECTS = auto()  # the pile has more of these ``cards``, which the hand holds
    POWER = auto()  # what these ``cards`` do
    BEST_FACE_UP = auto()
    STOPS_THEM = auto()  # after the other move, they could go out with ``cards``
    BURNS = auto()  # ``number`` cards
    CLEARS = auto()
    GIVES = auto()  # ``number`` cards to them
    MOVES_AGAIN = auto()
    NO_ANSWER = auto()  # none of their known ``cards`` goes on it; ``number`` more are hidden
    COSTS_THEM = auto()  # only these ``cards`` of theirs go on it, all worth saving
    DENIES_FOUR = auto()  # after the other move, they could burn the pile with ``cards``
    SHUTS_OUT = auto()  # their known ``cards`` go on the other move and not on this
    HARD_TO_FOLLOW = auto()  # they are stuck ``number``% of the time; after the other move, ``out_of``%
    PRIZES = auto()  # the ``cards`` worth having in the pile
    COMPLETES = auto()  # with the pile, the hand holds enough ``cards`` alike to burn
    PAIRS_UP = auto()  # the pile is all ``cards`` of a rank that the hand holds
    KEEPS = auto()  # the ``cards`` that the other move spends
    KEEPS_FOR_THE_BLIND = auto()  # the same, with only face-down cards to come after the rows
    SHEDS = auto()  # ``number`` cards, where the other move sheds ``out_of``
    WEAKEST = auto()  # it is rid of the weakest ``cards`` that fit, which the other move keeps
    SPARES_THE_PILE = auto()  # the other move takes ``number`` cards
    RISKY = auto()  # the other move's unseen card fails: ``number`` ``out_of`` the unseen cards do
    SURE_TO_FIT = auto()
    MAY_FIT = auto()  # ``number`` ``out_of`` the unseen cards do
    NOTHING_FITS = auto()
    SMALL_PILE = auto()  # of ``number`` cards, to keep the ``cards`` that the other move spends
    RAISES = auto()  # they must beat ``number``, and after the other move ``out_of``
    TRIALS = auto()  # the search liked it, and no plainer reason holds
    LEAVES_THE_PILE = auto()  # of ``number`` cards, which the other move burns


class Reason(NamedTuple):
    """A kind of reason, and its particulars."""

    why: Why
    number: int = 0
    out_of: int = 0
    cards: tuple[Rank, ...] = ()
    seat: int | None = None  # of the next player, if it speaks of them


def obvious_move(view: Position) -> Move:
    """The move that the cursor starts on."""
    return tactics_for(view).plain_move(view)


def proven_in(turns: int) -> Reason:
    """For a move that is sure to go out in so many turns."""
    return Reason(Why.GOES_OUT) if turns == 1 else Reason(Why.PROVEN, turns)


def reason_for(view: Position, move: Move, other: Move) -> Reason:
    if isinstance(view, Idiot):
        return idiot_reason(view, move, other)
    assert isinstance(view, Village)
    return village_reason(view, move, other)


def idiot_reason(view: Idiot, move: Move, other: Move | None = None) -> Reason:
    """Why this move may beat the other, which is the obvious one unless it is given."""
    if view.swapping:
        return Reason(Why.BEST_FACE_UP)
    moves = options(view)
    if len(moves) == 1:
        return Reason(Why.NOTHING_FITS if parse(move).kind == "take" else Why.ONLY_MOVE)
    other = other or next(each for each in (obvious_move(view), *moves) if each != move)
    kind = parse(move).kind
    if kind == "play":
        reasons = _for_a_play(view, move, other)
    else:
        reasons = _for_taking(view, other) if kind == "take" else _for_an_unseen_card(view, other)
    return next(reasons, Reason(Why.TRIALS))


def _for_a_play(view: Idiot, move: Move, other: Move) -> Iterator[Reason]:
    """Every reason that holds, the weightiest first."""
    cards, others, order = CARDS_OF[move], CARDS_OF.get(other, ()), view.rules.order.index
    after = view.copy()
    event = after.play(move)
    instead = view.pushed(other) if others else view
    if event.went_out:
        yield Reason(Why.GOES_OUT)
    if event.taken:  # they were the last cards, and may not be gone out on
        return
    if event.given and instead.burnt == view.burnt:
        yield Reason(Why.GIVES, len(event.given), seat=event.victim)
    if event.cleared and instead.burnt == view.burnt and view.pile:
        yield Reason(Why.BURNS, event.cleared)
    if after.turn not in (None, view.mover):
        yield from _what_it_does_to_them(after, instead if instead.turn == after.turn and others else None)
    elif after.turn == view.mover and others and instead.turn != view.mover:
        yield Reason(Why.MOVES_AGAIN)
    if parse(other).kind == "take":
        yield from _against_taking(view, cards, len(view.pile) + len(parse(other).cards))
    elif not others:
        yield from _risk(view)
        if cards[0] == min(ranks(view.playable()), key=order):
            yield Reason(Why.WEAKEST, cards=cards)
    elif order(others[0]) > order(cards[0]):
        yield _keeping(view, others)
    elif others[0] == cards[0] and len(others) > len(cards) and order(cards[0]) >= order(WORTH_KEEPING):
        yield _keeping(view, others[len(cards) :])
    if instead.burnt != view.burnt and len(after.pile) > SMALL_PILE and after.turn != view.mover:
        yield Reason(Why.LEAVES_THE_PILE, len(after.pile))
    if len(cards) > len(others):
        yield Reason(Why.SHEDS, len(cards), len(others))
    if others and others[0] != cards[0] and count(view.hands[view.mover], others[0]) > 2:  # near to a four
        yield _keeping(view, (others[0],) * count(view.hands[view.mover], others[0]))
    yield from _what_it_does(view, cards, others)


def _against_taking(view: Idiot, cards: tuple[Rank, ...], taken: int) -> Iterator[Reason]:
    if not view.stock and len(view.hand(view.mover)) == len(cards):
        yield Reason(Why.EMPTIES)
    if len(cards) > 1:
        yield Reason(Why.TOGETHER, cards=cards)
    if not _prizes(view):
        yield Reason(Why.NO_PRIZES)
    if powers_of(view.rules, cards[0]) and taken <= SMALL_PILE:
        yield Reason(Why.POWER, cards=cards)
    yield Reason(Why.SPARES_THE_PILE, taken)


def _prizes(view: Idiot) -> tuple[Rank, ...]:
    """The cards in the pile that are worth having, the best first."""
    worth_having = (rank for rank in view.pile if rank in view.rules.special or rank >= QUEEN)
    return tuple(sorted(worth_having, key=view.rules.order.index, reverse=True))


def _what_it_does(view: Idiot, cards: tuple[Rank, ...], others: tuple[Rank, ...]) -> Iterator[Reason]:
    """For a play that no plainer fact sets above the other move."""
    rank, order = cards[0], view.rules.order.index
    if powers_of(view.rules, rank) and view.pile:
        yield Reason(Why.POWER, cards=cards)
    if rank == min(ranks(view.playable()), key=order):
        yield Reason(Why.LOWEST, cards=cards)
    if others and order(others[0]) < order(rank) and rank not in view.rules.special:
        yield Reason(Why.PRESSES, cards=cards)


def _their_cards(after: Idiot) -> list[Rank]:
    """What the mover would play from, with ``HIDDEN`` for each that is not known."""
    source = after.source(after.mover)
    return [HIDDEN] if source == "down" else spread(after.hands[after.mover] or after.ups[after.mover])


def _stuck(after: Idiot) -> float:
    """The chance that the mover has no card that fits."""
    if after.playable():
        return 0
    unseen, hidden = after.unseen(), _their_cards(after).count(HIDDEN)
    misses = sum(not after.rules.goes_on(rank, after.to_beat()) for rank in unseen)
    return comb(misses, hidden) / comb(len(unseen), hidden)


def _feats(after: Idiot) -> tuple[tuple[Rank, ...], tuple[Rank, ...]]:
    """The known cards with which the mover could go out, and those with which they could make four."""
    out = four = tuple[Rank, ...]()
    for move in after.legal_moves():
        if cards := CARDS_OF.get(move):
            later = after.pushed(move)
            if not later.cards_left(after.mover):
                out = cards
            if later.burnt != after.burnt and cards[0] not in after.rules.clearing and not four:
                four = cards
    return out, four


def _what_it_does_to_them(after: Idiot, instead: Idiot | None) -> Iterator[Reason]:
    """``instead`` is the view after the other move, if that is a play which leaves the same player to move."""
    seat, theirs, answers = after.mover, _their_cards(after), after.playable()
    shown = tuple(rank for rank in theirs if rank != HIDDEN)
    hidden, other_answers = len(theirs) - len(shown), instead.playable() if instead else 0
    if instead:
        (out, four), (other_out, other_four) = _feats(after), _feats(instead)
        if other_out and not out:
            yield Reason(Why.STOPS_THEM, cards=other_out, seat=seat)
    if shown and not answers and (other_answers or not instead):
        yield Reason(Why.NO_ANSWER, hidden, cards=shown, seat=seat)
    if not instead:
        return
    plain = after.rules.plain_mask
    if answers and not hidden and not answers & plain and other_answers & plain:
        yield Reason(Why.COSTS_THEM, cards=tuple(ranks(answers)), seat=seat)
    if other_four and not four:
        yield Reason(Why.DENIES_FOUR, cards=other_four, seat=seat)
    if (stuck := _stuck(after)) >= (other_stuck := _stuck(instead)) + TELLING:
        yield Reason(Why.HARD_TO_FOLLOW, round(100 * stuck), round(100 * other_stuck), seat=seat)
    if known_size(answers) < known_size(other_answers):
        shut = tuple(rank for rank in ranks(other_answers) if not count(answers, rank))
        yield Reason(Why.SHUTS_OUT, cards=shut, seat=seat)


def _keeping(view: Idiot, cards: tuple[Rank, ...]) -> Reason:
    seat = view.mover
    last_stop = not view.stock and view.downs[seat] and not (view.hands[seat] and view.ups[seat])
    blind = last_stop and cards[0] in view.rules.special
    return Reason(Why.KEEPS_FOR_THE_BLIND if blind else Why.KEEPS, cards=cards)


def _unseen_that_fit(view: Idiot) -> tuple[int, int]:
    unseen = view.unseen()
    return sum(view.rules.goes_on(rank, view.to_beat()) for rank in unseen), len(unseen)


def _risk(view: Idiot) -> Iterator[Reason]:
    fit, unseen = _unseen_that_fit(view)
    if unseen - fit >= TELLING * unseen > 0:
        yield Reason(Why.RISKY, unseen - fit, unseen)


def _for_taking(view: Idiot, other: Move) -> Iterator[Reason]:
    rules, hand = view.rules, view.hands[view.mover]
    spent = CARDS_OF.get(other, ())
    prizes = _prizes(view)
    fours = [rank for rank in view.pile if 0 < rules.alike - count(hand, rank) <= view.pile.count(rank)]
    if prizes and prizes[0] in rules.special:
        yield Reason(Why.PRIZES, cards=prizes)
    if spent and spent[0] in rules.special:
        yield _keeping(view, spent)
    if fours and rules.fours_burn:
        yield Reason(Why.COMPLETES, cards=(fours[0],) * rules.alike)
    if prizes:
        yield Reason(Why.PRIZES, cards=prizes)
    if parse(other).kind in ("stock", "flip"):
        yield from _risk(view)
    if spent and spent[0] >= QUEEN and len(view.pile) <= SMALL_PILE:
        yield _keeping(view, spent)
    if any(count(hand, rank) for rank in view.pile) and len(set(view.pile)) == 1:
        yield Reason(Why.PAIRS_UP, cards=view.pile[:1])
    if len(view.pile) <= SMALL_PILE and spent:
        yield Reason(Why.SMALL_PILE, len(view.pile), cards=spent)
    if matching := [rank for rank in view.pile if count(hand, rank)]:
        yield Reason(Why.COLLECTS, cards=(max(matching, key=matching.count),))


def _for_an_unseen_card(view: Idiot, other: Move) -> Iterator[Reason]:
    fit, unseen = _unseen_that_fit(view)
    spent = CARDS_OF.get(other, ())
    if fit == unseen:
        yield Reason(Why.SURE_TO_FIT, cards=spent)
    elif spent and (spent[0] in view.rules.special or 2 * fit < unseen):
        yield _keeping(view, spent)
    else:
        yield Reason(Why.MAY_FIT, fit, unseen, spent)


def village_reason(view: Village, move: Move, other: Move | None = None) -> Reason:
    """Why this move may beat the other, which is the obvious one unless it is given."""
    legal = view.legal_moves()
    if len(legal) == 1:
        return Reason(Why.NOTHING_FITS if move == TAKE else Why.ONLY_MOVE)
    other = other or next(each for each in (obvious_move(view), *legal) if each != move)
    return next(_for_a_village_play(view, move, other), Reason(Why.TRIALS))


def _for_a_village_play(view: Village, move: Move, other: Move) -> Iterator[Reason]:
    play, others = PLAYS[move], PLAYS[other]
    after, instead = view.copy(), view.pushed(other)
    if after.play(move).went_out:
        yield Reason(Why.GOES_OUT)
    if play.clears and not others.clears:
        yield Reason(Why.CLEARS)
    theirs = [] if after.turn in (None, view.mover) else after.hand(after.mover)
    shown = tuple(rank for rank in theirs if rank != HIDDEN)
    stuck_anyway = instead.turn == after.turn and instead.legal_moves() == [TAKE]
    if shown and after.legal_moves() == [TAKE] and not stuck_anyway:
        yield Reason(Why.NO_ANSWER, len(theirs) - len(shown), cards=shown, seat=after.turn)
    if len(play.cards) > len(others.cards):
        yield Reason(Why.SHEDS, len(play.cards), len(others.cards))
    kept = tuple(rank for rank in set(others.cards) if others.cards.count(rank) > play.cards.count(rank))
    if kept and (kept[0] in FOLK or kept[0] >= play.number):
        yield Reason(Why.KEEPS, cards=kept[:1])
    if theirs and play.number > others.number:
        yield Reason(Why.RAISES, play.number, others.number, seat=after.turn)
    if not play.clears and play.number <= others.number:
        yield Reason(Why.LOWER, play.number, others.number)
