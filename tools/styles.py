"""Shows that the rivals play differently. Run: python -m tools.styles

Each is asked for its move in the same positions, from games of ``easy`` against ``normal``. Then each plays
duels with ``normal``, and the moves that the habit chose are counted.
"""

import argparse
from collections.abc import Callable
from functools import partial
from itertools import combinations
from random import Random

from engine.bots import choose
from engine.bots.idiot import options
from engine.game import Move
from engine.games import GAMES
from engine.idiot.position import Idiot
from firmware.games.idiot.habits import HABITS
from firmware.table.rivals import RIVALS

DUELS = 40


def positions(wanted: int) -> list[Idiot]:
    rng, found, bots = Random(1), list[Idiot](), GAMES[Idiot.game].bots
    while len(found) < wanted:
        game = Idiot.deal(2, rng)
        while game.turn is not None:
            if not game.swapping and len(options(game)) > 1 and rng.random() < 0.2:
                found.append(game.copy())
            game.push(choose(bots["normal" if game.turn else "easy"], game, rng))
    return found[:wanted]


def with_habit(name: str, view: Idiot, move: Move) -> Move:
    """What the rival makes of their level's move."""
    return HABITS[name](view, move) if name in HABITS and not view.swapping else move


def moves_by_habit(name: str, seed: int) -> int:
    """In one duel."""
    rng, bots, moves = Random(seed), GAMES[Idiot.game].bots, 0
    game = Idiot.deal(2, rng)
    while game.turn is not None:
        move = usual = choose(bots[RIVALS[name].level if game.turn else "normal"], game, rng)
        if game.turn:
            move = with_habit(name, game.view(game.turn), usual)
        moves += move != usual
        game.push(move)
    return moves


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=1000)
    games = positions(parser.parse_args().positions)

    def answers(move: Callable[[Idiot, Random], Move]) -> list[Move]:
        return [move(game, Random(number)) for number, game in enumerate(games)]

    def differ(these: list[Move], those: list[Move]) -> float:
        return sum(one != other for one, other in zip(these, those, strict=True)) / len(games)

    levels = {level: answers(partial(choose, bot)) for level, bot in GAMES[Idiot.game].bots.items()}
    moves = {}
    for name, rival in RIVALS.items():
        plain = moves[name] = levels[rival.level]
        if style := HABITS.get(rival.name):
            moves[name] = [
                style(game.view(game.mover), move) for game, move in zip(games, plain, strict=True)
            ]
        print(f"{name}, {rival.title}: differs from {rival.level} in {differ(moves[name], plain):.1%}")
        if style:
            duels = sorted(moves_by_habit(name, seed) for seed in range(DUELS))
            print(
                f"    the habit chose {duels[DUELS // 2]} moves in the median duel, and none in {duels.count(0)} of {DUELS}"
            )
    share, one, other = min((differ(moves[a], moves[b]), a, b) for a, b in combinations(moves, 2))
    print(f"the two most alike, {one} and {other}, differ in {share:.1%}")


if __name__ == "__main__":
    main()
