"""Builds the browser's version. Pyodide comes from the npm registry, so this needs Node.js, and once a network."""

import argparse
from pathlib import Path

from tools.web.site import build

parser = argparse.ArgumentParser(prog="python -m tools.web", description=__doc__)
parser.add_argument("folder", type=Path, nargs="?", default=Path("build/web"))
parser.add_argument(
    "--address", default="", help="where it will be served; a link's preview needs that for its picture"
)
args = parser.parse_args()
print(f"{args.folder}: a first visit is {build(args.folder, args.address) / 1e6:.2f} MB")
