"""The dearest single steps of the device, with a great deal stored. Part of: make bench"""

import json
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

from gpiozero.pins.mock import MockFactory

from engine.bots.village import plain_move
from engine.match import Player
from firmware.app import App
from firmware.config.boards import board
from firmware.games.village.evening import Evening
from firmware.games.village.live_village import LiveVillage
from firmware.pocket import saves
from firmware.scorekeeper.book import Book
from firmware.scorekeeper.entries import mark
from firmware.shells.device import Handheld
from firmware.storage.records import decode, encode
from firmware.storage.store import Store
from firmware.table.rivals import BOT_NAMES
from input.keys import Key
from tools.sink import Sink

CODE = "up up down b left right a b"
IDLENESS = 5000  # ms
# Words as in ``idiot script``, and ``>LABEL`` to choose that row of a menu. Each begins where a start lands.
WALKS = {
    "a long game of Village Idiot": "b >THE right right b >EVERYONE b >HINT wait:2000 b b >HELP b b hold:b >CONTINUE "
    + "a wait:3000 " * 12
    + "hold:b >ALL >VILLAGE >CONTINUE hold:b",
    "a game of Idiot against the expert": "hold:b >ALL >IDIOT down right right a a "
    + "wait:6000 b a a b >HINT wait:2000 b b >THE b >HELP b b "
    + "a wait:2500 " * 90,
    "the other menus": "hold:b >MORE >HOUSE right right right a b down a a b >ENTER b >SHOW b hold:b "
    ">HELP >LEARN a wait:900 a b a >THE hold:b >HELP >REFEREE a a right b down a right hold:b "
    ">ALL >PUZZLES a a a wait:3000 hold:b >MORE >STATISTICS right right b >SETTINGS right up a b b >POWER b",
    "the scorekeeper": "hold:b >KEEP >PLAYERS down down a b b >PAST right left left b >LEAGUE wait:3000 right b "
    ">VILLAGE down right right up a " + "a " * 14 + "b >MORE >SOMEONE b b b " + "a " * 90,
    "the kiosk": "hold:b >MORE >SETTINGS >KIOSK a a wait:200000 a " + "a wait:2500 " * 40 + "b b wait:70000",
}


def _long_evening(rng: Random) -> Evening:
    players = [Player("YOU"), *(Player(name, "normal") for name in BOT_NAMES["normal"])]
    evening = Evening.deal(players, rng)
    while not evening.over:
        if (turn := evening.match.turn) is None:
            evening.next_round(evening.on_offer()[0])
            continue
        view = evening.match.view(turn)
        long_enough = sum(map(len, evening.rounds)) >= 7000 and len(evening.match) >= 1000
        if long_enough and turn in evening.match.people:
            return evening
        # Rounds grow long when people play at random, and nobody is willing to go out.
        moves = [move for move in view.legal_moves() if not view.copy().play(move).went_out]
        evening.match.play(rng.choice(moves) if moves and view.idle < 350 else plain_move(view))
    return _long_evening(rng)


def fill(folder: Path, games: int = 5000) -> None:
    """A Village game of 7,000 moves that is still going, filed games of ten players, and 100 names."""
    rng = Random(1)
    evening = _long_evening(rng)
    with closing(Store(folder)) as store:
        saves.save(store, LiveVillage(evening))
        store.save("settings", {"open": "village"})
        book = Book(store, [f"{name} {letter}" for name in _NAMES for letter in "ABCDEFGHIJ"])
        book.open_sheet("village", list(book.names)[:10], True, [5, 4, 3, 2, 1])
        assert book.sheet
        while not book.sheet.over:
            mark(book.sheet, rng.choice(book.sheet.unmarked()))
        book.sheet.between = False
        book.file_sheet()
    record, everyone = json.dumps(decode((folder / "history/000001.json").read_bytes())), list(book.names)
    for number in range(2, games + 1):
        text = record.replace('"number": 1', f'"number": {number}')
        for old, new in zip(everyone[:10], everyone[number % 10 * 10 :], strict=False):
            text = text.replace(old, new)
        _store(folder, f"history/{number:06}", json.loads(text))
    _store(folder, "roster", decode((folder / "roster.json").read_bytes()) | {"games": games})


def _store(folder: Path, name: str, data: dict[str, Any]) -> None:
    """As the store would, but with no wait for the disk."""
    for path in Store(folder).copies(name):
        path.write_bytes(encode(data))


_NAMES = ("Alexandra", "Bartholomew", "Christopher", "Dee", "Émile", "Flo", "Gus", "Hal", "Ivy", "Maximilian")


class Walker:
    """The real loop on mock pins, under a clock that jumps from timer to timer."""

    def __init__(self, store: Store, pins: Any) -> None:
        self.now, self._pins, self._board = 0, pins, board({})
        self.app = App(store, {"kiosk.code": CODE}, seed=1, real_time=True)
        self.handheld = Handheld(self.app, self._board, lambda: self.now)
        self.costs: list[tuple[float, str]] = []

    def _step(self, doing: str) -> None:
        screen, start = self.app.screen.name, time.thread_time()
        self.handheld.step(until=self.now)
        self.costs.append((time.thread_time() - start, f"{doing} on {screen}"))

    def wait(self, duration: int, doing: str = "a timer") -> None:
        end = self.now + duration
        while self.now < end:
            self.now = max(min(self.app.due or end, end, self.now + 500), self.now + 1)
            self._step(doing)

    def press(self, name: str, duration: int = 40) -> None:
        pin = self._pins.pin(next(pin for pin, key in self._board.buttons.items() if key is Key(name)))
        self.app.attention.take_as_read()  # no walk waits to read
        for drive, rest in ((pin.drive_low, duration), (pin.drive_high, 40)):
            drive()
            self._step(name)
            self.wait(rest, name)

    def walk(self, words: str) -> None:
        for word in words.split():
            verb, _, amount = word.partition(":")
            if word.startswith(">"):
                menu: Any = self.app.screen
                labels = [item.label for item in menu.items()]
                row = next(row for row, label in enumerate(labels) if label.startswith(word[1:]))
                self.walk("down " * ((row - menu.cursor) % len(labels)) + "a")
            elif verb == "wait":
                self.wait(int(amount))
            else:
                self.press(amount or verb, 600 if verb == "hold" else 40)
            assert not self.app.screen.error, self.app.screen.error


def measure(stored: Path, walk: str) -> Iterator[tuple[float, str]]:
    with (
        tempfile.TemporaryDirectory() as folder,
        patch("gpiozero.Device.pin_factory", MockFactory()) as pins,
        patch("smbus2.SMBus", Sink()),
        patch("os.fsync"),  # waiting for the card is no work, and comes after the frame
    ):
        shutil.copytree(stored, folder, dirs_exist_ok=True)
        with closing(Store(Path(folder))) as store:
            store.lock()
            walker = Walker(store, pins)
            walker.wait(IDLENESS)
            walker.costs.clear()
            walker.walk(WALKS[walk])
            yield from walker.costs


if __name__ == "__main__":  # a process for each walk, so that nothing is warm but what idleness has warmed
    print(json.dumps(list(measure(Path(sys.argv[1]), sys.argv[2]))))
