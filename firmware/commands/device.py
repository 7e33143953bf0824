"""``idiot device``: the buttons and the OLED. The service runs this."""

import gc
import signal
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from typing import TYPE_CHECKING, Any

from display.early import show_early
from display.power import starting
from firmware.config import device_config, read_config, salvage_config
from firmware.device.boards import board
from firmware.device.notify import Notifier
from firmware.errors import BadLine, Refusal, harmless, say
from firmware.records.settings import Settings
from firmware.screens.idle import CONTRASTS
from firmware.shells.common import clock, locked_store, start_app

if TYPE_CHECKING:
    from firmware.shells.device import Handheld

PATIENCE = 8000  # ms to wait for the hardware. The service waits for ever.
GOODBYE = 5  # seconds to read how to switch on again


class _Stop:
    """Turns SIGTERM and its like into a flag."""

    def __init__(self) -> None:
        self.asked = False
        self.handheld: Handheld | None = None
        with suppress(ValueError):  # off the main thread, signals are the caller's business
            for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
                signal.signal(number, self._ask)

    def _ask(self, *_: object) -> None:
        self.asked = True
        if self.handheld:
            self.handheld.interrupt()


def _serve(handheld: "Handheld", stop: _Stop, systemd: Notifier, complaint: str) -> bool:
    """Play until told to stop. False if the hardware never came."""
    give_up, ready = clock() + PATIENCE, False
    told: str | None = None
    staying_on = ""
    while not (stop.asked or handheld.app.finished):
        handheld.step(until=systemd.alive(clock()))
        fault = " And ".join(dict.fromkeys(handheld.faults.values()))
        if (trouble := fault or handheld.buzzer_fault) != told:
            if trouble or told:
                say(trouble or "the hardware is working now")
            systemd.send(f"STATUS={harmless(trouble or complaint or 'Playing')}")
            told = trouble
        if handheld.staying_on not in ("", staying_on):
            say(f"idle, but staying on: {handheld.staying_on}")
        staying_on = handheld.staying_on
        if not ready and (not fault or clock() >= give_up):
            if fault and not systemd.in_service:
                return False
            systemd.send("READY=1")
            ready = True
    return True


def _power_off() -> int:
    import subprocess

    try:
        subprocess.run(["systemctl", "poweroff"], check=True, timeout=20, stdin=subprocess.DEVNULL)
    except subprocess.CalledProcessError as error:
        if error.returncode == -signal.SIGTERM:  # the shutdown reached it first
            return 0
    except (OSError, subprocess.TimeoutExpired):
        pass
    else:
        return 0
    say("the game is saved, but the system would not power off. To permit it, run: sudo idiot install")
    return 1


@contextmanager
def _without_collections() -> Iterator[None]:
    """Imports make much that lasts and little garbage, so collecting only slows the start."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _start(parts: ExitStack, args: Namespace, config: dict[str, Any]) -> "Handheld":
    """The imports are slow on a Zero, so the panel is lit between them."""
    store, profile = parts.enter_context(locked_store(args)), board(config)
    settings = Settings(store, config)
    contrast = CONTRASTS[settings["brightness"] - 1]
    lit = show_early(profile.panel, starting(), contrast, flipped=settings["left_handed"])

    from firmware.shells.device import Handheld

    app = start_app(store, args, config, clock(), real_time=True)
    return parts.enter_context(closing(Handheld(app, profile, lit=lit)))


def run(args: Namespace) -> int:
    stop, systemd = _Stop(), Notifier()
    path, bad = device_config(args.config), None
    try:
        config = read_config(path, board=args.board)
    except Refusal as refusal:
        if not systemd.in_service:
            raise
        # To exit would only restart for ever behind a dark panel.
        config, bad = salvage_config(path, board=args.board), refusal
        say(str(bad))

    with ExitStack() as parts:
        with _without_collections():
            handheld = stop.handheld = _start(parts, args, config)
        app = handheld.app
        if isinstance(bad, BadLine):
            app.tell(f"BAD CONFIG, LINE {bad.line}", bad.cause)
        elif bad:
            app.tell("BAD CONFIG", str(bad))
        if not _serve(handheld, stop, systemd, str(bad or "")):
            return 2
        systemd.send("STOPPING=1")
        if app.finished:
            say(f"powering off: {app.why_finished}")
            app.context.store.flush()
            if handheld.say_goodbye():
                time.sleep(GOODBYE)
    return _power_off() if app.finished else 0
