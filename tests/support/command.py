"""Running ``idiot`` as a user does."""

import json
import subprocess
import sys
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


def lines(done):
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def refusal(done):
    """The one line of a command that was refused."""
    assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr
    return done.stderr
