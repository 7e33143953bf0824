"""The panel in whole sentences, for somebody who cannot see it."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple


class News(NamedTuple):
    """A sentence about something that has happened. ``number`` tells it from an earlier one in the same words."""

    text: str
    number: int = 0


Says = Iterable[str | News]  # each may lack its capital and its full stop, or be empty

_COURT = {"J": "jack", "Q": "queen", "K": "king", "A": "ace", "★": "joker"}
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
_SIGNS = {
    "←→": "Left and Right",
    "↑↓": "Up and Down",
    "←": "Left",
    "→": "Right",
    "↑": "Up",
    "↓": "Down",
    "✓": "done:",
}
_CARD = r"(?:1?\d|[JQKA★])(?:x\d)?"


def some(count: float, one: str, many: str = "") -> str:
    return f"1 {one}" if count == 1 else f"{count:,} {many or f'{one}s'}"


def joined(parts: Iterable[str]) -> str:
    """
    >>> joined(["a 4", "a 9", "two kings"])
    'a 4, a 9 and two kings'
    """
    *others, last = [*filter(None, parts)] or [""]
    return f"{', '.join(others)} and {last}" if others else last


def alike(name: str, copies: int) -> str:
    """
    >>> alike("8", 1), alike("king", 2)
    ('an 8', 'two kings')
    """
    if copies == 1:
        return f"{'an' if name in ('8', '11', 'ace') else 'a'} {name}"
    return f"{_NUMBERS[copies] if copies < len(_NUMBERS) else copies} {name}s"


def called(name: str) -> str:
    """A screen reader spells out a short word in capitals."""
    return name.title()


def spelled(code: str) -> str:
    return " ".join(code.replace("-", ""))


def page_of(page: int, count: int) -> str:
    return f"this is page {page + 1} of {count}" if count > 1 else ""


@lru_cache(maxsize=256)
def plain(text: str) -> str:
    """Words from the panel in small letters, with its signs written out.

    >>> plain("PRESS ← TO THE Kx2, THEN A.")
    'press Left to the two kings, then A.'
    >>> plain("ADA: 4 9 A + 2 HIDDEN")
    'ada: 4, 9, ace and 2 hidden'
    """
    text = " ".join(text.split())
    if re.fullmatch("[←→↑↓AB]( [←→↑↓AB]){3,}", text):
        return ", ".join(_SIGNS.get(button, button) for button in text.split())
    text = re.sub(rf"(?:^|(?<=: )){_CARD}(?: {_CARD})*(?=$| \+| FACE UP)", _cards, text)
    text = re.sub(r"\b(\w+)x(\d)\b", lambda group: alike(_COURT.get(group[1], group[1]), int(group[2])), text)
    text = re.sub(r"(?<!^)\b[JQK]\b|^[JQK](?= OR |[,:] | =)|★", lambda rank: _COURT[rank[0]], text).lower()
    text = re.sub(
        r"(code (?:is )?)([a-z]{5}[1-6]?)(?=\.|$)", lambda code: code[1] + spelled(code[2].upper()), text
    )
    text = re.sub(r"\b[bi]\b|(?:(?<=press )|(?<=hold )|(?<=then ))a(?=[.,:]|$| to| before)", _capital, text)
    text = re.sub(
        r"\b(oma|idiot|village|mayor|fool|peasant|laborer)(?=s?\b)", lambda name: name[0].title(), text
    )
    text = re.sub(r"(?<![\d/])(\d+)/(\d+)(?![\d/])", r"\1 of \2", text)
    text = re.sub(r"^(\d+)\.(?=[a-z])", r"place \1, ", text)
    text = re.sub(r"^← (.+) →$", r"\1, which Left and Right change", text)
    text = text.replace(" + ", " and ").removesuffix("...")
    for sign, words in _SIGNS.items():
        text = text.replace(sign, words)
    return text


def _cards(row: re.Match[str]) -> str:
    return ", ".join(_COURT.get(card, card) for card in row[0].split())


def _capital(letter: re.Match[str]) -> str:
    return letter[0].upper()


def split(text: str) -> list[str]:
    """Text from the panel, at the end of each line and sentence."""
    return [
        part for part in re.split(r'\n|(?<=[.!?]) (?![^"]*"$)(?<!^\d\. )(?<!\n\d\. )', text) if part.strip()
    ]


def sentences(text: str) -> list[str]:
    return [*map(plain, split(text))]


def whole(text: str) -> str:
    text = re.sub(r"(^|[a-z][.!?] )([a-z])", lambda start: start[1] + start[2].upper(), text.rstrip(":"))
    return text if text.endswith((".", "!", "?", '."', '!"', '?"')) else f"{text}."


def as_text(says: Says) -> str:
    return " ".join(said.text if isinstance(said, News) else said for said in says)
