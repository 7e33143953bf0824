"""``idiot uninstall``: undo the install, and keep the saves."""

from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from firmware.config import read_config, template
from firmware.device import system as paths
from firmware.device.boot_config import without_bus
from firmware.device.card.hook import SCRIPT, kernel_line, without_hook
from firmware.device.card.owners_files import card_template
from firmware.device.card.prepare import BUNDLE
from firmware.device.letterbox import CONFIG, READ_ME
from firmware.device.releases import ASKED_FOR, ROLLED_BACK
from firmware.device.system import System, changing
from firmware.errors import Refusal
from firmware.storage.check_line import is_intact


def _restore_boot_config(system: System) -> None:
    name = system.boot_config
    text, backup = system.read(name), system.read(name + paths.BACKUP)
    if text is None or (restored := without_bus(text)) == text:
        return
    if backup is not None and restored.rstrip() == backup.rstrip():
        system.write(name, backup)
        system.remove(name + paths.BACKUP)
    elif restored:
        system.write(name, restored)
    else:
        system.remove(name)


def _remove_config(system: System, name: str, unedited: Callable[[dict[str, Any]], str]) -> None:
    """A config that its owner has edited is their work, and stays."""
    path = system.root / name
    with suppress(Refusal):
        config = read_config(path)
        if (
            config.keys() <= {"mode", "board", "kiosk.code"}
            and path.read_bytes() == unedited(config).encode()
        ):
            system.remove(name)
            with suppress(OSError):
                path.parent.rmdir()
    if path.exists():
        print(f"kept /{name}, which has your changes")


def _clear_letterbox(system: System) -> None:
    """Of our own files. The owner's, and what was copied there, stay."""
    boot = paths.LETTERBOX.rpartition("/")[0]
    if (content := system.read(f"{boot}/cmdline.txt")) and SCRIPT.encode() in content:
        system.write(f"{boot}/cmdline.txt", f"{without_hook(kernel_line(content))}\n".encode())
    for name in (BUNDLE, SCRIPT, ASKED_FOR, ROLLED_BACK):
        system.remove(f"{boot}/{name}")
    with suppress(OSError):
        (system.root / boot / SCRIPT).parent.rmdir()
    if is_intact(system.read(read_me := f"{paths.LETTERBOX}/{READ_ME}") or b""):  # or it has somebody's notes
        system.remove(read_me)
    _remove_config(system, f"{paths.LETTERBOX}/{CONFIG}", card_template)


def run(args: Namespace) -> int:
    with changing(args.root) as system:
        for unit in ("idiot-installer.service", paths.SERVICE, *paths.SOCKETS, "idiot-hotspot@*"):
            system.run("systemctl", "stop", unit, may_fail=True)
        links = (paths.ENABLED, paths.HELPER_ENABLED, paths.INSTALLER_ENABLED, paths.RETRY_ENABLED)
        for name in (
            *links,
            *paths.PHONES_ENABLED,
            *paths.UNITS,
            paths.AFTER_A_HALT,
            paths.INSTALLER,
            paths.RETRY,
            paths.MODULES,
            paths.CONSOLE_RULE,
            paths.POWER_RULE,
            paths.USERS,
        ):
            system.remove(name)
        _clear_letterbox(system)
        _restore_boot_config(system)
        _remove_config(system, paths.CONFIG, template)
        system.run("systemctl", "daemon-reload")
        system.run("userdel", paths.USER, may_fail=True)
    print(
        f"Uninstalled. The saves are still in {paths.SAVES}." if system.changed else "Nothing is installed."
    )
    return 0
