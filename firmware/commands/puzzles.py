"""``idiot puzzles``: the puzzles that come with the game."""

import json
from argparse import Namespace

from engine.games import write_position
from firmware.puzzles.collection import THEMES, every_puzzle


def run(args: Namespace) -> int:
    for puzzle in every_puzzle():
        position, theme = write_position(puzzle.position()), THEMES[puzzle.theme]
        if args.json:
            facts = {
                "turns": puzzle.turns,
                "solution": puzzle.solution,
                "theme": theme,
                "rating": puzzle.rating,
            }
            print(json.dumps({"id": puzzle.id, "position": position} | facts))
            continue
        own, theirs = (" / ".join(row or "-" for row in seat.values()) for seat in position["seats"])
        print(
            f"{puzzle.id} ({puzzle.rating}, {position['rules']}) out in {puzzle.turns}:",
            f"pile {position['pile'] or '-'}; you {own}; they {theirs}",
        )
    return 0
