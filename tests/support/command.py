"""Running ``idiot`` as a user does."""

import json
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
IDIOT = [sys.executable, "-m", "firmware"]


def idiot(*args, stdin="", **options):
    data = stdin if isinstance(stdin, bytes) else stdin.encode()
    done = subprocess.run(
        [*IDIOT, *map(str, args)], input=data, capture_output=True, cwd=ROOT, timeout=100, **options
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


def idiot_after(code, *args):
    """Run ``code`` and then the command, in a process group of their own, as a shell's job is."""
    program = [
        "import os, signal, sys, firmware.cli",
        "signal.signal(signal.SIGHUP, signal.SIG_DFL)",  # whatever runs the tests may be ignoring these two
        "signal.signal(signal.SIGINT, signal.default_int_handler)",
        code,
        "sys.exit(firmware.cli.main())",
    ]
    command = [sys.executable, "-c", "\n".join(program), *map(str, args)]
    return subprocess.run(
        command, capture_output=True, text=True, cwd=ROOT, timeout=30, start_new_session=True
    )


@contextmanager
def started(command, **options):
    """It is killed at the end, since ``Popen`` alone would wait for ever after a test had failed."""
    with subprocess.Popen(command, cwd=ROOT, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def lines(done):
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def refusal(done):
    """The one line of a command that was refused."""
    assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr
    return done.stderr
