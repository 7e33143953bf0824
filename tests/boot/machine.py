"""The emulated Pi, driven through a shell on its serial port."""

import base64
import gzip
import os
import re
import select
import subprocess
import tempfile
import time
from contextlib import suppress

from tests.support.buses import chip
from tests.support.chips import READINGS

QEMU = (
    "qemu-system-aarch64 -M virt -accel tcg -cpu cortex-a53 -m 512 -nic none -display none -monitor none "
    "-serial stdio -no-reboot -kernel vmlinuz -initrd initrd -dtb pi.dtb"
)
FOR_THE_SHELL = (
    "console=ttyAMA0 quiet TERM=dumb systemd.debug_shell=ttyAMA0 systemd.mask=serial-getty@ttyAMA0.service"
)
# On a busy host, udev can take longer to find the card than systemd waits by default.
FOR_A_SLOW_HOST = "systemd.default_timeout_start_sec=900 systemd.default_device_timeout_sec=900"
# Hardening that makes the emulator throw its translations away, or clear memory that nothing reads.
FOR_SPEED = "nokaslr kpti=0 norandmaps init_on_alloc=0 audit=0"
PATIENCE = 1500  # seconds
SENT = "/sys/kernel/debug/oled"
BOTH_CHIPS = ("ssd1306", "sh1106")
PINS = {"up": 17, "down": 22, "left": 27, "right": 23, "a": 5, "b": 6}


class Machine:
    """It boots the card that lies beside its kernel. Leaving its ``with`` block cuts the power."""

    def __init__(self, card, shell=True, monitor=False):
        """A boot that ends by itself, as Imager's does, has no time for a ``shell``."""
        self._shell, self._log = shell, card.image.with_suffix(".log")
        self._log.write_bytes(b"")
        drive = f"file={card.image.name},format=raw,if=virtio,cache=unsafe"
        command = [
            *QEMU.split(),
            *(["-device", "virtio-gpu-pci,xres=1280,yres=720,romfile="] if monitor else []),
            "-drive",
            drive,
            "-append",
            f"{card.kernel_line()} {FOR_THE_SHELL} {FOR_A_SLOW_HOST} {FOR_SPEED}",
        ]
        self.qemu = subprocess.Popen(
            command, cwd=card.image.parent, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
        )

    def __enter__(self):
        if not self._shell:
            return self
        try:
            self.expect("# ")
            self.run("export SYSTEMD_PAGER= SYSTEMD_COLORS=0; dmesg -D")
            self.wait_for("systemctl is-active -q multi-user.target")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, failure=None, *_):
        if failure is AssertionError and self._shell:
            with suppress(AssertionError, OSError):
                self.type("\x03")
                print(self.run("journalctl -b -n 80 -u 'idiot*' -u kernel-command-line -o short-monotonic"))
        self.qemu.kill()
        self.qemu.wait()

    def wait_until_it_stops(self):
        """By a power-off or a reboot of its own."""
        end = time.monotonic() + PATIENCE
        while self.qemu.poll() is None:
            assert time.monotonic() < end
            if select.select([self.qemu.stdout], [], [], 1)[0]:
                self._hear()
        assert self.qemu.returncode == 0

    def said(self):
        """All that came over the serial port."""
        return self._log.read_text(errors="replace")

    def wait_for(self, condition):
        self.run(f"until {condition}; do read -t 5; done; true")  # sleep would cost the one core a process

    def shut_down(self):
        self.type("systemctl poweroff")
        self.wait_until_it_stops()

    def expect(self, pattern):
        heard, end = "", time.monotonic() + PATIENCE
        while not (found := re.search(pattern, heard, re.DOTALL)):
            assert time.monotonic() < end and "emergency mode" not in heard, heard
            if select.select([self.qemu.stdout], [], [], 1)[0]:
                chunk = self._hear()
                assert chunk, heard
                heard += chunk.decode(errors="replace").replace("\r", "")
        return found

    def _hear(self):
        """The log is for whoever wonders what a slow proof is doing."""
        chunk = os.read(self.qemu.stdout.fileno(), 65536)
        with self._log.open("ab") as log:
            log.write(chunk)
        return chunk

    def type(self, command):
        self.qemu.stdin.write(f"{command}\n".encode())

    def run(self, command):
        # The quotes keep the shell's echo of this line from matching.
        self.type(f"echo BE''GIN; {command}; echo E''ND $?")
        output, status = self.expect(r"BEGIN\n(.*)END (\d+)\n").groups()
        assert status == "0", f"{command}\n{output}"
        return output.strip()

    def read(self, path):
        return gzip.decompress(base64.b64decode(self.run(f"cat {path} | gzip -1 | base64")))

    def taps(self, keys, seconds=0.1):
        """The shell command that taps these keys."""
        pull = "/sys/bus/gpio/devices/gpiochip0/sim_gpio$pin/pull"
        pins = " ".join(str(PINS[key]) for key in keys.split())
        # The shell times the tap itself: to start sleep can take the emulator long enough for a key to repeat.
        return f"for pin in {pins}; do echo pull-down >{pull}; read -t {seconds}; echo pull-up >{pull}; sleep 1; done"

    def wait_for_picture(self, image, chips=("ssd1306",)):
        """On each of these chips, both as its sheet has it and as real ones are said to be."""
        for _ in range(40):
            log = self.read(SENT)
            if all(_replayed(log, kind, reading).shows(image) for kind in chips for reading in READINGS):
                return
            time.sleep(2)
        self.panel().image().save(path := f"{tempfile.gettempdir()}/panel-{self.qemu.pid}.png")
        raise AssertionError(f"the panel shows {path}")

    def panel(self):
        return _replayed(self.read(SENT), "ssd1306", "sheet")


def _replayed(log, kind, reading):
    """A chip that has been sent all that the emulator's panel was."""
    controller, start = chip(kind, reading), 0
    while start < len(log):
        end = start + 2 + int.from_bytes(log[start : start + 2], "little")
        (controller.data if log[start + 2] == 0x40 else controller.command)(log[start + 3 : end])
        start = end
    return controller
