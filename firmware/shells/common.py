"""What the three ways to play have in common."""

import sys
import time
from argparse import Namespace
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any

from firmware.errors import say
from firmware.records.store import Store, default_folder

if TYPE_CHECKING:
    from firmware.app import App


def clock() -> int:
    """Milliseconds that never jump. A Pi's date does."""
    return time.monotonic_ns() // 1_000_000


@contextmanager
def locked_store(args: Namespace) -> Iterator[Store]:
    with closing(Store(args.data or default_folder())) as store:
        store.lock()
        yield store
        store.flush()
        if store.behind:
            say(f"the latest moves are not saved: {str(store.fault).lower()}")


def start_app(
    store: Store,
    args: Namespace,
    config: Mapping[str, Any],
    now: int,
    *,
    quiet: bool = False,
    real_time: bool = False,
) -> "App":
    """``quiet`` keeps tracebacks off standard error."""
    from firmware.app import App  # not before the device has lit its panel

    report = None if quiet else sys.stderr.write
    return App(store, config, seed=args.seed, mode=args.mode, now=now, report=report, real_time=real_time)


@contextmanager
def running(
    args: Namespace, config: Mapping[str, Any], now: int, *, quiet: bool = False, real_time: bool = False
) -> Iterator["App"]:
    """The app on its data folder."""
    with locked_store(args) as store:
        yield start_app(store, args, config, now, quiet=quiet, real_time=real_time)


def seconds_until(due: int | None, longest: float) -> float:
    return longest if due is None else min(max(due - clock(), 0) / 1000, longest)
