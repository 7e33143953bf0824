"""What the app does while nobody is pressing, so that no later press has to wait for it."""

import gc
import pkgutil
from collections.abc import Iterator
from importlib import import_module
from random import Random

import firmware
from firmware.games import TITLES
from firmware.home.going_back import saved_game
from firmware.ui.context import Context

# Packages that a start has either needed or will not, and those that must cost nothing until phones are chosen.
_NOT_FOR_A_PRESS = ("commands", "device", "shells", "friends", "relay")


def _modules() -> Iterator[str]:
    """Every feature's, so that none is imported when it is chosen."""
    packages = [each.name for each in pkgutil.iter_modules(firmware.__path__) if each.ispkg]
    for name in ("engine", *(f"firmware.{name}" for name in packages if name not in _NOT_FOR_A_PRESS)):
        yield from (each.name for each in pkgutil.walk_packages(import_module(name).__path__, f"{name}."))


def chores(context: Context, unattended: bool) -> Iterator[object]:
    """Yields between slices. A kiosk leaves the owner's records alone."""
    yield from map(import_module, _modules())
    for name in () if unattended else TITLES:
        if game := saved_game(context, name):
            yield game
            yield from game.match.recall()

    from engine.bots import crowd_network, house_network, master_network, network
    from engine.games import GAMES
    from firmware.scorekeeper.keeper import prepare

    yield network.trained()
    yield master_network.trained()
    yield crowd_network.trained()
    yield house_network.trained()
    for rulebook in GAMES.values():  # a few searched moves fill the tables that the bots use
        players = rulebook.players[0]
        position = rulebook.deal(players, Random(0))
        for _ in range(players + 1):
            for move in rulebook.bots["hard"](position.view(position.mover), Random(0)):
                yield move
            position.push(move)
    if not unattended:
        yield from prepare(context)
    if context.real_time:
        gc.freeze()  # or now and then a collection would go through all of that in the middle of a press
