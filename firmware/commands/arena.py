"""``idiot arena``: bots against bots, on every core."""

import json
import os
import time
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from dataclasses import asdict
from functools import partial

from engine.arena import Tally, interval, play_games
from engine.errors import GameError
from engine.games import GAMES, deal, game_named
from firmware.commands.progress import progress_bar
from firmware.commands.workers import shared_out
from firmware.config.rule_files import find_rules
from firmware.errors import Refusal

PlayBatch = Callable[[range], Tally]

MOST_WORKERS = 256
LARGEST_BATCH = 500  # games


def _timed(play: PlayBatch, games: int, size: int, first: int) -> tuple[Tally, float]:
    start = time.process_time()
    return play(range(first, min(first + size, games))), time.process_time() - start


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
    try:
        deal(args.game, len(levels), rules=rules)  # the deck may not go round
    except GameError as error:
        raise Refusal(error) from None
    play = partial(play_games, args.game, levels, 1 if args.seed is None else args.seed, rules=rules)
    workers = min(args.workers or os.cpu_count() or 1, args.games, MOST_WORKERS)
    total = Tally([0] * len(levels), [0] * len(levels))
    cpu = 0.0
    size = min(max(args.games // 100, 1), LARGEST_BATCH)  # a batch for each step of the bar
    batches = shared_out(partial(_timed, play, args.games, size), range(0, args.games, size), workers)
    with closing(batches), progress_bar() as progress:
        for tally, seconds in batches:
            total.add(tally)
            cpu += seconds
            progress(total.games, args.games)
    if args.json:
        print(json.dumps(asdict(total) | {"cpu_seconds": round(cpu, 6)}))
        return 0
    print(f"{'bot':8}{'first (95% interval)':28}last (95% interval)")
    for level, first, last in zip(levels, total.first, total.last, strict=True):
        print(f"{level:8}{_rate(first, total.games):28}{_rate(last, total.games)}")
    print(f"{total.games} games, {total.stalemates} stalemates, {total.moves} moves, {cpu:.1f} s of CPU")
    return 0
