"""Runs the game as a 32-bit Pi does, and prints the libraries that it used."""

import os
import pkgutil
import sys
import types
from importlib import import_module, metadata
from pathlib import Path


class Bus:
    """It takes anything."""

    written = 0

    def __init__(self, *_): ...

    def __getattr__(self, name):
        Bus.written += name in ("i2c_rdwr", "writebytes")
        return lambda *_: 0


def main(name):
    before = set(sys.modules)
    sys.modules["PIL"] = None
    os.environ["GPIOZERO_PIN_FACTORY"] = "mock"
    import_module("smbus2").SMBus = Bus
    sys.modules["spidev"] = types.SimpleNamespace(SpiDev=Bus)
    for package in ("engine", "display", "input", "firmware"):
        for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
            if not module.name.endswith("__main__"):
                import_module(module.name)

    from display import monitor
    from display.qr import modules
    from firmware.app import App
    from firmware.config.boards import board
    from firmware.shells.device import Handheld
    from firmware.storage.store import Store

    folder, clock = Path(sys.argv[2]), [0]
    monitor.DEVICE, monitor.FACTS, monitor.CONSOLE = folder / "fb0", folder, folder / "tty0"
    handheld = Handheld(App(Store(), {}), board({"board": name}), clock=lambda: clock[0])
    for now in range(0, 6000, 500):
        clock[0] = now
        handheld.step(until=0)
    assert b"\xff" in monitor.DEVICE.read_bytes()
    assert (handheld.faults, Bus.written > 0, bool(modules("A CODE"))) == ({}, True, True), handheld.faults
    handheld.close()
    owners = metadata.packages_distributions()
    used = {owner for module in set(sys.modules) - before - {"PIL"} for owner in owners.get(module, ())}
    print(*used - {"idiot-handheld"})


if __name__ == "__main__":
    main(sys.argv[1])
