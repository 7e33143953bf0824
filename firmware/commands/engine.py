"""``idiot engine``: one JSON request a line, one reply a line."""

import json
import sys
import traceback
from argparse import Namespace
from collections.abc import Iterator
from random import Random
from typing import BinaryIO

from engine import fields
from engine.bots import choose
from engine.cards import HIDDEN, spread
from engine.errors import GameError
from engine.game import Json, Position
from engine.games import GAMES, read_position, write_position

LONGEST_LINE = 64 * 1024


def answer(request: object) -> Json:
    request = fields.record(request, "a request", ("position", "moves", "bot", "advise", "seed"))
    position = read_position(request.get("position"))
    moves = request.get("moves", [])
    seed = request.get("seed", 0)
    if not isinstance(moves, list) or not all(isinstance(move, str) for move in moves):
        raise GameError('moves must be a list such as ["7x2", "take"]')
    if type(seed) is not int:
        raise GameError("seed must be a whole number")
    for move in moves:
        position.play(move)
    if "bot" in request and "advise" in request:
        raise GameError("ask for a bot's move or for advice, not both")
    if "bot" not in request and "advise" not in request:
        reply = {"position": write_position(position), "legal": position.legal_moves()}
        return reply | {"jumps": jumps} if (jumps := position.jumps()) else reply
    level = request["bot"] if "bot" in request else request["advise"]
    bot = GAMES[position.game].bot(level)
    if HIDDEN in spread(position.hands[position.mover]):
        raise GameError("a bot must see its own hand, and the coach the mover's")
    if not position.legal_moves():
        raise GameError("there is no legal move")
    if "advise" in request:
        return _advice(position.view(position.mover), level, Random(seed))
    return {"move": choose(bot, position, Random(seed))}


def _advice(view: Position, level: str, rng: Random) -> Json:
    from firmware.coach.advice import advise
    from firmware.coach.words import in_words

    move, other, reason, chance, proven = advise(view, level, rng)
    words = in_words(view, move, other, reason)
    return {"move": move, "reason": words, "chance": chance, "proven": proven}


def _reply(line: bytes) -> Json:
    if len(line.rstrip(b"\r\n")) > LONGEST_LINE:
        return {"error": f"the line is longer than {LONGEST_LINE // 1024} kB"}
    try:
        request = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        return {"error": f"the line is not JSON: {error}"}
    try:
        return answer(request)
    except GameError as error:
        return {"error": str(error)}
    except Exception as error:  # our own fault, but the caller still gets its one line
        traceback.print_exception(error)
        return {"error": f"internal error: {error!r}"}


def _lines(source: BinaryIO) -> Iterator[bytes]:
    """Each line, cut short a little past the limit so that none can fill the memory."""
    while line := source.readline(LONGEST_LINE + 3):
        yield line
        while line and not line.endswith(b"\n"):
            line = source.readline(LONGEST_LINE)


def run(args: Namespace) -> int:
    for line in _lines(sys.stdin.buffer):
        if line.strip() or len(line) > LONGEST_LINE:
            print(json.dumps(_reply(line)), flush=True)
    return 0
