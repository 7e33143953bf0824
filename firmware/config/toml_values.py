"""One value that is valid TOML, in a file of which the rest may not be."""

import re
from typing import Any

DEEPEST = 4  # lists and tables within each other, and parts in a dotted name
_MOST_DOTS = 200  # outside strings; tomllib's work grows with the square of those in one name

_LONG_STRING = r'"""(?:[^\\]|\\[\s\S])*?"{3,5}' + r"|'''[\s\S]*?'{3,5}"
SHORT_STRING = r'"(?:[^"\\\n]|\\.)*"' + r"|'[^'\n]*'"
_BARE = r"[\w.:+-]+(?: \d\d:[\w.:+-]+)?"  # a date and its time may have a space between
_TOKEN = re.compile(rf"{_LONG_STRING}|{SHORT_STRING}|#.*|(?P<bare>{_BARE})|[\s\S]")
_AFTER_A_VALUE = re.compile(r"\s*([,\]}#]|\Z)")
_END_OF_LINE = re.compile(r"[ \t]*(#.*)?(\n|\Z)")
_ENDS_AT_A_SETTING = re.compile(r"""\n *\w+ *= *("{3}|'{3})\Z""")


def toml_value(text: str, start: int) -> tuple[Any, int] | None:
    """The value that starts here and ends its line, and where it ends. None unless it is valid TOML.

    Numbers, dates, true and false are given as the text that was typed, so that 1.50 stays 1.50.
    """
    import tomllib  # most files have no need of it, and every start would wait

    end = _end_of_value(text, start)
    if end is None or not _END_OF_LINE.match(text, end) or _took_anothers_quotes(text, start, end):
        return None
    typed = text[start:end]
    try:
        tomllib.loads(f"value = {typed}")
        return tomllib.loads(f"value = {_TOKEN.sub(_in_quotes, typed)}")["value"], end
    except ValueError:
        return None


def _end_of_value(text: str, start: int) -> int | None:
    depth = dots = 0
    for token in _TOKEN.finditer(text, start):
        if token[0] in ("[", "{"):
            depth += 1
        elif token[0] in ("]", "}"):
            depth -= 1
        elif token[0] in ('"', "'"):  # a string that never closes
            return None
        elif token["bare"]:
            dots += token[0].count(".")
        if depth > DEEPEST or dots > _MOST_DOTS:
            return None
        if depth <= 0:
            return token.end()
    return None


def _in_quotes(token: re.Match[str]) -> str:
    """A bare value becomes a string. A name in a table stays as it is."""
    is_value = token["bare"] and _AFTER_A_VALUE.match(token.string, token.end())
    return f'"{token[0]}"' if is_value else token[0]


def _took_anothers_quotes(text: str, start: int, end: int) -> bool:
    """Whether a long string was left open, and seems to close where a later setting's string opens."""
    closing = _ENDS_AT_A_SETTING.search(text, start, end)
    return closing is not None and text.count(closing[1], end) % 2 == 1
