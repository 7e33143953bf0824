"""``idiot install``: make a Pi boot into the game."""

import re
import shlex
import sys
from argparse import Namespace
from pathlib import Path

from firmware.config import good_settings, read_config, template
from firmware.config.boards import board
from firmware.config.editing import amended, from_flags
from firmware.config.layers import read_layers
from firmware.config.text_files import read_text, salvage_text
from firmware.device import system as paths
from firmware.device.boot_config import with_buses_for
from firmware.device.card.owners_files import card_template, read_me_files
from firmware.device.installer.versions import Versions, version_of
from firmware.device.letterbox import CONFIG, Letterbox
from firmware.device.releases import is_newer, why_not_over
from firmware.device.system import System, changing
from firmware.device.wheel import shipped
from firmware.errors import Refusal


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


def _python(system: System) -> str:
    return f"/{paths.PYTHON}" if _command(system) == f"/{paths.PROGRAM}" else sys.executable


def _running(name: str, python: str) -> bytes:
    """A file of systemd/, with this word for Python."""
    return shipped(name).replace(f"/{paths.PYTHON}".encode(), python.encode())


def _configs(system: System, args: Namespace) -> dict[str, bytes]:
    """Those that the flags change. A flag goes to the card's config too, where that would win over it."""
    path, on_card = system.root / paths.CONFIG, Letterbox(system.root / paths.LETTERBOX).config
    existing = read_config(path) if path.exists() else None
    cards = good_settings(salvage_text(on_card)) if on_card else {}
    chosen = from_flags(args.board, args.mode, args.code, (existing or {}) | cards)
    if "kiosk.code" in chosen and args.code is None:
        print(f"The kiosk's code is: {chosen['kiosk.code']}")
    if existing:
        read_config(path, board=args.board)  # its pins must suit that board
    texts = {
        paths.CONFIG: template({"mode": "play"} | chosen)
        if existing is None
        else amended(read_text(path), chosen, path)
    }
    if on_card and (shadowed := {key: value for key, value in chosen.items() if key in cards}):
        texts[f"{paths.LETTERBOX}/{on_card.name}"] = amended(read_text(on_card), shadowed, on_card)
    return {name: text.encode() for name, text in texts.items() if text}


def _open_letterbox(system: System) -> None:
    for name, content in read_me_files(lambda name: system.read(f"{paths.LETTERBOX}/{name}")).items():
        system.write(f"{paths.LETTERBOX}/{name}", content)
    if not Letterbox(system.root / paths.LETTERBOX).config:
        system.write(f"{paths.LETTERBOX}/{CONFIG}", card_template({}).encode())


def _switch_buses(system: System) -> None:
    config = read_layers(system.root / paths.CONFIG, Letterbox(system.root / paths.LETTERBOX).config).config
    boot = system.read(system.boot_config)
    if boot is None and system.live:
        print(
            f"There is no config.txt here. Switch {board(config).panel.bus.upper()} on in this system's own way."
        )
        return
    if (switched := with_buses_for(boot or b"", config)) != boot:
        if boot is not None and system.read(system.boot_config + paths.BACKUP) is None:
            system.write(system.boot_config + paths.BACKUP, boot)
        system.write(system.boot_config, switched)
    if (system.root / paths.LETTERBOX).parent.is_dir():
        _open_letterbox(system)


def run(args: Namespace) -> int:
    with changing(args.root) as system:
        # Whatever can be refused is checked before anything is written.
        if is_newer(there := version_of(Versions(system.root).in_use)) and not args.allow_older:
            raise Refusal(why_not_over(there))
        files = _configs(system, args) | {
            paths.USERS: shipped("idiot.sysusers"),
            paths.POWER_RULE: shipped("idiot.rules"),
            # Trixie shuts the group out, and then a monitor's cursor could not be hidden.
            paths.CONSOLE_RULE: b'SUBSYSTEM=="tty", KERNEL=="tty0", GROUP="tty", MODE="0620"\n',
            paths.MODULES: b"i2c-dev\n",
            paths.UNIT: shipped(paths.SERVICE).replace(
                f"/{paths.PROGRAM}".encode(), _command(system).encode()
            ),
            paths.FIRST: shipped("idiot-first.target"),
            paths.HELPER: _running("idiot-helper@.service", unit_word(_python(system))),
            paths.HELPER_SOCKET: shipped("idiot-helper.socket"),
        }
        files |= {
            path: _running(name, unit_word(_python(system))) for path, name in paths.PHONES_UNITS.items()
        }
        for name, content in files.items():
            system.write(name, content)
        system.write(
            paths.AFTER_A_HALT, _running("after-a-halt.sh", shlex.quote(_python(system))), mode=0o755
        )
        system.link(paths.ENABLED, paths.UNIT)
        system.link(paths.HELPER_ENABLED, paths.HELPER_SOCKET)
        for link, unit in paths.PHONES_ENABLED.items():
            system.link(link, unit)
        _switch_buses(system)

        system.run("systemd-sysusers", f"/{paths.USERS}")
        system.run("modprobe", "i2c-dev", may_fail=True)
        system.run("chmod", "g+w", "/dev/tty0", may_fail=True)
        system.run("systemctl", "daemon-reload")
        system.run("systemctl", "start", "--no-block", *paths.SOCKETS)
        system.run("systemctl", "restart" if system.changed else "start", "--no-block", paths.SERVICE)
    if not system.changed:
        print("Already installed: nothing changed.")
    elif system.boot_config in system.changed:
        print("Installed. Now run: sudo reboot")
    else:
        print("Installed.")
    return 0
