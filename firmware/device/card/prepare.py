"""What ``idiot card`` changes on a boot partition, be that a folder or part of an image."""

import os
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase
from typing import Any, Protocol

from firmware import __version__
from firmware.config import parse_config
from firmware.config.editing import amended, from_flags
from firmware.config.text_files import text_of
from firmware.device.boot_config import has_our_block, with_buses_for
from firmware.device.card.bundle import is_current, make_bundle, version_in
from firmware.device.card.hook import SCRIPT, kernel_line, with_hook
from firmware.device.card.owners_files import card_template, read_me_files
from firmware.device.card.suitability import refuse_what_cannot_work
from firmware.device.letterbox import CONFIG
from firmware.device.releases import ASKED_FOR, ROLLED_BACK, is_newer, why_not_over
from firmware.device.system import BACKUP
from firmware.device.wheel import shipped
from firmware.errors import Refusal
from firmware.files import write_whole

BUNDLE = "idiot/system/game.zip"


class Partition(Protocol):
    """Names are paths from its top, with forward slashes."""

    def read(self, name: str) -> bytes | None: ...

    def write(self, name: str, content: bytes) -> None: ...


class Folder:
    """A partition that this computer has opened."""

    def __init__(self, top: Path) -> None:
        self._top = top

    def read(self, name: str) -> bytes | None:
        with suppress(FileNotFoundError, NotADirectoryError, IsADirectoryError):
            return (self._top / name).read_bytes()
        return None

    def write(self, name: str, content: bytes) -> None:
        path = self._top / name
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            write_whole(path, content)
        except OSError as error:
            raise Refusal(f"cannot write {path}: {error.strerror}") from None


def is_boot_partition(partition: Partition) -> bool:
    line = kernel_line(partition.read("cmdline.txt") or b"")
    return partition.read("config.txt") is not None and " root=" in f" {line}"


def _config(partition: Partition, board: str | None, mode: str | None, code: str | None) -> bytes:
    name = f"idiot/{CONFIG}"
    if (content := partition.read(name)) is None:
        return card_template(from_flags(board, mode, code, {})).encode()
    text = text_of(content, name)
    changed = amended(text, from_flags(board, mode, code, parse_config(text, name)), name)
    return changed.encode() if changed else content


def settings_on(partition: Partition) -> dict[str, Any]:
    return parse_config(text_of(partition.read(f"idiot/{CONFIG}") or b"", CONFIG), CONFIG)


def cards_in_this_computer() -> list[Path]:
    places = [Path(f"{letter}:/") for letter in ascii_uppercase[3:]] if os.name == "nt" else []
    for pattern in ("Volumes/bootfs*", "media/*/bootfs*", "run/media/*/bootfs*"):
        places += Path("/").glob(pattern)
    return [place for place in places if os.path.exists(place / "cmdline.txt")]  # noqa: PTH110 (it never raises)


def _refuse_a_step_back(partition: Partition, bundle: bytes) -> None:
    """The installer checks again, as the card cannot tell what ``make install`` has put on the Pi."""
    version = version_in(bundle)
    if is_newer(version) and partition.read(ROLLED_BACK) != version.encode():
        raise Refusal(why_not_over(version))


def changes(
    partition: Partition, board: str | None, mode: str | None, code: str | None, allow_older: bool = False
) -> dict[str, bytes]:
    """The files that must be written, in order: the Pi acts on none of them until the last is there."""
    refuse_what_cannot_work(partition.read)
    config, boot = _config(partition, board, mode, code), partition.read("config.txt") or b""
    bundle = partition.read(BUNDLE) or b""
    if not allow_older:
        _refuse_a_step_back(partition, bundle)
    read_me = read_me_files(lambda name: partition.read(f"idiot/{name}"))
    files = {
        BUNDLE: bundle if is_current(bundle) else make_bundle(),
        SCRIPT: shipped("start.sh"),
        **{f"idiot/{name}": content for name, content in read_me.items()},
        f"idiot/{CONFIG}": config,
    }
    if allow_older or partition.read(ASKED_FOR):
        files[ASKED_FOR] = __version__.encode() if allow_older else b"no"
    if not has_our_block(boot) and partition.read(f"config.txt{BACKUP}") is None:
        files[f"config.txt{BACKUP}"] = boot
    if board or not has_our_block(boot):  # a used card's buses may follow a config that only the Pi can see
        files["config.txt"] = with_buses_for(boot, parse_config(text_of(config, CONFIG), CONFIG))
    files["cmdline.txt"] = f"{with_hook(kernel_line(partition.read('cmdline.txt') or b''))}\n".encode()
    return {name: content for name, content in files.items() if partition.read(name) != content}
