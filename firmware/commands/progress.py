"""A progress bar on standard error, if that is a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_WIDTH = 30


@contextmanager
def progress_bar(*, prints: bool = False) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to tell how much is done, and of how much.

    ``prints`` says that the command writes to standard output meanwhile, which must not run into the bar.
    """
    wanted = sys.stderr.isatty() and not (prints and sys.stdout.isatty())
    shown = None

    def tell(done: int, total: int) -> None:
        nonlocal shown
        if wanted and (percent := 100 * done // total) != shown:
            shown = percent
            filled = "#" * (_WIDTH * done // total)
            print(f"\r[{filled:.<{_WIDTH}}] {percent}%", end="", file=sys.stderr, flush=True)

    try:
        yield tell
    finally:
        if shown is not None:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
