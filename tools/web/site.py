"""All the files of the site, and which of them a browser keeps for playing with no network."""

import hashlib
import json
from collections.abc import Mapping
from html import escape
from pathlib import Path

from tools.web import python
from tools.web.manual import manual
from tools.web.pictures import pictures

PAGE = Path("firmware/shells/web")
NOT_FOR_PLAYING = ("offline.js", "manual.css", "preview.png")
PARTS = (
    "parts"  # a folder of files that are named by their content, so that an update fetches only the changed
)


def _mark(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _the_game(address: str) -> dict[str, bytes]:
    files = {path.name: path.read_bytes() for path in sorted(PAGE.iterdir())} | pictures()
    preview = escape(f"{address.rstrip('/')}/preview.png" if address else "preview.png")
    files["index.html"] = files["index.html"].replace(b'"preview.png"', f'"{preview}"'.encode())
    files["pyodide.js"] = python.loader()  # stock nginx does not know .mjs
    parts = {}
    for name, content in python.parts().items():
        parts[name] = {"file": f"{PARTS}/{name}-{_mark(content)}.bin", "size": len(content)}
        files[str(parts[name]["file"])] = content
    return files | {"parts.json": json.dumps({"parts": parts, "lock": python.lock_file()}).encode()}


def build(folder: Path, address: str = "", downloads: Mapping[str, str] = {}) -> int:
    """Write the site. Gives the bytes of a first visit, from a host that compresses nothing.

    ``downloads`` has the address of each file of the release, by its name.
    """
    files = _the_game(address)
    kept = [name for name in files if name not in NOT_FOR_PLAYING]
    worker = (
        files["offline.js"].decode().replace('BUILD = ""', f'BUILD = "{_mark(b"".join(files.values()))}"')
    )
    files["offline.js"] = worker.replace("FILES = []", f"FILES = {json.dumps(['./', *kept])}").encode()
    for earlier in folder.glob(f"{PARTS}/*.bin"):
        earlier.unlink()
    for name, content in (files | manual(downloads)).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return sum(len(files[name]) for name in (*kept, "offline.js"))
