"""``make release``. That its image then starts is for ``make boot-test`` to show."""

import hashlib
import json
import lzma
import subprocess
import zipfile

import pytest

from firmware import __version__
from firmware.errors import Refusal
from tests.firmware.device.test_card import downloads, files_in, image_of, needs_mtools  # noqa: F401
from tests.support.boot_partition import flash
from tests.support.command import ROOT
from tools.release.__main__ import build
from tools.release.imager import LIST

FILES, SITE = "https://files.invalid/v1", "https://site.invalid/idiot"


@needs_mtools
def test_a_release_has_the_wheel_the_site_the_images_their_list_and_checksums(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    newer, older, out = flash(tmp_path / "newer", "trixie"), flash(tmp_path / "older"), tmp_path / "release"
    (newer / "config.txt").write_text("camera_auto_detect=1\n[cm4]\notg_mode=1\n")
    (older / "kernel.img").write_text("-")
    build(
        out, [image_of(older, tmp_path / "older.img"), image_of(newer, tmp_path / "newer.img")], FILES, SITE
    )

    checked = subprocess.check_output(["sha256sum", "--check", "SHA256SUMS"], cwd=out, text=True)
    assert checked.count(": OK") == len([*out.iterdir()]) - 2 == 5
    listing = json.loads((out / LIST).read_text())
    first, second = listing["os_list"]
    assert [(each["url"], each["init_format"]) for each in (first, second)] == [
        (f"{FILES}/idiot-{__version__}-trixie-64bit.img.xz", "cloudinit-rpi"),
        (f"{FILES}/idiot-{__version__}-bookworm-32bit.img.xz", "systemd"),
    ]
    assert "pi1-32bit" in second["devices"] and "pi1-64bit" not in first["devices"]
    assert all({*pi["tags"]} & {*first["devices"], *second["devices"]} for pi in listing["imager"]["devices"])

    image = lzma.decompress((out / first["url"].rpartition("/")[2]).read_bytes())
    assert (len(image), hashlib.sha256(image).hexdigest()) == (first["extract_size"], first["extract_sha256"])
    (tmp_path / "card.img").write_bytes(image)
    card = files_in(tmp_path / "card.img", tmp_path / "card")
    assert b"#camera_auto_detect=1" in card["config.txt"] and b"dtparam=i2c_arm=on" in card["config.txt"]
    assert b" quiet systemd.run=" in card["cmdline.txt"] and "idiot/system/game.zip" in card

    with zipfile.ZipFile(out / f"idiot-{__version__}-site.zip") as site:
        assert f'"{SITE}/preview.png"' in site.read("index.html").decode()
        assert first["url"] in site.read("manual/downloads.html").decode()
    with zipfile.ZipFile(out / f"idiot_handheld-{__version__}-py3-none-any.whl") as wheel:
        assert "firmware/device/units/idiot-first.target" in wheel.namelist()


def test_a_folder_of_other_things_is_left_alone(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    (tmp_path / "idiot_handheld-1.0-py3-none-any.whl").touch()
    with pytest.raises(Refusal, match="left alone"):
        build(tmp_path, [], "", "")
    assert (tmp_path / "notes.txt").exists()
