"""The text of a file that Notepad or TextEdit has saved, in any of their encodings."""

import json
import re

UNREADABLE = "\ufffd"  # stands for letters whose encoding cannot be told

_SMALL, _CAPITAL = "àáâãäåæçèéêëíîïñòóôõöøùúûüÿœšž", "ÀÁÂÃÄÅÆÇÈÉÊËÍÎÏÑÓÔÕÖØÚÜŒŠŽ"
# The two Western encodings are told apart by counting what Western text has, against what it never has.
_LIKELY = re.compile(
    rf"[{_SMALL}{_CAPITAL}ß]"
    r"|(?<!\w)[\u201c\u201d\u2018\u201e]|[\u201d\u2019](?!\w)"  # quotes round words
    r"|\u2019(?=(?:s|t|d|m|ll|re|ve)\b)|(?<=\b\w)\u2019"  # apostrophes
    r"|(?<![a-zA-Z])[€£°\u2022\u2013\u2014](?![a-zA-Z])|(?<=\w{3})[\u2013\u2014](?=\w{3})|(?<=[a-z])\u2026(?!\w)"
)
_UNLIKELY = re.compile(
    rf"[a-z{_SMALL}][{_CAPITAL}]|[A-Z]{{2}}[{_SMALL}]|[{_SMALL}{_CAPITAL}][A-Z][a-z]"  # a change of case in a word
    rf"|\b(?![àéèåÀÉÈÅ])[{_SMALL}{_CAPITAL}]\b"  # a letter that is no word by itself
    r"|\b[îïñòùû]|\bç[^aou]"  # or that begins none
)
_WESTERN = ("cp1252", "mac_roman")  # Notepad's ANSI, and TextEdit's Mac OS Roman
# What another alphabet turns into: a run or a whole word of accented letters, or a sign among letters.
_ANOTHER_ALPHABET = re.compile(
    r"[^\W\0-\x7f]{4,}|\b[^\W\0-\x7f]{3}\b|(?<=[a-z]{2})[³¹±¶¼½¾≥≤∂∑∏π∫]|[£¥³](?=[a-zó])"
)


def decoded(content: bytes) -> str:
    """With every line ended by one newline."""
    # It knows byte-order marks, and UTF-16 and UTF-32 without one.
    encoding = json.detect_encoding(content[:4])
    text = _by_line(content) if encoding.startswith("utf-8") else content.decode(encoding, errors="replace")
    return re.sub("\r\n|[\r\u2028\u2029]", "\n", text).replace("\ufeff", "").rstrip("\x1a")


def _by_line(content: bytes) -> str:
    """An editor that guessed wrongly may have left some lines in UTF-8 and saved others in its own encoding."""
    lines = content.splitlines(keepends=True)
    foreign = {line for line in lines if not _is_utf_8(line)}
    sample = b"".join(sorted(foreign))
    western = max(_WESTERN, key=lambda name: _likelihood(sample.decode(name, errors="replace")))
    return "".join(_in_western(line, western) if line in foreign else line.decode() for line in lines)


def _likelihood(text: str) -> int:
    return len(_LIKELY.findall(text)) - 2 * len(_UNLIKELY.findall(text))


def _is_utf_8(line: bytes) -> bool:
    try:
        line.decode()
    except UnicodeDecodeError:
        return False
    return True


def _in_western(line: bytes, encoding: str) -> str:
    return _ANOTHER_ALPHABET.sub(UNREADABLE, line.decode(encoding, errors="replace"))


def is_rich_text(text: str) -> bool:
    return text.lstrip().startswith("{\\rtf")


def without_formatting(rich: str) -> str:
    """Near enough the words of a rich text, for settings that must not be lost with it."""
    text = re.sub(r"\\(?:par\b ?\n?|\n)", "\n", rich)
    text = re.sub(
        r"\\'([0-9a-f]{2})", lambda found: bytes.fromhex(found[1]).decode("cp1252", "replace"), text
    )
    return re.sub(r"\\[a-z]+-?\d* ?|[{}]", "", text)
