"""The tour's towns, their house rules and their customs.

A friend's code must deal the same for ever, so these tables can be neither changed nor reordered.
"""

from dataclasses import replace
from typing import Any, NamedTuple

from engine.cards import JOKER, Rank
from engine.idiot.rules import IDIOT, Rules

# What each house rule changes. A set of ranks is added to the standard game's; a tuple takes its place.
TWISTS: dict[str, dict[str, Any]] = {
    "7 is low, not 5": {"low": (7,), "always": (2, 10)},
    "3 is glass": {"glass": {3}, "always": {3}},
    "8 skips a player": {"skip": {8}},
    "jacks skip a player": {"skip": {11}},
    "play again after a 2": {"again": {2}},
    "jokers: next picks up": {"jokers": 2, "pick_up": {JOKER}},
    "three alike burn": {"alike": 3},
    "no gambling": {"stock_gamble": False},
    "take only if stuck": {"free_take": False},
    "four cards face down": {"face_down": 4},
    "a hand of four": {"hand": 4, "refill": 4},
    "no 10 on a low card": {"burn_on_low": False},
    "no going out on a power": {"finish_on_power": False},
    "anyone may jump in": {"jump_in": True},
    "a burn ends your turn": {"burn_again": False},
}
# A save holds those names, so one that players would not understand is only shown in other words.
SHOWN_AS = {"3 is glass": "3 is see-through"}


class Custom(NamedTuple):
    """How a town treats its guests."""

    words: str
    prize: int = 0  # coins more, for first place
    fine: int = 0  # coins that the Idiot loses
    heals: bool = False  # first place wins a life back
    welcome: tuple[Rank, ...] = ()  # dealt to the player
    rivals_cards: tuple[Rank, ...] = ()
    in_full: str = ""  # if its words need more than the prize says


RICH = Custom("a big prize", prize=3)
RESTFUL = Custom("1st gets a life", heals=True, in_full="First place wins a lost life back.")
SHARP = Custom("they get a 10", prize=4, rivals_cards=(10,), in_full="Each rival is dealt a 10.")
KIND = Custom("you get a 10", welcome=(10,), in_full="You are dealt a 10.")
ROUGH = Custom("idiot pays 4", prize=2, fine=4, in_full="The Idiot loses 4 coins.")


class Town(NamedTuple):
    """Its own rule is always in force there."""

    known_for: str
    custom: Custom
    rule: str


TOWNS = {
    "LISBON": Town("pickpockets", ROUGH, "take only if stuck"),
    "PORTO": Town("wine barons", RICH, "play again after a 2"),
    "SEVILLE": Town("a long fiesta", KIND, "anyone may jump in"),
    "GALWAY": Town("a warm welcome", KIND, "8 skips a player"),
    "GHENT": Town("old money", RICH, "3 is glass"),
    "BERGEN": Town("rain all day", KIND, "a burn ends your turn"),
    "RIGA": Town("sailors' tricks", SHARP, "jacks skip a player"),
    "KRAKOW": Town("a dragon's den", ROUGH, "three alike burn"),
    "PRAGUE": Town("alchemists", SHARP, "jokers: next picks up"),
    "SPLIT": Town("big yachts", RICH, "7 is low, not 5"),
    "SOFIA": Town("hot springs", RESTFUL, "no gambling"),
    "NAPLES": Town("a volcano", ROUGH, "three alike burn"),
    "TBILISI": Town("endless toasts", KIND, "a hand of four"),
    "GOA": Town("a hammock", RESTFUL, "7 is low, not 5"),
    "HANOI": Town("quick hands", SHARP, "anyone may jump in"),
    "PAI": Town("nobody leaves", ROUGH, "no going out on a power"),
    "KYOTO": Town("old masters", SHARP, "no 10 on a low card"),
    "CAIRNS": Town("pearl divers", RICH, "3 is glass"),
    "CUSCO": Town("buried gold", RICH, "four cards face down"),
    "OAXACA": Town("masked dancers", ROUGH, "jokers: next picks up"),
}


class Stop(NamedTuple):
    """One table."""

    town: str
    rivals: tuple[str, ...]
    twists: tuple[str, ...]
    bonus: int  # coins more for first place, at the riskier table
    theirs: tuple[str, ...] = ()  # the souvenirs that each rival carries

    @property
    def rules(self) -> Rules:
        rules = IDIOT
        for twist in sorted(self.twists, key=list(TWISTS).index):
            changes = dict(TWISTS[twist])
            for key, value in changes.items():
                if isinstance(value, set | tuple):
                    changes[key] = frozenset(value) | (
                        getattr(rules, key) if isinstance(value, set) else set()
                    )
            rules = replace(rules, **changes)
        return rules
