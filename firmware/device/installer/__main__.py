"""``--from-card`` is for idiot-installer.service. Any other arguments are those of ``idiot install``."""

import os
import sys
from collections.abc import Sequence

from firmware.device.installer.steps import Failure, Install
from firmware.device.installer.unattended import Unattended
from firmware.device.releases import ALLOW_OLDER, why_not_over
from firmware.errors import harmless, say


def by_hand(install: Install, flags: Sequence[str]) -> int:
    if (newer := install.versions.newer) and ALLOW_OLDER not in flags:
        say(f"{why_not_over(newer)} (with make: ARGS={ALLOW_OLDER})")
        return 2
    try:
        install.build()
        print(install.set_up(flags), end="", flush=True)
        if install.versions.can_go_back or not install.needs_reboot:
            print("Waiting for the game to start", flush=True)
            install.try_it()
        install.versions.keep()
    except (Failure, OSError) as error:
        if isinstance(error, Failure):
            print(*map(harmless, error.detail.splitlines()), sep="\n", file=sys.stderr)
        say(f"{error}; the version that you had is still in use" if install.go_back() else error)
        return 2
    return 0


if __name__ == "__main__":
    os.umask(0o022)  # the game's user must be able to read what root writes
    if sys.argv[1:] == ["--from-card"]:
        Unattended().install()
    else:
        sys.exit(by_hand(Install(None, lambda text, _: print(text, flush=True)), sys.argv[1:]))
