"""``idiot arena``: bots against bots, on every core."""

import json
import multiprocessing
import os
import signal
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from dataclasses import asdict
from functools import partial

from engine.arena import Tally, interval, play_games
from engine.errors import GameError
from engine.games import GAMES, game_named
from firmware.config.rule_files import find_rules
from firmware.errors import Refusal

PlayBatch = Callable[[range], Tally]


def _timed(play: PlayBatch, numbers: range) -> tuple[Tally, float]:
    start = time.process_time()
    return play(numbers), time.process_time() - start


def _batches(play: PlayBatch, games: int, workers: int) -> Iterator[tuple[Tally, float]]:
    size = min(max(games // 100, 1), 500)
    batches = (range(first, min(first + size, games)) for first in range(0, games, size))
    if workers == 1:
        yield from map(partial(_timed, play), batches)
        return
    with multiprocessing.Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(partial(_timed, play), batches)


def _progress(done: int, games: int) -> None:
    if sys.stderr.isatty():
        filled = 30 * done // games
        bar = f"[{'#' * filled:.<30}] {done}/{games}"
        print(f"\r{bar}" if done < games else "\r\x1b[K", end="", file=sys.stderr, flush=True)


def _rate(hits: int, games: int) -> str:
    low, high = interval(hits, games)
    return f"{hits / games:6.1%} ({low:.1%} to {high:.1%})"


def _levels(args: Namespace) -> list[str]:
    levels = [level.strip() for level in args.bots.split(",")]
    try:
        game = game_named(args.game)
        for level in levels:
            game.bot(level)
    except GameError as error:
        raise Refusal(error) from None
    if len(levels) not in game.players:
        raise Refusal(
            f"{args.game} takes {game.players[0]} to {game.players[-1]} bots; list one for each seat"
        )
    return levels


def run(args: Namespace) -> int:
    levels = _levels(args)
    if args.rules and not GAMES[args.game].has_house_rules:
        raise Refusal(f"{args.game} has no house rules")
    rules = find_rules(args.rules) if args.rules else None
    play = partial(play_games, args.game, levels, 1 if args.seed is None else args.seed, rules=rules)
    workers = min(args.workers or os.cpu_count() or 1, args.games, 256)
    total, cpu = Tally([0] * len(levels), [0] * len(levels)), 0.0
    for tally, seconds in _batches(play, args.games, workers):
        total.add(tally)
        cpu += seconds
        _progress(total.games, args.games)
    if args.json:
        print(json.dumps(asdict(total) | {"cpu_seconds": round(cpu, 6)}))
        return 0
    print(f"{'bot':8}{'first (95% interval)':28}last (95% interval)")
    for level, first, last in zip(levels, total.first, total.last, strict=True):
        print(f"{level:8}{_rate(first, total.games):28}{_rate(last, total.games)}")
    print(f"{total.games} games, {total.stalemates} stalemates, {total.moves} moves, {cpu:.1f} s of CPU")
    return 0
