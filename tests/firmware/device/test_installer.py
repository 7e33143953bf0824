"""The installer's decisions, on a folder and with its commands faked. ``make boot-test`` runs the real ones."""

import os
import subprocess
import sys
from contextlib import suppress

import pytest

from firmware import __version__
from firmware.cli import main
from firmware.device import system as paths
from firmware.device import wheel
from firmware.device.installer import unattended
from firmware.device.installer.__main__ import by_hand
from firmware.device.installer.panel import Panel, picture
from firmware.device.installer.steps import FROM_APT, WITHOUT_PILLOW, Install
from firmware.device.installer.unattended import WORK, Unattended
from firmware.device.releases import ASKED_FOR
from tests.support.buses import chip
from tests.support.command import ROOT
from tests.support.framebuffer import plug_in


class PowerCut(BaseException): ...


class Pi:
    """``starts`` says how the version being installed behaves: well, crashing or dark."""

    def __init__(self, root, monkeypatch):
        self.root, self._patch = root, monkeypatch
        self.packages, self.offline_for, self.status = set(FROM_APT), 0, "Playing"
        self.apt_says, self.starts = "Failed to fetch", "well"
        self.commands, self.waits, self.new_bus = [], [], False
        for name in ("usr/share/python-wheels/pip-23.whl", "boot/firmware/config.txt", paths.UNIT):
            (root / name).parent.mkdir(parents=True)
            (root / name).touch()
        monkeypatch.setattr("time.sleep", self.waits.append)
        monkeypatch.setattr(os, "sync", lambda: None)

    def leave(self, version, starts="well"):
        self.version, self.starts = version, starts
        self._patch.setattr(wheel, "contents", lambda: {"version": version.encode()})
        (self.root / WORK).mkdir(parents=True)
        return self

    def boot(self):
        (self.root / "run/idiot/first-frame").unlink(missing_ok=True)
        if (self.root / WORK).exists():
            Unattended(self.root, self.run).install()
        return self

    def run(self, *command):
        words = " ".join(map(str, command))
        self.commands.append(words)
        if "dpkg-query" in words:
            return "".join(f"ii {name}\n" for name in self.packages)
        if words.startswith("apt-get install"):
            if self.offline_for:
                self.offline_for -= 1
                raise subprocess.CalledProcessError(100, words, self.apt_says)
            self.packages = set(FROM_APT)
        elif "-m venv" in words:
            (command[-1] / "bin").mkdir(parents=True)
        elif "pip install" in words:
            if self.starts == "full":
                raise subprocess.CalledProcessError(1, words, "No space left on device")
            command[0].with_name("idiot").write_text(self.version)
        elif "idiot install" in words:
            (self.root / paths.UNIT).write_text(f"for {self.in_use}")
            if self.new_bus:
                (self.root / "boot/firmware/config.txt").write_text("spi")
            if self.starts == "well":
                (self.root / "run/idiot").mkdir(parents=True, exist_ok=True)
                (self.root / "run/idiot/first-frame").touch()
            self.status = "no panel" if self.starts == "dark" else "Playing"
        elif "systemctl stop" in words:
            (self.root / "run/idiot/first-frame").unlink(missing_ok=True)
        elif "systemctl show" in words:
            return (
                f"NRestarts={2 * (self.starts == 'crashing')}\nActiveState=active\nStatusText={self.status}"
            )
        return ""

    @property
    def in_use(self):
        return (self.root / paths.PROGRAM).read_text()

    @property
    def state(self):
        """The version in use, the one that its unit is for, and how many more are left on the disk."""
        spare = [
            path
            for path in self.root.glob("opt/idiot-versions/*")
            if path != (self.root / "opt/idiot").resolve()
        ]
        return self.in_use, (self.root / paths.UNIT).read_text(), len(spare)

    @property
    def note(self):
        with suppress(FileNotFoundError):
            return (self.root / paths.LETTERBOX / "install.txt").read_text()
        return None


@pytest.fixture
def pi(tmp_path, monkeypatch, bus):
    return Pi(tmp_path, monkeypatch)


def first_release(pi):
    (pi.root / "opt/idiot/bin").mkdir(parents=True)
    (pi.root / paths.PROGRAM).write_text("1")
    (pi.root / paths.UNIT).write_text("for 1")


def from_a_card(pi):
    pi.leave("1").boot()


def test_a_first_boot_uses_no_network_and_writes_nothing_to_the_card(pi):
    assert (pi.leave("1").boot().state, pi.note, (pi.root / WORK).exists()) == (
        ("1", "for 1", 0),
        None,
        False,
    )
    assert not [
        command
        for command in pi.commands
        if "apt-get" in command or ("pip install" in command and "--no-index" not in command)
    ]


def test_a_pi_that_no_pillow_fits_needs_no_network(pi):
    pi.packages.remove("python3-pil")
    assert pi.leave("1").boot().in_use == "1"
    (pip,) = (command for command in pi.commands if "apt-get" in command or "pip install" in command)
    assert "--no-deps" in pip


@pytest.mark.parametrize("board", ["adafruit-bonnet", "waveshare-hat"])
def test_the_libraries_that_such_a_pi_gets_are_all_that_the_game_needs(board, tmp_path):
    """It imports every module of ours, plays on a panel and a monitor, and draws a QR code."""
    plug_in(tmp_path / "fb0", tmp_path)
    output = subprocess.check_output(
        [sys.executable, "-m", "tests.support.without_pillow", board, tmp_path], cwd=ROOT, text=True
    )
    assert set(output.split()) <= set(WITHOUT_PILLOW)


def test_it_waits_for_whoever_holds_apts_lock(pi):
    pi.packages.remove("python3-spidev")
    pi.apt_says, pi.offline_for = (
        "E: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 9",
        30,
    )
    assert (pi.leave("1").boot().in_use, pi.note, pi.waits) == ("1", None, [10] * 30)


def test_with_no_pillow_for_a_larger_panel_it_keeps_trying_apt_and_says_why(pi, monkeypatch):
    pi.packages.remove("python3-pil")
    (pi.root / paths.LETTERBOX).mkdir()
    (pi.root / paths.LETTERBOX / "config.toml").write_text("[panel]\ndriver = 'ssd1327'")
    pi.offline_for, written = 7, []
    monkeypatch.setattr(unattended, "write_whole", lambda path, content: written.append(content))
    assert pi.leave("1").boot().in_use == "1"
    assert pi.waits == [30, 60, 120, 240, 300, 300, 300]
    assert [b"Imager 2" in content for content in written if content] == [True]


@pytest.mark.parametrize("before", [first_release, from_a_card])
@pytest.mark.parametrize(
    ("starts", "kept", "why"),
    [
        ("well", "2", None),
        ("crashing", "1", "did not start"),
        ("dark", "1", "no panel"),
        ("full", "1", "card is full"),
    ],
)
def test_an_update_stays_only_if_it_reaches_its_first_frame(pi, before, starts, kept, why):
    before(pi)
    assert pi.leave("2", starts).boot().state == (kept, f"for {kept}", 0)
    assert not (pi.root / WORK).exists()
    if why:
        assert (why in pi.note, "systemctl restart --no-block idiot.service" in pi.commands) == (True, True)
        assert "all is well" in pi.leave("3").boot().note


def test_a_panel_that_was_missing_before_is_not_held_against_an_update(pi):
    assert pi.leave("1", "dark").boot().leave("2", "dark").boot().in_use == "2"


def test_a_slip_in_the_config_does_not_excuse_a_dark_update(pi):
    from_a_card(pi)
    pi.status = "config.toml, line 3: there is no setting"
    assert pi.leave("2", "dark").boot().in_use == "1"


def test_the_same_version_on_the_card_repairs_the_one_in_use(pi):
    for _ in range(3):
        assert pi.leave("1").boot().state[::2] == ("1", 0)
        (pi.root / paths.PROGRAM).write_text("damaged")


@pytest.mark.parametrize(
    ("says", "tries", "words"),
    [
        ("No space left", 1, "card is full"),
        ("Unmet dependencies", 1, "apt could not"),
        ("Failed to fetch", 1, None),
    ],
)
def test_only_a_lasting_want_of_network_is_blamed_on_the_wifi(pi, says, tries, words):
    pi.packages.remove("python3-spidev")
    pi.apt_says, pi.offline_for = says, tries
    note = pi.leave("1").boot().note
    assert words in note and "Wi-Fi" not in note if words else note is None


def test_by_hand_a_crash_is_rolled_back_even_if_the_buses_change(pi):
    first_release(pi)
    pi.leave("2", "crashing").new_bus = True
    assert (by_hand(Install(None, print, pi.root, pi.run), []), pi.in_use) == (2, "1")


def test_an_update_that_changes_the_buses_is_tried_after_a_reboot(pi):
    from_a_card(pi)
    pi.new_bus = True
    assert (pi.leave("2", "crashing").boot().in_use, pi.commands[-1]) == ("2", "systemctl reboot")
    assert (pi.boot().in_use, "power" in pi.note) == ("1", False)


@pytest.mark.parametrize("before", [lambda pi: None, first_release, from_a_card])
@pytest.mark.parametrize("starts", ["well", "crashing"])
def test_the_power_may_go_at_any_step(tmp_path, monkeypatch, bus, before, starts):
    left = [0]

    def cutting(function):
        def call(*args, **options):
            left[0] -= 1
            if left[0] == 0:
                raise PowerCut
            return function(*args, **options)

        return call

    for name in ("rename", "replace", "symlink", "unlink", "rmdir"):
        monkeypatch.setattr(os, name, cutting(getattr(os, name)))
    monkeypatch.setattr(Pi, "run", cutting(Pi.run))
    monkeypatch.setattr(os, "fsync", lambda _: None)
    for step in range(1, 200):
        before(pi := Pi(tmp_path / str(step), monkeypatch))
        is_update = (pi.root / "opt/idiot").exists()
        pi.leave("2", starts if is_update else "well")
        left[0] = step
        with suppress(PowerCut):
            pi.boot()
            break
        kept = "1" if pi.starts == "crashing" else "2"
        assert pi.boot().state == (kept, f"for {kept}", 0), step
    left[0] = 0
    assert 15 < step < 199


def test_by_hand_the_libraries_come_from_the_index_and_a_failure_is_told(pi, capsys):
    first_release(pi)
    for version, starts, status in (("2", "well", 0), ("3", "crashing", 2)):
        pi.leave(version, starts).root.joinpath(WORK).rmdir()
        assert by_hand(Install(None, print, pi.root, pi.run), ["--board", "bare"]) == status
    assert (pi.in_use, "still in use" in capsys.readouterr().err) == ("2", True)
    assert not any("--no-index" in command for command in pi.commands)
    assert any(command.endswith("idiot install --board bare") for command in pi.commands)


@pytest.mark.parametrize(
    ("config", "driver", "address", "turned"),
    [
        ({}, "sh1106", 0x3D, 0),
        ({}, "sh1106", None, 180),
        ({"board": "bare"}, "ssd1306", 0x3C, 0),
    ],
)
def test_progress_reaches_a_panel_on_either_bus(bus, config, driver, address, turned):
    bus.controller, bus.address = chip(driver), address
    (panel := Panel(config)).show(frame := picture("INSTALLING IDIOT", "Copying the game", 0.4))
    panel.release()
    assert bus.controller.shows(frame.image().rotate(turned))


def test_the_pins_of_an_spi_panel_are_given_up_whole_before_the_game_starts(bus, pins, monkeypatch):
    closed = []
    monkeypatch.setattr(pins, "close", lambda: closed.append(True))
    (panel := Panel({"board": "waveshare-hat"})).show(picture("INSTALLING IDIOT", "", 0))
    assert not closed
    panel.release()
    assert closed


def a_later_release(pi):
    (folder := pi.root / "opt/idiot-versions/10.0.0-0badcafe-python3.11/bin").mkdir(parents=True)
    (folder / "idiot").write_text("later")
    (pi.root / "opt/idiot").symlink_to(folder.parent)


def test_an_older_version_on_the_card_is_installed_only_if_it_was_asked_for(pi):
    a_later_release(pi)
    assert (pi.leave("1").boot().in_use, pi.commands, "--allow-older" in pi.note) == ("later", ["sync"], True)
    (asked := pi.root / "boot/firmware" / ASKED_FOR).parent.mkdir()
    asked.write_text(__version__)
    assert pi.leave("1").boot().in_use == "1"


def test_by_hand_an_older_version_needs_its_flag(pi):
    a_later_release(pi)
    pi.leave("1")
    assert main(["install", "--root", str(pi.root)]) == 2
    for flags, status, in_use in (([], 2, "later"), (["--allow-older"], 0, "1")):
        assert (by_hand(Install(None, print, pi.root, pi.run), flags), pi.in_use) == (status, in_use)


def test_a_note_on_the_card_goes_above_what_is_there(pi):
    from_a_card(pi)
    (pi.root / paths.LETTERBOX).mkdir()
    (pi.root / paths.LETTERBOX / "install.txt").write_text("my own notes")
    note = pi.leave("2", "crashing").boot().note
    assert (note.startswith("The update"), note.endswith("my own notes")) == (True, True)
