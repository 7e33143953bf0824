"""The card as a letterbox: what a laptop leaves there, and finds there."""

import shutil
import tempfile
from pathlib import Path

from tests.boot.bench import INSTALLED, SAVE, home, play_a_card, table_from, wait_for_service
from tests.boot.machine import Machine
from tests.support.command import ROOT, idiot

TO_SETTINGS = "up a a"  # from the top of home
VERSION = "cd /; /opt/idiot/bin/python -c 'import firmware as f; print(getattr(f, \"__version__\", None))'"


def letterbox(bench):
    card = bench.installed()
    card.write("idiot/config.toml", "\ufeffleft_handed = yes\r\n".encode())
    with Machine(card) as pi:
        wait_for_service(pi)
        pi.wait_for_picture(home().rotate(180))
        bench.shown("a config that was edited on the FAT partition turned the picture")
        pi.shut_down()
    assert card.letterbox() == {"README.txt", "config.toml", "system"}, card.letterbox()

    card.write("idiot/config.toml", b"")
    card.write("idiot/old.json", (ROOT / "tests/samples/format-1.backup.json").read_bytes())
    with Machine(card) as pi:
        wait_for_service(pi)
        pi.run(f"sleep 10; {pi.taps('a')}; sleep 10; {pi.taps('down a')}")
        pi.wait_for("test -d /var/lib/idiot/history")
        pi.run("sleep 10; " + pi.taps(f"a {TO_SETTINGS} up up up a a"))
        pi.wait_for("test -e /boot/firmware/idiot/report.txt")
        pi.run("sleep 3; " + pi.taps("a b"))
        pi.type(pi.taps("up a a"))
        pi.wait_until_it_stops()
    check_the_copies(card)
    bench.shown(
        "a backup was restored by the buttons; COPY TO CARD was read back from outside; the menu powered off"
    )

    card.write("idiot/config.toml", b'board = "bare"\n[panel]\naddress = 0x3D\n')
    with Machine(card, shell=False) as pi:
        pi.wait_until_it_stops()
    assert b"\ndtparam=spi=on" not in card.read("config.txt")
    with Machine(card) as pi:
        pi.wait_for("grep -q 'FAULT.*no panel answers at I2C address 0x3D' /boot/firmware/idiot/report*.txt")
    bench.shown(
        "another board in the config changed config.txt, and its missing panel was reported on the card"
    )


def check_the_copies(card):
    stored = ROOT / "tests/samples/format-1"
    wanted = idiot("export", "--data", stored, "--format", "spreadsheet").stdout
    assert card.read("idiot/scores.csv").decode() == wanted
    assert b"found at the first start" in card.read("idiot/report.txt")
    with tempfile.TemporaryDirectory() as folder:
        (backup := Path(folder, "backup.json")).write_bytes(card.read("idiot/backup-1.json"))
        assert idiot("restore", backup, "--data", Path(folder, "data")).returncode == 0
        assert idiot("export", "--data", Path(folder, "data"), "--format", "spreadsheet").stdout == wanted


def leave_an_update(bench, card, version, broken=False):
    source = bench.scratch("source")
    shutil.rmtree(source, ignore_errors=True)
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "build", "tests", "docs"))
    with (source / "firmware/__init__.py").open("a") as file:
        file.write(f'__version__ = "{version}"\n')
    if broken:
        (source / "firmware/app.py").write_text('raise RuntimeError("broken on purpose")\n')
    card.prepare(bench.scratch("boot"), source)


def update(bench, card, table, version, broken=False):
    """Gives the version that is in use afterwards."""
    leave_an_update(bench, card, version, broken)
    if b"\ndtoverlay=\n" not in card.read("config.txt"):  # the installer adds it, and restarts the Pi
        with Machine(card, shell=False) as pi:
            pi.wait_until_it_stops()
    with Machine(card) as pi:
        pi.wait_for("! grep -q systemd /boot/firmware/cmdline.txt")
        pi.wait_for(INSTALLED)
        wait_for_service(pi)
        pi.wait_for_picture(table)
        assert pi.run("ls /opt/idiot-versions | wc -l") == "1"
        found = pi.run(VERSION)
        pi.shut_down()
    if broken:
        note = card.read("idiot/install.txt").decode()
        assert f"update to version {version} failed" in note and "broken on purpose" in note, note
    return found


def updates(bench):
    with Machine(card := bench.installed()) as pi:
        wait_for_service(pi)
        pi.run("sleep 10")
        table = table_from(play_a_card(pi))
    assert update(bench, card, table, "90.0") == "90.0"
    bench.shown("a good update took over, with the saved game")
    assert update(bench, card, table, "91.0", broken=True) == "90.0"
    bench.shown("a broken update was rolled back, and said why on the card")


def updates_of_the_first_release(bench):
    with Machine(card := bench.first_release()) as pi:
        wait_for_service(pi)
        save, its_own_table = pi.read(SAVE), pi.panel().image()
    assert update(bench, card, its_own_table, "91.0", broken=True) == "None"
    bench.shown("a broken update was rolled back to the first release")
    assert update(bench, card, table_from(save), "90.0") == "90.0"
    bench.shown("a good one upgraded the first release, with the saved game")


def update_of_the_second_release(bench):
    card, save = bench.second_release()
    assert update(bench, card, table_from(save), "90.0") == "90.0"
    bench.shown("a card of the second release took an update, with the saved game")
