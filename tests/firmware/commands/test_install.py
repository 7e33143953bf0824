import re
import shutil
import subprocess

import pytest

from firmware.cli import main
from firmware.commands.install import unit_word
from firmware.config import read_config
from firmware.device.card.hook import with_hook
from firmware.errors import Refusal

BOOT = b"# caf\xe9\r\n#dtparam=i2c_arm=on\r\n[cm4]\r\notg_mode=1"
UNIT = "etc/systemd/system/idiot.service"


@pytest.fixture
def root(tmp_path):
    (tmp_path / "boot/firmware").mkdir(parents=True)
    (tmp_path / "boot/firmware/config.txt").write_bytes(BOOT)
    return tmp_path


def run(command, root, *flags):
    return main([command, "--root", str(root), *flags])


def tree(root):
    files = (path for path in root.rglob("*") if path.is_symlink() or path.is_file())
    return {str(path.relative_to(root)): path.lstat().st_mtime_ns for path in files}


def test_install_writes_everything_and_runs_nothing(root, sandbox):
    assert run("install", root, "--mode", "score") == 0
    boot = (root / "boot/firmware/config.txt").read_bytes()
    assert boot.startswith(BOOT + b"\r\n")
    assert b"[all]\r\ndtoverlay=\r\ndtparam=i2c_arm=on\r\ndtparam=i2c_arm_baudrate=400000\r\n" in boot
    assert (root / "boot/firmware/config.txt.before-idiot").read_bytes() == BOOT
    assert (root / "etc/modules-load.d/idiot.conf").read_text() == "i2c-dev\n"
    assert str((root / "etc/systemd/system/multi-user.target.wants/idiot.service").readlink()) == f"/{UNIT}"
    assert read_config(root / "etc/idiot/config.toml") == {"mode": "score"}
    user = re.search("^User=(.*)", (root / UNIT).read_text(), re.MULTILINE)[1]
    assert f"u {user} " in (root / "etc/sysusers.d/idiot.conf").read_text()
    assert f'"{user}"' in (root / "etc/polkit-1/rules.d/50-idiot.rules").read_text()
    assert "--mode" not in (root / UNIT).read_text()
    assert not sandbox.exists()


def test_a_second_run_changes_nothing(root):
    run("install", root, "--board", "waveshare-hat")
    before = tree(root)
    run("install", root, "--board", "waveshare-hat")
    run("install", root)
    assert tree(root) == before


def test_another_board_changes_its_own_line_and_the_bus(root):
    run("install", root)
    config = root / "etc/idiot/config.toml"
    config.write_text("# mine\nBoard = 'bare'\nbrightness = 1\n")
    run("install", root, "--board", "waveshare-hat")
    assert config.read_text() == '# mine\nBoard = "waveshare-hat"\nbrightness = 1\n'
    switched_on = re.findall(rb"\ndtparam=(\S+)", (root / "boot/firmware/config.txt").read_bytes())
    assert switched_on == [b"spi=on", b"i2c_arm=on"]  # the second is for a battery gauge
    assert (root / "boot/firmware/config.txt.before-idiot").read_bytes() == BOOT


def test_a_bad_config_stops_the_install_before_it_writes(root):
    (root / "etc/idiot").mkdir(parents=True)
    (root / "etc/idiot/config.toml").write_text("board = 'toaster'")
    before = tree(root)
    assert (run("install", root), tree(root)) == (2, before)


def test_uninstall_undoes_it_and_keeps_the_saves(root):
    (root / "var/lib/idiot").mkdir(parents=True)
    (root / "var/lib/idiot/idiot.json").write_text("{}")
    before = tree(root)
    run("install", root)
    assert run("uninstall", root) == 0
    assert tree(root).keys() == before.keys()
    assert (root / "boot/firmware/config.txt").read_bytes() == BOOT


def test_uninstall_keeps_what_the_owner_added(root):
    run("install", root)
    for name in ("boot/firmware/config.txt", "etc/idiot/config.toml"):
        with (root / name).open("ab") as file:
            file.write(b"# mine\r\n")
    run("uninstall", root)
    assert (root / "boot/firmware/config.txt").read_bytes() == BOOT + b"\r\n[all]\r\n# mine\r\n"
    assert (root / "etc/idiot/config.toml").exists()


def test_a_path_stays_one_word_in_the_unit():
    assert unit_word("/opt/my games/100%/idiot") == '"/opt/my games/100%%/idiot"'
    with pytest.raises(Refusal):
        unit_word("/opt/x\nUser=root")


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
@pytest.mark.parametrize("unit", ["idiot.service", "idiot-helper@.service"])
def test_each_unit_verifies_and_is_well_sandboxed(root, unit):
    run("install", root)
    for check in (["verify", "--recursive-errors=no"], ["security", "--offline=true", "--threshold=25"]):
        done = subprocess.run(
            ["systemd-analyze", *check, root / "etc/systemd/system" / unit], capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize(
    "text",
    ['kiosk = { level = "hard", code = "a b up a b up a a" }', "[kiosk]\ncode = [\n'a b up a b up a a']"],
)
def test_a_config_that_cannot_be_amended_safely_is_left_alone(root, text):
    (root / "etc/idiot").mkdir(parents=True)
    (root / "etc/idiot/config.toml").write_text(text)
    before = tree(root)
    assert (run("install", root, "--code", "a,b,up,a,b,up,a,b"), tree(root)) == (2, before)


@pytest.mark.parametrize(
    "theirs",
    [
        b"[pi4]\r\narm_boost=1\r\n[all]\r\ngpu_mem=16\r\n",
        b"dtparam=spi=on\r\n[pi5]\r\ndtparam=i2c_arm=on\r\n",
    ],
)
def test_lines_typed_inside_our_block_stay_whole_and_in_their_sections(root, theirs):
    run("install", root)
    path = root / "boot/firmware/config.txt"
    path.write_bytes(typed := path.read_bytes().replace(b"# End Idiot", theirs + b"# End Idiot"))
    run("install", root)
    assert path.read_bytes() == typed
    run("uninstall", root)
    assert path.read_bytes() == BOOT + b"\r\n[all]\r\n" + theirs


def test_with_no_board_both_buses_are_on_until_one_is_chosen(root):
    def switched_on():
        return re.findall(rb"\ndtparam=(\w+)=on", (root / "boot/firmware/config.txt").read_bytes())

    run("install", root)
    assert switched_on() == [b"i2c_arm", b"spi"]
    (root / "boot/firmware/idiot/config.toml").write_text("board = waveshare-hat")
    run("install", root, "--board", "bare")
    assert switched_on() == [b"i2c_arm"]
    assert read_config(root / "boot/firmware/idiot/config.toml") == {"board": "bare"}


def test_uninstall_takes_a_waiting_update_off_the_card_and_leaves_the_owners_files(root):
    run("install", root)
    (boot := root / "boot/firmware").joinpath("cmdline.txt").write_text(with_hook("root=x"))
    (boot / "idiot/system").mkdir()
    for name in ("system/game.zip", "system/start.sh", "backup-1.json"):
        (boot / "idiot" / name).touch()
    run("uninstall", root)
    assert ((boot / "cmdline.txt").read_text(), list(tree(boot / "idiot"))) == ("root=x\n", ["backup-1.json"])


def test_uninstall_removes_the_unit_that_would_try_a_failed_first_boot_again(root):
    run("install", root)
    (unit := root / "etc/systemd/system/idiot-start.service").touch()
    (unit.parent / "multi-user.target.wants" / unit.name).symlink_to(f"../{unit.name}")
    run("uninstall", root)
    assert not list(root.rglob(unit.name))
