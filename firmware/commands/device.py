"""``idiot device``: the buttons and the OLED. The service runs this."""

import gc
import signal
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any

from display.early import show_early
from display.power import starting
from firmware.config import device_config, without_clashes
from firmware.config.boards import FOUND, Board, board, claimed_pins, is_chosen
from firmware.config.layers import Layers, read_layers
from firmware.device import finding
from firmware.device.notify import PLAYING, SETTING_UP
from firmware.device.stops import FAILED, OFF, Stops
from firmware.errors import BadLine, Refusal, say
from firmware.letterbox.seen import Seen
from firmware.shells.common import (
    apply_the_cards_settings,
    clock,
    doctors_report,
    letterbox_of,
    locked_store,
    start_app,
    what_is_unsaved,
)
from firmware.shells.service import Service
from firmware.storage.jobs import finish
from firmware.storage.settings import Settings
from firmware.storage.store import Store
from firmware.ui.idle import CONTRASTS

if TYPE_CHECKING:
    from firmware.app import App
    from firmware.shells.device import Handheld

PATIENCE = 8000  # ms to wait for the hardware. The service waits for ever.
CARD_PATIENCE = 90_000  # ms to wait for the boot partition
LOOK_EVERY = 0.2  # seconds
GOODBYE = 5  # seconds to read how to switch on again


class _NoHardware(Exception):
    """It never came, and somebody at a shell is waiting."""


def _tell_of(faults: dict[str, str], service: Service, *, remark: str, otherwise: str) -> None:
    """Set the service's status: the faults, or else the remark, or else the word for all being well."""
    service.tell(" And ".join(dict.fromkeys(faults.values())) or remark, otherwise)


def _become_ready(service: Service, faults: dict[str, str], has_waited: bool) -> None:
    """The service is ready even without its hardware, once it has waited. By hand that is the end."""
    if not service.ready and (has_waited or not faults):
        if faults and not service.systemd.in_service:
            raise _NoHardware(" And ".join(faults.values()))
        service.be_ready()


def _set_up(service: Service, store: Store, config: dict[str, Any], asked_for: bool) -> None:
    """Ask the first start's questions, and keep the answers. Earlier answers stand until there are new ones."""
    from firmware.shells.first_start import START_AGAIN, FirstStart

    earlier = board(config).panel if FOUND in config else None
    buttons = [pin for key, pins in config.items() if key.startswith("pins.") for pin in pins]
    taken = set(claimed_pins(config)).difference(buttons)
    late = clock() + PATIENCE
    service.mend_buses(config)
    with closing(FirstStart(pin for pin in finding.BUTTON_PINS if pin not in taken)) as start:
        while not service.stopping:
            start.step(until=service.attend())
            if found := start.questions.found:
                store.save(finding.RECORD, found)
                return
            if asked_for and start.silent_for >= START_AGAIN:
                return
            if not asked_for and earlier and finding.same_place(earlier, start.questions.panel):
                return
            _tell_of(start.faults, service, remark=start.doubt, otherwise=SETTING_UP)
            _become_ready(service, start.faults, clock() >= late)
            if faults := start.faults or ({"set-up": start.doubt} if start.doubt else {}):
                service.report(faults, partial(doctors_report, config, store=store))
            else:
                service.first_frame()


def _is_replaced(handheld: "Handheld", profile: Board) -> bool:
    """Whether the panel that was found may have given way to another."""
    if profile.panel.bus == "i2c" and "panel" not in handheld.faults:
        return False
    return not finding.same_place(profile.panel, finding.find_panel())


def _serve(handheld: "Handheld", service: Service, layers: Layers) -> None:
    """Play until told to stop, or until there is a reason to set up."""
    app, config, staying_on = handheld.app, layers.config, ""
    late = clock() + PATIENCE  # hardware that has not come by then is looked into, once
    looked = False
    while not (service.stopping or app.finished or app.context.wants_set_up):
        handheld.step(until=service.attend())
        _tell_of(
            handheld.faults,
            service,
            remark=" And ".join(handheld.lacks.values()),
            otherwise=str(layers.fault or PLAYING),
        )
        _become_ready(service, handheld.faults, clock() >= late)
        if handheld.staying_on not in ("", staying_on):
            say(f"idle, but staying on: {handheld.staying_on}")
        staying_on = handheld.staying_on
        if handheld.faults and not service.has_worked:
            service.report(handheld.faults, partial(doctors_report, config, store=app.context.store))
        elif not (handheld.faults or app.screen.error):
            service.first_frame()
        if not looked and clock() >= late:
            looked = True
            service.mend_buses(config)
            if not is_chosen(config) and _is_replaced(handheld, board(config)):
                return  # and set the new one up


def _power_off() -> bool:
    """False if the system would not."""
    import subprocess

    try:
        subprocess.run(["systemctl", "poweroff"], check=True, timeout=20, stdin=subprocess.DEVNULL)
    except subprocess.CalledProcessError as error:
        if error.returncode == -signal.SIGTERM:  # the shutdown reached it first
            return True
    except (OSError, subprocess.TimeoutExpired):
        pass
    else:
        return True
    with suppress(OSError):  # without polkit, only root may
        from firmware.device.ask_helper import ask

        finish(ask("poweroff"))
        return True
    say("the game is saved, but the system would not power off. To permit it, run: sudo idiot install")
    return False


@contextmanager
def _without_collections() -> Iterator[None]:
    """Imports make much that lasts and little garbage, so collecting only slows the start."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _light_up(store: Store, config: dict[str, Any]) -> bool:
    settings = Settings(store, config)
    contrast = CONTRASTS[settings["brightness"] - 1]
    return show_early(board(config).panel, starting(), contrast, flipped=settings["left_handed"])


def _wait_for_the_card(args: Namespace, store: Store, service: Service) -> None:
    """It is checked and mounted well after the game may start. Meanwhile, go by its config as it last was."""
    letterbox = letterbox_of(args)
    if not (letterbox and letterbox.is_still_to_come and service.systemd.in_service):
        return
    found = store.load(finding.RECORD, finding.parse_found)
    config = read_layers(device_config(args.config), None, found, board=args.board).config
    config = without_clashes(config | Seen(store).config)
    to_light = (is_chosen(config) or found) and not _light_up(store, config)
    give_up = clock() + CARD_PATIENCE
    with _without_collections():
        import_module("firmware.shells.device")
    while letterbox.is_still_to_come and clock() < give_up and not service.stopping:
        to_light = to_light and not _light_up(store, config)
        time.sleep(LOOK_EVERY)


def _start(store: Store, args: Namespace, config: dict[str, Any]) -> "Handheld":
    """The imports are slow on a Zero, so the panel is lit between them."""
    profile, lit = board(config), _light_up(store, config)

    from firmware.shells.device import Handheld

    app = start_app(store, args, config | {"board": profile.name}, clock(), real_time=True)
    handheld = Handheld(app, profile, lit=lit)
    app.context.report = lambda: doctors_report(config, handheld.faults | handheld.lacks, store)
    return handheld


def _read_config(args: Namespace, store: Store, service: Service) -> Layers:
    letterbox, found = letterbox_of(args), store.load(finding.RECORD, finding.parse_found)
    on_card = letterbox.config if letterbox else None
    layers = read_layers(device_config(args.config), on_card, found, board=args.board)
    if layers.fault:
        if not service.systemd.in_service:
            raise layers.fault
        say(layers.fault)  # to exit would only restart for ever behind a dark panel
    apply_the_cards_settings(store, layers.on_card)
    return layers


def _play(args: Namespace, store: Store, service: Service, layers: Layers) -> "App":
    """Gives the app as it was left."""
    with _without_collections():
        handheld = _start(store, args, layers.config)
    with closing(handheld):
        app, service.interrupt = handheld.app, handheld.interrupt
        app.context.can_set_up = not is_chosen(layers.config)
        if isinstance(layers.fault, BadLine):
            app.tell(f"BAD CONFIG, LINE {layers.fault.line}", layers.fault.cause)
        elif layers.fault:
            app.tell("BAD CONFIG", str(layers.fault))
        _serve(handheld, service, layers)
        if app.finished:
            Stops(store.folder).stopped(OFF, app.why_finished)
            service.systemd.send("STOPPING=1")
            say(f"powering off: {app.why_finished}")
            store.flush()
            if handheld.say_goodbye():
                time.sleep(GOODBYE)
    return app


def _run(args: Namespace, store: Store, service: Service) -> bool:
    """Play and set up by turns. True if it is time to power off."""
    while not service.stopping:
        layers = _read_config(args, store, service)
        asked_for = False
        if is_chosen(layers.config) or FOUND in layers.config:
            app = _play(args, store, service, layers)
            if app.finished:
                return True
            asked_for = app.context.wants_set_up
        if not service.stopping:
            _set_up(service, store, layers.config, asked_for)
    service.systemd.send("STOPPING=1")
    Stops(store.folder).ended()
    return False


@contextmanager
def _noting_any_failure(store: Store) -> Iterator[None]:
    stops = Stops(store.folder)
    stops.started()
    try:
        yield
    except Exception as error:
        expected = isinstance(error, Refusal | _NoHardware)
        stops.stopped(FAILED, str(error) if expected else f"{type(error).__name__}: {error}")
        raise


def run(args: Namespace) -> int:
    service = Service(letterbox_of(args))
    try:
        with locked_store(args) as store, _noting_any_failure(store):
            _wait_for_the_card(args, store, service)
            finished = _run(args, store, service)
    except _NoHardware:
        return 2
    if unsaved := what_is_unsaved(store):
        say(unsaved)
    if finished and not _power_off():
        Stops(store.folder).stopped(FAILED, "the system would not power off")
        return 1
    return 0
