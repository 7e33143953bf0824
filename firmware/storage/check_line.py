"""A last line that tells whether the rest of a file is as we wrote it.

It spells a CRC-32 in spaces and tabs. So a JSON file stays plain JSON with no new key, and a reader sees nothing.
"""

from binascii import crc32

_BITS, _BLANKS = 32, bytes.maketrans(b"01", b" \t")


def _line(body: bytes) -> bytes:
    return b"\n" + f"{crc32(body):0{_BITS}b}".encode().translate(_BLANKS)


def has_check_line(content: bytes) -> bool:
    return content[-_BITS - 1 :].rstrip(b" \t") == b"\n" and len(content) > _BITS


def with_check_line(body: bytes) -> bytes:
    """Unless it has one."""
    return body if has_check_line(body) else body + _line(body)


def is_intact(content: bytes) -> bool:
    """Whether it has a check line, and still matches it."""
    return content[-_BITS - 1 :] == _line(content[: -_BITS - 1])
