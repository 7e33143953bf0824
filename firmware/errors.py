"""The error that a command reports in one line."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path


class Refusal(Exception):
    """A wrong argument, file or set-up. The message names the cause and, where there is one, the cure.

    ``briefly`` says the same for the panel, which has no room for a file's folder.
    """

    def __init__(self, message: object, briefly: str = "") -> None:
        super().__init__(message)
        self.briefly = briefly or str(message)


class BadLine(Refusal):
    """A fault at one line of a file that somebody typed."""

    def __init__(self, path: Path | str, line: int, cause: object) -> None:
        super().__init__(f"{path}, line {line}: {cause}", f"{Path(path).name}: line {line}: {cause}")
        self.line = line
        self.cause = str(cause)


def harmless(text: object) -> str:
    """One line with nothing in it that a terminal would obey."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in str(text))


def say(text: object) -> None:
    """One line on standard error. If that is full or closed there is nobody to tell."""
    with suppress(OSError):
        print(f"idiot: {harmless(text)}", file=sys.stderr, flush=True)


def status_after(left_out: Sequence[str]) -> int:
    """Tell what a command had to leave out, and give its exit status."""
    for news in left_out:
        say(news)
    return 2 if left_out else 0
