"""Mines puzzles from played games and writes ``firmware/puzzles/puzzles.txt``. Run: python -m tools.mine

A game gives at most one: a position that the solver proves quickly, with just one first move that wins in time.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import TypeVar

from engine.bots import choose
from engine.bots.idiot import options, plain_move
from engine.bots.solver import Proof, Solver, Work, fewest_turns, is_endgame
from engine.cards import ranks
from engine.games import GAMES
from engine.idiot.moves import parse
from engine.idiot.position import Idiot
from engine.idiot.rules import IDIOT, PRESETS
from firmware.puzzles.collection import Puzzle, fits_the_screen, written
from firmware.puzzles.themes import own_moves, theme_of

T = TypeVar("T")

QUOTAS = {2: 60, 3: 150, 4: 190, 5: 170, 6: 120, 7: 60}  # by turns
RULES = ("idiot",) * 6 + ("sevens", "hostel", "hostel", "nordic", "classic")
MOST_OF_A_THEME = 0.33  # of a quota
MOST_OF_AN_IDEA = 3  # puzzles
GREEDY_SHARE = 0.08  # of a quota, that the obvious move may solve
PATIENCE = 120  # slices of the solver, so that a Zero can follow any try within seconds
SURPRISE = {"take": 200, "split": 150, "four": 50, "save": 50}  # rating points
OTHER_RULES = 300  # rating points too, so that a beginner meets only the powers that they know


def in_time(work: Work[T]) -> T | None:
    try:
        for _ in range(PATIENCE):
            next(work)
    except StopIteration as end:
        answer: T = end.value
        return answer
    return None


def endgames(rng: Random) -> Iterator[Idiot]:
    """The positions of one game that could be puzzles."""
    game = Idiot.deal(2, rng, PRESETS[rng.choice(RULES)])
    bots = [GAMES[Idiot.game].bots[rng.choice(("easy", "normal"))] for _ in range(2)]
    while game.turn is not None:
        if is_endgame(game) and fits_the_screen(game) and fewest_turns(game, game.turn) <= max(QUOTAS):
            yield game.copy()
        game.push(choose(bots[game.turn], game, rng))


def rating(view: Idiot, proof: Proof, theme: str) -> int:
    """A guess from the length, the choices, and how many of the line's moves are not the obvious ones."""
    moves = own_moves(view, proof)
    unobvious = sum(move != plain_move(before) for before, move, _ in moves)
    choices = sum(min(len(options(before)), 8) for before, _, _ in moves)
    return (
        100
        + 110 * proof.turns
        + 90 * unobvious
        + 15 * choices
        + SURPRISE.get(theme, 0)
        + (0 if view.rules == IDIOT else OTHER_RULES)
    )


def idea(view: Idiot, proof: Proof) -> tuple[object, ...]:
    """The solver's own moves, with each rank as its powers or its place among the mover's ranks."""
    held = ranks(view.hands[0] + view.ups[0])
    actions = [parse(move) for _, move, _ in own_moves(view, proof)]
    return tuple(
        (
            action.kind,
            *(tuple(view.rules.powers(rank)) or sum(rank > own for own in held) for rank in action.cards),
        )
        for action in actions
    )


def as_puzzle(game: Idiot) -> tuple[Puzzle, tuple[object, ...], bool] | None:
    """The position as a puzzle, with its idea and whether the greedy move solves it."""
    draft = Puzzle(0, 0, "", "", written(game), game.rules)
    view = draft.position().view(0)
    moves, solver = options(view), Solver(view)
    if len(moves) < 2 or not (proof := in_time(solver.solve(max(QUOTAS)))) or proof.turns not in QUOTAS:
        return None
    solution = proof.line[0].move
    others = (move for move in moves if move != solution)
    if any(in_time(solver.wins_with(view, move, proof.turns)) is not False for move in others):
        return None
    theme = theme_of(view, proof)
    puzzle = draft._replace(
        rating=rating(view, proof, theme), turns=proof.turns, theme=theme, solution=solution
    )
    return puzzle, idea(view, proof), solution == plain_move(view)


def mine(seed: int, most_games: int) -> list[Puzzle]:
    found: dict[str, Puzzle] = {}
    counts: Counter[object] = Counter()
    for number in range(most_games):
        candidates = filter(None, map(as_puzzle, endgames(Random(f"{seed} {number}"))))
        # The rarest theme first, or the common ones would crowd it out.
        for puzzle, its_idea, greedy in sorted(candidates, key=lambda each: counts[each[0].theme]):
            quota = QUOTAS[puzzle.turns]
            limits: dict[object, float] = {
                puzzle.turns: quota,
                (puzzle.turns, puzzle.theme): (MOST_OF_A_THEME if puzzle.turns > 2 else 1) * quota,
                its_idea: MOST_OF_AN_IDEA,
            }
            if greedy:
                # Saving the burn nearly always is the greedy move, so that theme gets the whole share.
                limits[puzzle.turns, "greedy"] = int(GREEDY_SHARE * quota) if puzzle.theme == "save" else 0
            if puzzle.id not in found and all(counts[key] < limit for key, limit in limits.items()):
                counts.update([*limits, puzzle.theme])
                found[puzzle.id] = puzzle
                break
        if len(found) == sum(QUOTAS.values()):
            break
    return sorted(found.values(), key=lambda puzzle: puzzle[:5])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=15_000)
    parser.add_argument("--out", type=Path, default=Path("firmware/puzzles/puzzles.txt"))
    args = parser.parse_args()
    puzzles = mine(args.seed, args.games)
    args.out.write_text("".join(f"{puzzle.line()}\n" for puzzle in puzzles), newline="\n")
    print(len(puzzles), "puzzles")
    for field in ("turns", "theme"):
        print(sorted(Counter(getattr(puzzle, field) for puzzle in puzzles).items()))


if __name__ == "__main__":
    main()
