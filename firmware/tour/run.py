"""One tour: ten tables, and what the player has gathered on the way. A short code decides all that is on offer."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random
from typing import ClassVar, NamedTuple

from engine.bots import Bot
from engine.cards import Rank
from engine.game import Json
from engine.idiot.position import Idiot
from engine.match import Match, Player
from firmware.games.idiot.glimpses import Sight
from firmware.games.idiot.habits import HABITS, Style
from firmware.table.rivals import RIVALS
from firmware.tour.dealing import PLAYER, Deal
from firmware.tour.route import STOPS, TIERS, Tier, rivals_for, tables_at, tier_of
from firmware.tour.souvenirs import FREE_DEALS, OMAS_KITS, RIVALS_CARRY, SOUVENIRS, Souvenir, Takings
from firmware.tour.towns import TOWNS, TWISTS, Custom, Stop
from firmware.ui.screen import Shareable

LIVES = 3
POCKETS, MOST_POCKETS = 2, 5
OFFERED = 3
# In coins.
FIRST_PLACE, SAFE_PLACE, FOR_THE_RISK, FOR_TAKING_NONE = 3, 1, 4, 2


class Settled(NamedTuple):
    """What a table brought."""

    town: str
    coins: int
    lost_a_life: bool
    from_souvenirs: int = 0  # coins besides
    news: str = ""  # of a life that was saved or won


def _stack(deal: Deal, seat: int, times: dict[str, int]) -> None:
    """In the order of ``SOUVENIRS``, so that it does not matter which was found first."""
    for name, souvenir in SOUVENIRS.items():
        for _ in range(times.get(name, 0)):
            if souvenir.stacks:
                souvenir.stacks(deal, seat)


def _omas_kit(code: str) -> tuple[str, ...]:
    return Random(f"{code} Oma").choice(OMAS_KITS)


@lru_cache(maxsize=4)  # each frame asks several times
def _choices(code: str, passed: int, struck: tuple[str, ...]) -> Sequence[Stop]:
    towns = Random(f"{code} towns").sample(list(TOWNS), len(TOWNS))[2 * passed :]
    rng, stops = Random(f"{code} {passed}"), []
    for riskier, (levels, carried, rules) in enumerate(tables_at(passed, TIERS[tier_of(code) - 1])):
        town = towns[riskier]
        theirs = _omas_kit(code) if passed == STOPS - 1 else rng.sample(RIVALS_CARRY, carried)
        twists = list(dict.fromkeys([TOWNS[town].rule, *rng.sample(list(TWISTS), rules)]))[:rules]
        kept = tuple(twist for twist in twists if twist not in struck)
        stops.append(Stop(town, rivals_for(levels, rng), kept, FOR_THE_RISK * riskier, tuple(theirs)))
    return stops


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
    carried: list[str] = field(default_factory=list)
    polished: list[str] = field(default_factory=list)  # of those carried
    offered: list[str] = field(default_factory=list)  # until one is taken, or none
    bought: list[str] = field(default_factory=list)  # each time makes a thing dearer
    dealt_with: int = 0  # coins, since a hint in the swap must not change the deal
    traded: list[Rank] = field(default_factory=list)  # for blind cards, in this deal
    visited: list[str] = field(default_factory=list)
    lost_at: list[int] = field(default_factory=list)  # stops, from 0

    # How the rivals play, by name.
    habits: ClassVar[dict[str, Style]] = HABITS
    stand_ins: ClassVar[dict[str, Bot]] = {}

    @property
    def tier(self) -> Tier:
        return TIERS[tier_of(self.code) - 1]

    @property
    def won(self) -> bool:
        return self.passed == STOPS

    @property
    def over(self) -> bool:
        return self.won or not self.lives

    @property
    def stop_number(self) -> int:
        """From 1: where the run is, or where it ended."""
        return min(self.passed + 1, STOPS)

    @property
    def at_the_master(self) -> bool:
        return self.passed == STOPS - 1

    @property
    def link(self) -> Shareable:
        came = "I beat Oma" if self.won else f"I got to stop {self.stop_number}" if self.over else "I am"
        return Shareable(
            "this tour", f"{came} on the tour {self.code} of Idiot. Can you do better?", f"tour={self.code}"
        )

    def facts(self) -> Json:
        """For a script's line."""
        where = {"tier": tier_of(self.code), "stop": self.stop_number, "lives": self.lives}
        return {"tour": where | {"over": self.over, "won": self.won}}

    # The next table

    def choices(self) -> list[Stop]:
        """The safer table, and then the riskier."""
        return list(_choices(self.code, self.passed, tuple(self.struck)))

    @property
    def stop(self) -> Stop:
        return self.choices()[self.chosen]

    @property
    def custom(self) -> Custom:
        """Oma's table has none."""
        return Custom("") if self.at_the_master else TOWNS[self.stop.town].custom

    @property
    def prize(self) -> int:
        """For first place at the chosen table."""
        return FIRST_PLACE + self.stop.bonus + self.custom.prize

    # Its deal

    def deal(self) -> Match[Idiot]:
        self.deals, self.dealt_with, self.traded = self.deals + 1, self.coins, []
        return self.dealt()

    def dealt(self) -> Match[Idiot]:
        """The latest deal at the chosen table, with any trades."""
        deal, seed = self.stacked()
        return Match(
            deal.position(), [Player("YOU"), *(RIVALS[name].player for name in self.stop.rivals)], seed
        )

    def stacked(self) -> tuple[Deal, int]:
        """Its cards, and the seed of its bots."""
        rng, stop = Random(f"{self.code} {self.passed} {self.chosen} {self.deals - 1}"), self.stop
        deal = Deal(Idiot.deal(1 + len(stop.rivals), rng, stop.rules))
        for seat in deal.rivals:
            deal.give(deal.held[seat], self.custom.rivals_cards)
            _stack(deal, seat, dict.fromkeys(stop.theirs, 1 + ("DOLLS" in stop.theirs)))
        deal.give(deal.held[PLAYER], self.custom.welcome)
        times = {
            each.name: each.times(stop, self.dealt_with) * self.strength(each.name) for each in self.souvenirs
        }
        _stack(deal, PLAYER, times)  # last, so that the player's always do as they say
        for rank in self.traded:
            deal.trade(rank)
        return deal, rng.getrandbits(32)

    @property
    def souvenirs(self) -> list[Souvenir]:
        return [SOUVENIRS[name] for name in self.carried]

    @property
    def omas_kit(self) -> Sequence[str]:
        """It is known from the start, so that a run can be built against it."""
        return _omas_kit(self.code)

    def strength(self, name: str) -> int:
        """How many times a souvenir works. Polish and the dolls do not add up."""
        changes_the_deal = SOUVENIRS[name].twice and not SOUVENIRS[name].pays
        return 2 if name in self.polished or (changes_the_deal and "DOLLS" in self.carried) else 1

    @property
    def worth_polishing(self) -> list[str]:
        return [each.name for each in self.souvenirs if each.twice and self.strength(each.name) == 1]

    @property
    def sights(self) -> set[Sight]:
        return {souvenir.shows for souvenir in self.souvenirs if souvenir.shows}

    @property
    def trades_left(self) -> int:
        return self.strength("BOOMERANG") - len(self.traded) if "BOOMERANG" in self.carried else 0

    # After it

    def settle(self, match: Match[Idiot]) -> Settled:
        """A duel with Oma is played again until it is won."""
        stop, custom, out = self.stop, self.custom, match.view(None).out
        first, lost, news = out[0] == PLAYER, out[-1] == PLAYER, ""
        own_moves = [move for move in match.log(None) if move.seat == PLAYER]
        their_moves = [move for move in match.log(None) if move.seat != PLAYER]
        takings = Takings(stop, own_moves, their_moves, first, self.coins, self.bought.count("deal"))
        extra = sum(each.pays(takings) * self.strength(each.name) for each in self.souvenirs if each.pays)
        coins = self.prize if first else -min(custom.fine, self.coins) if lost else SAFE_PLACE
        self.coins += coins + extra
        if lost and "AMULET" in self.carried:
            self.carried.remove("AMULET")
            news = "AMULET LOST"
        elif first and custom.heals and self.lives < LIVES:
            self.lives, news = self.lives + 1, "+1 LIFE"
        else:
            self.lives -= lost
        self.bought = [thing for thing in self.bought if thing not in ("deal", "look")]
        self._go_on(lost)
        self.offer()
        return Settled(stop.town, coins, lost and not news, extra, news)

    def _go_on(self, lost: bool) -> None:
        self.lost_at = [stop for stop in self.lost_at if stop != self.passed] + [self.passed] * lost
        if self.lives and not (lost and self.at_the_master):
            self.visited.append(self.stop.town)
            self.passed, self.chosen, self.deals, self.struck = self.passed + 1, 0, 0, []

    def offer(self) -> None:
        """Three that are neither carried nor on offer already, and that there is still time to use."""
        rng = Random(f"{self.code} {self.passed} {self.deals} {self.bought.count('look')} souvenirs")
        shuffled = rng.sample(list(SOUVENIRS), len(SOUVENIRS))
        fresh = [
            name
            for name in shuffled
            if name not in self.carried + self.offered
            and SOUVENIRS[name].tier <= tier_of(self.code)
            and self.stop_number <= SOUVENIRS[name].until
        ]
        self.offered = [] if self.over else fresh[:OFFERED]

    def take(self, name: str, leaving: str = "") -> None:
        self.carried, self.offered = [each for each in self.carried if each != leaving] + [name], []
        self.polished = [each for each in self.polished if each != leaving]

    def take_none(self) -> None:
        self.coins, self.offered = self.coins + FOR_TAKING_NONE, []

    # Spending

    @property
    def pockets(self) -> int:
        return POCKETS + self.bought.count("pocket")

    def wares(self) -> Sequence[str]:
        """What may be bought between tables, besides striking a rule out."""
        wanted = {"life": self.lives < LIVES, "pocket": self.pockets < MOST_POCKETS}
        return [thing for thing in wanted if wanted[thing]]

    def price(self, thing: str) -> int:
        times = self.bought.count(thing)
        if thing == "deal" and "DICE" in self.carried and (times := times - FREE_DEALS) < 0:
            return 0
        first, rise = {
            "hint": (1, 0),
            "strike": (2, 0),
            "look": (2, 1),
            "deal": (2, 1),
            "polish": (10, 4),
            "pocket": (self.tier.pocket_costs, 4),
            "life": (self.tier.life_costs, 4),
        }[thing]
        return first + rise * times

    def buy(self, thing: str) -> bool:
        """False, and nothing is spent, if there are too few coins."""
        if self.coins < (price := self.price(thing)):
            return False
        self.coins, self.lives = self.coins - price, self.lives + (thing == "life")
        self.bought.append(thing)
        return True
