"""The tour that a code of five letters and no tier means. It has no souvenirs or customs, and its own prices."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import ClassVar

from engine.bots import Bot
from engine.bots.master import master
from engine.idiot.position import Idiot
from engine.match import Match
from firmware.games.idiot.habits import HABITS, Style, burner, keeper_of_tens, low_baller, maker_of_fours
from firmware.table.rivals import MASTER
from firmware.tour.dealing import PLAYER
from firmware.tour.route import is_plain, rivals_for
from firmware.tour.run import LIVES, Run, Settled
from firmware.tour.towns import TOWNS, TWISTS, Custom, Stop

_LETTERS_OF_1_4 = "BGSZ"  # a code with none of these is from version 1.3
_PRICES = {"hint": 1, "deal": 2, "strike": 2, "life": 24}
# At each stop, the levels at the easier table and at the harder, and how many house rules each has.
_ROUTE_1_4 = (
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
_ROUTE_1_3 = (
    (("easy easy",), 1),
    (("easy easy normal", "easy"), 1),
    (("normal normal easy", "normal"), 1),
    (("normal hard", "normal"), 2),
    *_ROUTE_1_4[4:9],
    (("master", "master expert"), 0),
)


class PlainRun(Run):
    """Its tables, its deals and its rivals' moves are those that its code was shared for."""

    habits: ClassVar[dict[str, Style]] = HABITS | {
        "DOT": burner,
        "ADA": maker_of_fours,
        "BOB": keeper_of_tens,
        "KAT": low_baller,
    }
    stand_ins: ClassVar[dict[str, Bot]] = {MASTER: partial(master, knows_house_rules=False)}

    def choices(self) -> list[Stop]:
        towns = Random(f"{self.code} towns").sample(list(TOWNS), len(TOWNS))[2 * self.passed :]
        route = _ROUTE_1_3 if set(self.code).isdisjoint(_LETTERS_OF_1_4) else _ROUTE_1_4
        rng, (tables, twists) = Random(f"{self.code} {self.passed}"), route[self.passed]
        stops = []
        for harder, table in enumerate(tables):
            rivals = rivals_for(table.split(), rng)
            kept = (twist for twist in rng.sample(list(TWISTS), twists) if twist not in self.struck)
            stops.append(Stop(towns[harder], rivals, tuple(kept), 0 if self.at_the_master else harder))
        return stops

    @property
    def custom(self) -> Custom:
        return Custom("")

    @property
    def omas_kit(self) -> Sequence[str]:
        return ()

    @property
    def prize(self) -> int:
        return 3 + self.stop.bonus

    def settle(self, match: Match[Idiot]) -> Settled:
        """Oma, who is in the next seat, need only be left behind."""
        town, out = self.stop.town, match.view(None).out
        place = out.index(PLAYER)
        lost = out.index(PLAYER + 1) < place if self.at_the_master else place == len(out) - 1
        earned = 1 if lost else self.prize - bool(place)
        self.coins, self.lives = self.coins + earned, self.lives - lost
        self._go_on(lost)
        return Settled(town, earned, lost)

    def wares(self) -> Sequence[str]:
        return ["life"] if self.lives < LIVES else []

    def price(self, thing: str) -> int:
        return _PRICES[thing]


def new_run(code: str) -> Run:
    run = PlainRun(code) if is_plain(code) else Run(code)
    run.lives = run.tier.lives
    return run
