import fcntl
import os
import pty
import select
import signal
import struct
import subprocess
import termios
import time
import tty
from contextlib import contextmanager

import pyte
import pytest

from display.terminal import BLOCKS, BRAILLE, render
from tests.support.command import IDIOT, ROOT, idiot, refusal
from tests.support.player import Person
from tests.support.scenes.kiosk import CODE


class Window:
    def __init__(self, columns, lines, errors, flags):
        self.outside, self.inside = pty.openpty()
        fcntl.ioctl(self.inside, termios.TIOCSWINSZ, struct.pack("4H", lines, columns, 0, 0))
        self.modes = termios.tcgetattr(self.inside)
        self.screen = pyte.Screen(columns, lines)
        self._stream, self.raw = pyte.ByteStream(self.screen), b""
        self.game = subprocess.Popen(
            [*IDIOT, "--seed", "1", *flags],
            stdin=self.inside,
            stdout=self.inside,
            stderr=errors or self.inside,
            cwd=ROOT,
        )

    def wait_for(self, condition):
        while not condition():
            assert select.select([self.outside], [], [], 30)[0], "\n".join(self.screen.display)
            self.raw += (chunk := os.read(self.outside, 65536))
            self._stream.feed(chunk)

    def shows(self, person, cell):
        rows = render(person.app.frame(), cell)
        self.wait_for(lambda: [line[: cell.size[0]] for line in self.screen.display[: len(rows)]] == rows)


@contextmanager
def window(columns=80, lines=24, errors=None, flags=()):
    opened = Window(columns, lines, errors, flags)
    try:
        yield opened
    finally:
        opened.game.kill()
        opened.game.wait()
        os.close(opened.inside)
        os.close(opened.outside)


@pytest.mark.parametrize(("size", "cell"), [((80, 24), BRAILLE), ((128, 34), BLOCKS)])
def test_the_terminal_shows_the_devices_pixels_and_the_keys(size, cell):
    with window(*size) as term:
        term.shows(Person(), cell)
        os.write(term.outside, b"\r\x1b[C")
        term.shows(Person().do("a right"), cell)
        time.sleep(0.25)  # or it would be half of a double tap
        os.write(term.outside, b"\r")
        term.shows(Person().do("a right a wait:3000"), cell)
        term.wait_for(lambda: "Q: quit" in "".join(term.screen.display))


@pytest.mark.parametrize("ending", ["q", signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_any_exit_restores_the_terminal(ending):
    with window() as term:
        term.shows(Person(), BRAILLE)
        if ending == "q":
            os.write(term.outside, b"q")
        else:
            term.game.send_signal(ending)
        term.wait_for(lambda: term.raw.endswith(b"\x1b[?25h\x1b[?1049l"))
        assert (term.game.wait(30), termios.tcgetattr(term.inside)) == (0, term.modes)


@contextmanager
def locked_kiosk(folder):
    (config := folder / "config.toml").write_text(f'mode = "kiosk"\n[kiosk]\ncode = "{CODE}"')
    with window(flags=["--config", config]) as term:
        term.wait_for(lambda: b"Long press" in term.raw)
        yield term


def test_no_key_leaves_a_locked_kiosk_until_the_code_is_entered(tmp_path):
    with locked_kiosk(tmp_path) as term:
        assert b"Q: quit" not in term.raw and not termios.tcgetattr(term.inside)[tty.LFLAG] & termios.ISIG
        for number in (signal.SIGINT, signal.SIGQUIT, signal.SIGTSTP):
            term.game.send_signal(number)
        os.write(term.outside, b"qQ\x03\x04\x1a\x1c\x13" + b"jXk")
        time.sleep(0.3)  # or A might count as half of a double tap
        os.write(term.outside, b"z")
        time.sleep(0.3)
        os.write(term.outside, b"kkjxhlzx")
        term.wait_for(lambda: b"Q: quit" in term.raw)
        os.write(term.outside, b"q")
        term.wait_for(lambda: term.raw.endswith(b"\x1b[?1049l"))
        assert (term.game.wait(30), termios.tcgetattr(term.inside)) == (0, term.modes)


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP])
def test_the_system_can_still_end_a_locked_kiosk(tmp_path, ending):
    with locked_kiosk(tmp_path) as term:
        term.game.send_signal(ending)
        term.wait_for(lambda: term.raw.endswith(b"\x1b[?1049l"))
        assert (term.game.wait(30), termios.tcgetattr(term.inside)) == (0, term.modes)


def test_a_small_window_is_told_so():
    with window(60, 10) as term:
        term.wait_for(lambda: b"too small" in term.raw)
        assert term.game.wait(30) == 2


def test_no_terminal_is_told_so():
    assert "no terminal" in refusal(idiot())


def test_a_hang_up_while_it_is_suspended_ends_it_quietly():
    with window(errors=subprocess.PIPE) as term:
        term.shows(Person(), BRAILLE)
        term.game.send_signal(signal.SIGTSTP)
        os.waitpid(term.game.pid, os.WUNTRACED)
        os.dup2(term.inside, term.outside)  # which closes the window's end
        for number in (signal.SIGHUP, signal.SIGCONT):
            term.game.send_signal(number)
        assert (term.game.communicate(timeout=30)[1], term.game.returncode) == (b"", 0)


def test_letters_type_a_name_and_none_of_them_is_a_button_meanwhile(tmp_path):
    with window(flags=["--mode", "score", "--data", tmp_path]) as term:
        person = Person(mode="score", can_listen=True)
        term.shows(person, BRAILLE)
        for keys, words in ((b"jjj\r", "down down down a"), (b"\r", "a")):
            time.sleep(0.25)
            os.write(term.outside, keys)
            term.shows(person.do(words), BRAILLE)
        time.sleep(0.25)
        os.write(term.outside, "Qmaxx\x7f Zoë\r".encode())
        term.shows(person.do("type:Qmax_Zoë"), BRAILLE)
        os.write(term.outside, b"q")
        assert term.game.wait(30) == 0 and "Qmax Zo" in (tmp_path / "roster.json").read_text()
