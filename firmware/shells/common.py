"""What the three ways to play have in common."""

import sys
import time
from argparse import Namespace
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from firmware.config.layers import Layers, read_layers
from firmware.device.letterbox import Letterbox
from firmware.errors import Refusal
from firmware.letterbox.seen import Seen
from firmware.storage.settings import Settings
from firmware.storage.store import Store, default_folder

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


def what_is_unsaved(store: Store) -> str:
    """Of a store that has been closed."""
    return f"the latest moves are not saved: {str(store.fault).lower()}" if store.behind else ""


def letterbox_of(args: Namespace) -> Letterbox | None:
    folder = getattr(args, "card", None)
    return Letterbox(folder) if folder else None


def read_settings(args: Namespace) -> Layers:
    """The config for the terminal or a script. Refuses any fault."""
    letterbox = letterbox_of(args)
    if letterbox:
        letterbox.check()
    layers = read_layers(args.config, letterbox.config if letterbox else None)
    if layers.fault:
        raise layers.fault
    return layers


def apply_the_cards_settings(store: Store, on_card: Mapping[str, Any] | None) -> None:
    if on_card is not None:
        Seen(store).apply(on_card, Settings(store, {}))


def doctors_report(config: Mapping[str, Any], faults: Mapping[str, str], store: Store) -> bytes:
    from firmware.device.report import report

    return report(config, {**faults, **({"saves": store.fault.lower()} if store.fault else {})}, store.folder)


def _today() -> str:
    from firmware.device.machine import today

    return today()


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
    app = App(
        store,
        config,
        seed=args.seed,
        mode=args.mode,
        now=now,
        report=report,
        real_time=real_time,
        letterbox=letterbox_of(args),
        can_listen=True,
    )
    app.context.report = partial(doctors_report, config, {}, store)
    if real_time:
        app.context.clock_date = _today
    if asked := {flag: value for flag in ("puzzle", "tour") if (value := getattr(args, flag, None))}:
        from firmware.home.links import screens_for

        if app.screen.unattended:
            raise Refusal("a kiosk opens no puzzle or tour; add --mode play")
        for screen in screens_for(app.context, asked):
            app.open(screen)
        app.attention.take_as_read()
    return app


@contextmanager
def running(
    args: Namespace,
    config: Mapping[str, Any],
    now: int,
    *,
    quiet: bool = False,
    real_time: bool = False,
    on_card: Mapping[str, Any] | None = None,
) -> Iterator["App"]:
    """The app on its data folder. ``on_card`` are those of the config's settings that the card gave.

    Raises ``Refusal`` at the end if something could not be saved.
    """
    with locked_store(args) as store, suppress(BrokenPipeError):  # a reader that has had enough is no fault
        apply_the_cards_settings(store, on_card)
        yield start_app(store, args, config, now, quiet=quiet, real_time=real_time)
    if unsaved := what_is_unsaved(store):
        raise Refusal(unsaved)


def seconds_until(due: int | None, longest: float) -> float:
    return longest if due is None else min(max(due - clock(), 0) / 1000, longest)
