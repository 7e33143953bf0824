"""The manual as pages of the site, so that the game can link to it wherever it is served."""

import re
from collections.abc import Mapping
from html import escape
from pathlib import Path

from markdown_it import MarkdownIt
from mdit_py_plugins.anchors.index import anchors_plugin

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="{top}../icon-192.png">
<link rel="stylesheet" href="{top}../manual.css">
<nav><a href="{top}../">Play Idiot</a> <a href="{top}README.html">The manual</a>{more}</nav>
<main>
{body}</main>
"""


def _page(path: Path, text: str, has_downloads: bool) -> bytes:
    body = MarkdownIt().enable("table").use(anchors_plugin, max_level=4).render(text)
    body = re.sub(r'(href="[^":]+)\.md\b', r"\1.html", body)
    title = escape(text.partition("\n")[0].lstrip("# "))
    top = "../" * (len(path.parts) - 1)
    more = f' <a href="{top}downloads.html">Downloads</a>' if has_downloads else ""
    return _PAGE.format(title=title, top=top, more=more, body=body).encode()


def manual(downloads: Mapping[str, str]) -> dict[str, bytes]:
    paths = [Path("README.md"), Path("CHANGELOG.md"), *sorted(Path("docs").glob("*.md"))]
    pages = {path: path.read_text("utf-8") for path in paths}
    if downloads:
        links = "".join(f"- [{name}](<{address}>)\n" for name, address in downloads.items())
        pages[Path("downloads.md")] = (
            f"# Downloads\n\n[Building one](docs/building.md) says which you need.\n\n{links}"
        )
    files = {
        f"manual/{path.with_suffix('.html')}": _page(path, text, bool(downloads))
        for path, text in pages.items()
    }
    return files | {f"manual/{path}": path.read_bytes() for path in sorted(Path("docs/images").iterdir())}
