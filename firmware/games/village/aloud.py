"""A game of Village Idiot in whole sentences."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from engine.cards import Rank
from engine.game import Event, Move
from engine.village.moves import LABORER, PLAYS, TAKE
from engine.village.position import Village
from engine.village.scores import title
from firmware.games.village import words
from firmware.ui.speech import alike, called, joined, plain, some


def cards(ranks: Iterable[Rank]) -> str:
    return joined(
        f"{alike(plain(words.FOLK[rank]), copies)} ({rank})"
        if rank in words.FOLK
        else alike(str(rank), copies)
        for rank, copies in Counter(ranks).items()
    )


def play(move: Move) -> str:
    played = PLAYS[move]
    return cards(played.cards) + (f" as {played.number}" if LABORER in played.cards else "")


def news(event: Event, names: Sequence[str]) -> str:
    if event.move in PLAYS:
        parts = [
            f"played {play(event.move)}",
            "cleared the pile" * bool(event.cleared),
            "went out" * event.went_out,
        ]
        return f"{called(names[event.seat])} {joined(parts)}"
    if event.move == TAKE:
        return f"{called(names[event.seat])} took {some(len(event.taken), 'card')}"
    return plain(words.sentence(event, names))


def player(view: Village, seat: int, who: str, has: str = "has") -> str:
    titled = "" if view.mayor is None else f", the {title(seat, len(view.hands))},"
    if held := view.cards_left(seat):
        return f"{called(who)}{titled} {has} {some(held, 'card')}"
    return f"{called(who)}{titled} went out"


def middle(view: Village) -> Iterator[str]:
    yield f"the discard pile has {some(len(view.discard), 'card')}"
    if view.opening:
        yield "the round starts with a 4"
    elif view.pile:
        top, is_single = str(view.to_beat()), view.single_on_top()
        yield f"the pile has {alike(top, 1 if is_single else 2)} on top"
        yield f"the next play must be higher{f', or {alike(top, 2)}' if is_single else ''}"
    else:
        yield "the pile is empty, so any card may be played"
