"""The bots' strength and cost, with seats alternated. Run: python -m tools.ladder [--games N] [WORD ...]"""

import argparse
import multiprocessing
import time
from collections.abc import Iterator
from functools import partial
from random import Random
from typing import NamedTuple

from engine.arena import interval
from engine.bots import Bot, choose
from engine.bots.idiot import plain_move
from engine.bots.jumping import quickest
from engine.cards import HIDDEN, count, ranks, spread
from engine.game import Move
from engine.games import GAMES
from engine.idiot.moves import GAMBLE, GROUPS, TAKE
from engine.idiot.position import Idiot
from engine.idiot.rules import PRESETS


def _plain_groups(view: Idiot) -> list[Move]:
    plain = 0 if view.swapping else view.playable() & view.rules.plain_mask
    return [GROUPS[rank][count(plain, rank)] for rank in ranks(plain)]


def folk(view: Idiot, rng: Random) -> Iterator[Move]:
    """Sheds its highest plain cards while the stock is deep, and never gambles."""
    groups, move = _plain_groups(view), plain_move(view)
    if groups and len(view.stock) > 15:
        yield groups[-1]
    else:
        yield TAKE if move == GAMBLE else move


def blocker(view: Idiot, rng: Random) -> Iterator[Move]:
    """Completes fours, and plays what it knows that the opponent cannot follow."""
    for move in _plain_groups(view):
        after = view.copy()
        if after.play(move).cleared or after.turn is None:
            yield move
            return
        known = HIDDEN not in spread(after.hands[after.turn]) and after.source(after.turn) != "down"
        if known and not after.playable():
            yield move
            return
    yield plain_move(view)


STYLES: dict[str, Bot] = {"folk": folk, "blocker": blocker}  # no bot was tuned on these


class Rung(NamedTuple):
    bot: str
    against: str = "normal"
    game: str = "idiot"
    players: int = 2
    rules: str = "idiot"


LADDER = [
    Rung("easy"),
    *(Rung(style) for style in STYLES),
    Rung("hard"),
    Rung("expert"),
    *(Rung("expert", style) for style in STYLES),
    *(Rung("expert", rules=preset) for preset in PRESETS if preset != "idiot"),
    Rung("expert", players=4),
    *(Rung("master", against) for against in ("expert", "normal", *STYLES, "master")),
    *(Rung("master", "expert", rules=preset) for preset in PRESETS if preset != "idiot"),
    Rung("master", players=4),
    Rung("normal", "easy", "village", 4),
    *(Rung(level, game="village", players=4) for level in ("hard", "expert")),
]


def play(rung: Rung, number: int) -> tuple[bool, bool, bool, list[float]]:
    """Whether the bot came first, came last or was in a stalemate, and the CPU seconds of each of its moves."""
    game, rng, seat = GAMES[rung.game], Random(f"ladder {number}"), number % rung.players
    bots, costs = {**game.bots, **STYLES}, []
    house_rules = [PRESETS[rung.rules]] if game.has_house_rules else []
    position = game.deal(rung.players, rng, *house_rules)
    levels = [rung.bot if each == seat else rung.against for each in range(rung.players)]
    while (turn := position.turn) is not None:
        if (jumps := position.jumps()) and (jump := quickest(jumps, levels, rng)):
            position.push(jump)
            continue
        start = time.process_time()
        move = choose(bots[levels[turn]], position, rng)
        if turn == seat:
            costs.append(time.process_time() - start)
        position.push(move)
    won = position.out[0] == seat and not position.stalemate
    return won, position.out[-1] == seat, position.stalemate, costs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("words", nargs="*", help="run only the rungs whose line begins with one of these")
    args = parser.parse_args()
    with multiprocessing.Pool() as pool:
        for rung in LADDER:
            name = " ".join(map(str, rung))
            if args.words and not name.startswith(tuple(args.words)):
                continue
            played = pool.map(partial(play, rung), range(args.games), 10)
            firsts, lasts, stalemates, each = zip(*played, strict=True)
            costs = sorted(cost for costs in each for cost in costs)
            low, high = interval(sum(firsts), args.games)
            print(
                f"{name}: first {sum(firsts) / args.games:.1%} ({low:.1%} to {high:.1%}),",
                f"last {sum(lasts) / args.games:.1%}, stalemates {sum(stalemates) / args.games:.1%},",
                f"{1e3 * sum(costs) / len(costs):.2f} ms a move, {1e3 * costs[len(costs) * 99 // 100]:.1f} ms at p99",
                flush=True,
            )


if __name__ == "__main__":
    main()
