"""Facts about the machine, for its owner to read out. Each is None or empty where it cannot be had."""

import os
import re
import time
from contextlib import suppress
from pathlib import Path

MODEL = Path("/proc/device-tree/model")
ROUTES = Path("/proc/net/fib_trie")  # the service may open no socket, but it may read this
KERNEL_LINE = Path("/proc/cmdline")
SYNCHRONISED = Path("/run/systemd/timesync/synchronized")


def model() -> str:
    """Such as "Pi Zero 2 W"."""
    with suppress(OSError):
        return re.sub(r"Raspberry |Model | Rev .*|\0", "", MODEL.read_text(errors="replace"))
    return ""


def system() -> str:
    """Such as "Linux 6.12.47+rpt-rpi-v8 aarch64"."""
    kernel = os.uname()
    return f"{kernel.sysname} {kernel.release} {kernel.machine}"


def host_name() -> str:
    return os.uname().nodename


def addresses() -> list[str]:
    """Its own IPv4 addresses, but for the loopback's."""
    with suppress(OSError):
        own = re.findall(r"-- ([\d.]+)\n\s+/32 host LOCAL", ROUTES.read_text())
        return [address for address in dict.fromkeys(own) if not address.startswith("127.")]
    return []


def wifi_country() -> str:
    """As Raspberry Pi Imager or raspi-config set it."""
    with suppress(OSError):
        found = re.search(r"cfg80211\.ieee80211_regdom=([A-Z]{2})", KERNEL_LINE.read_text())
        return found[1] if found else ""
    return ""


def free_bytes(folder: Path | None) -> int | None:
    if folder:
        with suppress(OSError):
            disk = os.statvfs(folder)
            return disk.f_bavail * disk.f_frsize
    return None


def today() -> str:
    """The date, if the clock is known to be right. A Pi's is only once it has been set from the network."""
    return time.strftime("%Y-%m-%d") if not model() or SYNCHRONISED.exists() else ""
