"""What a sharp player remembers: the moves so far, and the cards that went into each hand."""

from collections.abc import Callable, Iterable, Sequence

from engine.cards import Rank, size, spread
from engine.game import Event, Position
from firmware.screens.pages import Pages


def log_page(events: Sequence[Event], sentence: Callable[[Event], str]) -> Pages:
    lines = [sentence(event) for event in reversed(events)]
    return Pages([("LOG, LATEST FIRST", "\n".join(lines) or "NO MOVES YET.")], "log")


def seen_page(
    view: Position, holder: int, names: Sequence[str], listed: Callable[[Iterable[Rank]], str]
) -> Pages:
    lines = []
    for seat in view.opponents(holder):
        known = [rank for rank in spread(view.hands[seat]) if rank]
        unseen = size(view.hands[seat]) - len(known)
        parts = [listed(known)] * bool(known) + [f"{unseen} UNSEEN"] * bool(unseen)
        lines.append(f"{names[seat]}: {' + '.join(parts) or 'NO HAND'}")
    return Pages([("CARDS SEEN", "\n".join(lines))], "seen")
