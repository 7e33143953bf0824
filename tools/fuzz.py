"""Fuzzes a reader with atheris. Run: python -m tools.fuzz config|rules|code|backup [SECONDS]

It needs ``pip install '.[fuzz]'``. Any exception but a refusal is a find, and so is two seconds for one input. The
input is written to build/fuzz/; make it a test.
"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["engine", "firmware"]):
    from engine.errors import InvalidRules
    from engine.idiot import code
    from engine.idiot.rules import PRESETS
    from firmware.backups.backup import read_backup
    from firmware.config import read_config, template
    from firmware.config.boards import board
    from firmware.config.layers import read_layers
    from firmware.config.rule_files import as_toml, read_rule_file
    from firmware.errors import Refusal


def config(path: Path) -> None:
    salvaged = read_layers(path, None).config
    board(salvaged)
    with suppress(Refusal):
        assert read_config(path) == salvaged


def rules(path: Path) -> None:
    with suppress(Refusal):
        found = read_rule_file(path)
        assert code.decode(code.encode(found)) == found


def rule_code(path: Path) -> None:
    with suppress(InvalidRules):
        found = code.decode(path.read_bytes().decode(errors="replace"))
        assert code.decode(code.encode(found)) == found


def backup(path: Path) -> None:
    with suppress(Refusal):
        list(read_backup(path))


_TYPED = "board: \u201cbare\u201d\npanel = {rotate = 180}\n[score]\nplayers = [\nZo\u00eb; O'Neil,\n]"
READERS = {
    "config": (
        config,
        [template({}).replace("\n# ", "\n").encode(), _TYPED.encode(), _TYPED.encode("cp1252")],
    ),
    "rules": (rules, [as_toml(each).encode() for each in PRESETS.values()]),
    "code": (rule_code, [b"359", b"5ZEX-U"]),
    "backup": (backup, [Path("tests/samples/format-1.backup.json").read_bytes()]),
}


def main() -> None:
    name, seconds = sys.argv[1], sys.argv[2] if sys.argv[2:] else "180"
    read, seeds = READERS[name]
    corpus = Path("build/fuzz", name)
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds):
        (corpus / f"seed-{number}").write_bytes(seed)
    with tempfile.NamedTemporaryFile() as file:

        def attempt(content: bytes) -> None:
            Path(file.name).write_bytes(content)
            read(Path(file.name))

        flags = [f"-max_total_time={seconds}", "-timeout=2", "-artifact_prefix=build/fuzz/"]
        atheris.Setup([sys.argv[0], *flags, str(corpus)], attempt)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
