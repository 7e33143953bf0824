"""What records and their files are called.

The first person's own records have plain names, such as ``stats``. The second's is ``stats_2``, and so on.
"""

import re

OWN_RECORDS = ("stats", "form", "idiot", "village", "tour", "puzzles", "daily")


def numbered(name: str, number: int) -> str:
    return name if number == 1 else f"{name}_{number}"


def kind_of(record: str) -> str:
    """A record's name without its person's number.

    >>> kind_of("stats_2"), kind_of("roster")
    ('stats', 'roster')
    """
    name = re.sub("_[0-9]{1,4}$", "", record)
    return name if name in OWN_RECORDS else record


def files_of(*records: str) -> list[str]:
    """Each one's file, and then its second copy."""
    return [f"{record}{ending}" for record in records for ending in (".json", ".previous.json")]


def spoken(name: str) -> str:
    """A record's name, to begin a sentence.

    >>> spoken("roster"), spoken("tour_2"), spoken("history/000012")
    ('The roster save', "One player's tour save", 'The save of game 12')
    """
    shelf, _, game = name.rpartition("/")
    if shelf:
        return f"The save of game {game.lstrip('0')}"
    kind = kind_of(name)
    return f"The {name} save" if kind == name else f"One player's {kind} save"
