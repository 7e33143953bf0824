"""``idiot uninstall``: undo the install, and keep the saves."""

from argparse import Namespace
from contextlib import suppress

from firmware.config import read_config, template
from firmware.device import system as paths
from firmware.device.boot_config import without_bus
from firmware.device.system import System, changing
from firmware.errors import Refusal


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


def _remove_config(system: System) -> None:
    """A config that its owner has edited is their work, and stays."""
    path = system.root / paths.CONFIG
    with suppress(Refusal):
        config = read_config(path)
        if (
            config.keys() <= {"mode", "board", "kiosk.code"}
            and path.read_bytes() == template(config).encode()
        ):
            system.remove(paths.CONFIG)
            with suppress(OSError):
                path.parent.rmdir()
    if path.exists():
        print(f"kept /{paths.CONFIG}, which has your changes")


def run(args: Namespace) -> int:
    with changing(args.root) as system:
        system.run("systemctl", "stop", paths.SERVICE, may_fail=True)
        for name in (paths.ENABLED, paths.UNIT, paths.MODULES, paths.POWER_RULE, paths.USERS):
            system.remove(name)
        _restore_boot_config(system)
        _remove_config(system)
        system.run("systemctl", "daemon-reload")
        system.run("userdel", paths.USER, may_fail=True)
    print(
        f"Uninstalled. The saves are still in {paths.SAVES}." if system.changed else "Nothing is installed."
    )
    return 0
