import errno

import pytest

from display.wiring import Wiring
from firmware.cli import main
from firmware.commands import doctor
from firmware.config.boards import board
from firmware.device.checkup import check_bus, check_permissions, check_service
from firmware.device.system import System
from input.gpio import Buttons

WELL = {"LoadState": "loaded", "UnitFileState": "enabled", "ActiveState": "active", "StatusText": "Playing"}


def test_the_cure_for_a_missing_bus_follows_its_cause(tmp_path):
    def cure():
        return check_bus(System(tmp_path), Wiring())

    assert "sudo idiot install" in cure().text
    main(["install", "--root", str(tmp_path)])
    assert "modprobe i2c-dev" in cure().text
    (tmp_path / "sys/module/i2c_dev").mkdir(parents=True)
    assert "Reboot" in cure().text
    (tmp_path / "dev").mkdir()
    (tmp_path / "dev/i2c-1").touch(0o600)
    assert cure().well
    assert ['GROUP="i2c"' in finding.text for finding in check_permissions(System(tmp_path), Wiring())] == [
        True
    ]


@pytest.mark.parametrize(
    ("change", "cure"),
    [
        ({"LoadState": "not-found"}, "make install"),
        ({"UnitFileState": "disabled"}, "systemctl enable"),
        ({"ActiveState": "failed"}, "journalctl"),
        ({"StatusText": "no panel"}, "no panel"),
    ],
)
def test_each_fault_of_the_service_has_a_cure(change, cure):
    assert check_service(WELL).well
    assert (check_service(WELL | change).well, cure in check_service(WELL | change).text) == (False, True)


def test_the_report_covers_every_part(bus, capsys):
    bus.node_error = errno.EACCES
    assert main(["doctor"]) == 1
    report = capsys.readouterr().out
    assert {"config", "bus", "pins", "panel", "service"} <= {line.split()[1] for line in report.splitlines()}
    assert "usermod -aG i2c" in report


def test_the_button_test_names_the_one_that_never_worked(pins, monkeypatch, capsys):
    class Pressed(Buttons):
        def __init__(self, wanted):
            super().__init__(wanted)
            for pin in set(board({}).buttons) - {22}:
                pins.pin(pin).drive_low()
                pins.pin(pin).drive_high()

    monkeypatch.setattr(doctor, "Buttons", Pressed)
    monkeypatch.setattr(doctor, "BUTTON_TEST", 0.3)
    assert main(["doctor", "--buttons"]) == 1
    assert "DOWN never went down and up. Check its switch between GPIO 22" in capsys.readouterr().out


def test_the_picture_tries_both_drivers(bus, monkeypatch, capsys):
    monkeypatch.setattr(doctor, "EACH_PICTURE", 0)
    assert main(["doctor", "--picture"]) == 0
    assert (bus.controller.blackouts, "sh1106" in capsys.readouterr().out) == (2, True)
