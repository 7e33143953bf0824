"""Habits that can be laid over any bot. Each takes the bot's view and its move, and may give another."""

from collections.abc import Callable

from engine.bots.idiot import plain_move
from engine.cards import Rank, count
from engine.game import Move
from engine.idiot.moves import CARDS_OF, GAMBLE, GROUPS, TAKE, parse
from engine.idiot.position import Idiot

Style = Callable[[Idiot, Move], Move]

SMALL_PILE = 4


def _largest(view: Idiot) -> dict[Rank, Move]:
    """The largest group of each rank that fits, from the first to be rid of to the last."""
    groups = {CARDS_OF[move][0]: move for move in view.legal_moves() if move in CARDS_OF}
    return {rank: groups[rank] for rank in view.rules.order if rank in groups}


def _plain(view: Idiot) -> list[Move]:
    return [move for rank, move in _largest(view).items() if rank not in view.rules.special]


def one_at_a_time(view: Idiot, move: Move) -> Move:
    return GROUPS[CARDS_OF[move][0]][1] if move in CARDS_OF else move


def burner(view: Idiot, move: Move) -> Move:
    """Burns any pile that it can."""
    burners = [rank for rank in _largest(view) if rank in view.rules.burn]
    return GROUPS[burners[0]][1] if burners and view.pile else move


def firebug(view: Idiot, move: Move) -> Move:
    """Burns any pile that it can, and spends its other power cards as soon as they fit."""
    powers = [rank for rank in _largest(view) if rank in view.rules.special]
    return burner(view, GROUPS[powers[0]][1] if powers and view.pile else move)


def gambler(view: Idiot, move: Move) -> Move:
    """Gambles on any small pile."""
    return GAMBLE if 0 < len(view.pile) <= SMALL_PILE and GAMBLE in view.legal_moves() else move


def maker_of_fours(view: Idiot, move: Move) -> Move:
    """Makes four whenever it can, and while there is a stock holds on to cards alike in the hope of it."""
    for rank, group in _largest(view).items():
        if rank not in view.rules.clearing and view.copy().play(group).cleared:
            return group
    singles = [group for group in _plain(view) if len(CARDS_OF[group]) == 1]
    return singles[0] if view.stock and singles and len(CARDS_OF.get(move, ())) > 1 else move


def collector(view: Idiot, move: Move) -> Move:
    """Makes fours, and while there is a stock takes a small pile that adds to what it holds."""
    move, hand = maker_of_fours(view, move), view.hands[view.mover]
    adds = any(count(hand, rank) + view.pile.count(rank) >= 3 for rank in view.pile)
    is_worth_it = view.stock and len(view.pile) <= SMALL_PILE and adds
    makes_four = move in CARDS_OF and view.copy().play(move).cleared
    return TAKE if is_worth_it and TAKE in view.legal_moves() and not makes_four else move


def hoarder(view: Idiot, move: Move) -> Move:
    """While there is a stock, it spends no power card: it gambles or takes the pile instead."""
    cards = CARDS_OF.get(move, ())
    if not (view.stock and view.rules.special.intersection(cards)):
        return keeper_of_tens(view, move)
    instead = (each for each in view.legal_moves() if not view.rules.special.intersection(parse(each).cards))
    return next(instead, move)


def keeper_of_tens(view: Idiot, move: Move) -> Move:
    """Parts with no burn card while it holds anything else, even if it must take the pile."""
    rank, hand = CARDS_OF.get(move, (0,))[0], view.hands[view.mover]
    if rank not in view.rules.burn or len(view.hand(view.mover)) == count(hand, rank):
        return move
    others = (each for each in view.legal_moves() if not view.rules.burn.intersection(parse(each).cards))
    return next(others, move)


def high_roller(view: Idiot, move: Move) -> Move:
    """Plays its highest plain cards first."""
    return plain[-1] if (plain := _plain(view)) else move


def low_baller(view: Idiot, move: Move) -> Move:
    """Plays a low card on any pile that is worth picking up."""
    lows = [rank for rank in _largest(view) if rank in view.rules.low]
    return GROUPS[lows[0]][1] if lows and len(view.pile) >= SMALL_PILE else move


def trapper(view: Idiot, move: Move) -> Move:
    """Makes a pile that is worth picking up hard to follow, with a low card or else with its highest."""
    return low_baller(view, high_roller(view, move)) if len(view.pile) >= SMALL_PILE else move


def dumper(view: Idiot, move: Move) -> Move:
    """Plays its largest plain group."""
    largest = max(_plain(view), key=lambda group: len(CARDS_OF[group]), default="")
    return largest if len(CARDS_OF.get(largest, ())) > 1 else move


def magpie(view: Idiot, move: Move) -> Move:
    """While there is a stock, takes any small pile with a power card in it."""
    shiny = view.stock and len(view.pile) <= 2 * SMALL_PILE and view.rules.special.intersection(view.pile)
    return TAKE if shiny and TAKE in view.legal_moves() else move


def blocker(view: Idiot, move: Move) -> Move:
    """Plays what none of the next player's known cards can follow."""
    for group in _plain(view):
        after = view.pushed(group)
        if after.turn not in (None, view.turn) and not after.playable():
            seat = after.mover
            if after.seen[seat] or after.source(seat) == "up":
                return group
    return move


def sprinter(view: Idiot, move: Move) -> Move:
    """Never takes the pile by choice."""
    return plain_move(view) if parse(move).kind == "take" else move


def copycat(view: Idiot, move: Move) -> Move:
    """Matches the top card whenever it can."""
    return _largest(view).get(view.to_beat(), move)


# By the rival's name. Oma has none.
HABITS: dict[str, Style] = {
    "PIP": one_at_a_time,
    "DOT": firebug,
    "GUS": gambler,
    "ADA": collector,
    "BOB": hoarder,
    "CAL": high_roller,
    "KAT": trapper,
    "LEO": dumper,
    "REX": magpie,
    "MAX": blocker,
    "OZZ": sprinter,
    "TAJ": copycat,
}
