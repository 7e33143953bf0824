"""Simulated players of the tour: their choices between tables, and their use of what a souvenir shows."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from math import exp
from random import Random
from statistics import mean

from engine.bots import Bot, search
from engine.bots.idiot_tactics import TACTICS, worlds
from engine.cards import ACE, Rank, bundle, spread
from engine.games import GAMES
from engine.idiot.moves import GAMBLE, parse
from engine.idiot.position import Idiot
from engine.match import Match
from firmware.games.idiot.glimpses import Glimpse, glimpse
from firmware.table.rivals import RIVALS
from firmware.tour.dealing import PLAYER
from firmware.tour.route import STOPS
from firmware.tour.run import FOR_TAKING_NONE, LIVES, Run
from firmware.tour.souvenirs import LUCKY_GAMBLES, RICH_FROM, SOUVENIRS
from firmware.tour.towns import Stop
from tools.styles import with_habit


def _worlds_with(seen: Glimpse, view: Idiot, rng: Random) -> Callable[[], Idiot]:
    """The cards that were glimpsed are set aside, the rest are dealt, and they are put back."""
    rest = view.copy()
    rest.burnt += bundle(seen.stock + seen.blind)
    rest.stock, rest.downs[PLAYER] = view.stock[len(seen.stock) :], view.downs[PLAYER][len(seen.blind) :]
    if seen.hand:
        rest.hands[view.opponents(PLAYER)[0]] = bundle(seen.hand)
    deal_the_rest = worlds(rest, rng)

    def imagine() -> Idiot:
        world = deal_the_rest()
        world.burnt, world.stock = view.burnt, seen.stock + world.stock
        world.downs[PLAYER] = seen.blind + world.downs[PLAYER]
        return world

    return imagine


def _seeing(level: str, seen: Glimpse) -> Bot:
    """Only the levels that search can use a glimpse."""
    if not any(seen) or level not in ("hard", "expert"):
        return GAMES[Idiot.game].bots[level]
    tactics = TACTICS._replace(worlds=partial(_worlds_with, seen), guide=lambda view: None)
    if seen.blind:  # so one blind card is no longer as good as another
        tactics = tactics._replace(
            options=lambda view: [move for move in view.legal_moves() if parse(move).place < 2]
        )
    return partial(search.hard if level == "hard" else search.expert, tactics)


def play_a_table(match: Match[Idiot], level: str, run: Run) -> Match[Idiot]:
    """With the poker chip and the spyglass, it makes the gambles that are paid for."""
    gambles = LUCKY_GAMBLES if "POKER CHIP" in run.carried else 0
    while (seat := match.turn) is not None:
        view = match.view(seat)
        seen = glimpse(match.peek(), seat, run.sights) if seat == PLAYER else Glimpse()
        is_sure = (
            seen.stock and GAMBLE in view.legal_moves() and view.rules.goes_on(seen.stock[0], view.to_beat())
        )
        if gambles and is_sure and seen.stock[0] not in view.rules.special:
            move, gambles = GAMBLE, gambles - 1
        else:
            *_, move = match.think(_seeing(level, seen) if seat == PLAYER else None)
            move = with_habit(match.players[seat].name, view, move)
        match.play(match.bots_jump() or move)
    return match


class Careless:
    """It tosses a coin for each table and each souvenir, and now and then buys whatever comes to hand."""

    def __init__(self, run: Run, rng: Random) -> None:
        self.run, self._rng = run, rng

    def before_a_table(self) -> None:
        run, rng = self.run, self._rng
        run.chosen = rng.randrange(len(run.choices()))
        if rng.random() < 0.5:
            thing = rng.choice([*run.wares(), "strike"])
            if run.stop.twists and run.buy(thing) and thing == "strike":
                run.struck.append(rng.choice(run.stop.twists))

    def deal(self) -> Match[Idiot]:
        match = self.run.deal()
        return self.run.deal() if self._rng.random() < 0.25 and self.run.buy("deal") else match

    def choose_a_souvenir(self) -> None:
        run = self.run
        full = len(run.carried) == run.pockets
        run.take(self._rng.choice(run.offered), self._rng.choice(run.carried) if full else "")


# Rough guesses at what things add to the log of the odds of a win, from games of ``normal`` with and without them.
EDGE = {"MATCHES": 0.35, "SANDALS": 0.45, "ANCHOR": 0.3, "BUCKET": 0.25, "SNOW GLOBE": 0.2}
EDGE |= {"DICE": 0.05, "SPYGLASS": 0.15, "TORCH": 0.4, "MIRROR": 0.4}
DOUBLED = {"MATCHES": 0.2, "SANDALS": 0.5, "ANCHOR": 0.3}
BLIND = {  # of each card that a souvenir lays blind. The second counts for half, and the third for a quarter.
    "HORSESHOE": [0.42], "FAN": [0.7, 0.6], "RING": [0.58], "TEAPOT": [0.7, 0.6], "PHRASEBOOK": [0.4], "BOOMERANG": [0.45],
}  # fmt: skip
UNDOES = {"BUCKET": ("MATCHES", 0.25), "SNOW GLOBE": ("RING", 0.35)}
PAY = {
    "CANDLE": 3.0,
    "POKER CHIP": 3.0,
    "MEDAL": 3.0,
    "GUIDEBOOK": 3.2,
    "DICE": 2.0,
    "CACTUS": 3.5,
    "FEATHER": 2.7,
}  # coins at a table
COIN = 0.18  # in the same units as an edge at one table
ODDS = {"easy": 2.5, "normal": 1.3, "hard": 0.5, "expert": 0.0, "master": -1.5}  # the expert's, in a duel


@cache
def _others(passed: int) -> list[list[Stop]]:
    """The choices at this stop, on three other tours."""
    return [Run(code, passed).choices() for code in ("AAAAA1", "BBBBB1", "CCCCC1")]


def _edge(carried: list[str], stop: Stop, coins: int, polished: Sequence[str] = ()) -> float:
    twice = carried if "DOLLS" in carried else polished
    edge = sum(EDGE.get(name, 0) + DOUBLED.get(name, 0) * (name in twice) for name in carried)
    blind = [
        card
        for name in carried
        for card in BLIND.get(name, []) * SOUVENIRS[name].times(stop, coins) * (1 + (name in twice))
    ]
    edge += sum(
        worth for name, (theirs, worth) in UNDOES.items() if name in carried and theirs in stop.theirs
    )
    row = 3 + ("four cards face down" in stop.twists) - ("SANDALS" in carried) * (1 + ("SANDALS" in twice))
    return edge + sum(card * 0.5**place for place, card in enumerate(sorted(blind, reverse=True)[:row]))


class Sensible:
    """It weighs souvenirs by the tables that are still to come, and keeps coins back for a life."""

    def __init__(self, run: Run, rng: Random) -> None:
        self.run = run

    def _worth(self, carried: list[str], to_polish: str = "") -> float:
        """Over the rest of the run. It does not look ahead at the run's own tables, but at those of a few others."""
        run, worth, polished = self.run, 0.0, [*self.run.polished, to_polish]
        for passed in range(run.passed, STOPS):
            edge = mean(
                max(_edge(carried, stop, run.coins + 3, polished) for stop in choices)
                for choices in _others(passed)
            )
            worth += edge * (4 if passed == STOPS - 1 else 1)  # Oma takes several tries, and is an even game
        pay = sum(PAY.get(name, 0) * (1 + (name in polished)) for name in carried) + (
            "PIGGY BANK" in carried
        ) * min(run.coins / 3 + 1, 5)
        pay += 4 * ({"SPYGLASS", "POKER CHIP"} <= {*carried})
        life = run.price("life") * ("AMULET" in carried) * (2 if run.lives == 1 else 1.4)
        return worth + COIN * (pay * (STOPS - run.passed) + life)

    def _gains(self) -> dict[tuple[str, str], float]:
        """Of taking each souvenir, and leaving one, or none. If all are full, to leave none is to buy a pocket."""
        run, now = self.run, self._worth(self.run.carried)
        leavings = dict.fromkeys(run.carried if len(run.carried) == run.pockets else [""], 0)
        if "" not in leavings and "pocket" in run.wares() and run.price("pocket") <= run.coins:
            leavings[""] = run.price("pocket")
        return {
            (name, leaving): self._worth([name, *(each for each in run.carried if each != leaving)])
            - now
            - COIN * cost
            for name in run.offered
            for leaving, cost in leavings.items()
        }

    def choose_a_souvenir(self) -> None:
        run, gains = self.run, self._gains()
        while (
            max(gains.values()) < 1 and run.coins >= run.price("life") + run.price("look") and run.buy("look")
        ):
            run.offer()
            gains = self._gains()
        name, leaving = max(gains, key=gains.__getitem__)
        if gains[name, leaving] < FOR_TAKING_NONE * COIN:
            return run.take_none()
        if not leaving and len(run.carried) == run.pockets:
            run.buy("pocket")
        return run.take(name, leaving)

    def _promise(self, chosen: int) -> float:
        """In coins: the prize, less the price of the life that may be lost."""
        run = self.run
        run.chosen = chosen
        stop, custom = run.stop, run.custom
        cards = 0.25 * (len(custom.welcome) - len(custom.rivals_cards))
        cards -= _edge([*stop.theirs], stop, RICH_FROM)
        odds = sum(ODDS[RIVALS[name].level] for name in stop.rivals) / len(stop.rivals)
        behind = 1 / (1 + exp(odds + cards + _edge(run.carried, stop, run.coins, run.polished)))
        first, last = (1 - behind, behind) if len(stop.rivals) == 1 else ((1 - behind) ** 2, behind**1.5)
        life = run.price("life") * (3 if run.lives == 1 else 1.5)
        healing = life * (custom.heals and run.lives < LIVES)
        return first * (run.prize + healing) - last * (life + custom.fine)

    def before_a_table(self) -> None:
        run = self.run
        while (
            "life" in run.wares()
            and (run.lives == 1 or run.coins >= run.price("life") + 10)
            and run.buy("life")
        ):
            pass
        self._polish()
        run.chosen = max(range(len(run.choices())), key=self._promise)

    def _polish(self) -> None:
        run, price = self.run, self.run.price("polish")
        if run.worth_polishing and (run.lives == LIVES or run.coins >= price + run.price("life")):
            best = max(run.worth_polishing, key=partial(self._worth, run.carried))
            if self._worth(run.carried, best) - self._worth(run.carried) > COIN * price and run.buy("polish"):
                run.polished.append(best)

    def deal(self) -> Match[Idiot]:
        """It throws in a deal with no 10 and no ace if it has coins to spare, and trades its best card."""
        run, match = self.run, self.run.deal()

        def own_cards() -> list[Rank]:
            view = match.view(PLAYER)
            return spread(view.hands[PLAYER] + view.ups[PLAYER])

        spare = RICH_FROM if "RING" in run.carried else 0 if run.at_the_master else run.price("life")
        while (
            {10, ACE}.isdisjoint(own_cards()) and run.coins - run.price("deal") >= spare and run.buy("deal")
        ):
            match = run.deal()
        while run.trades_left and (best := [rank for rank in (10, ACE, 2, 13) if rank in own_cards()]):
            run.traded.append(best[0])
            match = run.dealt()
        return match
