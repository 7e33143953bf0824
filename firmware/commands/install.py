"""``idiot install``: make a Pi boot into the game."""

import re
import sys
from argparse import Namespace
from pathlib import Path

from firmware.config import read_config, template
from firmware.config.editing import amended, from_flags
from firmware.config.typed_file import read_text
from firmware.device import system as paths
from firmware.device.boards import board
from firmware.device.boot_config import with_bus
from firmware.device.system import System, changing
from firmware.errors import Refusal


def _shipped(name: str) -> bytes:
    """A file of systemd/. A wheel carries those inside the package."""
    package = Path(__file__).parents[1]
    in_wheel = package / "device/units"
    return ((in_wheel if in_wheel.is_dir() else package.parent / "systemd") / name).read_bytes()


def unit_word(path: str) -> str:
    """A path as one word of a unit's command line."""
    if not path.isprintable() or re.search(r"""["'\\]""", path):
        raise Refusal(f"systemd cannot start a program at {path!r}; install with: sudo make install")
    word = path.replace("%", "%%")
    return word if re.fullmatch(r"[\w./%+-]+", word) else f'"{word}"'


def _command(system: System) -> str:
    if not system.live and (system.root / paths.PROGRAM).exists():
        return f"/{paths.PROGRAM}"
    script = Path(sys.executable).with_name("idiot")
    if system.live and script.parts[1] in ("home", "root", "tmp"):
        raise Refusal(
            f"the service cannot reach a program in {script.parent}; install with: sudo make install"
        )
    return unit_word(str(script)) if script.exists() else f"{unit_word(sys.executable)} -m firmware"


def run(args: Namespace) -> int:
    with changing(args.root) as system:
        # Whatever can be refused is checked before anything is written.
        path = system.root / paths.CONFIG
        existing = read_config(path) if path.exists() else None
        chosen = from_flags(args.board, args.mode, args.code, existing or {})
        profile = board(read_config(None if existing is None else path, board=args.board))
        wiring, gauge_on_i2c = profile.panel, profile.gauge not in ("none", "system")
        unit = _shipped(paths.SERVICE).replace(f"/{paths.PROGRAM}".encode(), _command(system).encode())
        boot = system.read(system.boot_config)

        if existing is None:
            system.write(
                paths.CONFIG, template({"mode": "play", "board": "adafruit-bonnet"} | chosen).encode()
            )
        elif changed := amended(read_text(path), chosen, path):
            system.write(paths.CONFIG, changed.encode())
        system.write(paths.USERS, _shipped("idiot.sysusers"))
        system.write(paths.POWER_RULE, _shipped("idiot.rules"))
        system.write(paths.MODULES, b"i2c-dev\n")
        system.write(paths.UNIT, unit)
        system.link(paths.ENABLED, paths.UNIT)
        if boot is None and system.live:
            print(f"There is no config.txt here. Switch {wiring.bus.upper()} on in this system's own way.")
        elif (switched := with_bus(boot or b"", wiring, gauge_on_i2c)) != boot:
            if boot is not None and system.read(system.boot_config + paths.BACKUP) is None:
                system.write(system.boot_config + paths.BACKUP, boot)
            system.write(system.boot_config, switched)

        system.run("systemd-sysusers", f"/{paths.USERS}")
        system.run("modprobe", "i2c-dev", may_fail=True)
        system.run("systemctl", "daemon-reload")
        system.run("systemctl", "restart" if system.changed else "start", "--no-block", paths.SERVICE)
    if not system.changed:
        print("Already installed: nothing changed.")
    elif system.boot_config in system.changed:
        print("Installed. Now run: sudo reboot")
    else:
        print("Installed.")
    return 0
