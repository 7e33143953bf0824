"""Bots against bots."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random

from engine.bots import Bot, PlainBot, choose
from engine.bots.jumping import quickest
from engine.errors import GameError
from engine.games import HouseRules, game_named, house_rules

# The name of one of our levels, or a bot of your own.
Entrant = str | Bot | PlainBot


@dataclass
class Tally:
    """Counts for each bot. A stalemate is nobody's first place and nobody's last."""

    first: list[int]
    last: list[int]
    games: int = 0
    moves: int = 0
    stalemates: int = 0

    def add(self, other: "Tally") -> None:
        self.first = [a + b for a, b in zip(self.first, other.first, strict=True)]
        self.last = [a + b for a, b in zip(self.last, other.last, strict=True)]
        self.games += other.games
        self.moves += other.moves
        self.stalemates += other.stalemates


def compete(
    name: str,
    entrants: Sequence[Entrant],
    games: int = 1000,
    seed: int = 1,
    rules: HouseRules = None,
) -> Tally:
    """Play games with one seat for each entrant. The seats rotate, and the counts are in the entrants' order."""
    if isinstance(entrants, str):
        raise GameError("list an entrant for each seat, such as ['normal', 'easy']")
    return play_games(name, entrants, seed, range(games), rules)


def play_games(
    name: str, levels: Sequence[Entrant], seed: int, numbers: range, rules: HouseRules = None
) -> Tally:
    """Play the games with these numbers. Each has its own chance, so a run may be split up in any way."""
    game, seats, extras = game_named(name), len(levels), house_rules(name, rules)
    bots = [each if callable(each) else game.bot(each) for each in levels]
    ours = not any(map(callable, levels))  # our own bots' moves need no checking
    jumping = any(each.jump_in for each in extras)
    # Somebody's own bot jumps as normal does.
    jumpers = [each if isinstance(each, str) else "normal" for each in levels]
    tally = Tally([0] * seats, [0] * seats, len(numbers))
    for number in numbers:
        rng = Random(f"{seed} {number}")
        position = game.deal(seats, rng, *extras)
        make = position.push if ours else position.play
        seated = [(seat + number) % seats for seat in range(seats)]
        while (turn := position.turn) is not None:
            try:
                jumps = position.jumps() if jumping else None
                jump = jumps and quickest(jumps, [jumpers[each] for each in seated], rng)
                make(jump or choose(bots[seated[turn]], position, rng))
            except GameError as error:
                error.add_note(f"entrant {seated[turn]} in game {number}, which saw {position.view(turn)}")
                raise
            tally.moves += 1
        if position.stalemate:
            tally.stalemates += 1
        else:
            tally.first[seated[position.out[0]]] += 1
            tally.last[seated[position.out[-1]]] += 1
    return tally


def interval(hits: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate."""
    z = 1.96
    middle = (hits + z * z / 2) / (games + z * z)
    half = z * sqrt(hits * (games - hits) / games + z * z / 4) / (games + z * z)
    return max(0.0, middle - half), min(1.0, middle + half)
