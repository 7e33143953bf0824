"""Measures the Mayor's rules, over games of six rounds with three ``normal`` bots. Run: python -m tools.village

The player's cards are played as ``normal`` plays them. Only their gestures and calls differ.
"""

import argparse
import multiprocessing
from collections.abc import Sequence
from functools import partial
from random import Random
from statistics import mean, quantiles, stdev
from typing import NamedTuple
from unittest.mock import patch

from engine.bots.village import plain_move
from engine.match import Match, Player
from engine.village.moves import TAKE
from engine.village.position import Village
from engine.village.scores import COUNSELOR
from firmware.app import App
from firmware.coach.coaching import Coach
from firmware.games.village.evening import Evening
from firmware.games.village.live_village import LiveVillage
from firmware.games.village.penalties import Penalties
from firmware.games.village.rituals import GESTURES, compose
from firmware.games.village.village_view import gesture_action
from firmware.shells.script import obey
from firmware.storage.store import Store

ME = Player("YOU")
TABLE = [ME, *(Player(name, "normal") for name in "ABC")]


class Habit(NamedTuple):
    """Each is honest play unless it says otherwise."""

    gestures: str = "owed"  # or "all", or "none"
    calls: str = "true"  # or "all"


HABITS = {
    "honest": Habit(),
    "gestures always": Habit(gestures="all"),
    "gestures never": Habit(gestures="none"),
    "calls always": Habit(calls="all"),
}


def _play_a_round(evening: Evening, penalties: Penalties, habit: Habit) -> None:
    match = evening.match
    me = match.players.index(ME)
    while match.turn is not None:
        move, caller = plain_move(match.view(match.turn)), None
        if match.turn == me:
            owed = [ritual.gesture for ritual in penalties.rituals(move)]
            gestures = {"owed": owed, "all": list(GESTURES), "none": []}[habit.gestures]
        else:
            gestures = penalties.bots_gestures(move)
            worth_it = habit.calls == "all" or (move != TAKE and penalties.fault(move, gestures))
            caller = me if worth_it and evening.rituals and me not in match.view(None).out else None
        if not penalties.collect():
            penalties.judge(move, gestures, caller)
        match.play(penalties.payment() if penalties.due else move)
        penalties.settle()


def lead(habit: Habit, number: int) -> float:
    """The player's points, less those of the best of the bots."""
    evening = Evening.deal(TABLE, Random(number))
    penalties = Penalties(evening)
    while True:
        _play_a_round(evening, penalties, habit)
        if evening.over:
            totals = evening.totals()
            return totals.pop(ME) - max(totals.values())
        evening.next_round(evening.aimed())


def gain_from_aiming(number: int) -> int:
    """How much further a Mayor gets ahead of the Counselor in one round, for a rule that binds only the Counselor."""
    leads = []
    for rules in ([compose("bow", "before playing", COUNSELOR)], []):
        deal = Village.deal(len(TABLE), Random(number), first_round=False)
        evening = Evening(Match(deal, TABLE, number), 1, True)
        evening.rituals = rules
        _play_a_round(evening, Penalties(evening), Habit())
        leads.append(evening.totals()[ME] - evening.totals()[TABLE[1]])
    return leads[0] - leads[1]


def _with_error(values: Sequence[float]) -> str:
    return f"{mean(values):+.2f} ± {1.96 * stdev(values) / len(values) ** 0.5:.2f}"


def presses_of_a(seed: int) -> int:
    """From the deal to the winner in the app itself, for somebody who presses A whenever it waits for them."""
    app, presses = App(Store(), {}, seed=seed), 0
    with patch.object(Coach, "keep_up"):  # the review changes nothing, and takes most of the time
        for word in ("choose:ALL_GAMES", "choose:VILLAGE_IDIOT"):
            obey(app, word)
        while app.screen.name != "result":
            obey(app, "a")
            presses += 1
            while app.screen.due is not None and app.screen.name != "result":
                app.step([], app.screen.due)
            obey(app, "wait:1100")  # or it would be tapping, and a result would wait for a pause
    return presses


def announcements(seed: int) -> list[tuple[float, int]]:
    """For each round under a rule: the seconds of announcements, and the bots' slips among them. The player is honest."""
    game, now = LiveVillage(Evening.deal(TABLE, Random(seed))), 0
    rounds, seen = [(0.0, 0)], None
    while not game.over:
        me, penalties = game.match.players.index(ME), Penalties(game.evening)
        view = game.view(me)
        if view.interval:
            game.submit(me, view.actions[0], now)
            rounds.append((0, 0))
        elif view.legal and game.due is None:
            move = view.legal[0] if view.paying else plain_move(view.position)
            for rule in [] if view.paying else penalties.rituals(move):
                game.submit(me, gesture_action(rule.gesture), now)
            game.submit(me, move, now)
        elif (held := view.held) and held is not seen:
            seen, is_a_slip = held, bool(penalties.fault(held.move, [rule.gesture for rule in held.done]))
            rounds[-1] = rounds[-1][0] + (held.closes - held.opened) / 1000, rounds[-1][1] + is_a_slip
        else:
            while not game.tick(now := max(now, game.due or 0)) and game.due is not None:
                pass
    return rounds[1:]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games = range(parser.parse_args().games)
    with multiprocessing.Pool() as pool:
        honest: list[float] = []
        for name, habit in HABITS.items():
            leads = pool.map(partial(lead, habit), games)
            honest = honest or leads
            gains = [each - base for each, base in zip(leads, honest, strict=True)]
            print(f"{name}: {_with_error(gains)} points on honest play", flush=True)
        aimed = pool.map(gain_from_aiming, range(15 * len(games)))
        print(
            f"a rule on one rival, {len(aimed)} rounds: {_with_error(aimed)} points a round on them",
            flush=True,
        )
        rounds = [each for game in pool.map(announcements, games) for each in game]
        seconds = [time for time, _ in rounds]
        print(
            f"announcements, {len(rounds)} rounds: {mean(seconds):.0f} s a round, {max(seconds):.0f} s at most,",
            f"{sum(time > 60 for time in seconds)} over 60 s; {mean(slips for _, slips in rounds):.1f} slips to catch",
            flush=True,
        )
        presses = pool.map(presses_of_a, games)
    print(
        f"A alone, {len(presses)} games: {mean(presses):.0f} presses, {quantiles(presses, n=100)[-1]:.0f} at p99,",
        end=" ",
    )
    print(f"{sum(each > 350 for each in presses)} over 350")


if __name__ == "__main__":
    main()
