"""Checks for the JSON fields that the positions of all games have in common."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence

from engine.cards import HIDDEN, Rank, known
from engine.errors import InvalidPosition, quote
from engine.game import Json, Position

COMMON = ("game", "turn", "idle", "pile", "out", "seats")


def record(value: object, what: str, keys: Collection[str]) -> Json:
    """The value, if it is an object with no keys but these."""
    if not isinstance(value, dict):
        raise InvalidPosition(f"{what} must be an object")
    for key in value:
        if key not in keys:
            raise InvalidPosition(f"{what} has no field {quote(key)}; it has {', '.join(keys)}")
    return value


def number(value: object, what: str, allowed: range) -> int:
    """The value, if it is a whole number in this range."""
    if type(value) is not int or value not in allowed:
        raise InvalidPosition(f"{what} must be a whole number from {allowed[0]} to {allowed[-1]}")
    return value


def cards(data: Json, key: str, names: Mapping[Rank, str], *, hidden: bool = False) -> tuple[Rank, ...]:
    """The ranks that a field lists. ``hidden`` allows ``?`` among them."""
    text = data.get(key, "")
    if not isinstance(text, str):
        raise InvalidPosition(f'{key} must be text such as "4 7 7"')
    ranks = {name: rank for rank, name in names.items() if hidden or rank != HIDDEN}
    words = text.upper().split()
    for word in words:
        if word not in ranks:
            raise InvalidPosition(f"{key} cannot hold {quote(word)}")
    return tuple(ranks[word] for word in words)


def words(cards: Iterable[Rank], names: Mapping[Rank, str]) -> str:
    """Cards as a field writes them."""
    return " ".join(names[card] for card in cards)


def seats(data: Json, players: range, keys: Collection[str]) -> list[Json]:
    """The object of each seat."""
    listed = data.get("seats")
    if not isinstance(listed, list) or len(listed) not in players:
        raise InvalidPosition(f"seats must list {players[0]} to {players[-1]} players")
    return [record(seat, "a seat", keys) for seat in listed]


def check_deck(held: Sequence[Rank], deck: Sequence[Rank], names: Mapping[Rank, str]) -> None:
    """Refuse more cards, or more of a rank, than the deck has."""
    for rank, copies in Counter(held).items():
        if rank != HIDDEN and copies > deck.count(rank):
            raise InvalidPosition(
                f"{copies} cards of rank {names[rank]}, but the deck has {deck.count(rank)}"
            )
    if len(held) > len(deck):
        raise InvalidPosition(f"{len(held)} cards, but the deck has {len(deck)}")


def read_progress(position: Position, data: Json) -> None:
    """Set who is out and whose turn it is, once the cards are in place."""
    everyone = range(len(position.hands))
    out = data.get("out", [])
    if not isinstance(out, list):
        raise InvalidPosition("out must be a list of seats")
    position.out = tuple(number(seat, "a seat in out", everyone) for seat in out)
    if len(set(position.out)) < len(out):
        raise InvalidPosition("out lists a seat twice")
    over = len(out) == len(everyone)
    position.idle = number(data.get("idle", 0), "idle", range(position.stalemate_at + over))
    # A written hand shows just what its writer knows.
    position.seen = [known(hand) for hand in position.hands]
    if over:
        if data.get("turn") is not None:
            raise InvalidPosition("every seat is out, so turn must be null")
        position.turn = None
        return
    position.turn = number(data.get("turn", 0), "turn", everyone)
    if position.turn in out:
        raise InvalidPosition(f"it is the turn of seat {position.turn}, which is out")
    if len(out) == len(everyone) - 1:
        raise InvalidPosition("only one seat is still in, so out must list every seat")
    for seat in everyone:
        if seat in out and position.cards_left(seat):
            raise InvalidPosition(f"seat {seat} is out but holds cards")
        if seat not in out and not position.cards_left(seat):
            raise InvalidPosition(f"seat {seat} has no cards but is not in out")
