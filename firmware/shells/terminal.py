"""The app in a terminal: the device's own pixels, and the keyboard for buttons."""

import codecs
import errno
import os
import select
import signal
import sys
import termios
import tty
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import FrameType

from display.canvas import Canvas
from display.terminal import BLOCKS, BRAILLE, render
from firmware.app import App
from firmware.errors import Refusal
from firmware.kiosk.padlock import is_locked
from firmware.shells import typist
from firmware.shells.common import clock, seconds_until
from input import keyboard

_ENTER = "\x1b[?1049h\x1b[?25l\x1b[2J"
_LEAVE = "\x1b[0m\x1b[?25h\x1b[?1049l"
_WHITE_ON_BLACK = "\x1b[97;40m"
_SMALLEST = (max(BRAILLE.size[0], *map(len, keyboard.LEGEND)), BRAILLE.size[1] + len(keyboard.LEGEND))


def _write(text: str) -> None:
    sys.stdout.buffer.write(text.encode())
    sys.stdout.buffer.flush()


def _window() -> tuple[int, int]:
    columns, lines = os.get_terminal_size(sys.stdout.fileno())
    return columns or 80, lines or 24


def _too_small(columns: int, lines: int) -> str | None:
    if columns >= _SMALLEST[0] and lines >= _SMALLEST[1]:
        return None
    return (
        f"the window is too small: it is {columns}x{lines}, and the game needs {_SMALLEST[0]}x{_SMALLEST[1]}"
    )


def _picture(app: App, columns: int, lines: int) -> list[str]:
    if complaint := _too_small(columns, lines):
        return [complaint.capitalize()]
    needs = (BLOCKS.size[0], BLOCKS.size[1] + len(keyboard.LEGEND))
    cell = BLOCKS if columns >= needs[0] and lines >= needs[1] else BRAILLE
    rows = [f"{_WHITE_ON_BLACK}{row}\x1b[0m" for row in render(app.frame() if app.lit else Canvas(), cell)]
    legend = keyboard.LOCKED_LEGEND if is_locked(app.context.store) else keyboard.LEGEND
    legend = keyboard.TYPING_LEGEND if app.screen.entry else legend
    rows += legend if app.lit else ["The panel is asleep. Press an arrow key to wake it."]
    if cell == BRAILLE and len(rows) < lines:
        rows.append(f"A window of {needs[0]}x{needs[1]} gives solid pixels.")
    return rows


class Terminal:
    """Borrows the terminal, and gives it back however the game ends."""

    def __init__(self) -> None:
        self._keys = sys.stdin.fileno()
        self._modes = termios.tcgetattr(self._keys)
        self._signals, self._wake = os.pipe()
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="ignore")
        self._shown: tuple[object, ...] = ()
        self.stopped = self.locked = False

    @contextmanager
    def borrowed(self) -> Iterator[None]:
        os.set_blocking(self._wake, False)
        signal.set_wakeup_fd(self._wake)
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
            signal.signal(number, self._stop)
        for number in (signal.SIGTSTP, signal.SIGWINCH):
            signal.signal(number, lambda *_: None)  # ``read`` acts on these
        try:
            self._take()
            yield
        finally:
            self._give_back()

    def _take(self) -> None:
        tty.setcbreak(self._keys, termios.TCSANOW)
        _write(_ENTER)
        self._shown = ()

    def _give_back(self) -> None:
        with suppress(OSError, termios.error):  # after a hang-up there is no terminal to mend
            termios.tcsetattr(self._keys, termios.TCSAFLUSH, self._modes)
            _write(_LEAVE)

    def _stop(self, number: int, frame: FrameType | None) -> None:
        self.stopped |= not self.locked or number in (signal.SIGTERM, signal.SIGHUP)

    def lock(self, locked: bool) -> None:
        """In a locked kiosk Ctrl-C, Ctrl-Z and Ctrl-S are plain keys, as they would also stop whatever started us."""
        if locked != self.locked:
            self.locked, self._shown, modes = locked, (), termios.tcgetattr(self._keys)
            for field, flag in ((tty.LFLAG, termios.ISIG), (tty.IFLAG, termios.IXON)):
                modes[field] = modes[field] & ~flag if locked else modes[field] | self._modes[field] & flag
            termios.tcsetattr(self._keys, termios.TCSANOW, modes)

    def show(self, app: App) -> None:
        window = _window()
        if (shown := (app.frame().bits, app.lit, window)) != self._shown:
            self._shown = shown
            rows = _picture(app, *window)
            # Erasing after a row that fills the window would take its last cell too.
            _write(
                "\x1b[H"
                + "\r\n".join(row if row.endswith("\x1b[0m") else f"\x1b[K{row}" for row in rows)
                + "\x1b[J"
            )

    def read(self, seconds: float) -> str:
        ready = select.select([self._keys, self._signals], [], [], seconds)[0]
        if self._signals in ready:
            numbers = os.read(self._signals, 256)
            if signal.SIGTSTP in numbers and not self.locked:
                self._give_back()
                os.kill(os.getpid(), signal.SIGSTOP)
                self._take()
            if signal.SIGWINCH in numbers:
                _write("\x1b[2J")
                self._shown = ()
            return ""
        typed = os.read(self._keys, 4096) if ready else b""
        self.stopped |= bool(ready) and not typed
        while keyboard.unfinished(typed) and select.select([self._keys], [], [], 0.05)[0]:
            if not (more := os.read(self._keys, 4096)):
                break
            typed += more
        return self._decoder.decode(typed)


def check_terminal() -> None:
    if not (sys.stdin and sys.stdout and sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refusal("there is no terminal to play in; to play from a pipe, use: idiot script")
    if complaint := _too_small(*_window()):
        raise Refusal(complaint)


def _is_typed(app: App, stroke: str) -> bool:
    """Give it to the screen's entry, if there is one and this is a key for typing."""
    if not (entry := app.screen.entry):
        return False
    if stroke in keyboard.RUB_OUT:
        typist.fill(app, entry.text[:-1], clock())
    elif stroke.isprintable():
        typist.fill(app, entry.text + stroke, clock())
    elif stroke in keyboard.ENTER:
        typist.enter(app, clock())
    else:
        return False
    return True


def play(app: App) -> None:
    """Run the app until the player quits or the window goes."""
    terminal = Terminal()
    with terminal.borrowed():
        try:
            while not (terminal.stopped or app.finished):
                terminal.lock(is_locked(app.context.store))
                terminal.show(app)
                for stroke in keyboard.strokes(terminal.read(seconds_until(app.due, 60))):
                    if not _is_typed(app, stroke):
                        terminal.stopped |= stroke in keyboard.QUIT and not is_locked(app.context.store)
                        if not terminal.stopped and (edge := keyboard.edge_of(stroke)):
                            app.step([edge], clock())
                app.step([], clock())
        except (OSError, termios.error) as error:
            # These two mean that the window was closed, perhaps during a Ctrl-Z.
            if error.args[0] not in (errno.EIO, errno.ENOTTY):
                raise
