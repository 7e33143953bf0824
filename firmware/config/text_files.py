"""The text of a file that somebody typed."""

import json
import re
from pathlib import Path

from firmware.errors import Refusal
from firmware.files import read_start

LARGEST = 64 * 1024  # bytes
UNREADABLE = "\ufffd"  # stands for bytes that are not valid in the file's encoding
_INVISIBLE = "[\ufeff\u200b]"  # they come along with pasted text
_DOS_END = "\x1a"
_RICH_TEXT = "{\\rtf"


def decoded(content: bytes) -> str:
    """UTF-8, or what a byte-order mark says. Every line ends in one newline."""
    text = content.decode(json.detect_encoding(content), errors="replace")
    return re.sub(_INVISIBLE, "", re.sub("\r\n?", "\n", text)).rstrip(_DOS_END)


def read_text(path: Path) -> str:
    return text_of(read_start(path, LARGEST + 1), path)


def text_of(content: bytes, source: Path | str) -> str:
    name = Path(source).name
    if len(content) > LARGEST:
        fault = f"is larger than {LARGEST // 1024} kB"
        raise Refusal(f"{source} {fault}", f"{name}: it {fault}")
    text = decoded(content)
    if text.lstrip().startswith(_RICH_TEXT):
        fault = "this is rich text; save it as plain text (in TextEdit: Format, Make Plain Text)"
        raise Refusal(f"{source}: {fault}", f"{name}: {fault}")
    return text


def salvage_text(path: Path) -> str:
    """Never raises. Of a file that is too large it gives the lines that fit, and of any other bad one nothing."""
    try:
        content = read_start(path, LARGEST + 1)
        text = text_of(content[:LARGEST], path)
    except Refusal:
        return ""
    return text.rpartition("\n")[0] if len(content) > LARGEST else text
