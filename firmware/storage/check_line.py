"""A last line that tells whether the rest of a file is as we wrote it.

It spells a CRC-32 in spaces and tabs. So a JSON file stays plain JSON, and a reader sees nothing.
"""

from binascii import crc32

_BITS = 32
_LENGTH = 1 + _BITS  # with the newline before it
_BLANKS = bytes.maketrans(b"01", b" \t")


def _line(body: bytes) -> bytes:
    return b"\n" + f"{crc32(body):0{_BITS}b}".encode().translate(_BLANKS)


def has_check_line(content: bytes) -> bool:
    return content[-_LENGTH:].rstrip(b" \t") == b"\n" and len(content) >= _LENGTH


def with_check_line(body: bytes) -> bytes:
    """Adds a check line, unless it has one."""
    return body if has_check_line(body) else body + _line(body)


def is_intact(content: bytes) -> bool:
    """Whether it has a check line, and still matches it."""
    return content[-_LENGTH:] == _line(content[:-_LENGTH])
