"""Packages from the npm registry, kept under build/."""

import shutil
import subprocess
import sys
from pathlib import Path

CACHE = Path("build/npm")


def package(name: str, version: str) -> Path:
    """The folder that it is installed in."""
    prefix = CACHE / f"{name}-{version}"
    if not (folder := prefix / "node_modules" / name).is_dir():
        if not (npm := shutil.which("npm")):
            sys.exit("The browser's version is built with npm, which comes with Node.js. Install that first.")
        prefix.mkdir(parents=True, exist_ok=True)
        quietly = ["--silent", "--no-save", "--no-package-lock", "--ignore-scripts"]
        if subprocess.run([npm, "install", *quietly, "--prefix", prefix, f"{name}@{version}"]).returncode:
            sys.exit(f"npm could not fetch {name}. Is the network up?")
    return folder
