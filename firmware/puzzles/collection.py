"""The puzzles: "go out in 3, whatever they do". ``tools/mine.py`` finds them."""

from bisect import bisect_left
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from functools import cache
from importlib import resources
from random import Random
from typing import NamedTuple
from zlib import crc32

from engine.bots.solver import Solver, Work
from engine.cards import Rank, bundle, size, spread
from engine.game import Move
from engine.idiot.moves import NAMES
from engine.idiot.position import Idiot
from engine.idiot.rules import IDIOT, PRESETS, Rules
from firmware.puzzles.themes import theme_of

THEMES = {
    "take": "taking the pile",
    "split": "splitting a pair",
    "four": "making four",
    "save": "saving the burn",
    "low": "the low trap",
    "blind": "clearing the way for a blind card",
    "power": "a house power",
    "wall": "the high wall",
    "order": "the right order",
}
# What one screen can show.
MOST_HELD = 8
MOST_IN_PILE = 6
MOST_FACE_DOWN = 6

NEAREST = 12  # puzzles to choose among
_LETTERS = NAMES | {10: "T"}  # one for each card
_RANKS = {letter: rank for rank, letter in _LETTERS.items()}


class Puzzle(NamedTuple):
    """Seat 0 is to move. ``cards`` is the pile, and then each seat's hand, face-up row and face-down row."""

    rating: int
    turns: int
    theme: str  # a key of THEMES
    solution: Move
    cards: str  # "47/9K/2/3/66//A"
    rules: Rules

    @property
    def id(self) -> str:
        return f"{crc32(f'{self.cards} {self.rules.to_json()}'.encode()):08x}"

    def position(self) -> Idiot:
        """The whole position. Every card that is not written has been burnt."""
        pile, *rows = (tuple(map(_RANKS.__getitem__, heap)) for heap in self.cards.split("/"))
        game = Idiot([*map(bundle, rows[0::3])], [*map(bundle, rows[1::3])], rows[2::3], rules=self.rules)
        game.pile, game.seen = pile, game.hands[:]
        game.burnt = bundle(self.rules.cards) - bundle(pile) - sum(map(bundle, rows))
        return game

    def line(self) -> str:
        """The puzzle as a line of ``puzzles.txt``."""
        return f"{self.rating} {self.turns} {self.theme} {self.solution} {self.cards} {self.rules.to_json()}"


def written(game: Idiot) -> str:
    """The ``cards`` of a whole position with two players left, from the mover's side."""
    heaps: list[Sequence[Rank]] = [game.pile]
    for seat in (game.mover, *game.opponents(game.mover)):
        heaps += [spread(game.hands[seat]), spread(game.ups[seat]), game.downs[seat]]
    return "/".join("".join(_LETTERS[rank] for rank in heap) for heap in heaps)


def fits_the_screen(game: Idiot) -> bool:
    return (
        max(map(size, game.hands)) <= MOST_HELD
        and len(game.pile) <= MOST_IN_PILE
        and sum(map(len, game.downs)) <= MOST_FACE_DOWN
    )


def from_a_game(game: Idiot, turns: int) -> Work[Puzzle | None]:
    """A puzzle with no rating, from a view that shows both hands. There may be several ways to solve it."""
    if not fits_the_screen(game):
        return None
    game, unseen = game.copy(), iter(game.unseen())
    game.downs = [tuple(next(unseen) for _ in row) for row in game.downs]
    draft = Puzzle(0, 0, "", "", written(game), replace(game.rules, jump_in=False))  # a race is no puzzle
    view = draft.position().view(0)
    if not (proof := (yield from Solver(view).solve(turns))) or proof.turns == 1:
        return None
    return draft._replace(turns=proof.turns, theme=theme_of(view, proof), solution=proof.line[0].move)


@cache
def _lines() -> list[str]:
    """The puzzles from the easiest up. Only a puzzle that is asked for is taken apart."""
    return (resources.files("firmware.puzzles") / "puzzles.txt").read_text("utf-8").splitlines()


def _read(line: str) -> Puzzle:
    rating, turns, theme, solution, cards, preset = line.split()
    return Puzzle(int(rating), int(turns), theme, solution, cards, PRESETS[preset])


def every_puzzle() -> Iterator[Puzzle]:
    return map(_read, _lines())


def by_difficulty(place: int) -> Puzzle:
    """From 0, the easiest."""
    return _read(_lines()[place])


def with_id(wanted: str) -> Puzzle | None:
    return next((puzzle for puzzle in every_puzzle() if puzzle.id == wanted.lower()), None)


def for_a_passer_by(rng: Random) -> Puzzle:
    """A puzzle that needs no power: the low card lets the opponent out, and the high one stops them."""
    plain = [rank for rank in IDIOT.ranks if rank not in IDIOT.special]
    top, low, theirs, high = (_LETTERS[rank] for rank in sorted(rng.sample(plain, 4)))
    own = low * rng.randint(1, 2) + high
    return Puzzle(0, 2, "wall", high, f"{top}/{own}///{theirs * rng.randint(1, 3)}//", IDIOT)


def near(rating: int, tried: Container[str], rng: Random) -> Puzzle:
    """A puzzle of about this rating. It repeats one only when all that are near have been tried."""
    lines = _lines()
    middle = bisect_left(lines, rating, key=lambda line: int(line.partition(" ")[0]))
    for reach in (NEAREST, 4 * NEAREST):
        nearby = lines[max(middle - reach, 0) : middle + reach]
        rng.shuffle(nearby)
        if fresh := next((puzzle for puzzle in map(_read, nearby) if puzzle.id not in tried), None):
            return fresh
    return _read(nearby[0])
