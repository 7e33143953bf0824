import os

from display.battery import Charge
from firmware import __version__
from firmware.device import machine
from tests.support.player import Person

ROUTES = """Main:
  +-- 0.0.0.0/0 3 0 5
     |-- 127.0.0.1
        /32 host LOCAL
     |-- 192.168.1.0
        /24 link UNICAST
     |-- 192.168.1.23
        /32 host LOCAL
     |-- 192.168.1.255
        /32 link BROADCAST
"""


def test_about_gives_the_version_board_battery_space_host_and_address(tmp_path, monkeypatch):
    for name, text in (("MODEL", "Raspberry Pi Zero 2 W Rev 1.0\0"), ("ROUTES", ROUTES * 2)):
        (tmp_path / name).write_text(text)
        monkeypatch.setattr(machine, name, tmp_path / name)
    monkeypatch.setattr(os, "statvfs", lambda _: os.statvfs_result((0, 4000, 0, 0, 50_000, 0, 0, 0, 0, 0)))
    monkeypatch.setattr(os, "uname", lambda: os.uname_result(("", "pocket", "", "", "")))
    me = Person(tmp_path, config={"board": "waveshare-hat"})
    me.app.set_charge(Charge(80, on_mains=True))
    assert me.choose("MORE", "SETTINGS", "ABOUT").text[2:7] == [
        f"VERSION {__version__}",
        "BOARD WAVESHARE-HAT",
        "PI ZERO 2 W",
        "BATTERY 80%, ON MAINS",
        "FREE SPACE 200 MB",
    ]
    assert me.do("a").text[2:-2] == ["HOST NAME", "POCKET", "ADDRESS", "192.168.1.23"]
