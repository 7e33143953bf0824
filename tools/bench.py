"""Every figure for speed and memory, each beside its peer in the same run. Run: make bench"""

import compileall
import gc
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

from gpiozero.pins.mock import MockFactory
from luma.core.interface.serial import i2c
from luma.oled.device import ssd1306

from display.monitor import Monitor
from display.oled import Oled
from display.wiring import Wiring
from engine.arena import play_games
from engine.bots.idiot import plain_move
from engine.bots.search import play_out
from engine.games import GAMES, tactics_for
from engine.idiot.position import Idiot
from firmware.app import App
from firmware.config import template
from firmware.config.boards import board
from firmware.device.card.owners_files import card_template
from firmware.scorekeeper.book import Book
from firmware.scorekeeper.export import exported
from firmware.shells.common import clock
from firmware.shells.device import Handheld
from firmware.shells.script import obey, wait
from firmware.storage.jobs import finish
from firmware.storage.store import Store
from tests.support.framebuffer import plug_in
from tests.support.past_games import bg_stats, many_plays
from tests.support.player import Person
from tools.party import phones
from tools.sink import Sink
from tools.steps import WALKS, fill

Row = tuple[str, str]
HERE = Path(__file__).parent


def cpu(action: Callable[[], object]) -> float:
    start = time.process_time()
    action()
    return time.process_time() - start


@contextmanager
def hardware() -> Iterator[tuple[Any, Sink]]:
    with patch("gpiozero.Device.pin_factory", MockFactory()) as pins, patch("smbus2.SMBus", Sink()) as sink:
        yield pins, sink


def moves() -> Iterator[Row]:
    start = time.process_time()
    tally = play_games("idiot", ["normal", "normal"], 1, range(3000))
    yield "Arena, normal against normal", f"{tally.moves / (time.process_time() - start):,.0f} moves/s"
    peer = subprocess.run(
        [sys.executable, HERE / "peers/uno.py"], capture_output=True, text=True, check=False
    )
    yield (
        "  peer: RLCard's bare UNO",
        f"{float(peer.stdout):,.0f} steps/s" if peer.stdout else "not installed",
    )
    for name, players in (("idiot", 2), ("village", 4)):
        rng = Random(1)
        games = [GAMES[name].deal(players, rng) for _ in range(2000)]
        for game in games:  # no search begins before the swap is over
            while isinstance(game, Idiot) and game.swapping:
                game.push(plain_move(game))
        start = time.process_time()
        made = sum(play_out(tactics_for(game), game, 0)[1] for game in games)
        yield f"Playouts, {name}", f"{made / (time.process_time() - start):,.0f} moves/s"


def slices() -> Iterator[Row]:
    for name, players in (("idiot", 2), ("idiot", 4), ("village", 4), ("village", 10)):
        rng, bots = Random(1), GAMES[name].bots
        stretches: list[float] = []
        for _ in range(2):  # the first game warms the caches
            game, stretches = GAMES[name].deal(players, rng), []
            while game.turn is not None:
                start = time.thread_time()
                for move in bots["normal" if game.turn else "expert"](game.view(game.turn), rng):  # noqa: B007
                    stretches.append(time.thread_time() - start)
                    start = time.thread_time()
                game.push(move)
        stretches.sort()
        late = stretches[len(stretches) * 99 // 100]
        yield (
            f"Search without yielding, {name}, {players}",
            f"{late * 1e3:.2f} ms at p99, {stretches[-1] * 1e3:.2f} ms at most",
        )


def _full_table(person: Any) -> Any:
    hand = "3 3 3 4 4 4 6 6 6 7 7 7 8 8 8 9 9 J J Q Q K K A A 5 5 2 2 10"
    return person.sit(
        {"hand": hand},
        *({"hand": rank, "up": "J Q"[:n], "down": "K"[:n]} for rank, n in (("3", 3), ("4", 1), ("6", 0))),
    )


def presses() -> Iterator[Row]:
    with hardware() as (_, sink):
        oled = Oled(Wiring())
        for name, person, key in (
            ("a full table", _full_table(Person()), "right"),
            ("home", Person(), "down"),
            ("the longest list", Person().choose("MORE", "HOUSE RULES"), "down"),
        ):
            app, times = person.app, []
            sizes = {False: [0], True: [0]}  # by whether a list scrolled
            oled.show(app.frame(), 1)
            for _ in range(2000):
                before, top, start = sink.sent, getattr(app.screen, "_first", 0), time.process_time()
                obey(app, key)
                oled.show(app.frame(), 1)
                times.append(time.process_time() - start)
                sizes[top != getattr(app.screen, "_first", 0)].append(sink.sent - before)
            most = f"at most {max(sizes[False])} bytes, and {max(sizes[True])} if a list scrolls"
            yield f"Cursor press to the bus, {name}", f"{statistics.mean(times) * 1e3:.2f} ms, {most}"
        image, peer = app.frame().image(), ssd1306(i2c())
        yield (
            "  peer: luma's display() alone",
            f"{cpu(lambda: [peer.display(image) for _ in range(500)]) * 2:.2f} ms",
        )
    with tempfile.TemporaryDirectory() as folder:
        _full_table(Person(Path(folder))).store.close()
        command = [sys.executable, "-m", "firmware", "script", "--data", folder]
        idle, busy = (_child_cpu(command, b"right " * count) for count in (0, 3000))
        yield "Cursor press through idiot script", f"{(busy - idle) / 3:.2f} ms"


def flights() -> Iterator[Row]:
    """Every frame with a card in the air, in five games of each size. A byte is nine bits on I2C."""
    for game, opponents in (("IDIOT", 1), ("IDIOT", 5), ("VILLAGE", 3)):
        with hardware() as (_, sink):
            oled, times, sizes = Oled(Wiring()), [], []
            for seed in range(5):
                me = Person(seed=seed).choose("ALL GAMES", game).set("OPPONENTS", str(opponents)).do("a a")
                app, table = me.app, me.app.screen.table
                while me.screen == "table" and table.view.moves_made < 150:
                    if app.screen.due is None:
                        app.attention.take_as_read()
                        obey(app, "a")
                    oled.show(app.frame(), 1)
                    now, before, start = (
                        max(app.screen.due or 0, app.context.now),
                        sink.sent,
                        time.process_time(),
                    )
                    is_a_frame = now == table.flights.due
                    app.step([], now)
                    oled.show(app.frame(), 1)
                    if is_a_frame:
                        times.append(time.process_time() - start)
                        sizes.append(sink.sent - before)
        sent = f"{statistics.median(sizes):.0f} bytes, {max(sizes)} at most, which is {max(sizes) * 9 / 400:.0f} ms"
        yield (
            f"A frame of a moving card, {game.lower()}, {opponents + 1}",
            f"{statistics.median(times) * 1e3:.2f} ms, {sent}",
        )


def monitor() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        device, facts = Path(name, "fb0"), Path(name, "facts")
        plug_in(device, facts, 1280, 720, 32)
        app, times = _full_table(Person()).app, []
        with closing(Monitor(device, facts)) as screen:
            for _ in range(500):
                obey(app, "right")
                times.append(cpu(partial(screen.show, app.frame(), "WELCOME")))
    yield "Cursor move on a monitor of 1280x720, to a file", f"{statistics.median(times) * 1e3:.2f} ms"


def _child_cpu(command: list[str], typed: bytes) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, input=typed, stdout=subprocess.DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def loop() -> Iterator[Row]:
    with hardware() as (pins, sink), closing(Handheld(App(Store(), {}, now=clock()), board({}))) as handheld:
        end = clock() + 3000  # for the chores
        while clock() < end:
            handheld.step(until=end)
        end, start = clock() + 10_000, time.process_time()
        while clock() < end:
            handheld.step(until=end)
        yield "Idle, lit, on mock pins", f"{(time.process_time() - start) / 10:.2%} of a core"
        delays = []
        for _ in range(30):
            sink.first_write, pressed = None, time.perf_counter()
            pins.pin(22).drive_low()
            handheld.step()
            delays.append((sink.first_write or 0) - pressed)
            pins.pin(22).drive_high()
            time.sleep(0.02)
        yield "Pin edge to the first byte", f"{max(delays) * 1e3:.1f} ms at most"


def steps() -> Iterator[Row]:
    """Each walk is the same every time, so the least of three runs for each step takes the machine's noise out."""
    _compile()
    with tempfile.TemporaryDirectory() as folder:
        fill(Path(folder))
        for walk in WALKS:
            command = [sys.executable, "-m", "tools.steps", folder, walk]
            runs = [json.loads(subprocess.check_output(command)) for _ in range(3)]
            costs = sorted(map(min, zip(*runs, strict=True)), reverse=True)
            dearest = ", ".join(f"{cost * 1e3:.1f} ms ({what})" for cost, what in costs[:3])
            yield f"Dearest steps, {walk}", f"{dearest}; {len(costs):,} steps"


def _compile() -> None:
    for package in ("engine", "display", "input", "firmware"):  # as pip does when it installs
        compileall.compile_dir(HERE.parent / package, quiet=1)


def _first_frame(script: str, *args: str) -> float:
    """Seconds until the panel is lit with a picture."""
    start, env = time.perf_counter(), os.environ | {"GPIOZERO_PIN_FACTORY": "mock"}
    with subprocess.Popen(
        [sys.executable, HERE / "peers/first_frame.py", script, *args], stdout=subprocess.PIPE, env=env
    ) as child:
        assert child.stdout
        assert child.stdout.readline()
        return time.perf_counter() - start


def starts() -> Iterator[Row]:
    """As the service starts, with a config. Each ratio is the median of those within a round of starts."""
    _compile()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "config.toml").write_text(template({"mode": "play", "board": "adafruit-bonnet"}))
        fill(folder / "village")
        Person(folder / "idiot").do("a a" + " a wait:9000" * 20).store.close()
        (folder / "card").mkdir()
        (folder / "card/config.toml").write_text(card_template({}))
        config = ("--config", str(folder / "config.toml"), "--card", str(folder / "card"), "--data")
        ways = [
            ("bare",),
            ("picture", *config, str(folder / "fresh")),
            *(("idiot", *config, str(folder / data)) for data in ("fresh", "village", "idiot")),
        ]
        runs = [[_first_frame(*way) for way in ways] for _ in range(31)]

    def figure(way: int, against: int, called: str) -> str:
        ratio = statistics.median(run[way] / run[against] for run in runs)
        return f"{statistics.median(run[way] for run in runs) * 1e3:.0f} ms, {ratio:.2f} times {called}"

    yield "Start to a first picture", figure(1, 0, "the peer")
    yield "Start to home, with the buttons live", figure(2, 0, "the peer")
    yield "Start to a Village game of 7,000 moves", figure(3, 2, "the start to home")
    yield "Start to a game of Idiot", figure(4, 2, "the start to home")
    yield "  peer: gpiozero, luma and one word", f"{statistics.median(run[0] for run in runs) * 1e3:.0f} ms"


def memory() -> Iterator[Row]:
    command = [sys.executable, str(HERE / "peers/first_frame.py"), "games"]
    done = subprocess.run(
        command, capture_output=True, text=True, check=True, env=os.environ | {"GPIOZERO_PIN_FACTORY": "mock"}
    )
    yield "Resident after 100, 500 and 1,000 games", done.stdout.strip() + " MB"


def history() -> Iterator[Row]:
    def evening(folder: Path) -> None:
        with closing(Store(folder)) as store:
            app = App(store, {}, mode="score")
            for word in ["a", "a", "a", "a"]:
                obey(app, word)
                app.frame()
            book = Book(store)
            book.sheet = None
            book.save_sheet()

    with tempfile.TemporaryDirectory() as none, tempfile.TemporaryDirectory() as many:
        for folder in (none, many):
            Person(Path(folder), mode="score").until("result", "a").do("a").store.close()
        record = (Path(none) / "history/000001.json").read_text()
        (Path(none) / "history/000001.json").unlink()
        for number in range(1, 5001):
            (Path(many) / f"history/{number:06}.json").write_text(
                record.replace('"number": 1', f'"number": {number}')
            )
        runs = [[cpu(lambda: evening(Path(folder))) for folder in (none, many)] for _ in range(41)]  # noqa: B023
    empty, full = map(statistics.median, zip(*runs, strict=True))
    yield (
        "Start and record a round, 5,000 games stored",
        f"{full * 1e3:.1f} ms, {full / empty:.2f} times that with none",
    )


def _peak(*words: str) -> str:
    """The memory and the time that a command takes."""
    command, start = [sys.executable, str(HERE / "peers/peak.py"), *words], time.perf_counter()
    peak = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True).stderr
    return f"{float(peak):.0f} MB, {time.perf_counter() - start:.1f} s"


def records() -> Iterator[Row]:
    for games in (5000, 50_000):
        with tempfile.TemporaryDirectory() as name:
            data, backup = f"{name}/data", f"{name}/backup.json"
            fill(Path(data), games)
            for words in (
                ["export", "--data", data],
                ["backup", "--data", data, backup],
                ["restore", "--data", f"{name}/new", backup],
            ):
                yield f"{words[0].title()}, {games:,} games", _peak(*words)


def imports() -> Iterator[Row]:
    for plays in (2500, 5000, 10_000):
        with tempfile.TemporaryDirectory() as name:
            Path(name, "plays.json").write_text(bg_stats(*many_plays(plays)))
            fill(Path(name, "ours"), plays)
            with Path(name, "ours.csv").open("wb") as file:
                file.writelines(exported(Store(Path(name, "ours")), "spreadsheet", lambda *_: None))
            for kind, what in (("plays.json", "plays of BG Stats"), ("ours.csv", "of our own games")):
                for again in ("", " again"):
                    figures = _peak("import", "--data", f"{name}/{kind}.data", f"{name}/{kind}")
                    yield f"Import {plays:,} {what}{again}", figures


def review() -> Iterator[Row]:
    """What is left to do as the last card lands, for a player who takes a second over each move."""
    for opponents in (1, 3):
        costs = []
        for seed in range(20):
            me = Person(seed=seed).do("wait:5000").choose("IDIOT").set("OPPONENTS", str(opponents)).do("a a")
            game = me.game
            while game.match.turn is not None:
                for word in ("wait:1000", "a") if me.may_choose else ("wait:20",):
                    obey(me.app, word)
            costs.append(cpu(partial(finish, me.app.context.spare_work or iter(()))))
        yield f"The review's work at the end, {opponents + 1} players", f"{max(costs) * 1e3:.1f} ms at most"


def demo() -> Iterator[Row]:
    with hardware():
        app, oled = App(Store(), {}, seed=1, mode="kiosk"), Oled(Wiring())
        start = time.process_time()
        for tenth in range(36_000):
            frame = app.frame()
            wait(app, 100)
            if app.frame() is not frame or tenth % 20 == 0:
                oled.show(app.frame(), 1, afresh=tenth % 20 == 0)
        yield "The kiosk's demo", f"{(time.process_time() - start) / 3.6:.2f} ms for each simulated second"


PARTS = {
    part.__name__: part
    for part in (
        moves,
        slices,
        presses,
        flights,
        monitor,
        steps,
        review,
        loop,
        starts,
        memory,
        history,
        records,
        imports,
        phones,
        demo,
    )
}

if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        gc.collect()
        for what, figure in PARTS[name]():
            print(f"{what:52}{figure}", flush=True)
