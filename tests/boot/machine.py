"""The emulated Pi, driven through a shell on its serial port."""

import base64
import gzip
import os
import re
import select
import subprocess
import time

from tests.support.buses import Controller

QEMU = (
    "qemu-system-aarch64 -M virt -accel tcg -cpu cortex-a53 -m 512 -nic none -display none -monitor none "
    "-serial stdio -kernel vmlinuz -initrd initrd -dtb pi.dtb -drive file=disk.img,format=raw,if=virtio"
)
KERNEL = (
    "console=ttyAMA0 quiet TERM=dumb systemd.debug_shell=ttyAMA0 systemd.mask=serial-getty@ttyAMA0.service"
)
PATIENCE = 400  # seconds
PINS = {"up": 17, "down": 22, "a": 5, "b": 6}


class Machine:
    """Leaving its ``with`` block cuts the power."""

    def __init__(self, folder):
        command = [*QEMU.split(), "-append", KERNEL]
        self.qemu = subprocess.Popen(
            command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
        )

    def __enter__(self):
        try:
            self.expect("# ")
            self.run("export SYSTEMD_PAGER= SYSTEMD_COLORS=0")
            self.run("until systemctl is-active -q multi-user.target; do sleep 2; done")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.qemu.kill()
        self.qemu.wait()

    def expect(self, pattern):
        heard, end = "", time.monotonic() + PATIENCE
        while not (found := re.search(pattern, heard, re.DOTALL)):
            assert time.monotonic() < end, heard
            if select.select([self.qemu.stdout], [], [], 1)[0]:
                chunk = os.read(self.qemu.stdout.fileno(), 65536)
                assert chunk, heard
                heard += chunk.decode(errors="replace").replace("\r", "")
        return found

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

    def taps(self, keys):
        """The shell command that taps these keys."""
        line = "/sys/bus/gpio/devices/gpiochip0/sim_gpio{}/pull"
        pulls = [line.format(PINS[key]) for key in keys.split()]
        # The shell times the tap itself: to start sleep can take the emulator long enough for a key to repeat.
        return "; ".join(
            f"echo pull-down >{pull}; read -t .1; echo pull-up >{pull}; sleep 1" for pull in pulls
        )

    def panel(self):
        log, controller = self.read("/sys/kernel/debug/oled"), Controller()
        while log:
            end = 2 + int.from_bytes(log[:2], "little")
            (controller.data if log[2] == 0x40 else controller.command)(log[3:end])
            log = log[end:]
        return controller
