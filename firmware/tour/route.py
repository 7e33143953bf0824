"""The tour: ten hostels' tables, each with its rivals and its house rules. A short code decides all of it."""

from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, NamedTuple

from engine.cards import JOKER
from engine.game import Json
from engine.idiot.position import Idiot
from engine.idiot.rules import IDIOT, Rules
from engine.match import Match, Player
from firmware.table.rivals import RIVALS, of_level

LIVES = 3
# No I, O or Q, which are hard to tell apart.
CODE_LETTERS = "ABCDEFGHJKLMNPRSTUVWXYZ"
CODE_LENGTH = 5
NEWER_LETTERS = "BGSZ"  # a code with none of these is from version 1.3, and takes the older route
PRICES = {"hint": 1, "deal": 2, "strike": 2, "life": 24}  # in coins
EARNINGS = {"last": 1, "safe": 2, "first": 3}
MASTER = "OMA"

# A friend's code must deal the same for ever, so these tables can be neither changed nor reordered.
TOWNS = """
    LISBON PORTO SEVILLE GALWAY GHENT BERGEN RIGA KRAKOW PRAGUE SPLIT SOFIA NAPLES TBILISI GOA HANOI PAI
    KYOTO CAIRNS CUSCO OAXACA
""".split()  # noqa: SIM905 (a list would take a line for each)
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
# At each stop, the levels at the easier table and at the harder, and how many house rules each has.
ROUTE = (
    (("easy easy",), 1),
    (("normal normal easy", "normal"), 1),
    (("normal hard", "normal"), 1),
    (("normal", "hard"), 2),
    (("normal", "hard"), 2),
    (("normal", "hard"), 2),
    (("hard hard", "hard"), 2),
    (("normal", "hard"), 3),
    (("hard expert", "expert"), 3),
    (("master", "master"), 2),
)
OLDER_ROUTE = (
    (("easy easy",), 1),
    (("easy easy normal", "easy"), 1),
    (("normal normal easy", "normal"), 1),
    (("normal hard", "normal"), 2),
    *ROUTE[4:9],
    (("master", "master expert"), 0),
)


class Stop(NamedTuple):
    """One table."""

    town: str
    rivals: tuple[str, ...]
    twists: tuple[str, ...]
    bonus: int  # coins more, for the harder table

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


def new_code(rng: Random) -> str:
    return rng.choice(NEWER_LETTERS) + "".join(rng.choices(CODE_LETTERS, k=CODE_LENGTH - 1))


def is_code(text: str) -> bool:
    return len(text) == CODE_LENGTH and set(text) <= set(CODE_LETTERS)


@dataclass
class Run:
    """How far one tour has come. Saves hold these fields."""

    code: str
    passed: int = 0  # stops
    lives: int = LIVES
    coins: int = 0
    chosen: int = 0  # among the choices
    deals: int = 0  # at this stop
    struck: list[str] = field(default_factory=list)  # house rules, at this stop

    @property
    def won(self) -> bool:
        return self.passed == len(ROUTE)

    @property
    def over(self) -> bool:
        return self.won or not self.lives

    @property
    def stop_number(self) -> int:
        """From 1: where the run is, or where it ended."""
        return min(self.passed + 1, len(ROUTE))

    @property
    def at_the_master(self) -> bool:
        return self.passed == len(ROUTE) - 1

    def facts(self) -> Json:
        """For a script's line."""
        return {
            "tour": {
                "tier": 1,
                "stop": self.stop_number,
                "lives": self.lives,
                "over": self.over,
                "won": self.won,
            }
        }

    def choices(self) -> list[Stop]:
        """The tables that may come next."""
        towns = Random(f"{self.code} towns").sample(TOWNS, len(TOWNS))[2 * self.passed :]
        route = OLDER_ROUTE if set(self.code).isdisjoint(NEWER_LETTERS) else ROUTE
        rng, (tables, twists) = Random(f"{self.code} {self.passed}"), route[self.passed]
        stops = []
        for harder, table in enumerate(tables):
            levels = table.split()
            rivals = [
                rival.name
                for level in dict.fromkeys(levels)
                for rival in rng.sample(of_level(level), levels.count(level))
            ]
            kept = (twist for twist in rng.sample(list(TWISTS), twists) if twist not in self.struck)
            stops.append(Stop(towns[harder], tuple(rivals), tuple(kept), 0 if self.at_the_master else harder))
        return stops

    @property
    def stop(self) -> Stop:
        return self.choices()[self.chosen]

    def deal(self) -> Match[Idiot]:
        """The next deal at the chosen table."""
        rng, stop = Random(f"{self.code} {self.passed} {self.chosen} {self.deals}"), self.stop
        self.deals += 1
        players = [Player("YOU"), *(RIVALS[name].player for name in stop.rivals)]
        return Match(Idiot.deal(len(players), rng, stop.rules), players, rng.getrandbits(32))

    def settle(self, finish: list[Player]) -> tuple[int, bool]:
        """After a table that ended in this order. Gives the coins earned, and whether a life was lost."""
        place = next(place for place, player in enumerate(finish) if not player.level)
        last = place == len(finish) - 1
        lost = finish.index(RIVALS[MASTER].player) < place if self.at_the_master else last
        earned = EARNINGS["last"] if lost else EARNINGS["safe" if place else "first"] + self.stop.bonus
        self.coins, self.lives = self.coins + earned, self.lives - lost
        if self.lives and not (lost and self.at_the_master):
            self.passed, self.chosen, self.deals, self.struck = self.passed + 1, 0, 0, []
        return earned, lost

    def pay_for(self, thing: str) -> bool:
        """False, and nothing is spent, if there are too few coins."""
        if self.coins < PRICES[thing]:
            return False
        self.coins -= PRICES[thing]
        return True
