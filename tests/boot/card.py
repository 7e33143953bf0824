"""A card for the emulated Pi, as a laptop sees it. mtools does the reading, so that none of our own code does."""

import os
import subprocess
from pathlib import Path

from tests.support.command import IDIOT, ROOT

MTOOLS = os.environ | {"MTOOLS_SKIP_CHECK": "1"}
IMAGERS_WORDS = (
    "systemd.run=/boot/firstrun.sh systemd.run_success_action=reboot systemd.unit=kernel-command-line.target"
)
FIRST_BOOT = " init=/usr/lib/raspberrypi-sys-mods/firstboot"
# It does one of Imager's jobs, and ends as Imager's does once the first boot has amended it.
FIRSTRUN = b"""#!/bin/bash
echo customised >/etc/hostname
rm -f /boot/firmware/firstrun.sh
sed -i 's| systemd\\.[^ ]*||g' /boot/firmware/cmdline.txt
"""


def idiot_card(*args, source=ROOT):
    subprocess.run([*IDIOT, "card", *args], cwd=source, check=True, stdout=subprocess.DEVNULL)


class Card:
    def __init__(self, image):
        self.image = Path(image)

    def copied_to(self, path):
        subprocess.run(["cp", "--sparse=always", self.image, path], check=True)
        return Card(path)

    def _mtools(self, tool, *args, **options):
        command = [tool, "-i", f"{self.image}@@8M", *args]
        return subprocess.run(command, env=MTOOLS, capture_output=True, **options)

    def read(self, name):
        """None if there is no such file."""
        done = self._mtools("mtype", f"::{name}")
        return None if done.returncode else done.stdout

    def write(self, name, content):
        self._mtools("mcopy", "-o", "-", f"::{name}", input=content, check=True)

    def letterbox(self):
        listed = self._mtools("mdir", "-b", "::idiot").stdout.decode().split()
        return {name.rstrip("/").rpartition("/")[2] for name in listed}

    def prepare(self, folder, source=ROOT):
        """Run ``idiot card`` from this checkout on the partition's files."""
        subprocess.run(["rm", "-rf", folder], check=True)
        folder.mkdir()
        self._mtools("mcopy", "-s", "::*", folder, check=True)
        idiot_card(folder, source=source)
        self._mtools("mcopy", "-so", *folder.iterdir(), "::", check=True)

    def customise(self):
        """As Imager does when it is given a host name."""
        line = self.read("cmdline.txt").decode().strip()
        if self.read("user-data"):
            self.write("user-data", b"#cloud-config\nhostname: customised\n")
            self.write("cmdline.txt", f"{line} ds=nocloud;i=imager".encode())
        else:
            self.write("firstrun.sh", FIRSTRUN)
            self.write("cmdline.txt", f"{line} {IMAGERS_WORDS}".encode())

    def kernel_line(self):
        """What the Pi's firmware would give the kernel. Bookworm's very first boot is played here, not booted."""
        (line,) = self.read("cmdline.txt").decode().splitlines()
        if FIRST_BOOT in line:
            line = line.replace(FIRST_BOOT, "")
            if "systemd.run=/boot/firstrun.sh" in line:
                line = line.replace("/boot/", "/boot/firmware/")
            self.write("cmdline.txt", f"{line}\n".encode())
        i2c_is_on = b"dtparam=i2c_arm=on" in self.read("config.txt").splitlines()
        return line if i2c_is_on else f"{line} module_blacklist=fake_oled"
