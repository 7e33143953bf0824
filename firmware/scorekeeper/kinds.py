"""The kinds of game that the scorekeeper can keep a sheet of."""

from typing import NamedTuple

from engine.village.scores import ROUNDS


class Scoring(NamedTuple):
    """How the scorekeeper keeps a sheet of a game."""

    round_name: str
    rounds: int | None = None  # in a whole game; None if the players stop when they like
    titles: bool = False  # places earn titles, points and the next seats
    points: bool = False  # each player's score is entered, and places follow from that
    players: range = range(2, 11)


class SheetKind(NamedTuple):
    """A row of the scorekeeper's menu."""

    title: str
    short_title: str
    scoring: Scoring


ANY_GAME = "any"

# By the name that a sheet is stored with, in the order of the menu.
SHEETS = {
    "village": SheetKind(
        "VILLAGE IDIOT", "VILLAGE", Scoring("ROUND", ROUNDS, titles=True, players=range(3, 11))
    ),
    "idiot": SheetKind("IDIOT", "IDIOT", Scoring("GAME")),
    ANY_GAME: SheetKind("ANY GAME", "ANY GAME", Scoring("ROUND", points=True)),
}
