"""``idiot card``. That the Pi then does its part is for ``make boot-test`` to show."""

import lzma
import random
import re
import shutil
import struct
import subprocess
import sys
import zipfile

import pytest

from firmware import __version__
from firmware.cli import main
from firmware.config import read_config
from firmware.device import wheel
from firmware.device.card import bundle, hook
from firmware.device.card.fat import Fat
from firmware.device.releases import ASKED_FOR, ROLLED_BACK
from tests.support.boot_partition import FLASHED, IMAGERS, LINE, flash, issue
from tests.support.command import ROOT, idiot, refusal

needs_mtools = pytest.mark.skipif(
    not (shutil.which("mcopy") and shutil.which("mkfs.vfat")), reason="needs mtools and dosfstools"
)
START = 1 << 20


@pytest.fixture(autouse=True)
def downloads(monkeypatch):
    """No test needs a network."""
    made = []

    def download(folder, python, platforms, wanted):
        made.append((python, platforms[0], wanted))
        with open(f"{folder}/library-{python}-{platforms[0]}.whl", "wb") as file:  # noqa: PTH123
            file.write(bytes(100_000))

    monkeypatch.setattr(bundle, "_download", download)
    return made


def card(*args):
    return main(["card", *map(str, args)])


def scripts_that_run(line):
    """A script that is missing is passed over only if it has a dash."""
    there = (f"/boot/firmware/{hook.SCRIPT}", "/boot/firmware/firstrun.sh")
    named = re.findall(r"systemd\.run=(-?)(\S+)", line)
    assert all(dash or path in there for dash, path in named)
    return [path for _, path in named if path in there]


def tree(folder):
    return {
        path.relative_to(folder).as_posix(): (path.read_bytes(), path.stat().st_ino)
        for path in folder.rglob("*")
        if path.is_file()
    }


@pytest.mark.parametrize("kind", FLASHED)
def test_it_adds_its_hook_and_leaves_all_that_imager_wrote(tmp_path, downloads, kind):
    before = tree(boot := flash(tmp_path, kind))
    assert card(boot) == 0
    after = tree(boot)
    assert {name for name in before if before[name] != after[name]} == {"cmdline.txt", "config.txt"}
    (line,) = (boot / "cmdline.txt").read_text().splitlines()
    assert hook.without_hook(line) == FLASHED[kind]["cmdline.txt"].strip()
    if "systemd.run=/boot/firstrun.sh" in line:  # as the first boot does
        line = line.replace("/boot/", "/boot/firmware/")
    assert scripts_that_run(line)[0] == f"/boot/firmware/{hook.SCRIPT}"
    assert (kind == "bookworm") != ("systemd.run_failure_action=none" in line)
    assert {b"dtparam=i2c_arm=on", b"dtparam=spi=on"} <= set((boot / "config.txt").read_bytes().splitlines())
    assert read_config(boot / "idiot/config.toml") == {}
    assert {(python, "pillow>=9.4,<14" in wanted) for python, _, wanted in downloads[:2]} == {
        ("3.11", True),
        ("3.13", True),
    }

    downloads.clear()
    assert (card(boot), tree(boot), downloads) == (0, after, [])


def first_boot(line):
    return line.replace("/boot/", "/boot/firmware/")


@pytest.mark.parametrize(
    "line",
    [
        first_boot(hook.with_hook(f"root=x {IMAGERS}")),
        first_boot(f"{hook.with_hook('root=x')} {IMAGERS}"),
        hook.with_hook(first_boot(f"root=x {IMAGERS}")),
    ],
    ids=["Imager, then us", "our image, then Imager 1.9", "after a first boot"],
)
def test_our_script_runs_once_and_before_imagers_whoever_came_first(line):
    assert scripts_that_run(line) == [f"/boot/firmware/{hook.SCRIPT}", "/boot/firmware/firstrun.sh"]


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"issue.txt": issue("2022-09-22"), "initramfs8": None}, "Bullseye, of 2022-09-22"),
        ({"issue.txt": issue("2022-09-22"), "kernel8.img": None}, "Bullseye, of 2022-09-22"),
        ({"issue.txt": issue("2024-10-22"), "initramfs8": None}, "Bullseye, of 2024-10-22"),
        ({"issue.txt": issue("2020-02-13")}, "Buster"),
        ({"dietpi.txt": "-"}, "DietPi"),
        ({"issue.txt": None, "cmdline.txt": "root=LABEL=writable"}, "Ubuntu"),
        ({"issue.txt": "Kali\x1b[2J"}, "not Raspberry Pi OS but Kali"),
        ({"issue.txt": None}, "other than Raspberry Pi OS"),
        ({"cmdline.txt": f"overlayroot=tmpfs {LINE}"}, "raspi-config"),
        ({"cmdline.txt": f"{LINE} overlayroot=tmpfs:recurse=0"}, "raspi-config"),
        ({"cmdline.txt": f"{LINE} fastboot noswap ro"}, "read-only"),
        ({"config.txt": "os_prefix=next/\n"}, "os_prefix=next/"),
        ({"config.txt": "cmdline=mine.txt\n"}, "cmdline=mine.txt"),
    ],
)
def test_a_system_on_which_it_cannot_work_is_refused_untouched(tmp_path, capsys, downloads, files, said):
    flash(tmp_path)
    for name, text in files.items():
        (tmp_path / name).write_text(text) if text else (tmp_path / name).unlink()
    before = tree(tmp_path)
    assert (card(tmp_path), tree(tmp_path), downloads) == (2, before, [])
    assert said in (error := capsys.readouterr().err) and "\x1b" not in error


def test_an_overlay_that_is_switched_off_is_no_bar(tmp_path):
    (flash(tmp_path) / "cmdline.txt").write_text(f"{LINE} overlayroot=disabled")
    (tmp_path / "config.txt").write_text("#os_prefix=next/\ncmdline=cmdline.txt\n")
    assert card(tmp_path) == 0


def test_our_lines_fall_in_no_section_and_no_overlay_that_came_before(tmp_path):
    (flash(tmp_path) / "config.txt").write_text("[pi5]\ndtoverlay=nospi10")
    card(tmp_path)
    lines = [line for line in (tmp_path / "config.txt").read_text().splitlines() if line[0] != "#"]
    assert lines[2:5] == ["[all]", "dtoverlay=", "dtparam=i2c_arm=on"]


@pytest.mark.parametrize("rest", ["", f" {IMAGERS}"])
def test_the_script_takes_out_just_the_words_that_were_put_in(rest):
    script = wheel.shipped("start.sh").decode()
    edit = re.search(r'sed -E "(.*?)"', script)[1].replace(
        "$OUR_WORDS", re.search(r"OUR_WORDS='(.*)'", script)[1]
    )
    line = hook.with_hook(f"root=x{rest}") + " later"
    assert (
        subprocess.check_output(["sed", "-E", edit], input=line, text=True).strip() == f"root=x{rest} later"
    )


def test_a_cmdline_that_notepad_saved_is_mended_and_one_of_two_lines_is_refused(tmp_path, capsys):
    (path := flash(tmp_path) / "cmdline.txt").write_bytes("\ufeffroot=x quiet \r\n\r\n".encode())
    assert (card(tmp_path), path.read_bytes().startswith(b"root=x quiet systemd.run=")) == (0, True)
    path.write_text("root=x\nquiet")
    assert (card(tmp_path), "more than one line" in capsys.readouterr().err) == (2, True)


def test_the_flags_go_into_the_config_and_the_owners_lines_stay(tmp_path, capsys):
    assert card(flash(tmp_path), "--mode", "kiosk", "--board", "bare") == 0
    config = read_config(path := tmp_path / "idiot/config.toml")
    assert (config["mode"], config["kiosk.code"] in capsys.readouterr().out) == ("kiosk", True)
    assert b"spi=on" not in (tmp_path / "config.txt").read_bytes()
    path.write_text(f"brightness = 2 # mine\n{path.read_text()}")
    card(tmp_path, "--board", "waveshare-hat", "--mode", "kiosk")
    assert read_config(path) == config | {"board": "waveshare-hat", "brightness": 2}
    assert b"spi=on" in (tmp_path / "config.txt").read_bytes()


def test_a_used_card_gets_the_new_game_and_keeps_its_letterbox(tmp_path):
    card(flash(tmp_path))
    (tmp_path / "cmdline.txt").write_text("root=x      \n")
    (tmp_path / "idiot/system/game.zip").write_bytes(wheel.zipped({"firmware/__init__.py": b"old"}))
    for name in ("config.toml", "backup-1.json"):
        (tmp_path / "idiot" / name).write_text("# mine")
    before = tree(tmp_path)
    card(tmp_path)
    assert {name for name, file in tree(tmp_path).items() if file != before[name]} == {
        "cmdline.txt",
        "idiot/system/game.zip",
    }


@pytest.mark.parametrize("lacks", ["config.txt", "cmdline.txt"])
def test_another_folder_is_refused_untouched(tmp_path, lacks):
    (flash(tmp_path) / lacks).unlink()
    before = tree(tmp_path)
    assert ("not a Pi's boot partition" in refusal(idiot("card", tmp_path)), tree(tmp_path)) == (True, before)


def test_without_a_network_nothing_is_changed(tmp_path, monkeypatch):
    for name, value in (("PIP_NO_INDEX", "1"), ("PIP_FIND_LINKS", str(tmp_path))):
        monkeypatch.setenv(name, value)
    before = tree(flash(tmp_path))
    assert ("Is the network up?" in refusal(idiot("card", tmp_path)), tree(tmp_path)) == (True, before)


def test_the_bundle_unpacked_makes_the_same_wheel_and_pip_takes_that(tmp_path):
    card(flash(tmp_path / "boot"))
    zipfile.ZipFile(tmp_path / "boot/idiot/system/game.zip").extractall(tmp_path / "work")
    program = (
        "import sys; from firmware.device import wheel as w; sys.stdout.buffer.write(w.zipped(w.contents()))"
    )
    made = subprocess.check_output([sys.executable, "-S", "-c", program], cwd=tmp_path / "work")
    assert made == wheel.zipped(wheel.contents())
    (tmp_path / wheel.FILE).write_bytes(made)
    pip = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "-q",
        "--no-index",
        "--no-deps",
        "--no-compile",
        "--target",
        "site",
    ]
    subprocess.run([*pip, wheel.FILE], cwd=tmp_path, check=True)
    assert (tmp_path / "site/bin/idiot").exists()


def test_a_checkout_with_windows_line_ends_ships_the_same(tmp_path):
    for name in (*wheel.PACKAGES, "systemd"):
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for path in (*(tmp_path / "systemd").iterdir(), tmp_path / "firmware/app.py"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    program = (
        "import sys; from firmware.device import wheel as w; sys.stdout.buffer.write(w.zipped(w.contents()))"
    )
    assert subprocess.check_output([sys.executable, "-S", "-c", program], cwd=tmp_path) == wheel.zipped(
        wheel.contents()
    )


def image_of(folder, path, bits=32):
    """mkfs.vfat and mtools make it, so that our FAT is tried against another's."""
    sectors = 80_000
    path.write_bytes(
        bytes(446) + struct.pack("<4xB3xII", 0x0C, START // 512, sectors).ljust(64, b"\0") + b"\x55\xaa"
    )
    with path.open("r+b") as file:
        file.seek(START + 512 * sectors)
        file.write(b"the root partition")
    make = [
        "mkfs.vfat",
        "-n",
        "bootfs",
        "-F",
        str(bits),
        "-s",
        "1" if bits == 32 else "4",
        "--offset",
        str(START // 512),
    ]
    subprocess.run([*make, path, str(sectors // 2)], check=True, capture_output=True)
    subprocess.run(["mcopy", "-i", f"{path}@@{START}", *folder.iterdir(), "::"], check=True)
    return path


def files_in(image, folder):
    """After fsck has found nothing to mend."""
    folder.mkdir()
    (partition := folder.with_suffix(".fat")).write_bytes(image.read_bytes()[START:])
    checked = subprocess.run(["fsck.vfat", "-n", partition], capture_output=True, text=True)
    assert (checked.returncode, len(checked.stdout.splitlines())) == (0, 2), checked.stdout
    subprocess.run(["mcopy", "-s", "-i", partition, "::*", folder], check=True)
    return {name: content for name, (content, _) in tree(folder).items()}


@needs_mtools
@pytest.mark.parametrize(("bits", "packed"), [(32, False), (32, True), (16, False)])
def test_an_image_gets_just_what_a_card_does(tmp_path, bits, packed):
    source = image_of(flash(tmp_path / "boot"), tmp_path / "lite.img", bits)
    if packed:
        source.write_bytes(lzma.compress(source.read_bytes(), preset=0))
    before, made = source.read_bytes(), tmp_path / "idiot.img"
    assert (card("--image", source, made), card(tmp_path / "boot"), source.read_bytes()) == (0, 0, before)
    assert files_in(made, tmp_path / "read") == {
        name: file[0] for name, file in tree(tmp_path / "boot").items()
    }
    assert made.read_bytes().endswith(b"the root partition")
    written = made.stat().st_ino
    assert (card("--image", source, made), made.stat().st_ino) == (0, written)
    assert card("--image", made, again := tmp_path / "again.img.xz") == 0
    assert lzma.decompress(again.read_bytes()) == made.read_bytes()


@needs_mtools
def test_a_bad_image_or_a_taken_name_is_refused_and_leaves_nothing(tmp_path, capsys):
    good = image_of(flash(tmp_path / "boot"), tmp_path / "lite.img").read_bytes()
    (folder := tmp_path / "work").mkdir()
    source, target = folder / "in", folder / "out"
    for content, words in (
        (b"", "not an image"),
        (b"hello" * 999, "not an image"),
        (good[:START] + bytes(len(good)), "not an image"),
        (good[:-5000], "cut short"),
        (lzma.compress(good, preset=0)[:-99], "cut short"),
    ):
        source.write_bytes(content)
        assert (card("--image", source, target), words in capsys.readouterr().err) == (2, True)
        assert list(folder.iterdir()) == [source]
    source.write_bytes(good)
    target.write_text("precious")
    assert [card("--image", source, name) for name in (source, target, folder)] == [2, 2, 2]
    assert (target.read_text(), card("--image", source, target, "--force")) == ("precious", 0)


@needs_mtools
@pytest.mark.parametrize("bits", [16, 32])
def test_random_writes_leave_a_sound_partition(tmp_path, bits):
    image, rng = image_of(flash(tmp_path / "boot"), tmp_path / "lite.img", bits), random.Random(bits)
    wanted = {name: file[0] for name, file in tree(tmp_path / "boot").items()}
    with image.open("r+b") as file:
        for _ in range(80):
            name = (
                rng.choice(["", "a/", "a/long folder/"])
                + "n" * rng.randint(1, 30)
                + rng.choice([".toml", ".x"])
            )
            wanted[name] = rng.randbytes(rng.choice([0, 1, 512, 2048, 9000]))
            Fat(file, START).write(name, wanted[name])
        assert {name: Fat(file, START).read(name.upper()) for name in wanted} == wanted
    assert files_in(image, tmp_path / "read") == wanted


@needs_mtools
def test_it_needs_no_library_and_nothing_that_windows_lacks(tmp_path):
    image = image_of(flash(tmp_path / "boot"), tmp_path / "lite.img")
    program = f"""
import os, pathlib, shutil, subprocess, sys, tempfile
sys.modules.update(dict.fromkeys(["fcntl", "grp", "pwd", "termios", "tty", "resource"]))
for name in "geteuid getuid fchmod chown sync uname statvfs symlink fork O_DIRECTORY O_NONBLOCK O_NOFOLLOW".split():
    delattr(os, name)
from firmware.device.card import bundle
bundle._download = lambda *_: None
from firmware.cli import main
assert main(["card", {str(tmp_path / "boot")!r}, "--mode", "kiosk"]) == 0
assert main(["card", "--image", {str(image)!r}, {str(tmp_path / "out")!r}]) == 0
"""
    subprocess.run([sys.executable, "-S", "-c", program], cwd=ROOT, check=True)


def with_a_later_release(boot):
    card(flash(boot))
    (boot / "idiot/system/game.zip").write_bytes(
        wheel.zipped({"idiot_handheld-10.0.0.dist-info/METADATA": b""})
    )
    return boot


def test_an_older_version_is_refused_unless_it_is_asked_for(tmp_path, capsys):
    before = tree(boot := with_a_later_release(tmp_path))
    assert (card(boot), tree(boot), "10.0.0" in capsys.readouterr().err) == (2, before, True)
    assert (card(boot, "--allow-older"), (boot / ASKED_FOR).read_text()) == (0, __version__)
    assert (card(boot), (boot / ASKED_FOR).read_text()) == (0, "no")


def test_a_later_version_that_failed_does_not_stand_in_the_way(tmp_path):
    (with_a_later_release(tmp_path) / ROLLED_BACK).write_text("10.0.0")
    assert card(tmp_path) == 0


def test_a_read_me_with_somebodys_notes_is_kept(tmp_path):
    card(flash(tmp_path))
    with (tmp_path / "idiot/README.txt").open("a") as file:
        file.write("The code is on the fridge.")
    assert [card(tmp_path) for _ in range(2)] == [0, 0]
    assert ["fridge" in path.read_text() for path in sorted(tmp_path.glob("idiot/README*"))] == [True, False]


def test_an_earlier_releases_block_is_left_for_the_installer(tmp_path):
    """That release starts before the installer does. It would undo a change, and restart the Pi half way."""
    card(flash(tmp_path), "--board", "waveshare-hat")
    earlier = (path := tmp_path / "config.txt").read_bytes().replace(b"dtoverlay=\n", b"")
    path.write_bytes(earlier)
    assert (card(tmp_path), path.read_bytes()) == (0, earlier)
