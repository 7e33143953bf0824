"""The panel's sentences, as a phone shows them: in small letters, and with people's whole names."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

_FIRST_STAND_IN = 0xE000  # Unicode leaves these to private use, so no sentence has one
STAND_INS = [chr(_FIRST_STAND_IN + seat) for seat in range(10)]
_PROPER = r"\b(fool|peasant|laborer|mayor|counselor|minister|yeoman|village idiot|[jqk](?=\b|×))"  # noqa: RUF001


@lru_cache(maxsize=512)
def plainly(capitals: str) -> str:
    """
    >>> plainly("PLAYED Kx2, WENT OUT")
    'Played K×2, went out'
    """  # noqa: RUF002
    text = re.sub(r"(?<=\w)x(?=[0-9])", "\u00d7", capitals).lower().replace("★", "joker")
    text = re.sub(_PROPER, lambda word: word[0].title(), text)
    return re.sub(r"(^|[.!]\s)[a-z]", lambda start: start[0].upper(), text)


def with_names(sentence: Callable[[Sequence[str]], str], names: Sequence[str]) -> str:
    """``sentence`` is given stand-ins for the names, so that the names keep their own letters."""
    return plainly(sentence(STAND_INS)).translate(dict(enumerate(names, _FIRST_STAND_IN)))
