"""Builds the browser's version into a folder that any web host can serve. Run: python -m tools.web [FOLDER]

Pyodide comes from the npm registry, so this needs ``npm`` and, the first time, a network.
"""

import argparse
import hashlib
import io
import json
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import segno

from firmware.device import wheel

PYODIDE = "314.0.8"
OF_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
PAGE = Path("firmware/shells/web")


def pyodide(cache: Path) -> dict[str, bytes]:
    archive = cache / f"pyodide-{PYODIDE}.tgz"
    if not archive.exists():
        if not (npm := shutil.which("npm")):
            sys.exit("The browser's version is built with npm, which comes with Node.js. Install that first.")
        cache.mkdir(parents=True, exist_ok=True)
        fetch = [npm, "pack", "--silent", f"pyodide@{PYODIDE}"]
        if subprocess.run(fetch, cwd=cache, stdout=subprocess.DEVNULL).returncode:
            sys.exit("npm could not fetch Pyodide. Is the network up?")
    files = {}
    with tarfile.open(archive) as package:
        for name in OF_PYODIDE:
            member = package.extractfile(f"package/{name}")
            assert member
            # Stock nginx does not know .mjs, and a browser runs no module that comes with the wrong type.
            files[f"pyodide/{name.replace('.mjs', '.js')}"] = member.read()
    return files


def game() -> bytes:
    """Our own packages as they are, and the one library that a screen needs."""
    files = wheel.packages()
    files |= {
        f"segno/{path.name}": path.read_bytes() for path in sorted(Path(segno.__file__).parent.glob("*.py"))
    }
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zip_file:
        for name, content in files.items():
            zip_file.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def build(folder: Path, cache: Path = Path("build/npm")) -> int:
    """Write the site, and return its size in bytes."""
    page = {path.name: path.read_bytes() for path in sorted(PAGE.iterdir())}
    files = page | pyodide(cache) | {"game.zip": game()}
    mark = hashlib.sha256(b"".join(files.values())).hexdigest()[:12]
    worker = files.pop("offline.js").decode().replace('BUILD = ""', f'BUILD = "{mark}"')
    sizes = {name: len(content) for name, content in files.items()}
    files["files.json"] = json.dumps({"sizes": sizes}).encode()
    files["offline.js"] = worker.replace("FILES = []", f"FILES = {json.dumps(['./', *files])}").encode()
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return sum(map(len, files.values()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=Path("build/web"))
    folder = parser.parse_args().folder
    print(f"{folder}: {build(folder) / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
