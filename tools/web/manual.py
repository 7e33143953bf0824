"""The manual as pages of the site, so that the game can link to it wherever it is served."""

import re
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
<nav><a href="{top}../">Play Idiot</a> <a href="{top}README.html">The manual</a></nav>
<main>
{body}</main>
"""


def _page(path: Path) -> bytes:
    text = path.read_text("utf-8")
    body = MarkdownIt().enable("table").use(anchors_plugin, max_level=4).render(text)
    body = re.sub(r'(href="[^":]+)\.md\b', r"\1.html", body)
    title = escape(text.partition("\n")[0].lstrip("# "))
    return _PAGE.format(title=title, top="../" * (len(path.parts) - 1), body=body).encode()


def manual() -> dict[str, bytes]:
    pages = [Path("README.md"), Path("CHANGELOG.md"), *sorted(Path("docs").glob("*.md"))]
    files = {f"manual/{path.with_suffix('.html')}": _page(path) for path in pages}
    return files | {f"manual/{path}": path.read_bytes() for path in sorted(Path("docs/images").iterdir())}
