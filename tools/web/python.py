"""Python and the game, as the four large files of the site."""

import gzip
import json
import subprocess
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

import segno

from firmware.device import wheel
from tools.web import npm

PYODIDE = "314.0.8"


def _sources() -> dict[str, bytes]:
    """Our own packages, and the one library that a screen needs."""
    library = sorted(Path(segno.__file__).parent.glob("*.py"))
    return wheel.packages() | {f"segno/{path.name}": path.read_bytes() for path in library}


def loader() -> bytes:
    return (npm.package("pyodide", PYODIDE) / "pyodide.mjs").read_bytes()


def lock_file() -> object:
    """Pyodide's own, less the packages that it could download."""
    lock = json.loads((npm.package("pyodide", PYODIDE) / "pyodide-lock.json").read_bytes())
    return {"info": lock["info"], "packages": {}}


def parts() -> dict[str, bytes]:
    """Each is gzipped here, since not every host would do it."""
    pyodide = npm.package("pyodide", PYODIDE).resolve()
    with TemporaryDirectory() as work:
        with zipfile.ZipFile(Path(work, "sources.zip"), "w") as sources:
            for name, content in _sources().items():
                sources.writestr(name, content)
        subprocess.run(["node", Path(__file__).with_name("compiler.mjs"), pyodide, work], check=True)
        files = {
            "interpreter": pyodide / "pyodide.asm.wasm",
            "glue": pyodide / "pyodide.asm.mjs",
            "library": Path(work, "library.zip"),
            "game": Path(work, "game.zip"),
        }
        return {name: gzip.compress(path.read_bytes(), mtime=0) for name, path in files.items()}
