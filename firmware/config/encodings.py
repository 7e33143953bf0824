"""The text of a file that Notepad or TextEdit has saved, in any of their encodings."""

import json
import re

UNREADABLE = "\ufffd"  # stands for letters whose encoding cannot be told

# A Western text in the right encoding has these. In the wrong one it has capitals and signs in their place.
_LIKELY = re.compile(
    r"[àáâãäåæçèéêëíîïñòóôõöøùúûüÿßœ](?![A-Z][a-z])"  # a small letter, unless a name seems to start after it
    r"|(?<![a-z])[ÀÁÂÄÅÆÇÈÉÊÍÎÑÓÔÖØÚÜŠŽ](?=[a-zA-Z])"
    r"|(?<!\w)[\u201c\u201d\u2018\u201e]|[\u201d\u2019](?!\w)"  # quotes round words
    r"|\u2019(?:s|t|d|m|ll|re|ve)\b|\b\w\u2019"  # apostrophes
    r"|[€£](?=\d)|(?<=\d)[€°]|(?<=[ \d])[\u2013\u2014](?=[ \d])|\u2026(?!\w)"
)
_WESTERN = ("cp1252", "mac_roman")  # Notepad's ANSI, and TextEdit's Mac OS Roman
# No Western word has this many accented letters in a row, so these are another alphabet's.
_ANOTHER_ALPHABET = re.compile(rb"[\x80-\xff]{4,}")


def decoded(content: bytes) -> str:
    """With every line ended by one newline."""
    encoding = json.detect_encoding(
        content[:4]
    )  # it knows byte-order marks, and UTF-16 and UTF-32 without one
    text = _by_line(content) if encoding.startswith("utf-8") else content.decode(encoding, errors="replace")
    return re.sub("\r\n|[\r\u2028\u2029]", "\n", text).replace("\ufeff", "").rstrip("\x1a")


def _by_line(content: bytes) -> str:
    """An editor that guessed wrongly may have left some lines in UTF-8 and saved others in its own encoding."""
    lines = content.splitlines(keepends=True)
    foreign = {line for line in lines if not _is_utf_8(line)}
    sample = b"".join(sorted(foreign))
    western = max(_WESTERN, key=lambda name: len(_LIKELY.findall(sample.decode(name, errors="replace"))))
    return "".join(_in_western(line, western) if line in foreign else line.decode() for line in lines)


def _is_utf_8(line: bytes) -> bool:
    try:
        line.decode()
    except UnicodeDecodeError:
        return False
    return True


def _in_western(line: bytes, encoding: str) -> str:
    return UNREADABLE.join(part.decode(encoding, errors="replace") for part in _ANOTHER_ALPHABET.split(line))


def is_rich_text(text: str) -> bool:
    return text.lstrip().startswith("{\\rtf")


def without_formatting(rich: str) -> str:
    """Near enough the words of a rich text, for settings that must not be lost with it."""
    text = re.sub(r"\\(?:par\b ?\n?|\n)", "\n", rich)
    text = re.sub(
        r"\\'([0-9a-f]{2})", lambda found: bytes.fromhex(found[1]).decode("cp1252", "replace"), text
    )
    return re.sub(r"\\[a-z]+-?\d* ?|[{}]", "", text)
