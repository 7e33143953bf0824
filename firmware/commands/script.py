"""``idiot script``: words in, one JSON line out for each."""

import codecs
import json
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from display.canvas import Canvas
from firmware.app import App
from firmware.errors import Refusal
from firmware.shells.common import read_settings, running
from firmware.shells.script import describe, obey

LONGEST_WORD = 64


def _words() -> Iterator[str]:
    """Each word as soon as it is whole, so that the game can be driven interactively."""
    decoder = codecs.getincrementaldecoder("utf-8-sig")(errors="replace")
    rest = ""
    while chunk := os.read(sys.stdin.fileno(), 4096):
        text = rest + decoder.decode(chunk)
        words = text.split()
        rest = words.pop() if words and not text[-1].isspace() and len(words[-1]) <= LONGEST_WORD else ""
        yield from words
    yield from (rest + decoder.decode(b"", final=True)).split()


def _show(app: App, frames: Path | None, number: int) -> None:
    line = json.dumps(describe(app) | {"announces": app.announce(), "sounds": app.take_cues()})
    if frames:
        try:
            frames.mkdir(parents=True, exist_ok=True)
            (app.frame() if app.lit else Canvas()).image().save(frames / f"{number:05}.png")
        except OSError as error:
            raise Refusal(f"cannot write frames in {frames}: {error.strerror}") from None
    print(line, flush=True)


def run(args: Namespace) -> int:
    layers = read_settings(args)
    config = {"phones.address": "127.0.0.1"} | layers.config  # a script's phones are programs too
    with running(args, config, now=0, on_card=layers.on_card) as app:
        _show(app, args.frames, 0)
        for number, word in enumerate(_words(), 1):
            obey(app, word)
            _show(app, args.frames, number)
            if app.finished:
                break
    return 0
