"""Putting together all that the panel says, and picking out what is new."""

import re
from collections.abc import Mapping

from firmware.ui.speech import News, Says, as_text, plain, whole

# The bottom line has no room for grammar. What does not begin with one of these verbs is what the key is "for".
_VERBS = """add ask bring buy call cancel change choose clear continue copy correct count deal delete draw end enter
    file find flip get give go hand hurry import join jump keep lay learn leave let list lock look make meet merge name
    open pair pass pay pick play power proclaim put quit read remove reopen repeal replace restore retry review rub save
    see send set settle share show sign sit skip spend start stop strike swap switch take try type undo write"""
_PURPOSES = {
    "BACK": "to go back",
    "DONE": "when you are done",
    "HOME": "to go home",
    "MENU": "for the menu",
    "NEXT": "to go on",
    "NO": "for no",
    "REMATCH": "for a rematch",
}


def narrated(says: Says, keys: Mapping[str, str], warnings: Says) -> list[str | News]:
    """A screen's own sentences, then what A and B do unless it has said so, and then any warnings."""
    own = _in_full(says)
    text = as_text(own)
    unsaid = [
        _what_a_key_does(key, verb) for key, verb in keys.items() if verb and f"Press {key} " not in text
    ]
    return [*own, *_in_full([*unsaid, *warnings])]


def _what_a_key_does(key: str, verb: str) -> str:
    """From its words on the bottom line."""
    words = plain(verb)
    purpose = f"{'to' if words.partition(' ')[0].strip(',') in _VERBS.split() else 'for'} {words}"
    purpose = re.sub("^for (?=back to)", "to go ", re.sub("^for (?=next |new |winner)", "for the ", purpose))
    return f"press {key} {_PURPOSES.get(verb, purpose)}"


def _in_full(says: Says) -> list[str | News]:
    """Each with its capital and its full stop."""
    return [
        said._replace(text=whole(said.text)) if isinstance(said, News) else whole(said)
        for said in says
        if said
    ]


class Announcer:
    """Picks out what the listener has not heard yet."""

    def __init__(self) -> None:
        self._heard: set[str | News] = set()
        self._topic: object = None

    def announce(self, says: list[str | News], topic: object, only_news: bool) -> str:
        """All is new when the ``topic`` changes. Whatever ``only_news`` holds back is announced later."""
        self._heard = self._heard.intersection(says) if topic == self._topic else set()
        new = [said for said in says if said not in self._heard and (isinstance(said, News) or not only_news)]
        self._heard, self._topic = self._heard.union(new), topic
        return as_text(new)
