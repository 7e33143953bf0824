import os
import shutil
import sys
import types

import gpiozero
import pytest
import smbus2
from gpiozero.pins.mock import MockFactory

from display import monitor
from firmware.device import ask_helper, gauges, logins
from tests.support.buses import Bus, chip
from tests.support.command import ROOT
from tests.support.rig import Rig


@pytest.fixture(autouse=True)
def sandbox(tmp_path_factory, monkeypatch):
    """No test may reach the user's saves, or the real systemctl. Returns the log of calls to the fake one."""
    folder = tmp_path_factory.mktemp("sandbox")
    (folder / "systemctl").write_text(f'#!/bin/sh\necho "$@" >> "{folder}/calls"\n')
    (folder / "systemctl").chmod(0o755)
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("XDG_DATA_HOME", str(folder))
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    for name in ("NOTIFY_SOCKET", "WATCHDOG_USEC", "STATE_DIRECTORY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(logins, "SESSIONS", folder / "sessions")
    monkeypatch.setattr(gauges, "POWER_SUPPLIES", folder / "supplies")
    monkeypatch.setattr(monitor, "DEVICE", folder / "fb0")
    monkeypatch.setattr(monitor, "CONSOLE", folder / "tty0")
    monkeypatch.setattr(monitor, "FACTS", folder / "graphics")
    monkeypatch.setattr(ask_helper, "SOCKET", str(folder / "helper"))
    return folder / "calls"


@pytest.fixture
def stored(tmp_path):
    """A data folder with one of everything in it, as the first release wrote it."""
    return shutil.copytree(ROOT / "tests/samples/format-1", tmp_path / "stored")


@pytest.fixture
def pins(monkeypatch):
    factory = MockFactory()
    factory.reset()
    monkeypatch.setattr(gpiozero.Device, "pin_factory", factory)
    yield factory
    factory.reset()


@pytest.fixture
def bus(monkeypatch, pins):
    fake = Bus(chip(), dc=pins.pin(24))
    monkeypatch.setattr(smbus2, "SMBus", fake)
    monkeypatch.setitem(
        sys.modules, "spidev", types.SimpleNamespace(SpiDev=fake)
    )  # a C module that only a Pi has
    return fake


@pytest.fixture
def rig(pins, bus):
    made = []

    def make(config=None):
        made.append(Rig(pins, bus, config))
        return made[-1]

    yield make
    for each in made:
        each.handheld.close()
