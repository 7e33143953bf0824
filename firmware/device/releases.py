"""Telling an update from a step back."""

import re

from firmware import __version__

ALLOW_OLDER = "--allow-older"
ASKED_FOR = "idiot/system/allow-older"  # on the card; it holds the version that the flag was given for
ROLLED_BACK = "idiot/system/rolled-back"  # on the card; it holds the last version whose update failed


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall("[0-9]+", version)))


def is_newer(version: str) -> bool:
    """Than this copy of the game."""
    return _numbers(version) > _numbers(__version__)


def why_not_over(version: str) -> str:
    return (
        f"version {version} is there already, and this is the older {__version__}, which may not read all its saves, "
        f"so nothing was changed; download the newest, or add {ALLOW_OLDER}"
    )
