"""Whether the game can work on the system that a boot partition belongs to."""

import re
from collections.abc import Callable

from firmware.device.card.hook import kernel_line
from firmware.errors import Refusal

Read = Callable[[str], bytes | None]

FIRST_BOOKWORM = "2023-10-10"
FIRST_BULLSEYE = "2021-10-30"
_CURE = "Nothing was changed. Write Raspberry Pi OS Lite, Trixie or Bookworm, to the card with Imager, and try again"
# What lies on the boot partitions of other systems. The first that is there gives the name.
_OTHERS = {
    "dietpi.txt": "DietPi",
    "armbian_first_run.txt.template": "Armbian",
    "initramfs-linux.img": "Arch Linux or Manjaro",
    "uboot_rpi_3.bin": "Ubuntu",
    "current/vmlinuz": "Ubuntu",
}
_KERNELS = (
    "kernel.img",
    "kernel7.img",
    "kernel8.img",
    "kernel_2712.img",
    "vmlinuz",
    "start.elf",
    "start4.elf",
)
_READ_ONLY = re.compile(r"ro|boot=overlay|overlayroot=(?!disabled).*|systemd\.volatile(=(?!no).*)?")
_ANOTHER_LINE = re.compile(r"^[ \t]*(os_prefix=\S+|cmdline=(?!cmdline\.txt\b)\S+)", re.MULTILINE)


def refuse_what_cannot_work(read: Read) -> None:
    issue, config = ((read(name) or b"").decode(errors="replace") for name in ("issue.txt", "config.txt"))
    words = kernel_line(read("cmdline.txt") or b"").split()
    if system := _other_system(read, issue, words) or _older_release(read, issue, config):
        raise Refusal(f"this is {system}, on which the game cannot install itself. {_CURE}")
    if word := next(filter(_READ_ONLY.fullmatch, words), None):
        raise Refusal(
            f"this system is read-only ({word} in cmdline.txt), so it would forget the game and every save. Nothing "
            "was changed. Switch the overlay file system off in raspi-config, or delete that word, and try again"
        )
    if line := _ANOTHER_LINE.search(config):
        raise Refusal(
            f"config.txt has the line {line[1]}, so the Pi would not read the cmdline.txt that starts the install. "
            "Nothing was changed. Delete that line, or write the card afresh with Imager, and try again"
        )


def _has_a_kernel(read: Read) -> bool:
    return any(read(name) is not None for name in _KERNELS)


def _other_system(read: Read, issue: str, words: list[str]) -> str | None:
    """Raspberry Pi OS says in issue.txt that pi-gen made it."""
    if name := next((name for sign, name in _OTHERS.items() if read(sign) is not None), None):
        return name
    if "root=LABEL=writable" in words:
        return "Ubuntu"
    if "pi-gen" in issue or issue.startswith("Raspberry Pi reference"):
        return None
    if issue.strip():
        return f"not Raspberry Pi OS but {issue.strip().splitlines()[0][:60]}"
    return "a system other than Raspberry Pi OS (it has no issue.txt)" if _has_a_kernel(read) else None


def _older_release(read: Read, issue: str, config: str) -> str | None:
    """issue.txt has only a date, and Bullseye went on into 2025. But it never had an initramfs."""
    if not (date := re.search(r"\d{4}-\d\d-\d\d", issue)):
        return None
    has_initramfs = "auto_initramfs" in config or any(read(f"initramfs{kind}") for kind in ("", "7", "8"))
    if date[0] >= FIRST_BOOKWORM and (has_initramfs or not _has_a_kernel(read)):
        return None
    return f"Raspberry Pi OS {'Bullseye' if date[0] >= FIRST_BULLSEYE else 'Buster or older'}, of {date[0]}"
