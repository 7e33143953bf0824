"""The folder ``idiot`` on the card's boot partition, which any laptop can read and write."""

import os
import re
from contextlib import suppress
from pathlib import Path

from firmware.errors import Refusal
from firmware.files import read_start

ON_A_PI = Path("/boot/firmware/idiot")
CONFIG = "config.toml"
READ_ME = "README.txt"
NOTE = "install.txt"
_SHEETS = (".csv", ".tsv", ".bgsplay", ".xlsx", ".xls", ".ods")
_KIOSKS = r"kiosk(-[0-9]+)?\.csv"
_EXPORTS_BEGIN = rb'\W*"(games|plays|players|tags|groups|locations|challenges|about|userInfo|deletedObjects)"'
_OURS = re.compile("(readme|report|install)(-[0-9]+)?")
_HIDDEN_BY_WINDOWS = ".txt"  # Notepad adds it, and Explorer does not show it


def plain_name(path: Path) -> str:
    """A file's name as its owner meant it."""
    return path.name.lower().strip().removesuffix(_HIDDEN_BY_WINDOWS)


def _is_an_export(path: Path) -> bool:
    """Ours, or that of BG Stats. A backup begins otherwise."""
    with suppress(Refusal):
        return bool(re.match(_EXPORTS_BEGIN, read_start(path, 200).replace(b"\0", b"")))
    return False


class Letterbox:
    """What lies there. A folder that is missing or cannot be read is an empty one."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @property
    def is_still_to_come(self) -> bool:
        """Early in a boot, the partition's place is an empty folder."""
        with suppress(OSError):
            return not any(self.folder.parent.iterdir())
        return False

    def check(self) -> None:
        """For a folder that somebody has just typed."""
        if not self.folder.is_dir():
            raise Refusal(f"{self.folder} is not a folder")
        if (self.folder / "cmdline.txt").exists():
            raise Refusal(f"{self.folder} is the whole boot partition; give {self.folder / ON_A_PI.name}")

    @property
    def configs(self) -> list[Path]:
        """The first is the one in force."""
        return [path for path in self._files(".toml") if plain_name(path) == CONFIG]

    @property
    def config(self) -> Path | None:
        return next(iter(self.configs), None)

    @property
    def rule_files(self) -> list[Path]:
        return [path for path in self._files(".toml") if plain_name(path) != CONFIG]

    @property
    def backups(self) -> list[Path]:
        return [path for path in self._files(".json") if not _is_an_export(path)]

    @property
    def scores(self) -> list[Path]:
        """Files of past games. A workbook is among them, so that its owner is told how to save it."""
        sheets = [path for path in self._files(_SHEETS) if not re.fullmatch(_KIOSKS, plain_name(path))]
        return [*sheets, *filter(_is_an_export, self._files(".json"))]

    @property
    def strays(self) -> list[Path]:
        """Texts that were surely meant for the device, under a name that it does not read."""
        texts = [path for path in self._files("") if path.suffix.lower() in (".txt", ".rtf", ".doc", ".docx")]
        return [
            path
            for path in texts
            if not plain_name(path).endswith((".toml", ".json", *_SHEETS))
            and not _OURS.fullmatch(plain_name(path))
        ]

    def _files(self, suffix: str | tuple[str, ...]) -> list[Path]:
        paths = []
        with suppress(OSError), os.scandir(self.folder) as entries:
            # A Mac leaves a hidden twin beside each file.
            paths = [Path(each.path) for each in entries if each.is_file() and not each.name.startswith(".")]
        wanted = [path for path in paths if plain_name(path).endswith(suffix)]
        return sorted(wanted, key=lambda path: (len(path.name), path.name.lower()))  # so 9 comes before 10
