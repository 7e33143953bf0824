"""Positions written as people would say them."""

from engine.games import read_position, write_position


def position(hands, game="idiot", **fields):
    """Each of ``hands`` is a hand, or "hand / face up / face down"."""
    seats = [dict(zip(("hand", "up", "down"), hand.split("/"), strict=False)) for hand in hands]
    return read_position({"game": game, "seats": seats, **fields})


def after(game, *moves):
    """The position as JSON, after these moves."""
    for move in moves:
        game.play(move)
    return write_position(game)


def legal(game):
    return set(game.legal_moves())
