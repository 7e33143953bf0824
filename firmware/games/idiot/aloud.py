"""A game of Idiot in whole sentences."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from engine.cards import Rank, count, size, spread
from engine.game import Event, Move
from engine.idiot.moves import parse
from engine.idiot.position import Idiot
from engine.idiot.rules import Rules
from firmware.games.idiot import words
from firmware.games.idiot.glimpses import Glimpse
from firmware.games.idiot.rule_card import powers_of
from firmware.table.nameplates import ordinal, what_fits
from firmware.ui.speech import alike, called, joined, plain, some

_POWERS = {
    "reset": "any card may follow it",
    "burn": "it burns the pile",
    "glass": "it is see-through",
    "skip": "it skips a player",
    "turn": "it reverses play",
    "again": "you play again",
    "pick_up": "the next player takes the pile",
}


def name(rank: Rank) -> str:
    return words.COURT.get(rank, str(rank))


def cards(ranks: Iterable[Rank], rules: Rules | None = None) -> str:
    """Such as "a 4 and two kings". With the rules, they run from the worst to the best."""
    ranks = sorted(ranks, key=rules.order.index) if rules else ranks
    return joined(alike(name(rank), copies) for rank, copies in Counter(ranks).items())


def news(event: Event, names: Sequence[str], is_mine: bool) -> str:
    action, parts = parse(event.move), []
    if action.kind == "up":
        return ""
    if event.played:
        verb = {"play": "played", "stock": "gambled on the stock and got", "flip": "flipped"}[action.kind]
        parts.append(f"{verb if action.jumper is None else 'jumped in with'} {cards(event.played)}")
    if event.taken:
        parts.append(f"{'had to take' if event.played else 'took'} {some(len(event.taken), 'card')}")
    if event.cleared:
        parts.append(f"burnt {some(event.cleared, 'card')}")
    if event.victim is not None:
        fate = f"take {some(len(event.given), 'card')}" if event.given else "miss a turn"
        parts.append(f"made {called(names[event.victim])} {fate}")
    if event.turned:
        parts.append("reversed play")
    if event.skipped:
        parts.append(f"skipped {joined(called(names[seat]) for seat in event.skipped)}")
    if event.drawn and is_mine:
        parts.append(f"drew {cards(event.drawn)}")
    if event.went_out:
        parts.append("went out")
    return f"{called(names[event.seat])} {joined(parts)}"


def player(view: Idiot, seat: int, who: str, shows_the_hand: bool = False) -> Iterator[str]:
    """The rows have a sentence of their own, since they seldom change."""
    has = f"{called(who)} has"
    if not view.cards_left(seat) and seat in view.out:
        yield f"{called(who)} went out {ordinal(view.out.index(seat)).lower()}"
        return
    hand = cards(view.hand(seat), view.rules) if shows_the_hand else some(size(view.hands[seat]), "card")
    yield f"{has} {hand if view.hands[seat] else 'nothing'} in hand"
    yield f"{has} {_rows(view, seat)}"


def _rows(view: Idiot, seat: int) -> str:
    up = f"{cards(spread(view.ups[seat]), view.rules)} face up" if view.ups[seat] else ""
    down = some(len(view.downs[seat]), "blind card") if view.downs[seat] else ""
    return ", and ".join(filter(None, (up, down))) or "no cards on the table"


def middle(view: Idiot) -> Iterator[str]:
    yield f"the stock has {some(len(view.stock), 'card')}" if view.stock else "the stock is empty"
    if view.pile:
        yield f"the pile has {some(len(view.pile), 'card')}, with {cards(view.pile[-1:] * view.run())} on top"
    else:
        yield "the pile is empty"
    if lead := view.opening and view.forced_lead():
        yield f"the first card must be {cards([lead])}"
    elif not view.swapping:
        yield _requirement(view)


def _requirement(view: Idiot) -> str:
    if (asked := words.requirement(view)).endswith("CARD"):
        return "any card may be played"
    top = view.to_beat()
    return f"the next card must be {plain(asked).replace(name(top), cards([top]))}"


def glimpsed(seen: Glimpse) -> Iterator[str]:
    yield f"the top of the stock is {cards(seen.stock)}" if seen.stock else ""
    yield f"your first blind card is {cards(seen.blind)}" if seen.blind else ""
    yield f"the next player holds {cards(seen.hand)}" if seen.hand else ""


def my_cards(view: Idiot, seat: int) -> Iterator[str]:
    hand, up = spread(view.hands[seat]), spread(view.ups[seat])
    if not view.cards_left(seat):
        yield "you are out"
        return
    yield f"you have {_rows(view, seat)}"
    if hand:
        yield f"your hand is {cards(hand, view.rules)}"
    else:
        yield f"your hand is empty, so you play {'from the face-up row' if up else 'a blind card'}"
    if view.turn == seat and (hand or up):
        fitting = [rank for rank in hand or up if count(view.playable(), rank)]
        yield what_fits(cards(fitting, view.rules), fitting == (hand or up))


def move(view: Idiot, move: Move) -> str:
    """One that is yet to be made, and what it will do."""
    action = parse(move)
    if action.kind == "take":
        taken = f"take the pile of {some(len(view.pile), 'card')}"
        return f"{taken}, with {cards(action.cards)} from your row" if action.cards else taken
    if action.kind == "stock":
        return "gamble on the top card of the stock"
    if action.kind == "flip":
        return f"flip blind card {action.place + 1} of {len(view.downs[view.mover])}"
    effects = [_POWERS[power] for power in powers_of(view.rules, action.cards[0]) if power in _POWERS]
    event = (after := view.copy()).play(move)
    if action.cards[0] in view.rules.low:
        effects.append(_requirement(after))
    if event.taken:
        effects = ["you may not go out on it, so you take the pile"]
    elif event.cleared:
        effects = [_POWERS["burn"]]
    return f"play {cards(action.cards)}{': ' if effects else ''}{joined(effects)}"
