"""The doctor's checks. Each finding that is a fault carries its cure."""

import grp
import os
import stat
import subprocess
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from display.border_card import border_card
from display.oled import Oled, PanelError
from display.wiring import Wiring
from firmware.config.boards import Board
from firmware.device import system as paths
from firmware.device.notify import PLAYING, SETTING_UP
from firmware.device.system import System
from firmware.errors import harmless
from input.gpio import Buttons, GpioError, Outputs, pin_factory


class Finding(NamedTuple):
    """One line of the doctor's report."""

    part: str
    well: bool
    text: str

    def __str__(self) -> str:
        return f"{'ok' if self.well else 'FAULT':6}{self.part:11}{harmless(self.text)}"


def service_state() -> dict[str, str]:
    """What systemd says of the service; nothing, where there is no systemd."""
    try:
        shown = subprocess.run(paths.SHOW_SERVICE, capture_output=True, text=True, timeout=20, check=False)
    except (OSError, subprocess.TimeoutExpired):
        return {}
    return paths.properties(shown.stdout)


def check_bus(system: System, panel: Wiring) -> Finding:
    if (system.root / panel.node[1:]).exists():
        return Finding("bus", True, f"{panel.node} is there")
    switch = "dtparam=spi=on" if panel.bus == "spi" else "dtparam=i2c_arm=on"
    text = b""
    with suppress(OSError):
        text = system.read(system.boot_config) or b""
    if switch.encode() not in map(bytes.strip, text.splitlines()):
        cure = f"config.txt lacks {switch}. Run: sudo idiot install, then reboot."
    elif panel.bus == "i2c" and not (system.root / "sys/module/i2c_dev").exists():
        cure = "the i2c-dev module is not loaded. Run: sudo modprobe i2c-dev"
    else:
        cure = f"{panel.bus.upper()} is on in config.txt. Reboot, and check panel.port in the config."
    return Finding("bus", False, f"{panel.node} is missing: {cure}")


def check_permissions(system: System, panel: Wiring) -> Iterator[Finding]:
    nodes = [(system.root / panel.node[1:], panel.bus)]
    nodes += [(chip, "gpio") for chip in sorted(system.root.glob("dev/gpiochip*"))[:1]]
    for node, group in nodes:
        if not node.exists():
            continue
        if not _open_to(node, group):
            rule = f'KERNEL=="{node.name}", GROUP="{group}", MODE="0660"'
            cure = f"Put {rule} in /etc/udev/rules.d/99-idiot.rules, then reboot."
            yield Finding(
                "permission",
                False,
                f"the group {group} cannot use {node.name}, so nor can the service. {cure}",
            )
        elif not os.access(node, os.R_OK | os.W_OK):
            cure = f"Run: sudo usermod -aG {group} $USER, then log in again."
            yield Finding("permission", False, f"you cannot use {node.name}. {cure}")
        else:
            yield Finding("permission", True, f"{node.name} is open to the group {group}")


def _open_to(node: Path, group: str) -> bool:
    status, both = node.stat(), stat.S_IRGRP | stat.S_IWGRP
    with suppress(KeyError):
        return grp.getgrgid(status.st_gid).gr_name == group and status.st_mode & both == both
    return False


def check_pins(board: Board) -> Finding:
    try:
        with closing(Buttons(board.buttons)) as buttons:
            lost = [f"no button {key.name}: {buttons.bad_pins[pin]}" for key, pin in buttons.lost.items()]
            spares = "".join(f"; the spare on GPIO {pin} cannot be used" for pin in buttons.bad_pins)
    except GpioError as error:
        return Finding("pins", False, str(error))
    if lost:
        return Finding("pins", False, " ".join(lost))
    factory = type(pin_factory()).__module__.split(".")[-1]
    return Finding("pins", True, f"the pin factory {factory} has every button{spares}")


def check_panel(panel: Wiring) -> Finding:
    try:
        with closing(Outputs()) as outputs, closing(Oled(panel, outputs)) as oled:
            oled.show(border_card(panel.driver), 128)
    except (PanelError, GpioError) as error:
        return Finding("panel", False, str(error))
    seen = "answers" if panel.bus == "i2c" else "took a frame, but SPI cannot tell whether it is there"
    return Finding("panel", True, f"the panel {seen}. If it is dark or garbled, run: idiot doctor --picture")


def check_service(state: dict[str, str]) -> Finding:
    if state.get("LoadState") != "loaded":
        return Finding("service", False, f"{paths.SERVICE} is not installed. Run: sudo make install")
    if state["UnitFileState"] != "enabled":
        return Finding("service", False, "it will not start at boot. Run: sudo systemctl enable --now idiot")
    if state["ActiveState"] != "active":
        cure = "Run: sudo systemctl restart idiot, and read: journalctl -u idiot -e"
        return Finding("service", False, f"it is {state['ActiveState']}. {cure}")
    if state["StatusText"] == SETTING_UP:
        return Finding("service", True, "it is asking the first start's questions on the panel")
    if state["StatusText"] != PLAYING:
        return Finding("service", False, f"it is running, but says: {state['StatusText']}")
    return Finding("service", True, "it is playing, so its pin factory, its buttons and its panel work")


def checkup(system: System, board: Board, state: dict[str, str]) -> Iterator[Finding]:
    """Every check, in the order in which one would mend them."""
    yield check_bus(system, board.panel)
    yield from check_permissions(system, board.panel)
    if state.get("ActiveState") != "active":  # or else the service holds them, and reports on them itself
        yield check_pins(board)
        yield check_panel(board.panel)
    yield check_service(state)
    yield from check_overlay(system)


def check_overlay(system: System) -> Iterator[Finding]:
    if b"overlayroot=tmpfs" in (system.read("proc/cmdline") or b""):
        cure = "Switch the overlay off in raspi-config, unless this is a kiosk."
        yield Finding("saves", False, f"the root is an overlay, so saves vanish at each reboot. {cure}")
