"""``idiot device`` as a process, as systemd runs it."""

import errno
import os
import socket
import subprocess
import sys
from contextlib import contextmanager

import gpiozero
import pytest

from firmware.cli import main
from firmware.commands import device
from firmware.config.layers import read_layers
from tests.support.command import ROOT, idiot, refusal, started


@contextmanager
def service(tmp_path, config=""):
    (tmp_path / "config.toml").write_text(config)
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(f"\0idiot-test-{os.getpid()}")
        systemd.settimeout(30)
        env = os.environ | {"NOTIFY_SOCKET": f"@idiot-test-{os.getpid()}", "WATCHDOG_USEC": "300000"}
        command = [sys.executable, "-m", "tests.support.mock_device", "--config", tmp_path / "config.toml"]
        command += ["--board", "adafruit-bonnet"]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        with started(command, env=env, text=True, **pipes) as game:
            yield game, iter(lambda: systemd.recv(4096).decode(), None)


def test_it_is_ready_feeds_the_watchdog_and_stops_dark_on_sigterm(tmp_path, sandbox):
    with service(tmp_path) as (game, messages):
        assert "READY=1" in messages
        assert [next(messages), next(messages)] == ["WATCHDOG=1"] * 2
        game.terminate()
        assert (game.wait(30), game.stdout.read().split()) == (0, ["on", "off"])
    assert not sandbox.exists()


def test_idleness_darkens_the_panel_and_powers_off_and_the_log_says_why(tmp_path, sandbox):
    with service(tmp_path, "power_off_after = 2") as (game, messages):
        assert "READY=1" in messages
        print(file=game.stdin, flush=True)
        assert (game.wait(90), game.stdout.read().split()[-1]) == (0, "off")
        assert game.stderr.readlines()[-1] == "idiot: powering off: no press for 2 s\n"
    assert sandbox.read_text() == "poweroff\n"


def test_where_polkit_refuses_the_helper_powers_off(sandbox, monkeypatch):
    sandbox.with_name("systemctl").write_text("#!/bin/sh\nexit 1\n")
    asked = []
    monkeypatch.setattr("firmware.device.ask_helper.ask", lambda request: iter([asked.append(request)]))
    assert (device._power_off(), asked) == (True, ["poweroff"])


def test_the_log_says_why_an_idle_pi_stays_on(tmp_path):
    with service(tmp_path, "power_off_after = 1") as (game, _):
        assert game.stderr.readline() == "idiot: idle, but staying on: no button has been pressed yet\n"


def test_under_the_service_a_bad_config_is_told_and_the_game_runs(tmp_path):
    with service(tmp_path, "\nbrigtness = 3") as (game, messages):
        assert "line 2" in next(message for message in messages if message.startswith("STATUS="))
        assert "READY=1" in messages
        assert game.stdout.readline() == "on\n"


def test_a_bad_config_is_shown_on_the_panel_that_its_good_lines_name(tmp_path, bus, monkeypatch):
    (path := tmp_path / "config.toml").write_text('what = = 3\n[panel]\naddress = 0x3D\nspeed = "fast"')
    assert read_layers(path, None).config == {"panel.address": 0x3D}
    bus.address, seen = 0x3D, []

    def look(handheld, service, *_):
        handheld.step()
        frame = handheld.app.frame()
        seen.extend([frame.labels[0].text, bus.controller.shows(frame.image())])
        service.stopping = True

    monkeypatch.setenv("NOTIFY_SOCKET", str(tmp_path / "nobody"))
    monkeypatch.setattr(device, "_serve", look)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    assert (main(["device", "--config", str(path)]), seen) == (0, ["BAD CONFIG, LINE 1", True])


def test_by_hand_a_bad_config_is_refused(tmp_path):
    (tmp_path / "config.toml").write_text("brightness = 9")
    assert "line 1" in refusal(idiot("device", "--config", tmp_path / "config.toml"))


@pytest.mark.parametrize(
    ("fault", "words"),
    [("bus", "I2C is off. Run:"), ("panel", "on /dev/i2c-1. Check the wiring"), ("pins", "no GPIO")],
)
@pytest.mark.parametrize("flags", [[], ["--board", "bare"]])
def test_missing_hardware_is_named_with_its_cure(bus, monkeypatch, capsys, fault, words, flags):
    monkeypatch.delitem(sys.modules, "spidev")
    bus.node_error, bus.plugged = errno.ENOENT if fault == "bus" else None, fault != "panel"
    if fault == "pins":
        monkeypatch.setattr(gpiozero.Device, "pin_factory", None)
        monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "absent")
    monkeypatch.setattr(device, "PATIENCE", 0)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    assert main(["device", *flags]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line


def test_an_i2c_panel_is_lit_before_gpiozero_or_the_app_is_imported():
    program = """
import os, sys, smbus2
from tests.support.buses import Bus
from tests.support.chips import SSD1306
class Watched(SSD1306):
    def command(self, sent):
        super().command(sent)
        if self.on:
            from display.power import starting
            print(self.shows(starting().image()), {"gpiozero", "luma", "firmware.app"} & set(sys.modules), flush=True)
            os._exit(0)
smbus2.SMBus = Bus(Watched())
from firmware.cli import main
main(["device", "--board", "bare"])
"""
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True) == "True set()\n"
