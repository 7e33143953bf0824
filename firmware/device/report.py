"""The doctor's report as a file, for an owner who has no shell. The game writes it, from what it can see."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from firmware import __version__
from firmware.config.boards import FOUND, board, is_chosen
from firmware.device import machine
from firmware.device.checkup import Finding, check_bus, check_overlay, check_permissions
from firmware.device.stops import Stops
from firmware.device.system import System
from firmware.errors import harmless

_WITH_NO_SHELL = (
    "With no shell: in place of any command below, put the game on the card again, as README.txt says.\n"
    "Settings such as board and panel.address are in config.toml, beside this file.\n"
)


def _findings(config: Mapping[str, Any], faults: Mapping[str, str]) -> Iterable[Finding]:
    profile, system = board(config), System(None)
    if is_chosen(config) or FOUND in config:
        panel, how = (
            profile.panel,
            "chosen in the config" if is_chosen(config) else "found at the first start",
        )
        place = f"0x{panel.address:02X} on {panel.node}" if panel.bus == "i2c" else panel.node
        yield Finding("board", True, f"{profile.name}, {how}")
        yield Finding("wiring", True, f"{panel.driver} at {place}, {panel.speed} Hz, turned {panel.rotate}")
        yield Finding("wiring", True, ", ".join(f"{key.value} {pin}" for pin, key in profile.buttons.items()))
    else:
        yield Finding("board", True, "none is chosen, and none has been found yet")
    yield check_bus(system, profile.panel)
    yield from check_permissions(system, profile.panel)
    yield from check_overlay(system)
    yield from (Finding(part, False, text) for part, text in faults.items())
    if not faults.keys() & {"panel", "buttons", "a button", "set-up"}:
        yield Finding("game", True, "it is running, and its panel and buttons report no fault")


def report(config: Mapping[str, Any], faults: Mapping[str, str], saves: Path | None) -> bytes:
    """It has no date, so that the same fault at each start is not written to the card again."""
    findings = list(_findings(config, faults))
    lines = [f"Idiot {__version__} on {machine.model() or 'a machine that is no Pi'}, {machine.system()}", ""]
    if not all(finding.well for finding in findings):
        lines.append(_WITH_NO_SHELL)
    lines += map(str, findings)
    if stops := Stops(saves).reasons():
        lines += ["", *(f"It {what}: {why}" for what, why in stops.items())]
    if saves:
        with suppress(OSError):
            log = (saves / "errors.log").read_text(errors="replace")
            lines += ["", "The latest errors:", *map(harmless, log.splitlines())]
    return ("\n".join(lines) + "\n").encode()
